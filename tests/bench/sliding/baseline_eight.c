#include "tests/bench/sliding/baselines.h"

#include <stdlib.h>

enum { SIDE = 3, CELLS = 9, BOARDS = 181440, SLOT_BITS = 19 };

// Four bits a cell.
typedef struct {
    uint64_t tiles;
    int blank, moves;
} Entry;

// Open addressing. No board is 0.
static bool insert(uint64_t *set, uint64_t tiles) {
    size_t slot = tiles * 0x9e3779b97f4a7c15U >> (64 - SLOT_BITS);
    for (; set[slot]; slot = (slot + 1) % (1U << SLOT_BITS)) {
        if (set[slot] == tiles) {
            return false;
        }
    }
    set[slot] = tiles;
    return true;
}

static int search(Entry *queue, uint64_t *set) {
    const uint64_t goal = 0x087654321;
    insert(set, queue[0].tiles);
    for (int next = 0, count = 1; next < count; next++) {
        Entry entry = queue[next];
        if (entry.tiles == goal) {
            return entry.moves;
        }
        int blank = entry.blank;
        const int besides[] = {blank - SIDE, blank + SIDE, blank % SIDE ? blank - 1 : -1,
                               (blank + 1) % SIDE ? blank + 1 : -1};
        for (int direction = 0; direction < 4; direction++) {
            int cell = besides[direction];
            if (cell < 0 || cell >= CELLS) {
                continue;
            }
            uint64_t tile = entry.tiles >> 4 * cell & 15;
            uint64_t tiles = entry.tiles - (tile << 4 * cell) + (tile << 4 * blank);
            if (insert(set, tiles)) {
                queue[count++] = (Entry){tiles, cell, entry.moves + 1};
            }
        }
    }
    return -1;
}

int baseline_eight(const Tile tiles[9]) {
    Entry *queue = malloc(BOARDS * sizeof *queue);
    uint64_t *set = calloc(1U << SLOT_BITS, sizeof *set);
    int moves = -1;
    if (queue && set) {
        queue[0] = (Entry){0};
        for (int cell = 0; cell < CELLS; cell++) {
            queue[0].tiles |= (uint64_t)tiles[cell] << 4 * cell;
            queue[0].blank = tiles[cell] ? queue[0].blank : cell;
        }
        moves = search(queue, set);
    }
    free(queue);
    free(set);
    return moves;
}
