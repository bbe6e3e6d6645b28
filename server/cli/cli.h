// The command line: the API's operations without a server.
#pragma once

#include <stdbool.h>

// An answer, a negative one, and then ever graver failures.
typedef enum {
    EXIT_ANSWER,
    EXIT_NEGATIVE, // `unsolvable`, or moves that do not solve
    EXIT_BAD_INPUT,
    EXIT_LIMIT,
    EXIT_INTERNAL,
} ExitStatus;

// `arguments` follow the program's name, and end in NULL.
ExitStatus cli_run(char **arguments);
