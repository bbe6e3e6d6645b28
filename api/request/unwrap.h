#pragma once

#include "api/request/fields.h"
#include "solver/input/wrapping.h"

// For a string field that holds a puzzle: `text` is what stands inside its wrapping. Where that is
// an array literal, the field becomes that list. `is_grid` lets its rows be packed.
bool field_unwrap(Field *field, bool is_grid, Excerpt *text);

// A bare body of one line has probably lost its line ends to `curl -d`. `example` is the JSON value
// for a puzzle that really has one row.
bool field_check_line_ends(Field field, Text text, const char *example);
