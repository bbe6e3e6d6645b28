#include "solver/maze/count/order.h"

#include <math.h>

enum { UNTOUCHED, TOUCHED_ONCE, TOUCHED_AGAIN, TAKEN };
enum { SWEEP_COUNT = 6, MOST_GREEDY_TRIES = 256 };

// An order is good enough once trying another would take longer than counting with it.
static const double STATES_PER_TRIED_VERTEX = 16;

// An order being tried.
typedef struct {
    Context *context;
    const JunctionGraph *graph;
    uint8_t *stages; // by vertex
    int32_t frontier[WIDEST_FRONTIER];
    int width;
    size_t taken;
    VertexOrder order, best;
} OrderSearch;

static void begin(OrderSearch *search) {
    memset(search->stages, UNTOUCHED, search->graph->cells.count);
    search->width = search->order.width = 0;
    search->taken = 0;
    search->order.work = 0;
}

// The factors are about what each vertex adds on a square grid. One with two edges behind it has a
// state more, since a path may have passed through it.
static double guess_states(const OrderSearch *search) {
    double states = 1;
    for (int at = 0; at < search->width; at++) {
        states *= search->stages[search->frontier[at]] == TOUCHED_ONCE ? 2.5 : 3.3;
    }
    return states;
}

// False where the order is too wide, or no longer the best.
static bool take(OrderSearch *search, int32_t vertex) {
    int kept = 0;
    for (int at = 0; at < search->width; at++) {
        search->frontier[kept] = search->frontier[at];
        kept += search->frontier[at] != vertex;
    }
    search->width = kept;
    search->stages[vertex] = TAKEN;
    Neighbours neighbours = junctions_neighbours(search->graph, vertex);
    for (int32_t at = 0; at < neighbours.count; at++) {
        int32_t neighbour = neighbours.items[at];
        if (search->stages[neighbour] == UNTOUCHED) {
            if (search->width == WIDEST_FRONTIER) {
                return false;
            }
            search->frontier[search->width++] = neighbour;
        }
        search->stages[neighbour] += search->stages[neighbour] < TOUCHED_AGAIN;
    }
    VertexOrder *order = &search->order;
    order->vertices[search->taken++] = vertex;
    order->width = search->width > order->width ? search->width : order->width;
    order->work += guess_states(search);
    return order->work < search->best.work && context_work(search->context, 2);
}

static void keep(OrderSearch *search) {
    VertexOrder beaten = search->best;
    search->best = search->order;
    search->order = beaten;
}

static int32_t count_untouched(const OrderSearch *search, int32_t vertex) {
    Neighbours neighbours = junctions_neighbours(search->graph, vertex);
    int32_t untouched = 0;
    for (int32_t at = 0; at < neighbours.count && untouched <= WIDEST_FRONTIER; at++) {
        untouched += search->stages[neighbours.items[at]] == UNTOUCHED;
    }
    return untouched;
}

// Always takes the vertex that widens the frontier least, and of those the one longest on it.
static void try_greedily(OrderSearch *search, int32_t vertex) {
    begin(search);
    while (take(search, vertex) && context_work(search->context, (uint64_t)search->width / 2)) {
        if (!search->width) {
            keep(search);
            return;
        }
        int32_t fewest = INT32_MAX;
        for (int at = 0; at < search->width; at++) {
            int32_t untouched = count_untouched(search, search->frontier[at]);
            if (untouched < fewest) {
                fewest = untouched;
                vertex = search->frontier[at];
            }
        }
    }
}

// Sweeps go by rows, columns or levels, from either end.
static int64_t sweep_rank(const JunctionGraph *graph, int32_t vertex, int sweep) {
    Place place = graph->places.items[vertex], last = graph->box.high;
    int64_t rows = last.row + 1, cols = last.col + 1, levels = last.level + 1;
    int64_t ranks[] = {(place.row * cols + place.col) * levels + place.level,
                       (place.col * rows + place.row) * levels + place.level,
                       (place.level * rows + place.row) * cols + place.col};
    return sweep % 2 ? -ranks[sweep / 2] : ranks[sweep / 2];
}

// Starts at the vertex that the sweep meets first, and always takes the first on the frontier. So
// parts that are side by side, but not joined there, are not on the frontier together.
static void try_sweep(OrderSearch *search, int sweep) {
    const JunctionGraph *graph = search->graph;
    begin(search);
    for (int32_t choices = (int32_t)graph->cells.count; choices; choices = search->width) {
        int32_t first = 0;
        int64_t least = INT64_MAX;
        for (int32_t at = 0; at < choices && context_work(search->context, 1); at++) {
            int32_t vertex = search->taken ? search->frontier[at] : at;
            int64_t rank = sweep_rank(graph, vertex, sweep);
            // An exit of many goals has no one place, and would bring all their neighbours in.
            bool waits = junctions_neighbours(graph, vertex).count > PLANAR_STEP_COUNT + 2;
            rank = waits ? INT64_MAX - 1 : rank;
            if (rank < least) {
                least = rank;
                first = vertex;
            }
        }
        if (search->context->stop || !take(search, first)) {
            return;
        }
    }
    keep(search);
}

static bool is_worth_improving(const OrderSearch *search, int tries) {
    double spent = tries * (double)search->graph->cells.count * STATES_PER_TRIED_VERTEX;
    return search->best.work > spent && !search->context->stop;
}

bool order_choose(Context *context, const JunctionGraph *graph, VertexOrder *order) {
    size_t count = graph->cells.count;
    OrderSearch search = {.context = context,
                          .graph = graph,
                          .stages = ARENA_NEW(context, uint8_t, count),
                          .order.vertices = ARENA_NEW(context, int32_t, count),
                          .best = {ARENA_NEW(context, int32_t, count), 0, INFINITY}};
    if (!search.stages || !search.order.vertices || !search.best.vertices) {
        return false;
    }
    try_greedily(&search, graph->entrance);
    int tries = 1;
    for (int sweep = 0; sweep < SWEEP_COUNT && is_worth_improving(&search, tries++); sweep++) {
        try_sweep(&search, sweep);
    }
    size_t spacing = count / MOST_GREEDY_TRIES + 1;
    for (size_t first = 0; first < count && is_worth_improving(&search, tries++);
         first += spacing) {
        try_greedily(&search, (int32_t)first);
    }
    if (isinf(search.best.work)) {
        context_stop(context, STOP_MEMORY);
    }
    *order = search.best;
    return !context->stop;
}
