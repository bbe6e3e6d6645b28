// Evaluates a function of a position a byte at a time. That needs no regular shape, so every
// layout is as fast as a named board. The function has one or more words, and each word is the
// union or the sum of a term for every hole.
#pragma once

#include "solver/core/context.h"
#include "solver/pegs/board.h"

typedef struct {
    uint64_t *rows; // [byte of the position][its value][word]
    int bytes, words;
} ByteTable;

typedef struct {
    uint64_t if_empty[PEGS_MAX_HOLES], if_peg[PEGS_MAX_HOLES];
} HoleTerms;

typedef enum { TERMS_UNITED, TERMS_SUMMED } TermRule;

// Every word starts as 0.
bool byte_table_init(Context *context, ByteTable *table, const PegsBoard *board, int words);

void byte_table_fill(ByteTable *table, int word, const HoleTerms *terms, TermRule rule);

static inline const uint64_t *byte_table_row(const ByteTable *table, Holes pegs, int byte) {
    size_t row = (size_t)byte * 256 + (uint8_t)(pegs >> (8 * byte));
    return table->rows + row * (size_t)table->words;
}

static inline uint64_t byte_table_union(const ByteTable *table, Holes pegs, int word) {
    uint64_t united = 0;
    for (int byte = 0; byte < table->bytes; byte++) {
        united |= byte_table_row(table, pegs, byte)[word];
    }
    return united;
}

static inline uint64_t byte_table_sum(const ByteTable *table, Holes pegs, int word) {
    uint64_t sum = 0;
    for (int byte = 0; byte < table->bytes; byte++) {
        sum += byte_table_row(table, pegs, byte)[word];
    }
    return sum;
}
