#include "api/maze/generate/plan.h"
#include "api/reply/json.h"
#include "api/reply/reply.h"
#include "api/request/cells.h"

static void write_maze(Buffer *out, const Grid *grid, const GeneratedMaze *maze) {
    bool has_levels = grid->levels > 1;
    // One block for all the rows, each with its quotes and comma, and for `about`.
    buffer_room(out, (size_t)grid->levels * (size_t)grid->rows * ((size_t)grid->cols + 3) + 512);
    json_grid(out, has_levels ? "levels" : "grid", grid, has_levels);
    if (has_levels) {
        json_cells(out, "stairs", grid, maze->stairs.items, maze->stairs.count, true);
    }
    json_cell(out, "start", grid, maze->start, has_levels);
    json_cell(out, "goal", grid, maze->goal, has_levels);
}

static void write_about(Call *call, const MazePlan *plan, const GeneratedMaze *maze) {
    Buffer *out = call->out;
    const MazeMeasures *measures = &maze->measures;
    int64_t hundredths = measures->dead_ends
                             ? (100 * (int64_t)measures->dead_end_rooms + measures->dead_ends / 2) /
                                   measures->dead_ends
                             : 0;
    reply_about_begin(call, plan->seed, maze->id);
    json_int(out, "steps", measures->steps);
    json_bool(out, "optimal", true);
    json_int(out, "decisions", measures->decisions);
    json_int(out, "dead_ends", measures->dead_ends);
    json_number(out, "mean_dead_end_length", (double)hundredths / 100);
    json_int(out, "max_dead_end_depth", measures->deepest);
    if (plan->difficulty != DIFFICULTY_ANY) {
        json_int(out, "rooms_searched", measures->searched);
        json_int(out, "effort", maze->effort);
    }
    reply_about_end(call);
}

static bool run(Call *call) {
    MazeLayout layout;
    MazePlan plan;
    GeneratedMaze maze;
    if (!maze_read_plan(call, &layout, &plan) ||
        !maze_generate(call->context, &layout, &plan, &maze)) {
        return false;
    }
    write_maze(call->out, &layout.grid, &maze);
    write_about(call, &plan, &maze);
    return true;
}

const Operation maze_generate_operation = {.name = "maze/generate",
                                           .reply = REPLY_GENERATED,
                                           .bare_field = "mask",
                                           .takes_png = true,
                                           .fields = {MAZE_SITE_FIELDS, MAZE_PLAN_FIELDS},
                                           .run = run};
