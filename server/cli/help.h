// `--help` and the manual page, from the operations' tables and the spec. False without memory.
#pragma once

#include "api/api.h"

#include <stdio.h>

// For one operation, or with NULL for the whole program.
bool help_print(FILE *out, const Operation *operation);

// In roff.
bool help_print_manual(FILE *out);
