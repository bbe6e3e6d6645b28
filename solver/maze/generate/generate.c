#include "solver/maze/generate/generate.h"

#include "solver/core/arena.h"
#include "solver/core/macros.h"
#include "solver/maze/generate/candidate.h"
#include "solver/maze/generate/weave.h"

enum { ROOMS_PER_STAIRCASE = 48, MOST_CANDIDATES = 15 };

// One of the mazes that a seed stands for. Its passages are in the graph.
typedef struct {
    int index;
    Entrance start, goal;
    MazeMeasures measures;
    int64_t effort;
} Candidate;

// Stream 0 places the staircases, and each candidate has the next.
static Rng stream_of(const MazePlan *plan, int stream) {
    return rng_from((uint64_t)stream << 32 | plan->seed);
}

// If every room were adjacent to the one above it, a third of all passages would be stairs. A few
// places are offered instead, and the algorithm takes those that it wants.
static bool offer_staircases(Context *context, const MazeGraph *graph, Rng *rng, int count) {
    for (int level = 0; level + 1 < graph->shape.levels; level++) {
        for (int offered = 0; offered < count; offered++) {
            graph_link(graph, graph->adjacent, graph_random_room(graph, rng, level),
                       ROOM_NEXT_LEVEL);
            if (!context_work(context, 1 + (uint64_t)(graph->shape.size / graph->count))) {
                return false;
            }
        }
    }
    return true;
}

static bool is_perfect(const MazePlan *plan) {
    return !plan->braid && plan->carver->carve_cells != carve_noise;
}

static bool make_candidate(Context *context, MazeLayout *layout, const MazePlan *plan, int index,
                           Candidate *candidate) {
    const MazeGraph *graph = &layout->graph;
    Rng rng = stream_of(plan, 1 + index);
    MazeMeasures *measures = &candidate->measures;
    *candidate = (Candidate){.index = index};
    ArenaMark mark = arena_mark(context);
    if (!candidate_make(context, layout, plan, &rng, &candidate->start, &candidate->goal)) {
        return false;
    }
    arena_release(context, mark);
    if (!measure_maze(context, graph, candidate->start.room, candidate->goal.room, is_perfect(plan),
                      plan->difficulty != DIFFICULTY_ANY, measures)) {
        return false;
    }
    arena_release(context, mark);
    measures->steps += candidate->start.steps + candidate->goal.steps;
    candidate->effort =
        measures->steps + measures->decisions + (int64_t)graph->pitch * measures->searched;
    return true;
}

// Fewer for a large maze, by its size alone, since no clock may choose.
static int candidate_count(const MazeGraph *graph) {
    return graph->count <= 10000 ? MOST_CANDIDATES : graph->count <= 250000 ? 7 : 3;
}

// The index of the easiest candidate, the median or the hardest.
static bool choose_by_difficulty(Context *context, MazeLayout *layout, const MazePlan *plan,
                                 int *chosen) {
    Candidate ranked[MOST_CANDIDATES];
    int count = candidate_count(&layout->graph);
    for (int index = 0; index < count; index++) {
        Candidate candidate;
        if (!make_candidate(context, layout, plan, index, &candidate) ||
            (layout->geometry.tiling == TILING_WEAVE && !weave_undo(context, &layout->graph))) {
            return false;
        }
        int rank = index;
        for (; rank > 0 && ranked[rank - 1].effort > candidate.effort; rank--) {
            ranked[rank] = ranked[rank - 1];
        }
        ranked[rank] = candidate;
    }
    *chosen = ranked[(count - 1) * (int)plan->difficulty / DIFFICULTY_HARD].index;
    return true;
}

static bool list_stairs(Context *context, const MazeLayout *layout, GeneratedMaze *maze) {
    const MazeGraph *graph = &layout->graph;
    for (Cell room = 0; graph->shape.levels > 1 && room < graph->shape.size; room++) {
        if (graph->passages[room] >> ROOM_NEXT_LEVEL & 1) {
            Cell cell = maze_layout_room_entrance(layout, room).cell;
            if (!ARRAY_PUSH(context, &maze->stairs, cell) ||
                !context_work(context, ROOMS_PER_STAIRCASE / 16)) {
                return false;
            }
        }
    }
    return true;
}

// Cells are 0 or 1, so eight runs of them are hashed as one, each in its own bit of the bytes.
static uint64_t hash_walls(uint64_t hash, const Grid *grid) {
    enum { RUN = 512, BITS = 8 };
    const uint8_t *walls = grid->walls, *end = walls + grid->size;
    while (end - walls >= BITS * RUN) {
        uint8_t packed[RUN] = {0};
        for (int bit = 0; bit < BITS; bit++, walls += RUN) {
            for (int at = 0; at < RUN; at++) {
                packed[at] = (uint8_t)(2 * packed[at] + walls[at]);
            }
        }
        hash = hash_add_bytes(hash, packed, sizeof packed);
    }
    return hash_add_bytes(hash, walls, (size_t)(end - walls));
}

static uint64_t identify(const Grid *grid, const GeneratedMaze *maze) {
    const Cell facts[] = {grid->levels, grid->rows, grid->cols, maze->start, maze->goal};
    uint64_t hash = 0;
    for (size_t index = 0; index < COUNT_OF(facts); index++) {
        hash = hash_add(hash, (uint64_t)facts[index]);
    }
    for (size_t index = 0; index < maze->stairs.count; index++) {
        hash = hash_add(hash, (uint64_t)maze->stairs.items[index]);
    }
    return hash_walls(hash, grid);
}

// In a weave, a passage that has no mate in the next room is a tunnel, so the sets tell all.
static uint64_t identify_tiling(const MazeLayout *layout, const MazePlan *plan,
                                const GeneratedMaze *maze) {
    const Geometry *geometry = &layout->geometry;
    const Cell facts[] = {(Cell)geometry->tiling, geometry->width, geometry->height,
                          geometry->rings,        maze->start,     maze->goal,
                          plan->ends == ENDS_GAPS};
    uint64_t hash = 0;
    for (size_t index = 0; index < COUNT_OF(facts); index++) {
        hash = hash_add(hash, (uint64_t)facts[index]);
    }
    return hash_add_bytes(hash, layout->graph.passages, (size_t)geometry->count);
}

bool maze_generate(Context *context, MazeLayout *layout, const MazePlan *plan,
                   GeneratedMaze *maze) {
    const MazeGraph *graph = &layout->graph;
    Rng rng = stream_of(plan, 0);
    int staircases = 1 + graph->count / graph->shape.levels / ROOMS_PER_STAIRCASE, index = 0;
    bool offers_staircases = plan->carver->carve_graph || plan_is_shaped(plan);
    Candidate chosen;
    if ((offers_staircases && !offer_staircases(context, graph, &rng, staircases)) ||
        (plan->difficulty != DIFFICULTY_ANY &&
         !choose_by_difficulty(context, layout, plan, &index)) ||
        !make_candidate(context, layout, plan, index, &chosen)) {
        return false;
    }
    *maze = (GeneratedMaze){.start = chosen.start.cell,
                            .goal = chosen.goal.cell,
                            .measures = chosen.measures,
                            .effort = chosen.effort,
                            .is_perfect = is_perfect(plan)};
    if (maze_layout_has_tiling(layout)) {
        maze->id = identify_tiling(layout, plan, maze);
        return true;
    }
    if ((!plan->carver->carve_cells && !maze_layout_build_rooms(context, layout)) ||
        !list_stairs(context, layout, maze)) {
        return false;
    }
    maze_layout_build_entrance(layout, chosen.start);
    maze_layout_build_entrance(layout, chosen.goal);
    maze->id = identify(&layout->grid, maze);
    return true;
}
