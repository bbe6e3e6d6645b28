// What GET answers: the probes, the index, the metrics and the embedded files.
#pragma once

#include "server/http/connection.h"

// Zeroed where there is none.
Document document_find(Text path);
