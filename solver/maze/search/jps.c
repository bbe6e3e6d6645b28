// Jump point search (Harabor and Grastien, 2011), with their later scans of whole words and
// without stops on diagonals (2014).
//
// Of all cheapest paths, one takes each diagonal step as early as it can. That path turns away
// from a straight line only just past the end of a wall beside it: at a jump point. So A* need
// expand nothing else, and each of its edges is a leg.
#include "solver/maze/search/bitmaps.h"
#include "solver/maze/search/heap.h"
#include "solver/maze/search/heuristic.h"
#include "solver/maze/search/legs.h"
#include "solver/maze/search/search.h"

#include <stdlib.h>

// For four directions. The argument above needs a diagonal to be cheaper than two straight steps,
// and no path has enough diagonals for the difference to add up to one step.
static const double SPLIT_DIAGONAL_COST = 2 - 0x1p-26;

// A diagonal that leads away from the goal goes back into the heap after this many steps. Else one
// expansion would scan all of an open map, however near the goal.
enum { DIAGONAL_SCAN_LIMIT = 32 };

// When duplicates are first dropped from the heap.
enum { CELLS_PER_HEAP_ITEM = 32, LEAST_HEAP_LIMIT = 64 };

// From a cell to its parent, where that fits; else zeroed.
typedef struct {
    int8_t rows, cols;
} ParentOffset;

struct JumpMaps {
    Bitmaps walls, goals;
    ParentOffset *parents; // by cell, where it is closed
};

typedef struct {
    Search *search;
    Heuristic heuristic;
    double diagonal_cost;
    Heap heap;         // of cells, each with its parent
    size_t heap_limit; // the size at which duplicates are dropped
    HeapItem current;  // being expanded
    // Each cell whose parent is too far for a ParentOffset, and then that parent.
    CellList far_parents;
} JumpSearch;

// The cells of a window that are open, right after a wall.
static inline uint64_t wall_ends(uint64_t window, bool forward) {
    return (forward ? window << 1 : window >> 1) & ~window;
}

// The number of straight steps to the next wall, goal or jump point.
static inline int scan(const JumpMaps *maps, Place place, Step step, bool forward) {
    BitCursor walls = bitmaps_cursor(&maps->walls, place, step);
    const uint8_t *goals = bitmaps_cursor(&maps->goals, place, step).line;
    for (int passed = 0;; passed += WINDOW_CELLS) {
        int position = walls.position + (forward ? passed : -passed);
        uint64_t stops =
            window_at(walls.line, position, forward) | window_at(goals, position, forward) |
            wall_ends(window_at(walls.line - walls.pitch, position, forward), forward) |
            wall_ends(window_at(walls.line + walls.pitch, position, forward), forward);
        int first = window_first(stops, forward);
        if (first) {
            return passed + first;
        }
    }
}

static bool push_open(JumpSearch *jps, Place place, double cost) {
    Search *search = jps->search;
    Cell cell = grid_cell(&search->maze->grid, place.row, place.col);
    if (!grid_is_open(&search->maze->grid, cell) || search->marks[cell] & MARK_CLOSED) {
        return true;
    }
    return heap_push(
        search->context, &jps->heap,
        (HeapItem){cost + heuristic_at(&jps->heuristic, place), cell, jps->current.node});
}

static bool jump_straight(JumpSearch *jps, Place place, Step step, double cost) {
    const JumpMaps *maps = jps->search->jump_maps;
    int distance =
        step_is_forward(step) ? scan(maps, place, step, true) : scan(maps, place, step, false);
    return context_work(jps->search->context, 1 + (uint64_t)distance / 512) &&
           push_open(jps, place_after(place, step, distance), cost + distance);
}

static bool jump_diagonally(JumpSearch *jps, Place place, Step step, double cost) {
    const Search *search = jps->search;
    const Grid *grid = &search->maze->grid;
    Cell cell = grid_cell(grid, place.row, place.col);
    for (int out = 1; legs_may_go_diagonally(grid->walls, &search->offsets, cell, step); out++) {
        cell += search->offsets.of[step];
        place = place_after(place, step, 1);
        cost += jps->diagonal_cost;
        if (search->marks[cell] & MARK_GOAL ||
            (out % DIAGONAL_SCAN_LIMIT == 0 &&
             cost + heuristic_at(&jps->heuristic, place) > jps->current.key)) {
            return push_open(jps, place, cost);
        }
        if (!jump_straight(jps, place, step_turned(step, -1), cost) ||
            !jump_straight(jps, place, step_turned(step, 1), cost)) {
            return false;
        }
    }
    return true;
}

// The natural and forced neighbours. After a diagonal step, a cell outside its quadrant is cheaper
// from the parent, since both side cells were open. After a straight step, a cell to one side is
// reached as cheaply by an earlier diagonal, unless the cell beside the parent is a wall.
static Exits successor_directions(const Search *search, Cell cell, Leg leg) {
    if (!leg.straights) {
        return 1U << leg.diagonal | 1U << step_turned(leg.diagonal, -1) |
               1U << step_turned(leg.diagonal, 1);
    }
    Step arrival = leg.straight;
    Exits onward = 1U << arrival;
    for (int side = -1; side <= 1; side += 2) {
        Cell behind = cell + search->offsets.of[step_turned(arrival, 3 * side)];
        if (!grid_is_open(&search->maze->grid, behind)) {
            onward |= 1U << step_turned(arrival, side) | 1U << step_turned(arrival, 2 * side);
        }
    }
    return onward;
}

static bool note_parent(JumpSearch *jps, HeapItem item, Place place, Place parent) {
    int rows = parent.row - place.row, cols = parent.col - place.col;
    bool is_near = abs(rows) <= INT8_MAX && abs(cols) <= INT8_MAX;
    Context *context = jps->search->context;
    jps->search->jump_maps->parents[item.node] =
        is_near ? (ParentOffset){(int8_t)rows, (int8_t)cols} : (ParentOffset){0};
    return is_near || (cell_list_push(context, &jps->far_parents, item.node) &&
                       cell_list_push(context, &jps->far_parents, item.from));
}

static bool expand(JumpSearch *jps, HeapItem item) {
    const Search *search = jps->search;
    Place place = grid_place(&search->maze->grid, item.node);
    double cost = item.key - heuristic_at(&jps->heuristic, place);
    Exits onward = (1U << PLANAR_STEP_COUNT) - 1;
    if (item.from != NO_CELL) {
        Place parent = grid_place(&search->maze->grid, item.from);
        onward = successor_directions(search, item.node, leg_between(parent, place));
        if (!note_parent(jps, item, place, parent)) {
            return false;
        }
    }
    onward = search->marks[item.node] & MARK_GOAL ? 0 : onward;
    jps->current = item;
    for (; onward; onward &= onward - 1) {
        Step step = exits_first(onward);
        if (!(step_is_diagonal(step) ? jump_diagonally : jump_straight)(jps, place, step, cost)) {
            return false;
        }
    }
    return true;
}

// No costs are kept, so a cell may be in the heap many times. This leaves only its best item.
static bool deduplicate_heap(JumpSearch *jps) {
    Context *context = jps->search->context;
    uint8_t *marks = jps->search->marks;
    Heap unique = {0};
    while (jps->heap.count && context_work(context, 2)) {
        HeapItem item = heap_pop(&jps->heap);
        if (!(marks[item.node] & (MARK_SEEN | MARK_CLOSED)) && heap_push(context, &unique, item)) {
            marks[item.node] |= MARK_SEEN;
        }
    }
    for (size_t at = 0; at < unique.count; at++) {
        marks[unique.items[at].node] &= ~MARK_SEEN;
    }
    arena_free(context, jps->heap.items);
    jps->heap = unique;
    jps->heap_limit = jps->heap_limit > 2 * unique.count ? jps->heap_limit : 2 * unique.count;
    return !context->stop;
}

static Cell find_goal(JumpSearch *jps) {
    Search *search = jps->search;
    Context *context = search->context;
    Cell start = search->maze->start;
    double key = heuristic_at(&jps->heuristic, grid_place(&search->maze->grid, start));
    bool is_going = heap_push(context, &jps->heap, (HeapItem){key, start, NO_CELL});
    while (is_going && jps->heap.count) {
        HeapItem item = heap_pop(&jps->heap);
        if (search->marks[item.node] & MARK_CLOSED) {
            continue;
        }
        search->marks[item.node] |= MARK_CLOSED;
        search->lower_bound =
            (search->maze->diagonal ? item.key : ceil(item.key)) * search->maze->least_cost;
        is_going = search_expand(search, item.node) && expand(jps, item);
        if (is_going && search->marks[item.node] & MARK_GOAL) {
            return item.node;
        }
        is_going = is_going && (jps->heap.count < jps->heap_limit || deduplicate_heap(jps));
    }
    return NO_CELL;
}

// A parent was expanded before its child, so one pass back through the far ones finds them all.
static bool trace(const JumpSearch *jps, Cell cell) {
    Search *search = jps->search;
    size_t far = jps->far_parents.count;
    CellList ends = {0};
    while (cell_list_push(search->context, &ends, cell) && cell != search->maze->start) {
        ParentOffset offset = search->jump_maps->parents[cell];
        if (offset.rows || offset.cols) {
            cell += offset.rows * search->maze->grid.stride + offset.cols;
            continue;
        }
        while (jps->far_parents.items[far - 2] != cell) {
            far -= 2;
        }
        cell = jps->far_parents.items[far - 1];
    }
    bool is_traced = !search->context->stop &&
                     legs_to_steps(search->context, search->maze, &ends, &search->steps);
    arena_free(search->context, ends.items);
    return is_traced;
}

static bool need_maps(Search *search) {
    if (search->jump_maps) {
        return true;
    }
    const Grid *grid = &search->maze->grid;
    JumpMaps *maps = ARENA_NEW(search->context, JumpMaps, 1);
    if (maps && bitmaps_create(search->context, grid, grid->walls, &maps->walls) &&
        bitmaps_create(search->context, grid, NULL, &maps->goals)) {
        maps->parents = ARENA_NEW(search->context, ParentOffset, (size_t)grid->size);
        search->jump_maps = maps->parents ? maps : NULL;
    }
    return search->jump_maps != NULL;
}

static void put_goals(const Search *search, bool value) {
    const Maze *maze = search->maze;
    for (size_t at = 0; at < maze->goal_count; at++) {
        bitmaps_put(&search->jump_maps->goals, grid_place(&maze->grid, maze->goals[at]), value);
    }
}

Cell search_jump_points(Search *search) {
    if (!need_maps(search)) {
        return NO_CELL;
    }
    const Maze *maze = search->maze;
    double diagonal_cost = maze->diagonal ? cost_rounded(maze->diagonal_cost) : SPLIT_DIAGONAL_COST;
    JumpSearch jps = {.search = search,
                      .heuristic = heuristic_of(maze, diagonal_cost),
                      .diagonal_cost = diagonal_cost,
                      .heap_limit =
                          (size_t)maze->grid.size / CELLS_PER_HEAP_ITEM + LEAST_HEAP_LIMIT};
    put_goals(search, true);
    Cell goal = find_goal(&jps);
    put_goals(search, false);
    arena_free(search->context, jps.heap.items);
    goal = goal != NO_CELL && trace(&jps, goal) ? goal : NO_CELL;
    arena_free(search->context, jps.far_parents.items);
    return goal;
}
