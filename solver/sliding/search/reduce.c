#include "solver/sliding/search/reduce.h"

#include "solver/core/arena.h"
#include "solver/sliding/search/tile_mover.h"

// The last two tiles of a line cannot be placed one after the other. They and the blank are brought
// into a window, three cells deep, where a small table has the shortest way to finish.
//
//     0 1  the end of the line
//     2 3
//     4 5
enum { WINDOW = 6, WINDOW_STATES = WINDOW * WINDOW * WINDOW, UNKNOWN = UINT8_MAX };

typedef struct {
    uint8_t first, second, blank;
} Trio;

typedef struct {
    Yard yard;
    uint8_t next_blanks[WINDOW_STATES]; // by trio
} Reduction;

// A row or column, from its first cell.
typedef struct {
    int first, length;
    Way along, inward;
} Line;

static int trio_number(Trio trio) {
    return (trio.first * WINDOW + trio.second) * WINDOW + trio.blank;
}

static Trio trio_moved(Trio trio, uint8_t blank) {
    return (Trio){trio.first == blank ? trio.blank : trio.first,
                  trio.second == blank ? trio.blank : trio.second, blank};
}

// Breadth first from the finished line.
static void tabulate_window(uint8_t next_blanks[WINDOW_STATES]) {
    Trio queue[WINDOW_STATES];
    int end = 0;
    memset(next_blanks, UNKNOWN, WINDOW_STATES);
    for (int blank = 2; blank < WINDOW; blank++) {
        queue[end] = (Trio){0, 1, (uint8_t)blank};
        next_blanks[trio_number(queue[end++])] = (uint8_t)blank;
    }
    for (int next = 0; next < end; next++) {
        int blank = queue[next].blank;
        const int besides[] = {blank ^ 1, blank - 2, blank + 2};
        for (int at = 0; at < 3; at++) {
            if (besides[at] < 0 || besides[at] >= WINDOW) {
                continue;
            }
            Trio trio = trio_moved(queue[next], (uint8_t)besides[at]);
            if (next_blanks[trio_number(trio)] == UNKNOWN) {
                next_blanks[trio_number(trio)] = (uint8_t)blank;
                queue[end++] = trio;
            }
        }
    }
}

static uint8_t place_in(const int window[WINDOW], int cell) {
    uint8_t place = 0;
    while (place < WINDOW && window[place] != cell) {
        place++;
    }
    return place;
}

static Trio trio_of(const Yard *yard, const int window[WINDOW]) {
    return (Trio){place_in(window, yard->cell_of[window[0]]),
                  place_in(window, yard->cell_of[window[1]]), place_in(window, yard->blank)};
}

static void carry(Yard *yard, int tile, int target) {
    while (yard->cell_of[tile] != target && !yard->failed) {
        yard_nudge(yard, (Tile)tile, target);
    }
}

static void gather_in_window(Yard *yard, const int window[WINDOW]) {
    int first = window[0], second = window[1];
    carry(yard, first, window[1]);
    yard->locked[window[1]] = true;
    while (place_in(window, yard->cell_of[second]) == WINDOW && !yard->failed) {
        yard_nudge(yard, (Tile)second, window[3]);
    }
    int waiting = yard->cell_of[second];
    yard->locked[waiting] = true;
    yard_walk(yard, window, WINDOW);
    yard->locked[waiting] = yard->locked[window[1]] = false;
}

static void finish_line(Reduction *reduction, Line line, int cell) {
    Yard *yard = &reduction->yard;
    int window[WINDOW];
    for (int place = 0; place < WINDOW; place++) {
        window[place] = cell + place % 2 * way_offset(line.along, yard->stride) +
                        place / 2 * way_offset(line.inward, yard->stride);
    }
    Trio trio = trio_of(yard, window);
    bool is_gathered = trio.first < WINDOW && trio.second < WINDOW && trio.blank < WINDOW;
    if (!is_gathered && (trio.first != 0 || trio.second != 1)) {
        gather_in_window(yard, window);
        trio = trio_of(yard, window);
    }
    while (!yard->failed && (trio.first != 0 || trio.second != 1)) {
        uint8_t blank = reduction->next_blanks[trio_number(trio)];
        Way way = blank / 2 == trio.blank / 2 ? line.along : line.inward;
        yard_slide(yard, blank > trio.blank ? way : way_reverse(way));
        trio = trio_moved(trio, blank);
    }
    yard->locked[window[0]] = yard->locked[window[1]] = true;
}

static void place_line(Reduction *reduction, Line line) {
    Yard *yard = &reduction->yard;
    int cell = line.first;
    for (int left = line.length; left > 2; left--) {
        carry(yard, cell, cell);
        yard->locked[cell] = true;
        cell += way_offset(line.along, yard->stride);
    }
    finish_line(reduction, line, cell);
}

static void copy_rest(const Yard *yard, Board *rest) {
    for (int at = 0; at < rest->cells; at++) {
        int cell = yard_cell(yard, at / rest->cols, at % rest->cols);
        Spot home = cell == yard->blank ? (Spot){0} : yard->spots[yard->tile_at[cell]];
        rest->homes[at] = (Tile)(home.row * rest->cols + home.col);
        rest->blank = cell == yard->blank ? at : rest->blank;
    }
}

bool reduce_board(Context *context, const Board *board, int most_cells, Route *route, Board *rest) {
    int rows = board->rows, cols = board->cols;
    Reduction reduction;
    Yard *yard = &reduction.yard;
    if (board->cells <= most_cells) {
        *rest = *board;
        return true;
    }
    if (!yard_init(context, board, route, yard)) {
        return false;
    }
    tabulate_window(reduction.next_blanks);
    while (rows * cols > most_cells && !yard->failed) {
        if (rows > cols) {
            place_line(&reduction, (Line){yard_cell(yard, --rows, 0), cols, WAY_RIGHT, WAY_UP});
        } else {
            place_line(&reduction, (Line){yard_cell(yard, 0, --cols), rows, WAY_DOWN, WAY_LEFT});
        }
    }
    *rest = (Board){rows, cols, rows * cols, .homes = ARENA_NEW(context, Tile, rows * cols)};
    if (yard->failed || !rest->homes) {
        return false;
    }
    copy_rest(yard, rest);
    return true;
}
