// A* where all steps cost alike. A step then raises a cell's key by 0, 1 or 2, so three stacks can
// stand in for the heap, and no cell's cost need be kept.
#include "solver/maze/search/even_astar.h"

#include "solver/maze/search/estimate.h"

// An item of a stack is a cell, and the step that leads to it.
enum { STEP_BITS = 4, STACK_COUNT = 3 };

typedef struct {
    Search *search;
    Estimate estimate;
    CellList stacks[STACK_COUNT]; // by how far their key is above the least
} EvenSearch;

static int estimate_of_cell(const EvenSearch *even, Cell cell) {
    return (int)estimate_at(&even->estimate, grid_place(&even->search->maze->grid, cell));
}

// Most cells that wait are closed by a better way before their turn. A full stack drops those.
static bool push(const Search *search, CellList *stack, int32_t item) {
    if (stack->count == stack->capacity) {
        size_t kept = 0;
        for (size_t at = 0; at < stack->count; at++) {
            stack->items[kept] = stack->items[at];
            kept += !(search->marks[stack->items[at] >> STEP_BITS] & MARK_CLOSED);
        }
        stack->count = kept;
        if (!cell_list_reserve(search->context, stack, kept + 1)) {
            return false;
        }
    }
    stack->items[stack->count++] = item;
    return true;
}

static bool offer_neighbours(EvenSearch *even, Cell cell) {
    const Search *search = even->search;
    int estimate = estimate_of_cell(even, cell);
    for (Exits exits = maze_exits(search->maze, cell); exits; exits &= exits - 1) {
        Step step = exits_first(exits);
        Cell next = cell + search->offsets.of[step];
        uint8_t *mark = &search->marks[next];
        if (*mark & MARK_CLOSED) {
            continue;
        }
        int rise = 1 + estimate_of_cell(even, next) - estimate;
        // A cell that waits already has no worse a key than the highest.
        if ((rise < STACK_COUNT - 1 || !(*mark & MARK_SEEN)) &&
            !push(search, &even->stacks[rise], next << STEP_BITS | step)) {
            return false;
        }
        *mark |= MARK_SEEN;
    }
    return true;
}

// Empties the first stack, unless it meets a goal or a limit.
static Cell expand_least(EvenSearch *even) {
    Search *search = even->search;
    for (CellList *stack = &even->stacks[0]; stack->count;) {
        int32_t item = stack->items[--stack->count];
        Cell cell = item >> STEP_BITS;
        if (search->marks[cell] & MARK_CLOSED) {
            continue;
        }
        search->marks[cell] |= MARK_CLOSED | (item & MARK_STEP);
        if (!search_expand(search, cell) || !offer_neighbours(even, cell)) {
            break;
        }
        if (search->marks[cell] & MARK_GOAL) {
            return cell;
        }
    }
    return NO_CELL;
}

Cell search_even_astar(Search *search, bool is_guided) {
    const Maze *maze = search->maze;
    Context *context = search->context;
    EvenSearch even = {.search = search};
    if (is_guided) {
        even.estimate = estimate_of(maze, maze->diagonal ? 1 : 2);
    }
    CellList *stacks = even.stacks;
    Cell goal = NO_CELL;
    cell_list_push(context, &stacks[0], maze->start << STEP_BITS);
    for (int key = estimate_of_cell(&even, maze->start);
         goal == NO_CELL && !context->stop && stacks[0].count + stacks[1].count + stacks[2].count;
         key++) {
        search->lower_bound = key * maze->least_cost;
        goal = expand_least(&even);
        CellList emptied = stacks[0];
        stacks[0] = stacks[1];
        stacks[1] = stacks[2];
        stacks[2] = emptied;
    }
    for (int at = 0; at < STACK_COUNT; at++) {
        arena_free(context, stacks[at].items);
    }
    return goal;
}
