// UTF-8 and UTF-16, as files are saved.
#pragma once

#include "solver/core/context.h"
#include "solver/core/text.h"

// The length of the character that starts `text`, or 0 where there is no valid one.
size_t utf8_decode(Text text, uint32_t *code);

// Writes one to four bytes, and returns how many.
size_t utf8_encode(uint32_t code, char *bytes);

// The offset of the first NUL or invalid byte, or the size where there is none.
size_t utf8_valid_size(Text text);

// Drops a byte-order mark, and turns UTF-16 into UTF-8 with a NUL after it. What cannot be
// converted becomes an invalid byte, for utf8_valid_size to find. False only at a limit.
bool unicode_to_utf8(Context *context, Text *text);
