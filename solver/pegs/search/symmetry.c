#include "solver/pegs/search/symmetry.h"

#include "solver/core/arena.h"

typedef struct {
    int8_t image[PEGS_MAX_HOLES];
} HoleMap;

// About the first hole, by a quarter or a sixth of the circle at a time.
static HolePlace move_place(const PegsBoard *board, int hole, int turns, bool mirrored) {
    HolePlace origin = board->places[0], place = board->places[hole];
    place = (HolePlace){place.row - origin.row, (place.col - origin.col) * (mirrored ? -1 : 1)};
    for (int turn = 0; turn < turns; turn++) {
        place = board->lattice == LATTICE_SQUARE
                    ? (HolePlace){place.col, -place.row}
                    : (HolePlace){(place.row + place.col) / 2, (place.col - 3 * place.row) / 2};
    }
    return place;
}

// False where the moved board, slid back to its first hole, is not the same puzzle.
static bool find_map(const PegsPuzzle *puzzle, Holes finishes, int turns, bool mirrored,
                     HoleMap *map) {
    const PegsBoard *board = &puzzle->board;
    HolePlace moved[PEGS_MAX_HOLES], first = {0, 0};
    for (int hole = 0; hole < board->hole_count; hole++) {
        moved[hole] = move_place(board, hole, turns, mirrored);
        first = place_comes_before(moved[hole], first) ? moved[hole] : first;
    }
    for (int hole = 0; hole < board->hole_count; hole++) {
        int image =
            pegs_hole_at(board, (HolePlace){moved[hole].row - first.row + board->places[0].row,
                                            moved[hole].col - first.col + board->places[0].col});
        if (image == PEGS_NO_HOLE || holes_have(finishes, hole) != holes_have(finishes, image) ||
            holes_have(puzzle->pegs, hole) != holes_have(puzzle->pegs, image)) {
            return false;
        }
        map->image[hole] = (int8_t)image;
    }
    return true;
}

static void fill_images(Symmetries *symmetries, int at, const HoleMap *map, int hole_count,
                        const JumpTable *jumps) {
    HoleTerms terms = {0};
    for (int hole = 0; hole < hole_count; hole++) {
        terms.if_peg[hole] = holes_of(map->image[hole]);
    }
    byte_table_fill(&symmetries->images, at, &terms, TERMS_UNITED);
    for (int jump = 0; jump < jumps->count; jump++) {
        symmetries->jump_images[jump * symmetries->count + at] =
            byte_table_union(&symmetries->images, jumps->jumps[jump].changed, at);
    }
}

bool symmetries_init(Context *context, Symmetries *symmetries, const PegsPuzzle *puzzle,
                     Holes finishes, const JumpTable *jumps) {
    const PegsBoard *board = &puzzle->board;
    HoleMap maps[MOST_SYMMETRIES];
    int count = 0;
    for (int motion = 1; motion < 2 * board->direction_count; motion++) {
        count += find_map(puzzle, finishes, motion / 2, motion % 2, &maps[count]);
    }
    *symmetries = (Symmetries){.count = count, .jumps = jumps->jumps};
    symmetries->jump_images = ARENA_NEW(context, Holes, (size_t)(jumps->count * count));
    if (!symmetries->jump_images || !byte_table_init(context, &symmetries->images, board, count)) {
        return false;
    }
    for (int at = 0; at < count; at++) {
        fill_images(symmetries, at, &maps[at], board->hole_count, jumps);
    }
    return true;
}

// By the orbit-stabiliser theorem.
int symmetries_orbit_size(const Symmetries *symmetries, Holes pegs) {
    int keeping = 1;
    for (int at = 0; at < symmetries->count; at++) {
        keeping += byte_table_union(&symmetries->images, pegs, at) == pegs;
    }
    return (symmetries->count + 1) / keeping;
}
