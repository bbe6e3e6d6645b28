#include "solver/core/rng.h"
#include "solver/maze/draw/trails.h"
#include "tests/support/unit.h"

enum { SIDE = 9 };

// Counts how often each cell's link to the right and its link down are drawn, and each dot.
static void count_strokes(const Scene *scene, int drawn[SIDE][SIDE][3]) {
    for (size_t at = 1; at < scene->points.count; at++) {
        Point from = scene->points.items[at - 1], to = scene->points.items[at];
        if (scene->verbs.items[at] != VERB_LINE) {
            continue;
        }
        assert_true(from.x == to.x || from.y == to.y);
        drawn[to.y][to.x][2] += from.x == to.x && from.y == to.y;
        for (int x = from.x < to.x ? from.x : to.x; x < from.x || x < to.x; x++) {
            drawn[to.y][x][0]++;
        }
        for (int y = from.y < to.y ? from.y : to.y; y < from.y || y < to.y; y++) {
            drawn[y][to.x][1]++;
        }
    }
}

TEST(each_link_between_two_walls_is_drawn_once) {
    Rng rng = rng_from(1);
    for (uint32_t round = 0; round < 500; round++) {
        Context context;
        context_init(&context);
        Grid grid;
        assert_true(grid_create(&context, 1, SIDE, SIDE, false, &grid));
        uint8_t is_wall[(SIDE + 4) * (SIDE + 4)] = {0}, scratch[sizeof is_wall];
        assert_true((size_t)grid.size <= sizeof is_wall);
        for (int at = 0; at < SIDE * SIDE; at++) {
            is_wall[grid_cell_at(&grid, (Place){0, at / SIDE, at % SIDE})] =
                rng_below(&rng, 10) <= round % 10;
        }
        Scene scene = {.context = &context, .canvas.cell = 1};
        maze_draw_trails(&(GridView){.scene = &scene, .grid = &grid}, is_wall, scratch, 0, 1);
        int drawn[SIDE][SIDE][3] = {0};
        count_strokes(&scene, drawn);
        for (int at = 0; at < SIDE * SIDE; at++) {
            const uint8_t *wall = is_wall + grid_cell_at(&grid, (Place){0, at / SIDE, at % SIDE});
            const int *counts = drawn[at / SIDE][at % SIDE];
            assert_int_equal(counts[0], wall[0] && wall[1]);
            assert_int_equal(counts[1], wall[0] && wall[grid.stride]);
            assert_int_equal(counts[2], wall[0] && !(wall[1] | wall[-1] | wall[grid.stride] |
                                                     wall[-grid.stride]));
        }
        context_free(&context);
    }
}

RUN_TESTS(cmocka_unit_test(each_link_between_two_walls_is_drawn_once))
