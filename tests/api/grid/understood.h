// How the API understands a grid.
#pragma once

#include "tests/support/ask.h"

// The rows of a reply's `grid`, with a '/' between two; for a problem, its detail.
const char *rows_in(Answer answer);

// Of a bare body, whatever its ends.
const char *understood(Text body);

#define assert_reads_as(text, rows) assert_string_equal(understood(text_of(text)), rows)

#define assert_refused(text, in_detail)                                                            \
    assert_problem(send_bytes("maze/solve", text_of(text)), "invalid_puzzle", "/grid", in_detail)
