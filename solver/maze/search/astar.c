// A* (Hart, Nilsson and Raphael, 1968), and Dijkstra's algorithm as A* with no heuristic.
// The heuristic is consistent, so the first time that a cell leaves the heap is by a cheapest path.
#include "solver/maze/search/bucket_astar.h"
#include "solver/maze/search/heap.h"
#include "solver/maze/search/heuristic.h"

typedef struct {
    Search *search;
    Heuristic heuristic;
    Heap heap;            // of cells, each with the step that leads to it
    double diagonal_cost; // rounded
    bool is_backward;     // a step pays for the cell that it leaves
} AStar;

static AStar astar_of(Search *search) {
    const Maze *maze = search->maze;
    return (AStar){.search = search,
                   .diagonal_cost = maze->diagonal ? cost_rounded(maze->diagonal_cost) : 2};
}

static double heuristic_of_cell(const AStar *astar, Cell cell) {
    const Maze *maze = astar->search->maze;
    if (!astar->heuristic.box_count) {
        return 0;
    }
    return heuristic_at(&astar->heuristic, grid_place(&maze->grid, cell)) * maze->least_cost;
}

static bool relax(AStar *astar, Cell cell, Step step, double cost) {
    Search *search = astar->search;
    if (search->marks[cell] & MARK_SEEN && cost >= search->costs[cell]) {
        return true;
    }
    search->costs[cell] = cost;
    search->marks[cell] |= MARK_SEEN;
    return heap_push(search->context, &astar->heap,
                     (HeapItem){cost + heuristic_of_cell(astar, cell), cell, step});
}

static bool relax_neighbours(AStar *astar, Cell cell) {
    const Search *search = astar->search;
    const Maze *maze = search->maze;
    double cost = search->costs[cell];
    for (Exits exits = maze_exits(maze, cell); exits; exits &= exits - 1) {
        Step step = exits_first(exits);
        Cell next = cell + search->offsets.of[step];
        if (search->marks[next] & MARK_CLOSED) {
            continue;
        }
        double paid = maze_entry_cost(maze, astar->is_backward ? cell : next);
        if (!relax(astar, next, step,
                   cost + paid * (step_is_diagonal(step) ? astar->diagonal_cost : 1))) {
            return false;
        }
    }
    return true;
}

static Cell run(AStar *astar, const Cell *sources, size_t count) {
    Search *search = astar->search;
    bool is_going = true;
    for (size_t at = 0; at < count && is_going; at++) {
        is_going = relax(astar, sources[at], STEP_R, 0) && context_work(search->context, 1);
    }
    Cell goal = NO_CELL;
    while (is_going && goal == NO_CELL && astar->heap.count) {
        HeapItem item = heap_pop(&astar->heap);
        uint8_t *mark = &search->marks[item.node];
        if (*mark & MARK_CLOSED) {
            continue;
        }
        *mark |= MARK_CLOSED | item.from;
        search->lower_bound = item.key;
        is_going = search_expand(search, item.node) && relax_neighbours(astar, item.node);
        goal = is_going && *mark & MARK_GOAL ? item.node : NO_CELL;
    }
    arena_free(search->context, astar->heap.items);
    return goal;
}

static Cell find_goal(Search *search, bool is_guided) {
    Cell goal = NO_CELL;
    if (maze_steps_cost_alike(search->maze)) {
        goal = search_bucket_astar(search, is_guided);
    } else if (search_need_costs(search)) {
        AStar astar = astar_of(search);
        if (is_guided) {
            astar.heuristic = heuristic_of(search->maze, astar.diagonal_cost);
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
