// Sentences on standard error, and text that is safe for a terminal.
#pragma once

#include "solver/core/error.h"
#include "solver/core/text.h"

#include <stdio.h>

// One line, after the program's name.
void say(const char *format, ...) PRINTF_LIKE(1, 2);

// With `?` for each control character but newline and tab, so that a file cannot drive a terminal.
void print_safely(FILE *out, Text text);

// In quotes, where a shell would need them.
void print_for_shell(FILE *out, Text text);
