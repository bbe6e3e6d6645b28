#pragma once

#include "server/config.h"

// Runs the service until a signal has drained it. Returns the exit status.
int serve(const Config *config);
