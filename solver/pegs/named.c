#include "solver/pegs/named.h"

const PegsNamedBoard PEGS_NAMED_BOARDS[PEGS_NAMED_COUNT] = {
    {"moving_pegs", LATTICE_TRIANGLE, JUMPS_LONG, 0, true, {1, 2, 3, 4, 5}},
    {"triangle4", LATTICE_TRIANGLE, JUMPS_SINGLE, 0, false, {1, 2, 3, 4}},
    {"triangle5", LATTICE_TRIANGLE, JUMPS_SINGLE, 0, false, {1, 2, 3, 4, 5}},
    {"triangle6", LATTICE_TRIANGLE, JUMPS_SINGLE, 0, false, {1, 2, 3, 4, 5, 6}},
    {"triangle7", LATTICE_TRIANGLE, JUMPS_SINGLE, 0, false, {1, 2, 3, 4, 5, 6, 7}},
    {"triangle8", LATTICE_TRIANGLE, JUMPS_SINGLE, 0, false, {1, 2, 3, 4, 5, 6, 7, 8}},
    {"english", LATTICE_SQUARE, JUMPS_SINGLE, 17, true, {3, 3, 7, 7, 7, 3, 3}},
    {"european", LATTICE_SQUARE, JUMPS_SINGLE, 0, false, {3, 5, 7, 7, 7, 5, 3}},
    {"diamond", LATTICE_SQUARE, JUMPS_SINGLE, 0, false, {1, 3, 5, 7, 9, 7, 5, 3, 1}},
    {"wiegleb", LATTICE_SQUARE, JUMPS_SINGLE, 0, false, {3, 3, 3, 9, 9, 9, 3, 3, 3}},
};

void pegs_set_up_named(const PegsNamedBoard *named, PegsPuzzle *puzzle) {
    *puzzle = (PegsPuzzle){.board.lattice = named->lattice,
                           .named = named,
                           .jumps = named->jumps,
                           .finish = PEGS_ANYWHERE};
    PegsBoard *board = &puzzle->board;
    for (int row = 0; row < PEGS_NAMED_MAX_ROWS; row++) {
        int width = named->row_widths[row];
        for (int at = 0; at < width; at++) {
            int col = named->lattice == LATTICE_SQUARE ? at - width / 2 : 2 * at - width;
            board->places[board->hole_count++] = (HolePlace){row, col};
        }
    }
    pegs_board_link(board);
    puzzle->pegs = board->all;
}
