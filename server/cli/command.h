// The words of a command: `FAMILY OPERATION [FILE] [--field VALUE]...`
#pragma once

#include "api/call.h"

enum { MOST_FLAGS = 64, FIELD_NAME_SIZE = 48 };

typedef struct {
    const Operation *operation;
    const char *input, *output; // NULL where not given
    bool by_lines, as_json, wants_help;
    QueryField query[MOST_FLAGS + 1]; // with room for a `format`
    size_t query_count;
    char names[MOST_FLAGS][FIELD_NAME_SIZE];
} Command;

// False after saying on standard error what is wrong. With `wants_help`, `operation` may be NULL.
bool command_read(Command *command, char **arguments);

// The value of a flag, by its field's name; NULL where it was not given.
const Text *command_field(const Command *command, const char *name);

// Sets `format` by the ending of the output file, or for a terminal. False as above.
bool command_choose_format(Command *command, bool to_terminal);

bool operation_has_field(const Operation *operation, const char *name);

// "maze solve", and "--time-limit-ms".
typedef struct {
    char string[FIELD_NAME_SIZE + 2];
} Word;

Word command_name(const Operation *operation);
Word flag_name(const char *field);
