// Following a reply's suggestions, as a user would.
#pragma once

#include "tests/support/ask.h"

// The same body again, with the fields of this suggestion in the query. `target` has no query that
// they would replace.
Answer follow(const char *target, Text body, const cJSON *suggestion);

// The codes of `assumed`, with spaces between.
const char *assumed_in(Answer answer);
