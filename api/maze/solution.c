#include "api/maze/solution.h"

#include "api/maze/picture.h"
#include "api/reply/json.h"
#include "api/reply/reply.h"
#include "solver/maze/polyline.h"

bool maze_check_parts(Call *call, const Maze *maze, unsigned parts) {
    return !(parts & MAZE_PART_SMOOTHED) || maze_may_smooth(maze) ||
           FIELD_FAIL(field_of(call, "include"), ERROR_UNSUITABLE_OPTION,
                      "'smoothed' needs one level of square cells at equal costs, without 'wrap', "
                      "'one_way', 'portals', 'doors', 'via' or 'visit'. 'corners' suits any maze.");
}

bool maze_read_solve_options(Call *call, const Maze *maze, SolveOptions *options) {
    options->parts = MAZE_FAMILY.default_parts;
    if (!maze_read_options(call, maze, &options->options) ||
        !field_include(call, MAZE_PART_NAMES, &options->parts) ||
        !maze_check_parts(call, maze, options->parts)) {
        return false;
    }
    options->options.visited = options->parts & MAZE_PART_VISITED;
    return true;
}

static void write_path(Buffer *out, const MazePuzzle *puzzle, const Steps *steps) {
    const Maze *maze = &puzzle->maze;
    Place place = grid_place(&maze->grid, maze->start);
    if (maze_uses_only(maze, CELL_GRAPH_RULES)) {
        json_path(out, "path", place, steps, puzzle->with_level);
        return;
    }
    json_open_list(out, "path");
    json_place(out, NULL, place, puzzle->with_level);
    for (size_t at = 0; at < steps->count && !out->failed; at++) {
        place = maze_place_after(maze, place, steps->items[at]);
        json_place(out, NULL, place, puzzle->with_level);
    }
    json_close_list(out);
}

void maze_write_way(Buffer *out, const MazePuzzle *puzzle, const Steps *steps, unsigned parts) {
    if (parts & MAZE_PART_PATH) {
        write_path(out, puzzle, steps);
    }
    if (parts & MAZE_PART_MOVES) {
        json_steps(out, "moves", steps);
    }
}

static void write_triples(Buffer *out, const MazePuzzle *puzzle, const Steps *steps) {
    static const uint8_t directions[STEP_PORTAL + 1] = {1, 5, 2, 6, 3, 7, 4, 8, 9, 10, 11};
    const Maze *maze = &puzzle->maze;
    Place place = grid_place(&maze->grid, maze->start);
    json_open_list(out, "triples");
    for (size_t at = 0; at <= steps->count && !out->failed; at++) {
        json_open_list(out, NULL);
        if (puzzle->with_level) {
            json_int(out, NULL, place.level);
        }
        json_int(out, NULL, place.row);
        json_int(out, NULL, place.col);
        json_int(out, NULL, at < steps->count ? directions[steps->items[at]] : 0);
        json_close_list(out);
        place = at < steps->count ? maze_place_after(maze, place, steps->items[at]) : place;
    }
    json_close_list(out);
}

static void write_grid(Buffer *out, const char *key, const MazePuzzle *puzzle) {
    Grid cells = maze_as_given(&puzzle->maze).grid;
    json_grid(out, key, &cells, puzzle->with_level);
}

static bool write_polyline(Call *call, const char *key, const MazePuzzle *puzzle,
                           const Steps *steps,
                           bool (*find)(Context *, const Maze *, const Steps *, CellList *)) {
    CellList points = {0};
    if (!find(call->context, &puzzle->maze, steps, &points)) {
        return false;
    }
    json_cells(call->out, key, &puzzle->maze.grid, points.items, points.count, puzzle->with_level);
    ARRAY_FREE(call->context, &points);
    return true;
}

static bool write_solved(Call *call, const MazePuzzle *puzzle, const Steps *steps, double cost,
                         unsigned parts) {
    Buffer *out = call->out;
    json_number(out, "cost", cost);
    if (puzzle->maze.rules.fewest_turns) {
        json_int(out, "turns", (int64_t)maze_replay(&puzzle->maze, steps).turns);
    }
    maze_write_way(out, puzzle, steps, parts);
    if (parts & MAZE_PART_TRIPLES) {
        write_triples(out, puzzle, steps);
    }
    return (!(parts & MAZE_PART_CORNERS) ||
            write_polyline(call, "corners", puzzle, steps, maze_corners)) &&
           (!(parts & MAZE_PART_SMOOTHED) ||
            write_polyline(call, "smoothed", puzzle, steps, maze_smooth)) &&
           (!(parts & MAZE_PART_CENTERLINE) ||
            write_polyline(call, "centerline", puzzle, steps, maze_centerline));
}

// Writes the plain rows, and then draws the path over them where they stand in the reply.
static void write_text(Buffer *out, const MazePuzzle *puzzle, const MazeSolution *solution) {
    const Maze *maze = &puzzle->maze;
    json_key(out, "text");
    size_t first_cell = out->size + strlen(puzzle->with_level ? "[[\"" : "[\"");
    write_grid(out, NULL, puzzle);
    if (out->failed || solution->end == NO_CELL) {
        return;
    }
    size_t row_size = (size_t)maze->grid.cols + strlen("\"\",");
    size_t level_size = (size_t)maze->grid.rows * row_size + strlen("[]");
    Place place = grid_place(&maze->grid, maze->start);
    for (size_t at = 0; at <= solution->steps.count; at++) {
        out->data[first_cell + (size_t)place.level * level_size + (size_t)place.row * row_size +
                  (size_t)place.col] = '*';
        place = at < solution->steps.count
                    ? maze_place_after(maze, place, solution->steps.items[at])
                    : place;
    }
}

// The path to the closest cell ends at no goal, so it is checked here.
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
    if (is_solved ? !write_solved(call, puzzle, &solution->steps, checked->cost, parts)
                  : solution->end != NO_CELL && !write_closest(call, puzzle, solution, parts)) {
        return false;
    }
    if (parts & MAZE_PART_TEXT) {
        write_text(out, puzzle, solution);
    }
    if (parts & MAZE_PART_GRID) {
        write_grid(out, "grid", puzzle);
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
