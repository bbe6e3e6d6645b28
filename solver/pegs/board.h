// The shape of a peg board. Holes count from 0 here, in reading order, and from 1 for users.
#pragma once

#include <stdbool.h>
#include <stdint.h>

enum { PEGS_MAX_HOLES = 64, PEGS_MAX_DIRECTIONS = 6, PEGS_NO_HOLE = -1 };

// A set of holes, a bit each.
typedef uint64_t Holes;

static inline Holes holes_of(int hole) {
    return (Holes)1 << (hole & (PEGS_MAX_HOLES - 1));
}

static inline bool holes_have(Holes holes, int hole) {
    return (holes & holes_of(hole)) != 0;
}

static inline int holes_count(Holes holes) {
    return __builtin_popcountll(holes);
}

// Of a set that is not empty.
static inline int holes_first(Holes holes) {
    return __builtin_ctzll(holes);
}

// Removes the first hole of a set that is not empty, and returns it.
static inline int holes_take(Holes *holes) {
    int hole = holes_first(*holes);
    *holes &= *holes - 1;
    return hole;
}

typedef enum { LATTICE_SQUARE, LATTICE_TRIANGLE } Lattice;

// On the triangular lattice `col` counts half spacings, so neighbours in a row are two apart. Its
// true shape, upside down or not, has a hole at x = col / 2, y = row * sqrt(3) / 2.
typedef struct {
    int row, col;
} HolePlace;

// In reading order.
static inline bool place_comes_before(HolePlace one, HolePlace other) {
    return one.row < other.row || (one.row == other.row && one.col < other.col);
}

typedef struct {
    Lattice lattice;
    int hole_count;
    HolePlace places[PEGS_MAX_HOLES];
    // The rest follows from the above.
    int rows, cols; // the places lie in [0, rows) x [0, cols), and touch all four sides
    Holes all;
    int direction_count;                              // the opposite of direction d is d ^ 1
    int8_t next[PEGS_MAX_HOLES][PEGS_MAX_DIRECTIONS]; // the neighbour, or PEGS_NO_HOLE
} PegsBoard;

// Given the lattice and at least one place, in reading order, moves the places to the origin and
// fills in the rest.
void pegs_board_link(PegsBoard *board);

// Or PEGS_NO_HOLE.
int pegs_hole_at(const PegsBoard *board, HolePlace place);
