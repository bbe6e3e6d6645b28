#include "solver/pegs/search/byte_table.h"

#include "solver/core/arena.h"

bool byte_table_init(Context *context, ByteTable *table, const PegsBoard *board, int words) {
    *table = (ByteTable){.bytes = (board->hole_count + 7) / 8, .words = words};
    table->rows = ARENA_NEW(context, uint64_t, (size_t)table->bytes * 256 * (size_t)words);
    return table->rows != NULL;
}

static uint64_t combine(uint64_t one, uint64_t other, TermRule rule) {
    return rule == TERMS_SUMMED ? one + other : one | other;
}

// The values for the 16 ways to fill four holes.
static void fill_nibble(const HoleTerms *terms, int first_hole, TermRule rule, uint64_t *values) {
    values[0] = 0;
    for (int hole = first_hole, known = 1; known < 16; hole++, known *= 2) {
        for (int at = 0; at < known; at++) {
            values[known + at] = combine(values[at], terms->if_peg[hole], rule);
            values[at] = combine(values[at], terms->if_empty[hole], rule);
        }
    }
}

void byte_table_fill(ByteTable *table, int word, const HoleTerms *terms, TermRule rule) {
    uint64_t *entry = table->rows + word;
    size_t stride = (size_t)table->words;
    for (int byte = 0; byte < table->bytes; byte++) {
        uint64_t low[16], high[16];
        fill_nibble(terms, 8 * byte, rule, low);
        fill_nibble(terms, 8 * byte + 4, rule, high);
        for (int value = 0; value < 256; value++, entry += stride) {
            *entry = combine(low[value % 16], high[value / 16], rule);
        }
    }
}
