#include "api/maze/family.h"
#include "api/maze/generate/plan.h"
#include "api/reply/json.h"

typedef struct {
    GeneratedMaze maze;
    bool is_graded;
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

bool maze_run_generator(Call *call, uint32_t seed, Generated *generated) {
    MazeLayout layout;
    MazePlan plan;
    Measures *measures = ARENA_NEW(call->context, Measures, 1);
    if (!measures || !maze_read_plan(call, &layout, &plan)) {
        return false;
    }
    plan.seed = seed;
    if (!maze_generate(call->context, &layout, &plan, &measures->maze)) {
        return false;
    }
    measures->is_graded = plan.difficulty != DIFFICULTY_ANY;
    generated->id = measures->maze.id;
    generated->steps = measures->maze.measures.steps;
    generated->verdict = verdict_optimal(NULL);
    generated->measures = measures;
    return set_up_puzzle(call->context, &layout.grid, &measures->maze, generated->puzzle);
}

void maze_write_measures(Buffer *out, const Generated *generated) {
    const Measures *all = generated->measures;
    const MazeMeasures *measures = &all->maze.measures;
    int64_t hundredths = measures->dead_ends
                             ? (100 * (int64_t)measures->dead_end_rooms + measures->dead_ends / 2) /
                                   measures->dead_ends
                             : 0;
    json_int(out, "decisions", measures->decisions);
    json_int(out, "dead_ends", measures->dead_ends);
    json_number(out, "mean_dead_end_length", (double)hundredths / 100);
    json_int(out, "max_dead_end_depth", measures->deepest);
    if (all->is_graded) {
        json_int(out, "rooms_searched", measures->searched);
        json_int(out, "effort", all->maze.effort);
    }
}
