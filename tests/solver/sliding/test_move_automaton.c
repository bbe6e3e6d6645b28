#include "solver/core/array.h"
#include "solver/core/macros.h"
#include "solver/sliding/bounds/move_automaton.h"
#include "tests/solver/sliding/oracle.h"
#include "tests/support/unit.h"

#include <stdlib.h>

// Four bits a cell.
typedef struct {
    uint64_t tiles;
    int blank, state;
} Walk;

static int by_tiles(const void *one, const void *other) {
    uint64_t first = ((const Walk *)one)->tiles, second = ((const Walk *)other)->tiles;
    return (first > second) - (first < second);
}

// Within each depth it must reach every board that breadth-first search does. Returns the depth at
// which it first reaches one twice.
static int check_from(Context *context, const AutomatonState *states, int rows, int cols,
                      int start) {
    Tile *tiles = sliding_ordered(context, rows * cols, SLIDING_BLANK_FIRST);
    tiles[0] = (Tile)start;
    tiles[start] = 0;
    Walk root = {0, start, start};
    for (int cell = 0; cell < rows * cols; cell++) {
        root.tiles |= (uint64_t)tiles[cell] << 4 * cell;
    }
    Ball ball = ball_around(rows, cols, tiles, 20000);
    int depths = ball.distances[ball.count - 1], first_repeat = depths;
    ARRAY(Walk) walks = {0};
    assert_true(ARRAY_PUSH(context, &walks, root));
    Walk *sorted = NULL;
    for (size_t depth = 1, next = 0, within = 0; (int)depth < depths; depth++) {
        for (size_t end = walks.count; next < end; next++) {
            for (BlankDirection direction = 0; direction < BLANK_DIRECTIONS; direction++) {
                Walk walk = walks.items[next];
                int state = states[walk.state].next[direction];
                int cell = walk.blank + blank_offset(direction, cols);
                if (state != AUTOMATON_FORBIDDEN) {
                    uint64_t tile = walk.tiles >> 4 * cell & 15;
                    walk.tiles ^= tile << 4 * cell | tile << 4 * walk.blank;
                    assert_true(ARRAY_PUSH(context, &walks, (Walk){walk.tiles, cell, state}));
                }
            }
        }
        sorted = ARENA_RESIZE(context, Walk, sorted, walks.count);
        qsort(memcpy(sorted, walks.items, walks.count * sizeof(Walk)), walks.count, sizeof(Walk),
              by_tiles);
        size_t distinct = 1;
        for (size_t at = 1; at < walks.count; at++) {
            distinct += sorted[at].tiles != sorted[at - 1].tiles;
        }
        while (ball.distances[within] <= (int)depth) {
            within++;
        }
        assert_int_equal(distinct, within);
        if (distinct < walks.count && first_repeat == depths) {
            first_repeat = (int)depth;
        }
    }
    ball_free(&ball);
    return first_repeat;
}

TEST(it_prunes_short_duplicates_and_loses_no_board) {
    const int shapes[][2] = {{3, 3}, {4, 4}, {5, 2}, {5, 3}};
    for (size_t at = 0; at < COUNT_OF(shapes); at++) {
        Context context;
        context_init(&context);
        int rows = shapes[at][0], cols = shapes[at][1];
        const AutomatonState *states = move_automaton_build(&context, rows, cols, 30000);
        for (int start = 0; start < rows * cols; start += 1 + cols) {
            assert_in_range(check_from(&context, states, rows, cols, start), 9, 40);
        }
        context_free(&context);
    }
}

RUN_TESTS(cmocka_unit_test(it_prunes_short_duplicates_and_loses_no_board))
