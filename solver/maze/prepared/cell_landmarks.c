#include "solver/maze/prepared/cell_landmarks.h"

#include "solver/maze/search/search.h"

typedef struct {
    Context *context;
    Movement movement;
    double scale;
    uint32_t *costs;
    BandedHeap open;
} Measurer;

// A step raises a key by its cost, and by no more through the estimate than the way back costs.
static double band_scale(const Maze *maze) {
    return banded_heap_scale(2 * fmax(maze->diagonal ? maze->diagonal_cost : 1, 1) *
                             maze->most_cost);
}

static uint32_t symmetric_cost(const Measurer *measurer, Cell from, const Move *move) {
    const Maze *maze = measurer->movement.maze;
    double one = maze_entry_cost(maze, from), other = maze_entry_cost(maze, move->to);
    double least = one < other ? one : other;
    double cost =
        (measurer->movement.factors[move->step] * least + fabs(one - other) / 2) * measurer->scale;
    return cost < SUBGOAL_FAR ? (uint32_t)cost : SUBGOAL_FAR;
}

static size_t search_from(void *graph, int32_t source, int32_t *farthest) {
    Measurer *measurer = graph;
    const Movement *movement = &measurer->movement;
    const Grid *grid = &movement->maze->grid;
    BandedHeap *open = &measurer->open;
    open->scale = band_scale(movement->maze) / measurer->scale;
    banded_heap_begin_at(open, 0);
    if (!grid_is_open(grid, source) ||
        !heap_push(measurer->context, &open->heap, (HeapItem){0, source, 0})) {
        return 0;
    }
    size_t reached = 0;
    for (measurer->costs[source] = 0; banded_heap_refill(measurer->context, open, NULL, 0);) {
        HeapItem item = heap_pop(&open->heap);
        uint32_t known = measurer->costs[item.node];
        if (item.key != known) {
            continue;
        }
        if (!banded_heap_reserve(measurer->context, open, MOST_MOVES) ||
            !context_work(measurer->context, 4)) {
            return 0;
        }
        Move moves[MOST_MOVES];
        Place place = grid_place(grid, item.node);
        Origin from = movement_origin(movement, item.node, place, NO_FACING);
        int count =
            movement_list(movement, &from, movement_neighbours(movement, item.node, place), moves);
        for (int at = 0; at < count; at++) {
            uint32_t cost = known + symmetric_cost(measurer, item.node, &moves[at]);
            if (cost < measurer->costs[moves[at].to]) {
                measurer->costs[moves[at].to] = cost;
                banded_heap_push(open, (HeapItem){cost, moves[at].to, 0});
            }
        }
        *farthest = item.node;
        reached++;
    }
    return measurer->context->stop ? 0 : reached;
}

// A power of two, so that whole costs stay exact; with room for a path many times across the map.
static double choose_scale(const Maze *maze) {
    enum { CROSSINGS = 256 };
    const Grid *grid = &maze->grid;
    double longest =
        fmin((double)(grid->rows + grid->cols) * grid->levels * CROSSINGS, 2.0 * grid->size);
    double typical = fmin(maze->most_cost, maze->least_cost * 16);
    return ldexp(1, ilogb(SUBGOAL_FAR / (longest * typical)));
}

bool cell_landmarks_build(Context *context, const Maze *maze, CellLandmarks *landmarks) {
    if (maze->diagonal && maze->diagonal_cost < 1) {
        return false;
    }
    size_t size = (size_t)maze->grid.size;
    Measurer measurer = {.context = context,
                         .scale = choose_scale(maze),
                         .costs = ARENA_RESIZE(context, uint32_t, NULL, size)};
    *landmarks = (CellLandmarks){ARENA_NEW(context, LandmarkDistances, size), 1 / measurer.scale};
    movement_init(&measurer.movement, maze, 0);
    LandmarkGraph graph = {maze->grid.size, measurer.costs, search_from, &measurer};
    bool is_built = measurer.costs && landmarks->distances &&
                    landmarks_choose(context, graph, landmarks->distances);
    arena_free(context, measurer.costs);
    banded_heap_free(context, &measurer.open);
    return is_built;
}

static inline double estimate(const LandmarkSearch *search, Cell cell, Cell goal) {
    const LandmarkDistances *distances = search->landmarks->distances;
    double bound =
        landmarks_bound(&distances[cell], &distances[goal]) * search->landmarks->unit +
        (maze_entry_cost(search->measured, goal) - maze_entry_cost(search->measured, cell)) / 2;
    return bound > 0 ? bound : 0; // the bands take no key below 0
}

static inline void relax(LandmarkSearch *search, Cell cell, Step step, double cost, Cell goal) {
    uint8_t mark = search->marks[cell];
    if (mark && (mark & MARK_CLOSED || cost >= search->costs[cell])) {
        return;
    }
    search->marked.items[search->marked.count] = cell;
    search->marked.count += !mark;
    search->marks[cell] = (uint8_t)(MARK_SEEN | step);
    search->costs[cell] = cost;
    banded_heap_push(&search->open, (HeapItem){cost + estimate(search, cell, goal), cell, 0});
}

static bool make_room(LandmarkSearch *search) {
    return banded_heap_reserve(search->context, &search->open, MOST_MOVES) &&
           cell_list_reserve(search->context, &search->marked, MOST_MOVES);
}

static bool find_goal(LandmarkSearch *search, const Maze *maze, Cell goal) {
    Movement movement;
    movement_init(&movement, maze, 0);
    search->open.scale = band_scale(maze);
    banded_heap_begin_at(&search->open, estimate(search, maze->start, goal));
    relax(search, maze->start, STEP_R, 0, goal);
    while (banded_heap_refill(search->context, &search->open, search->marks, MARK_CLOSED)) {
        Cell cell = heap_pop(&search->open.heap).node;
        if (search->marks[cell] & MARK_CLOSED) {
            continue;
        }
        search->marks[cell] |= MARK_CLOSED;
        if (cell == goal || !make_room(search) || !context_expand(search->context, 1)) {
            return cell == goal;
        }
        Origin from = movement_origin(&movement, cell, grid_place(&maze->grid, cell), NO_FACING);
        for (Exits exits = from.exits; exits; exits &= exits - 1) {
            Move move = movement_move(&movement, &from, exits_first(exits));
            relax(search, move.to, move.step, search->costs[cell] + move.cost, goal);
        }
    }
    return false;
}

static bool trace(const LandmarkSearch *search, const Maze *maze, Cell cell, Steps *steps) {
    size_t first = steps->count;
    while (cell != maze->start) {
        Step step = search->marks[cell] & MARK_STEP;
        if (!steps_push(search->context, steps, step) || !context_work(search->context, 1)) {
            return false;
        }
        cell = maze_step(maze, cell, step_reverse(step));
    }
    if (steps->count > first) {
        steps_reverse_order(&(Steps){steps->items + first, steps->count - first, 0});
    }
    return true;
}

RouteAnswer landmark_search_route(LandmarkSearch *search, const Maze *maze, Cell goal,
                                  Steps *steps) {
    Context *context = search->context;
    if (!search->costs) {
        search->marks = ARENA_NEW(context, uint8_t, (size_t)maze->grid.size);
        search->costs = search->marks ? ARENA_NEW(context, double, (size_t)maze->grid.size) : NULL;
    }
    if (!search->costs || !make_room(search)) {
        return ROUTE_UNKNOWN;
    }
    bool is_found = find_goal(search, maze, goal) && trace(search, maze, goal, steps);
    while (search->marked.count) {
        search->marks[search->marked.items[--search->marked.count]] = 0;
    }
    return is_found ? ROUTE_FOUND : context->stop ? ROUTE_UNKNOWN : ROUTE_DISCONNECTED;
}
