#include "api/maze/family.h"
#include "api/maze/generate/plan.h"
#include "api/maze/tiling/tiling.h"
#include "api/reply/json.h"

#include <math.h>

typedef struct {
    GeneratedMaze maze;
    Geometry geometry;
    bool is_ranked; // by `easy`, `medium` or `hard`
    bool has_centers;
} Measures;

static bool set_up_puzzle(Context *context, const Grid *grid, const GeneratedMaze *generated,
                          MazePuzzle *puzzle) {
    *puzzle = (MazePuzzle){.maze = maze_of(*grid), .with_level = grid->levels > 1};
    puzzle->maze.start = generated->start;
    puzzle->maze.goals = &generated->goal;
    puzzle->maze.goal_count = 1;
    if (!puzzle->with_level) {
        return true;
    }
    uint8_t *stairs = ARENA_NEW(context, uint8_t, (size_t)grid->size);
    for (size_t at = 0; stairs && at < generated->stairs.count; at++) {
        stairs[generated->stairs.items[at]] = 1;
    }
    puzzle->maze.stairs = stairs;
    return stairs != NULL;
}

static void set_up_tiling(const MazeLayout *layout, const MazePlan *plan,
                          const GeneratedMaze *generated, RoomPuzzle *puzzle) {
    int gap_count = layout->geometry.tiling == TILING_CIRCLE ? 1 : 2;
    puzzle->maze = (RoomMaze){.geometry = layout->geometry,
                              .graph = layout->graph,
                              .start = generated->start,
                              .goal = generated->goal,
                              .gaps = {generated->start, generated->goal},
                              .gap_count = plan->ends == ENDS_GAPS ? gap_count : 0};
}

static bool run_generator(Call *call, uint32_t seed, MazeLayout *layout, MazePlan *plan,
                          Generated *generated) {
    Measures *measures = ARENA_NEW(call->context, Measures, 1);
    if (!measures || !maze_read_plan(call, layout, plan)) {
        return false;
    }
    plan->seed = seed;
    if (!maze_generate(call->context, layout, plan, &measures->maze)) {
        return field_blame(field_of(call, plan->grade ? "difficulty" : "steps"));
    }
    measures->geometry = layout->geometry;
    measures->is_ranked = plan->difficulty != DIFFICULTY_ANY;
    measures->has_centers = !plan->carver->carve_cells && layout->graph.shape.levels == 1;
    generated->difficulty = plan->grade;
    generated->id = measures->maze.id;
    generated->steps = measures->maze.measures.steps;
    generated->verdict = verdict_optimal(NULL);
    generated->measures = measures;
    return true;
}

static const GeneratedMaze *maze_of_generated(const Generated *generated) {
    return &((const Measures *)generated->measures)->maze;
}

bool maze_run_generator(Call *call, uint32_t seed, Generated *generated) {
    MazeLayout layout;
    MazePlan plan;
    if (tiling_variant(call)) {
        return CONTEXT_FAIL(call->context, ERROR_INTERNAL,
                            "A maze of a tiling was taken for a grid.");
    }
    return run_generator(call, seed, &layout, &plan, generated) &&
           set_up_puzzle(call->context, &layout.grid, maze_of_generated(generated),
                         generated->puzzle);
}

bool tiling_run_generator(Call *call, uint32_t seed, Generated *generated) {
    MazeLayout layout;
    MazePlan plan;
    if (!run_generator(call, seed, &layout, &plan, generated)) {
        return false;
    }
    set_up_tiling(&layout, &plan, maze_of_generated(generated), generated->puzzle);
    return true;
}

void maze_write_measures(Buffer *out, const Generated *generated) {
    const Measures *all = generated->measures;
    const MazeMeasures *measures = &all->maze.measures;
    int64_t hundredths = measures->dead_ends
                             ? (100 * (int64_t)measures->dead_end_rooms + measures->dead_ends / 2) /
                                   measures->dead_ends
                             : 0;
    json_int(out, "decisions", measures->decisions);
    if (all->maze.is_perfect) {
        json_int(out, "hard_decisions", measures->hard_decisions);
    }
    json_int(out, "dead_ends", measures->dead_ends);
    json_number(out, "mean_dead_end_length", (double)hundredths / 100);
    json_int(out, "max_dead_end_depth", measures->deepest);
    if (all->is_ranked) {
        json_int(out, "rooms_searched", measures->searched);
        json_int(out, "effort", all->maze.effort);
    }
}

// To four places, in integers, since printf would take longer than all the rest.
static void write_coordinate(Buffer *out, double value) {
    int64_t rest = llround(value * 10000);
    json_int(out, NULL, rest / 10000);
    rest %= 10000;
    if (rest) {
        buffer_char(out, '.');
    }
    for (int place = 1000; rest; rest %= place, place /= 10) {
        buffer_char(out, (char)('0' + rest / place));
    }
}

bool maze_write_centers(Call *call, const Generated *generated) {
    const Measures *measures = generated->measures;
    Buffer *out = call->out;
    if (!measures->has_centers) {
        return FIELD_FAIL(field_of(call, "include"), ERROR_UNSUITABLE_OPTION,
                          "'centers' needs one level of rooms, but this maze has several, or is "
                          "made cell by cell.");
    }
    json_open_list(out, "centers");
    for (Cell room = 0; room < measures->geometry.count; room++) {
        PointF center = geometry_center(&measures->geometry, room);
        json_open_list(out, NULL);
        write_coordinate(out, center.x);
        write_coordinate(out, center.y);
        json_close_list(out);
        if (out->failed || !context_output_work(call->context, 4)) {
            return false;
        }
    }
    json_close_list(out);
    return true;
}
