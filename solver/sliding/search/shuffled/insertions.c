#include "solver/sliding/search/shuffled/insertions.h"

#include "solver/core/array.h"
#include "solver/sliding/search/shuffled/setup.h"

enum { MOST_WORK = 1 << 25 }; // moves and cells that are looked at

typedef struct {
    Context *context;
    const Board *board;
    const RowCol *coordinates;
    Tile *start_of; // by tile
    Board end;      // after the moves
    SetupSearch *setups;
    Moves spare;
} Insertions;

static int distance_between(const Insertions *search, int one, int other) {
    return row_col_distance(search->coordinates[one], search->coordinates[other]);
}

// Each tile of the three is to end where the next one ends now. The second is the one in the
// first's home, so that one comes home; in a cycle of three or more the second does too. Where only
// swaps are left, there are two or more, as the permutation is even; the nearest two are joined.
// False where all are home.
static bool choose_tiles(const Insertions *search, Tile tiles[3]) {
    const Tile *ends_in = search->end.homes;
    int least = INT32_MAX, swapped = -1;
    for (int first = 0; first < search->end.cells; first++) {
        int second = ends_in[first], third = ends_in[second];
        if (third == first) {
            swapped = second == first ? swapped : first;
            continue;
        }
        int size = distance_between(search, first, second) +
                   distance_between(search, second, third) + distance_between(search, third, first);
        if (size < least) {
            least = size;
            memcpy(tiles, (Tile[]){(Tile)first, (Tile)second, (Tile)third}, 3 * sizeof(Tile));
        }
    }
    if (least < INT32_MAX || swapped < 0) {
        return least < INT32_MAX;
    }
    for (int third = 0; third < search->end.cells; third++) {
        bool is_other_swap =
            ends_in[third] != third && third != swapped && third != ends_in[swapped];
        if (is_other_swap && distance_between(search, swapped, third) < least) {
            least = distance_between(search, swapped, third);
            memcpy(tiles, (Tile[]){(Tile)swapped, ends_in[swapped], (Tile)third}, 3 * sizeof(Tile));
        }
    }
    return least < INT32_MAX;
}

static bool splice(Insertions *search, const Setup *setup, Moves *moves) {
    Context *context = search->context;
    Moves *spliced = &search->spare;
    spliced->count = 0;
    bool is_added =
        moves_extend(context, spliced, &(Moves){.items = moves->items, .count = setup->time}) &&
        moves_extend(context, spliced, &setup->moves);
    for (int at = 0; is_added && at < BLANK_DIRECTIONS; at++) {
        is_added = moves_add(context, spliced, setup->circuit[at]);
    }
    for (size_t left = setup->moves.count; is_added && left; left--) {
        is_added = moves_add(context, spliced, blank_reverse(setup->moves.items[left - 1]));
    }
    for (size_t at = setup->time; is_added && at < moves->count; at++) {
        is_added = moves_add(context, spliced, moves->items[at]);
    }
    Moves old = *moves;
    *moves = *spliced;
    *spliced = old;
    return is_added;
}

static void play(Insertions *search, const Moves *moves) {
    memcpy(search->end.homes, search->board->homes, search->end.cells * sizeof(Tile));
    search->end.blank = search->board->blank;
    for (size_t at = 0; at < moves->count; at++) {
        board_slide(&search->end, moves->items[at]);
    }
}

bool insert_three_cycles(Context *context, const Board *board, size_t most_moves, Moves *moves,
                         bool *is_solved) {
    Insertions search = {context, board, .coordinates = board_coordinates(context, board)};
    search.start_of = ARENA_NEW(context, Tile, board->cells);
    search.setups = setup_search_new(context, board, search.coordinates);
    if (!search.coordinates || !search.start_of || !search.setups ||
        !board_copy(context, board, &search.end)) {
        return false;
    }
    for (int cell = 0; cell < board->cells; cell++) {
        search.start_of[board->homes[cell]] = (Tile)cell;
    }
    *is_solved = false;
    uint64_t first_node = context->nodes, looked_at = 0;
    while (moves->count <= most_moves &&
           looked_at + 8 * (context->nodes - first_node) < MOST_WORK) {
        Tile tiles[3] = {0};
        play(&search, moves);
        *is_solved = !choose_tiles(&search, tiles);
        if (*is_solved) {
            return true;
        }
        TileTriple start = {
            {search.start_of[tiles[0]], search.start_of[tiles[1]], search.start_of[tiles[2]]},
            (Tile)board->blank};
        const Setup *setup = setup_find(search.setups, start, moves);
        if (!setup) {
            break;
        }
        size_t work = moves->count + (size_t)board->cells;
        looked_at += work;
        if (!splice(&search, setup, moves) || !context_work(context, work)) {
            return false;
        }
    }
    return context_poll(context);
}
