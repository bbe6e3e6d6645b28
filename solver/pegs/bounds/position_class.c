// Reiss's position classes, in de Bruijn's form. Colour the holes 1, 2 and 3 so that any three in
// line differ. A single jump flips one hole of each colour, and 1 ^ 2 ^ 3 is 0, so the XOR of the
// pegs' colours never changes. The square lattice has two such colourings, the triangular one.
#include "solver/pegs/bounds/position_class.h"

static int class_of_hole(const PegsBoard *board, int hole) {
    HolePlace place = board->places[hole];
    if (board->lattice == LATTICE_TRIANGLE) {
        return place.col % 3 + 1;
    }
    return ((place.row + place.col) % 3 + 1) * 4 + (place.row + 2 * place.col) % 3 + 1;
}

Holes pegs_possible_finishes(const PegsPuzzle *puzzle) {
    Holes allowed = pegs_allowed_finishes(puzzle), possible = 0;
    if (puzzle->jumps == JUMPS_LONG) {
        return allowed;
    }
    int position_class = 0;
    for (Holes pegs = puzzle->pegs; pegs;) {
        position_class ^= class_of_hole(&puzzle->board, holes_take(&pegs));
    }
    while (allowed) {
        int hole = holes_take(&allowed);
        possible |= class_of_hole(&puzzle->board, hole) == position_class ? holes_of(hole) : 0;
    }
    return possible;
}
