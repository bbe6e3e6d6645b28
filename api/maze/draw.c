#include "solver/maze/draw/draw.h"

#include "api/draw/drawing.h"
#include "api/maze/puzzle.h"
#include "solver/grid/text/parse.h"

typedef struct {
    Steps steps;
    bool is_shortest; // from the start to a goal
} DrawnPath;

static bool find_way(Drawing *drawing, const MazePuzzle *puzzle, DrawnPath *way) {
    Call *call = drawing->call;
    MazeOptions options;
    if (!maze_read_options(call, &puzzle->maze, &options)) {
        return false;
    }
    if (drawing->shows_solution) {
        MazeSolution solution;
        double cost = 0;
        options.closest = false; // an unsolvable maze is drawn plain
        if (!maze_solve_checked(call, &puzzle->maze, options, &solution, &cost)) {
            return false;
        }
        *way = (DrawnPath){solution.steps, solution.verdict.optimal};
        return drawing_take_verdict(drawing, &solution.verdict);
    }
    MazeWalk walk;
    return !drawing->shows_moves || (maze_read_walk(call, puzzle, &way->steps, &walk) &&
                                     drawing_check_moves(drawing, &walk.replay));
}

// So that the text reads back, its title must pass neither for a row nor for JSON, and stars need a
// legend unless they are plainly a solution.
static bool write_text(const Drawing *drawing, const Maze *maze, const DrawnPath *way) {
    Text title = text_trim(drawing->scene.style.title);
    bool is_words = title.size && !strchr("{[", title.data[0]) && grid_skips_title(title);
    Buffer *out = drawing_begin_text(drawing, is_words ? "" : "Title: ");
    if (way->steps.count && (!way->is_shortest || maze->diagonal != DIAGONAL_NEVER)) {
        buffer_string(out, GRID_PATH_LEGEND "\n");
    }
    return maze_draw_text(out, maze, &way->steps);
}

static bool run(Call *call) {
    Drawing drawing;
    MazePuzzle puzzle;
    int style = MAZE_BLOCKS;
    DrawnPath way = {0};
    if (!drawing_read(call, COLOR_BLACK, &drawing) ||
        !field_choice(field_of(call, "style"), NAMES("blocks", "lines"), &style) ||
        !maze_read(call, drawing.shows_solution || drawing.shows_moves ? END_BOTH : 0, &puzzle) ||
        !find_way(&drawing, &puzzle, &way)) {
        return false;
    }
    if (drawing.format == FORMAT_TEXT) {
        return write_text(&drawing, &puzzle.maze, &way);
    }
    maze_draw(&drawing.scene, &puzzle.maze, (MazeStyle)style, &way.steps);
    return drawing_write_scene(&drawing);
}

const Operation maze_draw_operation = {
    .name = "maze/draw",
    .reply = REPLY_BYTES,
    .bare_field = "grid",
    .takes_png = true,
    .fields = {MAZE_FIELDS, MAZE_SOLVER_FIELDS, NAMES(DRAWING_NAMES, "style")},
    .run = run};
