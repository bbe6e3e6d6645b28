// What a chat, a spreadsheet or a person puts round a puzzle, in any family.
#pragma once

#include "solver/core/context.h"
#include "solver/core/text.h"

// A part of a text. Lines are numbered as in the whole.
typedef struct {
    Text whole, part;
} Excerpt;

// Wrappings are sought only in so much of the start, so that a plain file pays nothing.
enum { WRAPPING_WINDOW = 4096 };

// Of a place in the whole, from 1.
size_t excerpt_line(const Excerpt *excerpt, const char *at);

// Records as a guess that the lines from `first` to `last`, places in the whole, are `what`.
void excerpt_note_skipped(Context *context, const Excerpt *excerpt, const char *first,
                          const char *last, const char *what);

// What stands in the first Markdown code fence, or else all of it.
Excerpt wrapping_open_fence(Context *context, Text text);

// Drops a byte-order mark, a code fence and Excel's "sep=;" line. False only at a limit.
bool wrapping_remove(Context *context, Text text, Excerpt *excerpt);

// Whether two different letters stand side by side, as they do in words and seldom in rows.
bool text_has_word(Text text);
