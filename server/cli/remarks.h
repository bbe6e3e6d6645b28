// A reply's error, guesses and suggestions, as sentences on standard error.
#pragma once

#include "server/cli/shell.h"

void remarks_on_reply(const Shell *shell, const Reply *reply);
void remarks_on_problem(const Shell *shell, Text problem);

// The members of a JSON object as they would be typed, each after a space. NULL without memory;
// free it.
char *fields_as_flags(const cJSON *fields);
