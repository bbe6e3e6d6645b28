#include "solver/maze/count/order.h"

#include <math.h>

enum { UNTOUCHED, TOUCHED_ONCE, TOUCHED_AGAIN, TAKEN };
enum { SWEEP_COUNT = 6, MOST_GREEDY_TRIES = 256 };

// An order is good enough once trying another would take longer than counting with it.
static const double STATES_PER_TRIED_VERTEX = 16;

// An order being tried.
typedef struct {
    Context *context;
    const Junctions *graph;
    uint8_t *stages; // by vertex
    int32_t frontier[WIDEST_FRONTIER];
    int width;
    size_t taken;
    Order order, best;
} Trial;

static void begin(Trial *trial) {
    memset(trial->stages, UNTOUCHED, trial->graph->cells.count);
    trial->width = trial->order.width = 0;
    trial->taken = 0;
    trial->order.work = 0;
}

// The factors are about what each vertex adds on a square grid. One with two edges behind it has a
// state more, since a path may have passed through it.
static double guess_states(const Trial *trial) {
    double states = 1;
    for (int at = 0; at < trial->width; at++) {
        states *= trial->stages[trial->frontier[at]] == TOUCHED_ONCE ? 2.5 : 3.3;
    }
    return states;
}

// False where the order is too wide, or no longer the best.
static bool take(Trial *trial, int32_t vertex) {
    int kept = 0;
    for (int at = 0; at < trial->width; at++) {
        trial->frontier[kept] = trial->frontier[at];
        kept += trial->frontier[at] != vertex;
    }
    trial->width = kept;
    trial->stages[vertex] = TAKEN;
    Neighbours neighbours = junctions_neighbours(trial->graph, vertex);
    for (int32_t at = 0; at < neighbours.count; at++) {
        int32_t neighbour = neighbours.items[at];
        if (trial->stages[neighbour] == UNTOUCHED) {
            if (trial->width == WIDEST_FRONTIER) {
                return false;
            }
            trial->frontier[trial->width++] = neighbour;
        }
        trial->stages[neighbour] += trial->stages[neighbour] < TOUCHED_AGAIN;
    }
    Order *order = &trial->order;
    order->vertices[trial->taken++] = vertex;
    order->width = trial->width > order->width ? trial->width : order->width;
    order->work += guess_states(trial);
    return order->work < trial->best.work && context_work(trial->context, 2);
}

static void keep(Trial *trial) {
    Order beaten = trial->best;
    trial->best = trial->order;
    trial->order = beaten;
}

static int32_t count_untouched(const Trial *trial, int32_t vertex) {
    Neighbours neighbours = junctions_neighbours(trial->graph, vertex);
    int32_t untouched = 0;
    for (int32_t at = 0; at < neighbours.count && untouched <= WIDEST_FRONTIER; at++) {
        untouched += trial->stages[neighbours.items[at]] == UNTOUCHED;
    }
    return untouched;
}

// Always takes the vertex that widens the frontier least, and of those the one longest on it.
static void try_greedily(Trial *trial, int32_t vertex) {
    begin(trial);
    while (take(trial, vertex) && context_work(trial->context, (uint64_t)trial->width / 2)) {
        if (!trial->width) {
            keep(trial);
            return;
        }
        int32_t fewest = INT32_MAX;
        for (int at = 0; at < trial->width; at++) {
            int32_t untouched = count_untouched(trial, trial->frontier[at]);
            if (untouched < fewest) {
                fewest = untouched;
                vertex = trial->frontier[at];
            }
        }
    }
}

// Sweeps go by rows, columns or levels, from either end.
static int64_t sweep_rank(const Grid *grid, Cell cell, int sweep) {
    Place place = grid_place(grid, cell);
    int64_t ranks[] = {((int64_t)place.row * grid->cols + place.col) * grid->levels + place.level,
                       ((int64_t)place.col * grid->rows + place.row) * grid->levels + place.level,
                       cell};
    return sweep % 2 ? -ranks[sweep / 2] : ranks[sweep / 2];
}

// Starts at the vertex that the sweep meets first, and always takes the first on the frontier. So
// parts that are side by side, but not joined there, are not on the frontier together.
static void try_sweep(Trial *trial, const Grid *grid, int sweep) {
    const Junctions *graph = trial->graph;
    begin(trial);
    for (int32_t choices = (int32_t)graph->cells.count; choices; choices = trial->width) {
        int32_t first = 0;
        int64_t least = INT64_MAX;
        for (int32_t at = 0; at < choices && context_work(trial->context, 1); at++) {
            int32_t vertex = trial->taken ? trial->frontier[at] : at;
            int64_t rank = sweep_rank(grid, graph->cells.items[vertex], sweep);
            // An exit of many goals has no one place, and would bring all their neighbours in.
            bool waits = junctions_neighbours(graph, vertex).count > PLANAR_STEP_COUNT + 2;
            rank = waits ? INT64_MAX - 1 : rank;
            if (rank < least) {
                least = rank;
                first = vertex;
            }
        }
        if (trial->context->stop || !take(trial, first)) {
            return;
        }
    }
    keep(trial);
}

static bool is_worth_improving(const Trial *trial, int tries) {
    double spent = tries * (double)trial->graph->cells.count * STATES_PER_TRIED_VERTEX;
    return trial->best.work > spent && !trial->context->stop;
}

bool order_choose(Context *context, const Grid *grid, const Junctions *graph, Order *order) {
    size_t count = graph->cells.count;
    Trial trial = {.context = context,
                   .graph = graph,
                   .stages = ARENA_NEW(context, uint8_t, count),
                   .order.vertices = ARENA_NEW(context, int32_t, count),
                   .best = {ARENA_NEW(context, int32_t, count), 0, INFINITY}};
    if (!trial.stages || !trial.order.vertices || !trial.best.vertices) {
        return false;
    }
    try_greedily(&trial, graph->entrance);
    int tries = 1;
    for (int sweep = 0; sweep < SWEEP_COUNT && is_worth_improving(&trial, tries++); sweep++) {
        try_sweep(&trial, grid, sweep);
    }
    size_t spacing = count / MOST_GREEDY_TRIES + 1;
    for (size_t first = 0; first < count && is_worth_improving(&trial, tries++); first += spacing) {
        try_greedily(&trial, (int32_t)first);
    }
    if (isinf(trial.best.work)) {
        context_stop(context, STOP_MEMORY);
    }
    *order = trial.best;
    return !context->stop;
}
