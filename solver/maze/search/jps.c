// Jump point search (Harabor and Grastien, 2011), with their later scans of whole words and
// without stops on diagonals (2014).
//
// Of all cheapest paths, one takes each diagonal step as early as it can. That path turns away
// from a straight line only just past the end of a wall beside it: at a jump point. So A* need
// expand nothing else, and each of its edges is a leg.
#include "solver/maze/search/bitmaps.h"
#include "solver/maze/search/estimate.h"
#include "solver/maze/search/heap.h"
#include "solver/maze/search/legs.h"
#include "solver/maze/search/search.h"

#include <stdlib.h>

// For four directions. The argument above needs a diagonal to be cheaper than two straight steps,
// and no path has enough diagonals for the difference to add up to one step.
static const double SPLIT_DIAGONAL_COST = 2 - 0x1p-26;

// A diagonal that leads away from the goal goes back into the heap after this many steps. Else one
// expansion would scan all of an open map, however near the goal.
enum { DIAGONAL_STINT = 32 };

// When the heap is first thinned.
enum { CELLS_PER_HEAP_ITEM = 32, FEWEST_THINNED = 64 };

// From a cell to its parent, where that fits; else zeroed.
typedef struct {
    int8_t rows, cols;
} Hop;

struct JumpMaps {
    Bitmaps walls, goals;
    Hop *hops; // by cell, where it is closed
};

typedef struct {
    Search *search;
    Estimate estimate;
    double diagonal_cost;
    Heap heap;            // of cells, each with its parent
    size_t crowded;       // the size at which the heap is thinned
    HeapItem current;     // being expanded
    CellList far_parents; // each cell whose parent is too far for a Hop, and then that parent
} Jumper;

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

static bool offer(Jumper *jumper, Place place, double cost) {
    Search *search = jumper->search;
    Cell cell = grid_cell(&search->maze->grid, place.row, place.col);
    if (!grid_is_open(&search->maze->grid, cell) || search->marks[cell] & MARK_CLOSED) {
        return true;
    }
    return heap_push(
        search->context, &jumper->heap,
        (HeapItem){cost + estimate_at(&jumper->estimate, place), cell, jumper->current.node});
}

static bool jump_straight(Jumper *jumper, Place place, Step step, double cost) {
    const JumpMaps *maps = jumper->search->jump_maps;
    int distance =
        step_is_forward(step) ? scan(maps, place, step, true) : scan(maps, place, step, false);
    return context_work(jumper->search->context, 1 + (uint64_t)distance / 512) &&
           offer(jumper, place_after(place, step, distance), cost + distance);
}

static bool jump_diagonally(Jumper *jumper, Place place, Step step, double cost) {
    const Search *search = jumper->search;
    const Grid *grid = &search->maze->grid;
    Cell cell = grid_cell(grid, place.row, place.col);
    for (int out = 1; legs_may_go_diagonally(grid->walls, &search->offsets, cell, step); out++) {
        cell += search->offsets.of[step];
        place = place_after(place, step, 1);
        cost += jumper->diagonal_cost;
        if (search->marks[cell] & MARK_GOAL ||
            (out % DIAGONAL_STINT == 0 &&
             cost + estimate_at(&jumper->estimate, place) > jumper->current.key)) {
            return offer(jumper, place, cost);
        }
        if (!jump_straight(jumper, place, step_turned(step, -1), cost) ||
            !jump_straight(jumper, place, step_turned(step, 1), cost)) {
            return false;
        }
    }
    return true;
}

// After a diagonal, on in its quadrant. Else straight on, and round the end of a wall on either
// side.
static Exits onward_steps(const Search *search, Cell cell, Leg leg) {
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

static bool note_parent(Jumper *jumper, HeapItem item, Place place, Place parent) {
    int rows = parent.row - place.row, cols = parent.col - place.col;
    bool is_near = abs(rows) <= INT8_MAX && abs(cols) <= INT8_MAX;
    Context *context = jumper->search->context;
    jumper->search->jump_maps->hops[item.node] =
        is_near ? (Hop){(int8_t)rows, (int8_t)cols} : (Hop){0};
    return is_near || (cell_list_push(context, &jumper->far_parents, item.node) &&
                       cell_list_push(context, &jumper->far_parents, item.from));
}

static bool expand(Jumper *jumper, HeapItem item) {
    const Search *search = jumper->search;
    Place place = grid_place(&search->maze->grid, item.node);
    double cost = item.key - estimate_at(&jumper->estimate, place);
    Exits onward = (1U << PLANAR_STEP_COUNT) - 1;
    if (item.from != NO_CELL) {
        Place parent = grid_place(&search->maze->grid, item.from);
        onward = onward_steps(search, item.node, leg_between(parent, place));
        if (!note_parent(jumper, item, place, parent)) {
            return false;
        }
    }
    onward = search->marks[item.node] & MARK_GOAL ? 0 : onward;
    jumper->current = item;
    for (; onward; onward &= onward - 1) {
        Step step = exits_first(onward);
        if (!(step_is_diagonal(step) ? jump_diagonally : jump_straight)(jumper, place, step,
                                                                        cost)) {
            return false;
        }
    }
    return true;
}

// No costs are kept, so a cell may wait many times over. This leaves only its best item.
static bool thin_heap(Jumper *jumper) {
    Context *context = jumper->search->context;
    uint8_t *marks = jumper->search->marks;
    Heap thinned = {0};
    while (jumper->heap.count && context_work(context, 2)) {
        HeapItem item = heap_pop(&jumper->heap);
        if (!(marks[item.node] & (MARK_SEEN | MARK_CLOSED)) && heap_push(context, &thinned, item)) {
            marks[item.node] |= MARK_SEEN;
        }
    }
    for (size_t at = 0; at < thinned.count; at++) {
        marks[thinned.items[at].node] &= ~MARK_SEEN;
    }
    arena_free(context, jumper->heap.items);
    jumper->heap = thinned;
    jumper->crowded = jumper->crowded > 2 * thinned.count ? jumper->crowded : 2 * thinned.count;
    return !context->stop;
}

static Cell find_goal(Jumper *jumper) {
    Search *search = jumper->search;
    Context *context = search->context;
    Cell start = search->maze->start;
    double key = estimate_at(&jumper->estimate, grid_place(&search->maze->grid, start));
    bool is_going = heap_push(context, &jumper->heap, (HeapItem){key, start, NO_CELL});
    while (is_going && jumper->heap.count) {
        HeapItem item = heap_pop(&jumper->heap);
        if (search->marks[item.node] & MARK_CLOSED) {
            continue;
        }
        search->marks[item.node] |= MARK_CLOSED;
        search->lower_bound =
            (search->maze->diagonal ? item.key : ceil(item.key)) * search->maze->least_cost;
        is_going = search_expand(search, item.node) && expand(jumper, item);
        if (is_going && search->marks[item.node] & MARK_GOAL) {
            return item.node;
        }
        is_going = is_going && (jumper->heap.count < jumper->crowded || thin_heap(jumper));
    }
    return NO_CELL;
}

// A parent was expanded before its child, so one pass back through the far ones finds them all.
static bool trace(const Jumper *jumper, Cell cell) {
    Search *search = jumper->search;
    size_t far = jumper->far_parents.count;
    CellList ends = {0};
    while (cell_list_push(search->context, &ends, cell) && cell != search->maze->start) {
        Hop hop = search->jump_maps->hops[cell];
        if (hop.rows || hop.cols) {
            cell += hop.rows * search->maze->grid.stride + hop.cols;
            continue;
        }
        while (jumper->far_parents.items[far - 2] != cell) {
            far -= 2;
        }
        cell = jumper->far_parents.items[far - 1];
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
        maps->hops = ARENA_NEW(search->context, Hop, (size_t)grid->size);
        search->jump_maps = maps->hops ? maps : NULL;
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
    double diagonal_cost =
        maze->diagonal ? estimate_rounded(maze->diagonal_cost) : SPLIT_DIAGONAL_COST;
    Jumper jumper = {.search = search,
                     .estimate = estimate_of(maze, diagonal_cost),
                     .diagonal_cost = diagonal_cost,
                     .crowded = (size_t)maze->grid.size / CELLS_PER_HEAP_ITEM + FEWEST_THINNED};
    put_goals(search, true);
    Cell goal = find_goal(&jumper);
    put_goals(search, false);
    arena_free(search->context, jumper.heap.items);
    goal = goal != NO_CELL && trace(&jumper, goal) ? goal : NO_CELL;
    arena_free(search->context, jumper.far_parents.items);
    return goal;
}
