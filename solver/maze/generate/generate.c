#include "solver/maze/generate/generate.h"

#include "solver/core/arena.h"
#include "solver/core/macros.h"
#include "solver/maze/generate/bfs.h"
#include "solver/maze/generate/braid.h"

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

// Each level is a tree of its own, so just one staircase to the next keeps the whole a tree.
static bool carve_levels(Context *context, const MazeGraph *graph, const MazeCarver *carver,
                         Rng *rng) {
    for (int level = 0; level < graph->shape.levels; level++) {
        Cell corner = grid_cell_at(&graph->shape, (Place){level, 0, 0});
        if (!carver->carve_rectangle(context, graph, rng, corner)) {
            return false;
        }
        if (level > 0) {
            graph_open(graph, graph_random_room(graph, rng, level), ROOM_PREVIOUS_LEVEL);
        }
    }
    return true;
}

static bool carve(Context *context, MazeLayout *layout, const MazePlan *plan, Rng *rng) {
    const MazeGraph *graph = &layout->graph;
    const MazeCarver *carver = plan->carver;
    if (carver->carve_cells) {
        CellOptions options = {&layout->grid, plan->start.room, plan->goal.room, plan->decoy_length,
                               plan->density};
        memset(layout->grid.walls, 1, (size_t)layout->grid.size);
        return carver->carve_cells(context, graph, rng, &options) &&
               graph_find_adjacent(context, &layout->grid, graph->passages);
    }
    memset(graph->passages, 0, (size_t)graph->shape.size);
    if (carver->carve_graph) {
        return graph->count == 1 || carver->carve_graph(context, graph, rng);
    }
    return carve_levels(context, graph, carver, rng);
}

// Goes to the farthest room, and again from there, until that gains nothing. Then each end is as
// far from the other as any room is; in a tree, no two rooms are farther apart.
static bool move_ends_apart(Context *context, const MazeLayout *layout, Candidate *candidate) {
    Cell one = candidate->start.room, other = one;
    for (int32_t steps = -1;;) {
        ArenaMark mark = arena_mark(context);
        RoomSearch search;
        if (!search_rooms(context, &layout->graph, layout->graph.passages, other, NO_CELL,
                          &search)) {
            return false;
        }
        arena_release(context, mark);
        if (search.farthest_steps == steps) {
            break;
        }
        steps = search.farthest_steps;
        one = other;
        other = search.farthest;
    }
    candidate->start = maze_layout_room_entrance(layout, one < other ? one : other);
    candidate->goal = maze_layout_room_entrance(layout, one < other ? other : one);
    return true;
}

static bool make_candidate(Context *context, MazeLayout *layout, const MazePlan *plan, int index,
                           Candidate *candidate) {
    const MazeGraph *graph = &layout->graph;
    Rng rng = stream_of(plan, 1 + index);
    Grid *cells = plan->carver->carve_cells ? &layout->grid : NULL;
    *candidate = (Candidate){.index = index, .start = plan->start, .goal = plan->goal};
    ArenaMark mark = arena_mark(context);
    if (!carve(context, layout, plan, &rng)) {
        return false;
    }
    arena_release(context, mark);
    bool is_tree = !plan->braid && plan->carver->carve_cells != carve_noise;
    MazeMeasures *measures = &candidate->measures;
    if ((plan->braid && !braid_maze(context, graph, &rng, plan->braid, cells)) ||
        (plan->moves_ends_apart && !move_ends_apart(context, layout, candidate)) ||
        !measure_maze(context, graph, candidate->start.room, candidate->goal.room, is_tree,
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
        if (!make_candidate(context, layout, plan, index, &candidate)) {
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

bool maze_generate(Context *context, MazeLayout *layout, const MazePlan *plan,
                   GeneratedMaze *maze) {
    const MazeGraph *graph = &layout->graph;
    Rng rng = stream_of(plan, 0);
    int staircases = 1 + graph->count / graph->shape.levels / ROOMS_PER_STAIRCASE, index = 0;
    Candidate chosen;
    if ((plan->carver->carve_graph && !offer_staircases(context, graph, &rng, staircases)) ||
        (plan->difficulty != DIFFICULTY_ANY &&
         !choose_by_difficulty(context, layout, plan, &index)) ||
        !make_candidate(context, layout, plan, index, &chosen) ||
        (!plan->carver->carve_cells && !maze_layout_build_rooms(context, layout))) {
        return false;
    }
    maze_layout_build_entrance(layout, chosen.start);
    maze_layout_build_entrance(layout, chosen.goal);
    *maze = (GeneratedMaze){.start = chosen.start.cell,
                            .goal = chosen.goal.cell,
                            .measures = chosen.measures,
                            .effort = chosen.effort};
    if (!list_stairs(context, layout, maze)) {
        return false;
    }
    maze->id = identify(&layout->grid, maze);
    return true;
}
