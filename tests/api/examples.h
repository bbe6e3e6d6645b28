// Reads the requests of tests/api/requests, whose README gives the format. A file that cannot be
// read ends the program with a message. What these return lasts until the program ends.
#pragma once

#include "solver/core/array.h"
#include "solver/core/text.h"

typedef struct {
    const char *target;
    Text body; // with a NUL after it
} Example;

typedef ARRAY(Example) Examples;

// From the files whose names begin with `prefix`. There is at least one.
Examples examples_read(const char *prefix);

// From the text of one file.
Examples examples_parse(Text text);
