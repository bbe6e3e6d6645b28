#include "api/maze/family.h"
#include "api/draw/drawing.h"
#include "api/maze/tiling/tiling.h"
#include "api/reply/json.h"
#include "solver/maze/tiling/draw/draw.h"

static bool replay(Context *context, const void *before, MoveList moves, Play *play, void *after) {
    (void)context;
    const RoomPuzzle *puzzle = before;
    Cell end = tiling_replay(&puzzle->maze, moves.items, moves.count, &play->replay);
    play->cost = (double)play->replay.steps;
    RoomPuzzle *left = after;
    if (left) {
        *left = *puzzle;
        left->maze.start = end;
    }
    return true;
}

static bool solve(Call *call, const void *given, unsigned parts, Solution *solution) {
    (void)parts;
    const RoomPuzzle *puzzle = given;
    RoomSolution *found = ARENA_NEW(call->context, RoomSolution, 1);
    if (!found) {
        return false;
    }
    *found = tiling_solve(call->context, &puzzle->maze, puzzle->is_depth_first);
    *solution = (Solution){.verdict = found->verdict,
                           .moves = {found->moves.items, found->moves.count},
                           .details = found};
    return true;
}

static bool write_solution(Call *call, const void *puzzle, const Solution *solution,
                           unsigned parts) {
    const RoomMaze *maze = &((const RoomPuzzle *)puzzle)->maze;
    const RoomSolution *found = solution->details;
    json_int(call->out, "start", maze->start);
    json_int(call->out, "goal", maze->goal);
    if (solution->verdict.status == STATUS_SOLVED) {
        json_number(call->out, "cost", solution->cost);
        tiling_write_way(call->out, maze, solution->moves, parts);
    }
    if (parts & TILING_PART_VISITED) {
        tiling_write_rooms(call->out, "visited", found->visited.items, found->visited.count);
    }
    return !call->out->failed;
}

static void draw(Scene *scene, const void *puzzle, MoveList moves) {
    tiling_draw(scene, &((const RoomPuzzle *)puzzle)->maze, moves.items, moves.count);
}

static bool refuse_text(const Drawing *drawing, const void *puzzle, MoveList moves) {
    (void)puzzle, (void)moves;
    return FIELD_FAIL(field_of(drawing->call, "format"), ERROR_UNSUITABLE_OPTION,
                      "A maze with a 'tiling' has no form in text. Ask for svg, png or pdf.");
}

const Family TILING_FAMILY = {
    .name = "maze",
    .puzzle_size = sizeof(RoomPuzzle),
    .move_size = sizeof(Cell),
    .read = tiling_read,
    .write = tiling_write,
    .read_moves = tiling_read_moves,
    .moves_wanted = "the rooms entered, or all the rooms as 'path'",
    .moves_field = "path",
    .replay = replay,
    .write_play = maze_write_cost,
    .best_cost_key = maze_best_cost_key,
    .part_names = TILING_PART_NAMES,
    .default_parts = TILING_PART_PATH | TILING_PART_MOVES,
    .solve = solve,
    .write_solution = write_solution,
    .coach = &TILING_COACH,
    .generate = tiling_run_generator,
    .write_measures = maze_write_measures,
    .about_part = "centers",
    .write_about_part = maze_write_centers,
    .draw = draw,
    .draw_text = refuse_text,
    .piece_color = COLOR_BLACK,
};
