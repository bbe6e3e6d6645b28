#include "solver/maze/generate/candidate.h"

#include "solver/maze/generate/braid.h"
#include "solver/maze/generate/ends.h"
#include "solver/maze/generate/shaping/reveal.h"
#include "solver/maze/generate/weave.h"
#include "solver/maze/rooms/bfs.h"

// Half the straight corridors become bridges. Each fixes three passages, so in a maze that is to be
// shaped a quarter do.
enum { USUAL_HALVINGS = 1, SHAPED_HALVINGS = 2 };

// Shaping that sticks starts again on another maze. Crossings can stand in the way of `steps`, so
// after the first attempt they are added last.
enum { MOST_ATTEMPTS = 4 };

typedef struct {
    Context *context;
    MazeLayout *layout;
    const MazeGraph *graph;
    const MazePlan *plan;
    Rng *rng;
    Entrance start, goal;
} Builder;

static bool is_weave(const Builder *builder) {
    return builder->layout->geometry.tiling == TILING_WEAVE;
}

// One that has been offered, as it is for shaping, or else a random one.
static Cell find_staircase(const MazeGraph *graph, Rng *rng, int level) {
    Cell first = grid_cell_at(&graph->shape, (Place){level, 0, 0});
    for (Cell room = first; room < first + graph->shape.rows * graph->shape.stride; room++) {
        if (graph->adjacent[room] >> ROOM_PREVIOUS_LEVEL & 1) {
            return room;
        }
    }
    return graph_random_room(graph, rng, level);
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
            graph_open(graph, find_staircase(graph, rng, level), ROOM_PREVIOUS_LEVEL);
        }
    }
    return true;
}

static bool carve_rooms(Context *context, const MazeGraph *graph, const MazeCarver *carver,
                        Rng *rng) {
    memset(graph->passages, 0, (size_t)graph->shape.size);
    if (carver->carve_graph) {
        return graph->count == 1 || carver->carve_graph(context, graph, rng);
    }
    return carve_levels(context, graph, carver, rng);
}

static bool carve_cells(const Builder *builder) {
    const MazePlan *plan = builder->plan;
    Grid *grid = &builder->layout->grid;
    CellOptions options = {grid, builder->start.room, builder->goal.room, plan->decoy_length,
                           plan->density};
    memset(grid->walls, 1, (size_t)grid->size);
    return plan->carver->carve_cells(builder->context, builder->graph, builder->rng, &options) &&
           graph_find_adjacent(builder->context, grid, builder->graph->passages);
}

static bool carve(const Builder *builder) {
    const MazeCarver *carver = builder->plan->carver;
    ArenaMark mark = arena_mark(builder->context);
    bool is_carved = carver->carve_cells
                         ? carve_cells(builder)
                         : carve_rooms(builder->context, builder->graph, carver, builder->rng);
    arena_release(builder->context, mark);
    return is_carved;
}

static void set_ends(Builder *builder, Cell start, Cell goal) {
    builder->start = maze_layout_room_entrance(builder->layout, start);
    builder->goal = maze_layout_room_entrance(builder->layout, goal);
}

static bool move_ends_apart(Builder *builder, const uint8_t *passages) {
    Cell start = builder->start.room, goal = NO_CELL;
    if (builder->plan->ends != ENDS_FARTHEST) {
        return true;
    }
    if (!ends_move_apart(builder->context, builder->graph, passages, &start, &goal)) {
        return false;
    }
    set_ends(builder, start, goal);
    return true;
}

static bool weave(const Builder *builder, int halvings, Forest *forest) {
    return forest_create(builder->context, builder->graph, forest) &&
           weave_maze(builder->context, forest, builder->rng, halvings);
}

static bool weave_round_solution(const Builder *builder) {
    Context *context = builder->context;
    const MazeGraph *graph = builder->graph;
    RoomSearch search;
    Forest forest;
    return search_rooms(context, graph, graph->passages, builder->goal.room, NO_CELL, &search) &&
           forest_create(context, graph, &forest) &&
           forest_choose_path(context, &forest, search.parents, builder->start.room) &&
           weave_maze(context, &forest, builder->rng, USUAL_HALVINGS);
}

static bool reveal(const Builder *builder) {
    const MazePlan *plan = builder->plan;
    MazeCarver carver = {.carve_graph = carve_kruskal};
    return carve_rooms(builder->context, plan->picture,
                       plan->carver->carve_graph ? plan->carver : &carver, builder->rng) &&
           reveal_picture(builder->context, builder->graph, plan->picture, builder->rng);
}

static bool make_unshaped(Builder *builder) {
    const MazePlan *plan = builder->plan;
    Grid *cells = plan->carver->carve_cells ? &builder->layout->grid : NULL;
    Forest forest;
    return carve(builder) && (!is_weave(builder) || weave(builder, USUAL_HALVINGS, &forest)) &&
           (!plan->picture || reveal(builder)) &&
           (!plan->braid ||
            braid_maze(builder->context, builder->graph, builder->rng, plan->braid, cells)) &&
           move_ends_apart(builder, builder->graph->passages);
}

// `reached` gets the steps or the hard decisions.
static bool attempt_shape(const Builder *builder, int attempt, Range wanted, int32_t *reached) {
    const MazeGraph *graph = builder->graph;
    int grade = builder->plan->grade;
    bool weaves_last = is_weave(builder) && !grade && attempt;
    Forest forest = {0};
    if ((attempt && is_weave(builder) && !weave_undo(builder->context, graph)) || !carve(builder) ||
        (is_weave(builder) && !weaves_last && !weave(builder, SHAPED_HALVINGS, &forest))) {
        return false;
    }
    RootedTree tree = {.context = builder->context,
                       .graph = graph,
                       .fixed = forest.chosen,
                       .start = builder->start.room,
                       .goal = builder->goal.room};
    if (!tree_create(&tree)) {
        return false;
    }
    if (grade) {
        return shape_grade(&tree, builder->rng, grade, reached);
    }
    bool is_shaped = shape_steps(&tree, builder->rng, wanted);
    *reached = tree.steps;
    return is_shaped && (!weaves_last || weave_round_solution(builder));
}

// `nearest` gets what the best attempt reached.
static bool shape(const Builder *builder, Range wanted, int32_t *nearest) {
    for (int attempt = 0; attempt < MOST_ATTEMPTS; attempt++) {
        ArenaMark mark = arena_mark(builder->context);
        int32_t reached = 0;
        if (!attempt_shape(builder, attempt, wanted, &reached)) {
            return false;
        }
        arena_release(builder->context, mark);
        if (!attempt || range_miss(wanted, reached) < range_miss(wanted, *nearest)) {
            *nearest = reached;
        }
        if (!range_miss(wanted, reached)) {
            break;
        }
    }
    return true;
}

static bool make_graded(const Builder *builder) {
    int grade = builder->plan->grade;
    Range wanted = grade_decisions(grade, builder->graph->count);
    int32_t nearest = 0;
    if (!shape(builder, wanted, &nearest)) {
        return false;
    }
    bool has_too_few = nearest < wanted.least;
    return !range_miss(wanted, nearest) ||
           CONTEXT_FAIL(builder->context, ERROR_UNSUITABLE_OPTION,
                        "Grade %d needs at %s %d hard decisions in %d rooms, but the %s that a "
                        "search finds in this shape is %d. Ask for a %s grade, or a wider maze.",
                        grade, has_too_few ? "least" : "most",
                        has_too_few ? wanted.least : wanted.most, builder->graph->count,
                        has_too_few ? "most" : "fewest", nearest, has_too_few ? "lower" : "higher");
}

// Where rooms can be coloured like a chessboard, all paths between two have the same parity.
static int step_stride(const Builder *builder) {
    Tiling tiling = builder->layout->geometry.tiling;
    if (tiling == TILING_SQUARE) {
        return builder->graph->shape.levels > 1 ? 2 : 2 * builder->graph->pitch;
    }
    return tiling == TILING_TRIANGLE ? 2 : 1;
}

static bool make_with_steps(Builder *builder) {
    Context *context = builder->context;
    const MazeGraph *graph = builder->graph;
    Range asked = builder->plan->steps;
    int outside = builder->start.steps + builder->goal.steps, stride = step_stride(builder);
    Range wanted = {asked.least - outside, asked.most - outside};
    int32_t *distances = search_distances(context, graph, graph->adjacent, builder->start.room);
    if (!distances) {
        return false;
    }
    if (builder->plan->ends == ENDS_RANDOM) {
        set_ends(builder, builder->start.room,
                 ends_choose_in_range(graph, builder->rng, distances, stride, wanted,
                                      builder->goal.room));
    }
    int32_t shortest = distances[builder->goal.room], nearest = 0;
    int32_t longest =
        builder->start.room == builder->goal.room ? 0 : graph->pitch * (graph->count - 1);
    longest -= (longest - shortest) % stride;
    int32_t first = steps_first_in_range(shortest, stride, wanted);
    if (first > wanted.most || first > longest) {
        return CONTEXT_FAIL(context, ERROR_UNSUITABLE_OPTION,
                            "No solution has the 'steps' asked for. Between these ends, lengths "
                            "run from %d to at most %d, and go up by %d.",
                            shortest + outside, longest + outside, stride);
    }
    return shape(builder, wanted, &nearest) &&
           (!range_miss(wanted, nearest) ||
            CONTEXT_FAIL(context, ERROR_UNSUITABLE_OPTION,
                         "A search finds no solution with the 'steps' asked for. Between these "
                         "ends it reaches lengths from %d to %d, which go up by %d.",
                         shortest + outside, nearest + outside, stride));
}

bool candidate_make(Context *context, MazeLayout *layout, const MazePlan *plan, Rng *rng,
                    Entrance *start, Entrance *goal) {
    Builder builder = {context, layout, &layout->graph, plan, rng, plan->start, plan->goal};
    if (plan->ends == ENDS_RANDOM) {
        Cell one = NO_CELL, other = NO_CELL;
        ends_choose_random(builder.graph, rng, &one, &other);
        set_ends(&builder, one, other);
    }
    // Shaping needs its ends first, so `farthest` then goes by the rooms alone.
    bool is_made = plan_is_shaped(plan)
                       ? move_ends_apart(&builder, builder.graph->adjacent) &&
                             (plan->grade ? make_graded(&builder) : make_with_steps(&builder))
                       : make_unshaped(&builder);
    *start = builder.start;
    *goal = builder.goal;
    return is_made;
}
