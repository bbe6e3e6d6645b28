#pragma once

#include "api/call.h"

// Turns the body and the query into `call->fields`.
bool body_read(Call *call);
