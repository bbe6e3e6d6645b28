// A* (Hart, Nilsson and Raphael, 1968), and Dijkstra's algorithm as A* with no heuristic.
// The heuristic is consistent, so the first time that a cell leaves the heap is by a cheapest path.
#include "solver/maze/search/banded_heap.h"
#include "solver/maze/search/bucket_astar.h"
#include "solver/maze/search/heuristic.h"

typedef struct {
    Search *search;
    Heuristic heuristic;
    BandedHeap open; // of cells, each with the step that leads to it
    Exits planar_steps;
    double factors[STEP_COUNT]; // of the cost of a cell, by step
    bool is_backward;           // a step pays for the cell that it leaves
} AStar;

// A step raises a key by its cost, and by no more again through the heuristic.
static AStar astar_of(Search *search) {
    const Maze *maze = search->maze;
    double longest = maze->diagonal ? fmax(maze->diagonal_cost, 1) : 1;
    AStar astar = {.search = search,
                   .open.scale = banded_heap_scale(longest * (maze->most_cost + maze->least_cost)),
                   .planar_steps = maze->diagonal ? 0xff : 0x55};
    double diagonal_cost = maze->diagonal ? cost_rounded(maze->diagonal_cost) : 2;
    for (Step step = 0; step < STEP_COUNT; step++) {
        astar.factors[step] = step_is_diagonal(step) ? diagonal_cost : 1;
    }
    return astar;
}

static inline double key_of(const AStar *astar, Place place, double cost) {
    return cost + heuristic_at(&astar->heuristic, place) * astar->search->maze->least_cost;
}

// The open list has room.
static inline void open_cell(AStar *astar, Cell cell, Step step, double cost, double key) {
    astar->search->costs[cell] = cost;
    astar->search->marks[cell] |= MARK_SEEN;
    banded_heap_push(&astar->open, (HeapItem){key, cell, step});
}

static bool relax_neighbours(AStar *astar, Cell cell) {
    const Search *search = astar->search;
    const Maze *maze = search->maze;
    if (!banded_heap_reserve(search->context, &astar->open, STEP_COUNT)) {
        return false;
    }
    // Most neighbours gain nothing, and finding those that do takes no branch if walls are priced
    // too.
    double costs[STEP_COUNT], here = search->costs[cell];
    Exits exits = maze_exits(maze, cell), better = 0;
    for (Exits steps = exits | astar->planar_steps; steps; steps &= steps - 1) {
        Step step = exits_first(steps);
        Cell next = cell + search->offsets.of[step];
        costs[step] =
            here + maze_entry_cost(maze, astar->is_backward ? cell : next) * astar->factors[step];
        uint8_t mark = search->marks[next];
        Exits is_new = !(mark & MARK_SEEN), is_open = !(mark & MARK_CLOSED);
        better |= (is_open & (is_new | (Exits)(costs[step] < search->costs[next]))) << step;
    }
    better &= exits;
    Place place = grid_place(&maze->grid, cell);
    for (; better; better &= better - 1) {
        Step step = exits_first(better);
        open_cell(astar, cell + search->offsets.of[step], step, costs[step],
                  key_of(astar, place_after(place, step, 1), costs[step]));
    }
    return true;
}

// Several sources have no heuristic, so that their keys are equal.
static Cell run(AStar *astar, const Cell *sources, size_t count) {
    Search *search = astar->search;
    Context *context = search->context;
    double key = count ? key_of(astar, grid_place(&search->maze->grid, sources[0]), 0) : 0;
    banded_heap_begin_at(&astar->open, key);
    bool is_going = heap_reserve(context, &astar->open.heap, count);
    for (size_t at = 0; at < count && is_going; at++) {
        open_cell(astar, sources[at], STEP_R, 0, key);
        is_going = context_work(context, 1);
    }
    Cell goal = NO_CELL;
    while (is_going && goal == NO_CELL &&
           banded_heap_refill(context, &astar->open, search->marks, MARK_CLOSED)) {
        HeapItem item = heap_pop(&astar->open.heap);
        uint8_t *mark = &search->marks[item.node];
        if (*mark & MARK_CLOSED) {
            continue;
        }
        *mark |= MARK_CLOSED | item.from;
        search->lower_bound = item.key;
        is_going = search_expand(search, item.node) && relax_neighbours(astar, item.node);
        goal = is_going && *mark & MARK_GOAL ? item.node : NO_CELL;
    }
    banded_heap_free(context, &astar->open);
    return goal;
}

static Cell find_goal(Search *search, bool is_guided) {
    Cell goal = NO_CELL;
    if (maze_steps_cost_alike(search->maze)) {
        goal = search_bucket_astar(search, is_guided);
    } else if (search_need_costs(search)) {
        AStar astar = astar_of(search);
        if (is_guided) {
            astar.heuristic = heuristic_of(search->maze, astar.factors[STEP_DR]);
        }
        goal = run(&astar, &search->maze->start, 1);
    }
    return goal == NO_CELL ? NO_CELL : search_trace(search, goal);
}

Cell search_astar(Search *search) {
    return find_goal(search, true);
}

Cell search_dijkstra(Search *search) {
    return find_goal(search, false);
}

bool search_flood_by_cost(Search *search, const Cell *sources, size_t count) {
    AStar astar = astar_of(search);
    astar.is_backward = true;
    run(&astar, sources, count);
    return search->context->stop == STOP_NONE;
}
