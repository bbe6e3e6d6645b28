#include "solver/maze/count/count.h"
#include "solver/maze/search/search.h"
#include "tests/solver/maze/oracle.h"
#include "tests/support/unit.h"

#include <stdio.h>

enum { MOST_COMPARED = 3000 };

typedef struct {
    Search search;
    Cell goal;
    int count;
} Listing;

static bool compare_path(void *visitor, const Steps *wanted) {
    Listing *listing = visitor;
    assert_true(listing->goal != NO_CELL);
    assert_int_equal(listing->search.steps.count, wanted->count);
    assert_memory_equal(listing->search.steps.items, wanted->items, wanted->count);
    if (listing->count % 7 == 3) {
        Search *search = &listing->search;
        memset(search->marks, 0, (size_t)search->maze->grid.size);
        search_mark_goals(search);
        assert_int_equal(search_resume(search, search->steps), wanted->count);
    }
    listing->goal = search_next_path(&listing->search, listing->goal);
    return ++listing->count < MOST_COMPARED;
}

static void check_paths(Context *context, Rng *rng) {
    Maze maze = maze_oracle_random(context, rng, 6, ORACLE_ANYTHING);
    int cells = maze.grid.levels * maze.grid.rows * maze.grid.cols;
    // The oracle wanders in every dead end.
    if (maze.grid.walls[maze.start] || cells > (maze.diagonal ? 12 : 30)) {
        return;
    }
    Listing listing = {.search = search_of(context, &maze)};
    search_mark_goals(&listing.search);
    listing.goal = search_depth_first(&listing.search);
    maze_oracle_paths(context, &maze, compare_path, &listing);
    assert_true(listing.count == MOST_COMPARED || listing.goal == NO_CELL);
}

TEST(paths_come_in_order_also_after_a_resume) {
    maze_oracle_repeat(1500, check_paths);
}

// The listing, which the test above checks, reaches larger mazes than the oracle does.
static void check_count(Context *context, Rng *rng) {
    Maze maze = maze_oracle_random(context, rng, 7, ORACLE_ANYTHING);
    Search search = search_of(context, &maze);
    search_mark_goals(&search);
    int listed = 0;
    Cell goal = maze.grid.walls[maze.start] ? NO_CELL : search_depth_first(&search);
    for (; goal != NO_CELL && listed < MOST_COMPARED; listed++) {
        goal = search_next_path(&search, goal);
    }
    if (goal == NO_CELL) {
        char digits[16];
        snprintf(digits, sizeof digits, "%d", listed);
        MazeCount count = maze_count(context, &maze);
        assert_string_equal(count.digits, digits);
        assert_int_equal(count.verdict.status, listed ? STATUS_SOLVED : STATUS_UNSOLVABLE);
    }
}

TEST(the_count_is_the_number_listed) {
    maze_oracle_repeat(1500, check_count);
}

// A goal given twice changes nothing, but rules out the transfer-matrix method.
static void check_open_ground(Context *context, Rng *rng) {
    Grid grid;
    int rows = 2 + (int)rng_below(rng, 7), cols = 2 + (int)rng_below(rng, 30);
    bool is_tall = rng_below(rng, 2);
    assert_true(
        grid_create(context, 1, is_tall ? cols : rows, is_tall ? rows : cols, false, &grid));
    Maze maze = maze_of(grid);
    for (uint32_t walls = rng_below(rng, 1 + (uint32_t)(rows * cols) / 6); walls; walls--) {
        grid.walls[maze_oracle_any_cell(&maze, rng)] = 1;
    }
    maze.start = maze_oracle_any_cell(&maze, rng);
    Cell goal = maze_oracle_any_cell(&maze, rng);
    maze.goals = (Cell[]){goal, goal};
    maze.goal_count = 2;
    const char *wanted = maze_count(context, &maze).digits;
    maze.goal_count = 1;
    assert_string_equal(maze_count(context, &maze).digits, wanted);
}

TEST(both_methods_agree_on_open_ground) {
    maze_oracle_repeat(300, check_open_ground);
}

static void check_plain_graph(Context *context, Rng *rng) {
    Maze maze = maze_oracle_random(context, rng, 5, ORACLE_LEVELS);
    if (maze.grid.walls[maze.start] || maze.grid.walls[maze.goals[0]] ||
        (maze.diagonal && maze.grid.levels > 1)) {
        return;
    }
    size_t size = (size_t)maze.grid.size;
    int32_t *first_edge = ARENA_NEW(context, int32_t, size + 1);
    Place *places = ARENA_NEW(context, Place, size);
    CellList neighbours = {0};
    for (Cell cell = 0; cell < maze.grid.size; cell++) {
        for (Step step = 0; step < STEP_COUNT && !maze.grid.walls[cell]; step++) {
            Cell next = maze_oracle_step(&maze, cell, step);
            assert_true(next == NO_CELL || cell_list_push(context, &neighbours, next));
            places[cell] = grid_place(&maze.grid, cell);
        }
        first_edge[cell + 1] = (int32_t)neighbours.count;
    }
    PlainGraph graph = {maze.grid.size, first_edge, neighbours.items,
                        places,         maze.start, maze.goals[0]};
    assert_string_equal(maze_count_graph(context, &graph).digits,
                        maze_count(context, &maze).digits);
}

TEST(a_plain_graph_counts_as_its_grid_does) {
    maze_oracle_repeat(300, check_plain_graph);
}

static void assert_corner_count(int rows, int cols, DiagonalRule diagonal, const char *wanted) {
    Context context;
    context_init(&context);
    Grid grid;
    assert_true(grid_create(&context, 1, rows, cols, false, &grid));
    Maze maze = maze_of(grid);
    maze.diagonal = diagonal;
    maze.start = grid_cell(&grid, 0, 0);
    maze.goals = &(Cell){grid_cell(&grid, rows - 1, cols - 1)};
    maze.goal_count = 1;
    assert_string_equal(maze_count(&context, &maze).digits, wanted);
    context_free(&context);
}

TEST(open_grids_have_the_published_counts) {
    assert_corner_count(8, 8, DIAGONAL_NEVER, "789360053252");
    assert_corner_count(10, 10, DIAGONAL_NEVER, "41044208702632496804");
    assert_corner_count(3, 3, DIAGONAL_ALWAYS, "235");
    assert_corner_count(5, 5, DIAGONAL_ALWAYS, "447544629");
}

TEST(bent_open_ground_is_swept_along_its_arms) {
    enum { SIDE = 19, ARM = 6 };
    Context context;
    context_init(&context);
    context.budget->node_limit = 1000000;
    Grid grid;
    assert_true(grid_create(&context, 1, SIDE, SIDE, false, &grid));
    for (int row = ARM; row < SIDE; row++) {
        memset(grid.walls + grid_cell(&grid, row, ARM), 1, SIDE - ARM);
    }
    Maze maze = maze_of(grid);
    maze.start = grid_cell(&grid, 0, SIDE - 1);
    maze.goals = &(Cell){grid_cell(&grid, SIDE - 1, 0)};
    maze.goal_count = 1;
    assert_int_equal(maze_count(&context, &maze).verdict.status, STATUS_SOLVED);
    context_free(&context);
}

TEST(a_ladder_doubles_with_each_rung) {
    const char *two_to_the_200 = "1606938044258990275541962092341162602522202993782792835301376";
    assert_corner_count(2, 201, DIAGONAL_NEVER, two_to_the_200);
    assert_corner_count(201, 2, DIAGONAL_NEVER, two_to_the_200);
}

RUN_TESTS(cmocka_unit_test(a_plain_graph_counts_as_its_grid_does),
          cmocka_unit_test(paths_come_in_order_also_after_a_resume),
          cmocka_unit_test(the_count_is_the_number_listed),
          cmocka_unit_test(both_methods_agree_on_open_ground),
          cmocka_unit_test(open_grids_have_the_published_counts),
          cmocka_unit_test(bent_open_ground_is_swept_along_its_arms),
          cmocka_unit_test(a_ladder_doubles_with_each_rung))
