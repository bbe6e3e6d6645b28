// A* (Hart, Nilsson and Raphael, 1968), and Dijkstra's algorithm as A* with no estimate. The
// estimate is consistent, so the first time that a cell leaves the heap is by a cheapest way.
#include "solver/maze/search/estimate.h"
#include "solver/maze/search/even_astar.h"
#include "solver/maze/search/heap.h"

typedef struct {
    Search *search;
    Estimate estimate;
    Heap heap;            // of cells, each with the step that leads to it
    double diagonal_cost; // rounded
    bool is_backward;     // a step pays for the cell that it leaves
} BestFirst;

static BestFirst best_first_of(Search *search) {
    const Maze *maze = search->maze;
    return (BestFirst){.search = search,
                       .diagonal_cost = maze->diagonal ? estimate_rounded(maze->diagonal_cost) : 2};
}

static double estimate_of_cell(const BestFirst *best, Cell cell) {
    const Maze *maze = best->search->maze;
    if (!best->estimate.box_count) {
        return 0;
    }
    return estimate_at(&best->estimate, grid_place(&maze->grid, cell)) * maze->least_cost;
}

static bool offer(BestFirst *best, Cell cell, Step step, double cost) {
    Search *search = best->search;
    if (search->marks[cell] & MARK_SEEN && cost >= search->costs[cell]) {
        return true;
    }
    search->costs[cell] = cost;
    search->marks[cell] |= MARK_SEEN;
    return heap_push(search->context, &best->heap,
                     (HeapItem){cost + estimate_of_cell(best, cell), cell, step});
}

static bool offer_neighbours(BestFirst *best, Cell cell) {
    const Search *search = best->search;
    const Maze *maze = search->maze;
    double cost = search->costs[cell];
    for (Exits exits = maze_exits(maze, cell); exits; exits &= exits - 1) {
        Step step = exits_first(exits);
        Cell next = cell + search->offsets.of[step];
        if (search->marks[next] & MARK_CLOSED) {
            continue;
        }
        double paid = maze_entry_cost(maze, best->is_backward ? cell : next);
        if (!offer(best, next, step,
                   cost + paid * (step_is_diagonal(step) ? best->diagonal_cost : 1))) {
            return false;
        }
    }
    return true;
}

static Cell run(BestFirst *best, const Cell *sources, size_t count) {
    Search *search = best->search;
    bool is_going = true;
    for (size_t at = 0; at < count && is_going; at++) {
        is_going = offer(best, sources[at], STEP_R, 0) && context_work(search->context, 1);
    }
    Cell goal = NO_CELL;
    while (is_going && goal == NO_CELL && best->heap.count) {
        HeapItem item = heap_pop(&best->heap);
        uint8_t *mark = &search->marks[item.node];
        if (*mark & MARK_CLOSED) {
            continue;
        }
        *mark |= MARK_CLOSED | item.from;
        search->lower_bound = item.key;
        is_going = search_expand(search, item.node) && offer_neighbours(best, item.node);
        goal = is_going && *mark & MARK_GOAL ? item.node : NO_CELL;
    }
    arena_free(search->context, best->heap.items);
    return goal;
}

static Cell find_goal(Search *search, bool is_guided) {
    Cell goal = NO_CELL;
    if (maze_steps_cost_alike(search->maze)) {
        goal = search_even_astar(search, is_guided);
    } else if (search_need_costs(search)) {
        BestFirst best = best_first_of(search);
        if (is_guided) {
            best.estimate = estimate_of(search->maze, best.diagonal_cost);
        }
        goal = run(&best, &search->maze->start, 1);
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
    BestFirst best = best_first_of(search);
    best.is_backward = true;
    run(&best, sources, count);
    return search->context->stop == STOP_NONE;
}
