#include "solver/sliding/search/reduction/line.h"

// The last two tiles of a line cannot be placed one after the other. They and the blank are brought
// into a window, three cells deep, where a small table has the fewest moves to finish.
//
//     0 1  the end of the line
//     2 3
//     4 5
enum { WINDOW = 6, UNKNOWN = UINT8_MAX };

typedef struct {
    uint8_t first, second, blank;
} WindowState;

static int state_index(WindowState state) {
    return (state.first * WINDOW + state.second) * WINDOW + state.blank;
}

static WindowState state_moved(WindowState state, uint8_t blank) {
    return (WindowState){state.first == blank ? state.blank : state.first,
                         state.second == blank ? state.blank : state.second, blank};
}

// Breadth first from the finished line.
static void tabulate_window(uint8_t next_blanks[WINDOW_STATES]) {
    WindowState queue[WINDOW_STATES];
    int end = 0;
    memset(next_blanks, UNKNOWN, WINDOW_STATES);
    for (int blank = 2; blank < WINDOW; blank++) {
        queue[end] = (WindowState){0, 1, (uint8_t)blank};
        next_blanks[state_index(queue[end++])] = (uint8_t)blank;
    }
    for (int next = 0; next < end; next++) {
        int blank = queue[next].blank;
        const int besides[] = {blank ^ 1, blank - 2, blank + 2};
        for (int at = 0; at < 3; at++) {
            if (besides[at] < 0 || besides[at] >= WINDOW) {
                continue;
            }
            WindowState state = state_moved(queue[next], (uint8_t)besides[at]);
            if (next_blanks[state_index(state)] == UNKNOWN) {
                next_blanks[state_index(state)] = (uint8_t)blank;
                queue[end++] = state;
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

static WindowState window_state(const TileMover *mover, const int window[WINDOW]) {
    return (WindowState){place_in(window, mover->cell_of[window[0]]),
                         place_in(window, mover->cell_of[window[1]]),
                         place_in(window, mover->blank)};
}

static void move_tile(TileMover *mover, int tile, int target) {
    while (mover->cell_of[tile] != target && !mover->failed) {
        mover_advance_tile(mover, (Tile)tile, target);
    }
}

static void gather_in_window(TileMover *mover, const int window[WINDOW]) {
    int first = window[0], second = window[1];
    move_tile(mover, first, window[1]);
    mover->locked[window[1]] = true;
    while (place_in(window, mover->cell_of[second]) == WINDOW && !mover->failed) {
        mover_advance_tile(mover, (Tile)second, window[3]);
    }
    int waiting = mover->cell_of[second];
    mover->locked[waiting] = true;
    mover_walk_blank(mover, window, WINDOW);
    mover->locked[waiting] = mover->locked[window[1]] = false;
}

static void finish_line(LinePlacer *placer, Line line, int cell) {
    TileMover *mover = &placer->mover;
    int window[WINDOW];
    for (int place = 0; place < WINDOW; place++) {
        window[place] = cell + place % 2 * blank_offset(line.along, mover->stride) +
                        place / 2 * blank_offset(line.inward, mover->stride);
    }
    WindowState state = window_state(mover, window);
    bool is_gathered = state.first < WINDOW && state.second < WINDOW && state.blank < WINDOW;
    if (!is_gathered && (state.first != 0 || state.second != 1)) {
        gather_in_window(mover, window);
        state = window_state(mover, window);
    }
    while (!mover->failed && (state.first != 0 || state.second != 1)) {
        uint8_t blank = placer->next_blanks[state_index(state)];
        BlankDirection direction = blank / 2 == state.blank / 2 ? line.along : line.inward;
        mover_slide(mover, blank > state.blank ? direction : blank_reverse(direction));
        state = state_moved(state, blank);
    }
    mover->locked[window[0]] = mover->locked[window[1]] = true;
}

void place_line(LinePlacer *placer, Line line) {
    TileMover *mover = &placer->mover;
    int cell = line.first;
    for (int left = line.length; left > 2; left--) {
        move_tile(mover, cell, cell);
        mover->locked[cell] = true;
        cell += blank_offset(line.along, mover->stride);
    }
    finish_line(placer, line, cell);
}

bool line_placer_init(Context *context, const Board *board, Moves *moves, LinePlacer *placer) {
    tabulate_window(placer->next_blanks);
    return mover_init(context, board, moves, &placer->mover);
}
