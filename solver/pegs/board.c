#include "solver/pegs/board.h"

static const HolePlace SQUARE_STEPS[] = {{0, 1}, {0, -1}, {1, 0}, {-1, 0}};
static const HolePlace TRIANGLE_STEPS[] = {{0, 2}, {0, -2}, {1, 1}, {-1, -1}, {1, -1}, {-1, 1}};

static bool is_same_place(HolePlace one, HolePlace other) {
    return one.row == other.row && one.col == other.col;
}

int pegs_hole_at(const PegsBoard *board, HolePlace place) {
    int low = 0, high = board->hole_count - 1;
    while (low < high) {
        int middle = (low + high) / 2;
        if (place_comes_before(board->places[middle], place)) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return is_same_place(board->places[low], place) ? low : PEGS_NO_HOLE;
}

static void move_to_origin(PegsBoard *board) {
    HolePlace corner = board->places[0];
    for (int hole = 0; hole < board->hole_count; hole++) {
        corner.col = board->places[hole].col < corner.col ? board->places[hole].col : corner.col;
    }
    board->cols = 0;
    for (int hole = 0; hole < board->hole_count; hole++) {
        HolePlace *place = &board->places[hole];
        *place = (HolePlace){place->row - corner.row, place->col - corner.col};
        board->rows = place->row + 1;
        board->cols = place->col < board->cols ? board->cols : place->col + 1;
    }
}

// For a direction that leads on in reading order: a step keeps that order, so one pass will do.
static void link_direction(PegsBoard *board, int direction, HolePlace step) {
    for (int hole = 0, other = 0; hole < board->hole_count; hole++) {
        HolePlace wanted = {board->places[hole].row + step.row, board->places[hole].col + step.col};
        while (other < board->hole_count - 1 && place_comes_before(board->places[other], wanted)) {
            other++;
        }
        if (is_same_place(board->places[other], wanted)) {
            board->next[hole][direction] = (int8_t)other;
            board->next[other][direction ^ 1] = (int8_t)hole;
        }
    }
}

void pegs_board_link(PegsBoard *board) {
    bool is_square = board->lattice == LATTICE_SQUARE;
    move_to_origin(board);
    board->all = ~(Holes)0 >> (PEGS_MAX_HOLES - board->hole_count);
    board->direction_count = is_square ? 4 : 6;
    for (int hole = 0; hole < board->hole_count; hole++) {
        for (int direction = 0; direction < PEGS_MAX_DIRECTIONS; direction++) {
            board->next[hole][direction] = PEGS_NO_HOLE;
        }
    }
    for (int direction = 0; direction < board->direction_count; direction += 2) {
        link_direction(board, direction, (is_square ? SQUARE_STEPS : TRIANGLE_STEPS)[direction]);
    }
}
