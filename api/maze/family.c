#include "api/maze/family.h"

#include "api/family/operations.h"
#include "api/maze/generate/plan.h"
#include "api/maze/picture.h"
#include "api/maze/tiling/tiling.h"
#include "api/reply/json.h"
#include "solver/maze/prepared/prepared.h"

static bool read_puzzle(Call *call, Purpose purpose, void *room) {
    MazePuzzle *puzzle = room;
    int style = MAZE_BLOCKS;
    unsigned ends = purpose == PURPOSE_SHOW ? 0 : END_BOTH;
    if (!tiling_check_absent(call) ||
        !field_choice(field_of(call, "style"), NAMES("blocks", "lines"), &style) ||
        !maze_read(call, purpose == PURPOSE_READ ? ends | ENDS_IF_FOUND : ends, puzzle) ||
        !maze_read_options(call, &puzzle->maze, &puzzle->options)) {
        return false;
    }
    puzzle->style = (MazeStyle)style;
    // An unsolvable maze is drawn plain, and a grade needs an exact search.
    puzzle->options.closest &= purpose == PURPOSE_SOLVE;
    if (purpose == PURPOSE_VERIFY) {
        puzzle->options.algorithm = MAZE_AUTO;
    }
    return purpose != PURPOSE_READ || maze_take_lattice(call, puzzle);
}

static bool replay(Context *context, const void *before, MoveList moves, Play *play, void *after) {
    const MazePuzzle *puzzle = before;
    Steps steps = steps_of_moves(moves);
    MazeWalk walk = maze_replay(&puzzle->maze, &steps);
    *play = (Play){walk.replay, walk.cost};
    MazePuzzle *left = after;
    if (left) {
        *left = *puzzle;
    }
    return !left || maze_continue(context, &left->maze, &walk);
}

void maze_write_cost(Buffer *out, MoveList moves, const Play *play) {
    (void)moves;
    json_number(out, "cost", play->cost);
}

const char *maze_best_cost_key(const void *puzzle) {
    (void)puzzle;
    return "best_cost";
}

static bool solve(Call *call, const void *given, unsigned parts, Solution *solution) {
    const MazePuzzle *puzzle = given;
    MazeSolution *found = ARENA_NEW(call->context, MazeSolution, 1);
    if (!found || !maze_check_parts(call, &puzzle->maze, parts)) {
        return false;
    }
    MazeOptions options = puzzle->options;
    options.visited = parts & MAZE_PART_VISITED;
    *found = prepared_solve(call->context, &puzzle->maze, puzzle->prepared, options);
    *solution = solution_of_maze(found);
    return true;
}

const Family MAZE_FAMILY = {
    .name = "maze",
    .puzzle_size = sizeof(MazePuzzle),
    .move_size = sizeof(uint8_t),
    .variant = tiling_variant,
    .read = read_puzzle,
    .write = maze_write_puzzle,
    .read_moves = maze_read_moves,
    .moves_wanted = "the moves to check, or their cells as 'path'",
    .moves_field = "path",
    .replay = replay,
    .write_play = maze_write_cost,
    .best_cost_key = maze_best_cost_key,
    .part_names = MAZE_PART_NAMES,
    .default_parts = MAZE_PART_PATH | MAZE_PART_MOVES,
    .solve = solve,
    .write_solution = maze_write_details,
    .coach = &MAZE_COACH,
    .generate = maze_run_generator,
    .write_measures = maze_write_measures,
    .about_part = "centers",
    .write_about_part = maze_write_centers,
    .draw = maze_draw_scene,
    .draw_text = maze_draw_as_text,
    .piece_color = COLOR_BLACK,
};

#define MAZE_BODY .bare_field = "grid", .takes_grid_file = true

const Operation maze_solve_operation = {
    SOLVE_OPERATION("maze", MAZE_FAMILY), MAZE_BODY,
    .fields = {MAZE_FIELDS, TILING_FIELDS, MAZE_SOLVER_FIELDS, SOLVE_FIELDS}};

const Operation maze_verify_operation = {
    VERIFY_OPERATION("maze", MAZE_FAMILY), MAZE_BODY,
    .fields = {MAZE_FIELDS, TILING_FIELDS, MAZE_SOLVER_FIELDS, NAMES("path"), VERIFY_FIELDS}};

const Operation maze_generate_operation = {
    GENERATE_OPERATION("maze", MAZE_FAMILY), .bare_field = "mask", .takes_grid_file = true,
    .fields = {MAZE_LAYOUT_FIELDS, MAZE_PLAN_FIELDS, GENERATE_FIELDS}};

const Operation maze_draw_operation = {
    DRAW_OPERATION("maze", MAZE_FAMILY), MAZE_BODY,
    .fields = {MAZE_FIELDS, TILING_FIELDS, MAZE_SOLVER_FIELDS, NAMES("style"), DRAW_FIELDS}};

const Operation maze_read_operation = {READ_OPERATION("maze", MAZE_FAMILY), MAZE_BODY,
                                       .fields = {MAZE_FIELDS, TILING_FIELDS, MAZE_SOLVER_FIELDS}};
