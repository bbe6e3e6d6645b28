// The paths through one block combine freely with those through the next, so their numbers
// multiply.
#include "solver/maze/count/count.h"

#include "solver/maze/count/blocks.h"
#include "solver/maze/count/frontier.h"
#include "solver/maze/count/transfer.h"
#include "solver/maze/verdicts.h"

static const char ALGORITHM[] = "frontier_dp";

typedef struct {
    Context *context;
    const Maze *maze; // NULL for a plain graph
    Natural large;
    uint64_t small; // factors gather here, since a maze may have a million small blocks
} Product;

static bool flush(Product *product) {
    uint64_t factor = product->small;
    product->small = 1;
    return natural_multiply(product->context, &product->large, &factor, 1);
}

static bool multiply(Product *product, const Natural *factor) {
    if (factor->count != 1) {
        return natural_multiply(product->context, &product->large, factor->limbs, factor->count);
    }
    if (factor->limbs[0] > UINT64_MAX / product->small && !flush(product)) {
        return false;
    }
    product->small *= factor->limbs[0];
    return true;
}

// Open ground that bends, or has a hole, may have a frontier far narrower than its box. So where
// the work is great, the two methods are weighed.
static bool count_paths(Context *context, const Maze *maze, const JunctionGraph *block,
                        Natural *paths) {
    const double little_work = 2e7, transfer_speedup = 5;
    double work =
        maze && transfer_suits(maze, block) ? transfer_work(&maze->grid, block) : INFINITY;
    VertexOrder order = {.work = INFINITY};
    if (work > little_work && !order_choose(context, block, &order)) {
        return false;
    }
    return maze && work < order.work * transfer_speedup
               ? transfer_count(context, &maze->grid, block, paths)
               : frontier_count(context, block, &order, paths);
}

static bool count_block(void *visitor, const JunctionGraph *block) {
    Product *product = visitor;
    Context *context = product->context;
    if (block->cells.count == 2) {
        uint64_t corridors = (uint64_t)junctions_neighbours(block, block->exit).count;
        return multiply(product, &(Natural){.limbs = &corridors, .count = 1});
    }
    // Made before the mark, so that it outlives the rest.
    Natural paths = {.limbs = ARENA_RESIZE(context, uint64_t, NULL, 0)};
    ArenaMark mark = arena_mark(context);
    bool is_counted = paths.limbs && count_paths(context, product->maze, block, &paths);
    arena_release(context, mark);
    is_counted = is_counted && multiply(product, &paths);
    arena_free(context, paths.limbs);
    return is_counted;
}

static MazeCount count_chain(Context *context, CountedGraph graph) {
    MazeCount count = {0};
    Product product = {.context = context, .maze = graph.maze, .small = 1};
    bool is_connected = false;
    bool is_counted = natural_add(context, &product.large, &product.small, 1) &&
                      blocks_visit(context, graph, count_block, &product, &is_connected);
    if (is_counted && !is_connected) {
        return (MazeCount){maze_disconnected(ALGORITHM), "0"};
    }
    count.digits =
        is_counted && flush(&product) ? natural_to_decimal(context, &product.large) : NULL;
    count.verdict = count.digits ? verdict_optimal(ALGORITHM) : verdict_gave_up(ALGORITHM, 0);
    return count;
}

MazeCount maze_count(Context *context, const Maze *maze) {
    MazeCount count = {.digits = "0"};
    if (maze_has_blocked_end(maze, ALGORITHM, &count.verdict)) {
        return count;
    }
    if (maze_is_goal(maze, maze->start)) {
        return (MazeCount){verdict_optimal(ALGORITHM), "1"};
    }
    return count_chain(context, (CountedGraph){.maze = maze});
}

MazeCount maze_count_graph(Context *context, const PlainGraph *graph) {
    return graph->start == graph->goal ? (MazeCount){verdict_optimal(ALGORITHM), "1"}
                                       : count_chain(context, (CountedGraph){.plain = graph});
}
