// The turns and reflections that leave a puzzle as it is. Each maps jumps to jumps and finishes to
// finishes, so a position and its image have the same wins. A search therefore keeps only the
// canonical form: the least of a position's images, as a number.
#pragma once

#include "solver/pegs/search/jump_table.h"

enum { MOST_SYMMETRIES = 11 };

typedef struct {
    int count; // without the identity
    ByteTable images;
    const BoardJump *jumps;
    Holes *jump_images; // [jump][symmetry]: the holes that it changes
} Symmetries;

// A position under each symmetry.
typedef struct {
    Holes items[MOST_SYMMETRIES];
} Images;

// Finds those that keep the board, the pegs and `finishes`.
bool symmetries_init(Context *context, Symmetries *symmetries, const PegsPuzzle *puzzle,
                     Holes finishes, const JumpTable *jumps);

static inline void symmetries_apply(const Symmetries *symmetries, Holes pegs, Images *images) {
    for (int at = 0; at < symmetries->count; at++) {
        images->items[at] = byte_table_union(&symmetries->images, pegs, at);
    }
}

// The canonical form of the position after a jump, from the images of the position before it.
static inline Holes symmetries_canonical_after(const Symmetries *symmetries, Holes pegs,
                                               const Images *images, const BoardJump *jump) {
    const Holes *changed = symmetries->jump_images + (jump - symmetries->jumps) * symmetries->count;
    Holes least = pegs ^ jump->changed;
    for (int at = 0; at < symmetries->count; at++) {
        Holes image = images->items[at] ^ changed[at];
        least = image < least ? image : least;
    }
    return least;
}

static inline Holes symmetries_canonical(const Symmetries *symmetries, Holes pegs) {
    Holes least = pegs;
    for (int at = 0; at < symmetries->count; at++) {
        Holes image = byte_table_union(&symmetries->images, pegs, at);
        least = image < least ? image : least;
    }
    return least;
}

// How many different forms a position has.
int symmetries_orbit_size(const Symmetries *symmetries, Holes pegs);
