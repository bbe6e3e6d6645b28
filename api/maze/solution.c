#include "api/maze/solution.h"

#include "api/reply/json.h"
#include "api/reply/reply.h"

bool maze_read_solve_options(Call *call, const Maze *maze, SolveOptions *options) {
    options->parts = MAZE_FAMILY.default_parts;
    if (!maze_read_options(call, maze, &options->options) ||
        !field_include(call, MAZE_PART_NAMES, &options->parts)) {
        return false;
    }
    options->options.visited = options->parts & MAZE_PART_VISITED;
    return true;
}

void maze_write_way(Buffer *out, const MazePuzzle *puzzle, const Steps *steps, unsigned parts) {
    const Maze *maze = &puzzle->maze;
    if (parts & MAZE_PART_PATH) {
        json_path(out, "path", grid_place(&maze->grid, maze->start), steps, puzzle->with_level);
    }
    if (parts & MAZE_PART_MOVES) {
        json_steps(out, "moves", steps);
    }
}

static void write_triples(Buffer *out, const MazePuzzle *puzzle, const Steps *steps) {
    static const uint8_t directions[STEP_COUNT] = {1, 5, 2, 6, 3, 7, 4, 8, 9, 10};
    const Maze *maze = &puzzle->maze;
    StepOffsets offsets = maze_offsets(maze);
    Cell cell = maze->start;
    json_open_list(out, "triples");
    for (size_t at = 0; at <= steps->count && !out->failed; at++) {
        Place place = grid_place(&maze->grid, cell);
        json_open_list(out, NULL);
        if (puzzle->with_level) {
            json_int(out, NULL, place.level);
        }
        json_int(out, NULL, place.row);
        json_int(out, NULL, place.col);
        json_int(out, NULL, at < steps->count ? directions[steps->items[at]] : 0);
        json_close_list(out);
        cell += at < steps->count ? offsets.of[steps->items[at]] : 0;
    }
    json_close_list(out);
}

// Writes the plain rows, and then draws the path over them where they stand in the reply.
static void write_text(Buffer *out, const MazePuzzle *puzzle, const MazeSolution *solution) {
    const Maze *maze = &puzzle->maze;
    json_key(out, "text");
    size_t first_cell = out->size + strlen(puzzle->with_level ? "[[\"" : "[\"");
    json_grid(out, NULL, &maze->grid, puzzle->with_level);
    if (out->failed || solution->end == NO_CELL) {
        return;
    }
    size_t row_size = (size_t)maze->grid.cols + strlen("\"\",");
    size_t level_size = (size_t)maze->grid.rows * row_size + strlen("[]");
    StepOffsets offsets = maze_offsets(maze);
    Cell cell = maze->start;
    for (size_t at = 0; at <= solution->steps.count; at++) {
        Place place = grid_place(&maze->grid, cell);
        out->data[first_cell + (size_t)place.level * level_size + (size_t)place.row * row_size +
                  (size_t)place.col] = '*';
        cell += at < solution->steps.count ? offsets.of[solution->steps.items[at]] : 0;
    }
}

// The way to the closest cell ends at no goal, so it is checked here.
static bool write_closest(Call *call, const MazePuzzle *puzzle, const MazeSolution *solution,
                          unsigned parts) {
    Buffer *out = call->out;
    MazeWalk walk = maze_replay(&puzzle->maze, &solution->steps);
    walk.replay.solved = !walk.replay.fault && walk.end == solution->end;
    json_open_object(out, "closest");
    json_cell(out, "goal", &puzzle->maze.grid, solution->end, puzzle->with_level);
    json_int(out, "steps", (int64_t)solution->steps.count);
    json_number(out, "cost", walk.cost);
    maze_write_way(out, puzzle, &solution->steps, parts | MAZE_PART_PATH);
    json_close_object(out);
    return reply_check_solution(call, &walk.replay);
}

bool maze_write_details(Call *call, const void *solved, const Solution *checked, unsigned parts) {
    const MazePuzzle *puzzle = solved;
    const MazeSolution *solution = checked->details;
    const Maze *maze = &puzzle->maze;
    Buffer *out = call->out;
    bool is_solved = solution->verdict.status == STATUS_SOLVED;
    json_cell(out, "start", &maze->grid, maze->start, puzzle->with_level);
    json_cell(out, "goal", &maze->grid, is_solved ? solution->end : maze->goals[0],
              puzzle->with_level);
    if (is_solved) {
        json_number(out, "cost", checked->cost);
        maze_write_way(out, puzzle, &solution->steps, parts);
    } else if (solution->end != NO_CELL && !write_closest(call, puzzle, solution, parts)) {
        return false;
    }
    if (is_solved && parts & MAZE_PART_TRIPLES) {
        write_triples(out, puzzle, &solution->steps);
    }
    if (parts & MAZE_PART_TEXT) {
        write_text(out, puzzle, solution);
    }
    if (parts & MAZE_PART_GRID) {
        json_grid(out, "grid", &maze->grid, puzzle->with_level);
    }
    if (parts & MAZE_PART_VISITED) {
        json_cells(out, "visited", &maze->grid, solution->visited.items, solution->visited.count,
                   puzzle->with_level);
    }
    return !out->failed;
}

bool maze_write_solution(Call *call, const MazePuzzle *puzzle, const MazeSolution *found,
                         unsigned parts) {
    Solution solution = solution_of_maze(found);
    if (!family_check(call, &MAZE_FAMILY, puzzle, &solution)) {
        return false;
    }
    reply_verdict(call, &solution.verdict, (int64_t)solution.moves.count);
    return maze_write_details(call, puzzle, &solution, parts);
}
