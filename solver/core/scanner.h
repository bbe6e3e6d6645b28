// Reads the whole numbers of an online judge's input.
#pragma once

#include "solver/core/context.h"
#include "solver/core/text.h"

typedef struct {
    Text whole, rest;
} Scanner;

static inline Scanner scanner_of(Text text) {
    return (Scanner){text, text};
}

bool scanner_at_end(const Scanner *scanner);

// Fails with the line, and with `what` was expected there: "the number of stones".
bool scanner_int(Context *context, Scanner *scanner, const char *what, int min, int max,
                 int *value);

// Fails where anything is left, saying what it comes `after`.
bool scanner_expect_end(Context *context, Scanner *scanner, const char *after);
