// Depth-first search, and through it all simple paths in order.
//
// The stack is the array of steps taken, a byte each: going back a step gives both the cell and
// the next direction to try there. A cell is seen while it is on the path, and closed once every
// step from it has failed.
//
// Listing uses the blocking of Johnson's circuit algorithm (1975). All neighbours of a closed cell
// are closed or on the path, so it cannot reach a goal. That changes only when a neighbour that
// can reach one leaves the path, and just then it is opened again. So no cell fails twice between
// two paths, and the wait for the next one is linear in the size of the maze.
#include "solver/maze/search/search.h"

static const Exits ANY_EXIT = ~0U;

// Takes a cell of a listed path off the stack, and opens all closed cells that lead to it.
static bool reopen(Search *search, Cell from) {
    Context *context = search->context;
    CellList pending = {0};
    search->marks[from] &= MARK_GOAL;
    for (Cell cell = from; context_work(context, 1); cell = pending.items[--pending.count]) {
        for (Exits exits = maze_exits(search->maze, cell); exits; exits &= exits - 1) {
            Cell next = cell + search->offsets.of[exits_first(exits)];
            if (search->marks[next] & MARK_CLOSED && cell_list_push(context, &pending, next)) {
                search->marks[next] = 0;
            }
        }
        if (!pending.count) {
            break;
        }
    }
    arena_free(context, pending.items);
    return context->stop == STOP_NONE;
}

static Exits unseen_exits(const Search *search, Cell cell, Exits untried) {
    Exits exits = maze_exits(search->maze, cell) & untried;
    while (exits && search->marks[cell + search->offsets.of[exits_first(exits)]] & MARK_SEEN) {
        exits &= exits - 1;
    }
    return exits;
}

// Goes on from `cell`, the top of the stack, whose first `listed` cells are those of the last path.
static Cell advance(Search *search, Cell cell, Exits untried, size_t listed) {
    Steps *steps = &search->steps;
    for (;;) {
        Exits exits = unseen_exits(search, cell, untried);
        if (exits) {
            Step step = exits_first(exits);
            cell += search->offsets.of[step];
            search->marks[cell] |= MARK_SEEN;
            if (!search_expand(search, cell) || !steps_push(search->context, steps, step)) {
                return NO_CELL;
            }
            if (search->marks[cell] & MARK_GOAL) {
                return cell;
            }
            untried = ANY_EXIT;
            continue;
        }
        search->marks[cell] |= MARK_CLOSED;
        bool was_listed = steps->count < listed;
        if (!steps->count ||
            !(was_listed ? reopen(search, cell) : context_work(search->context, 1))) {
            return NO_CELL;
        }
        listed -= was_listed;
        Step step = steps->items[--steps->count];
        cell -= search->offsets.of[step];
        untried = ANY_EXIT << (step + 1);
    }
}

Cell search_depth_first(Search *search) {
    Cell start = search->maze->start;
    search->marks[start] |= MARK_SEEN;
    if (!search_expand(search, start)) {
        return NO_CELL;
    }
    return search->marks[start] & MARK_GOAL ? start : advance(search, start, ANY_EXIT, 0);
}

Cell search_next_path(Search *search, Cell goal) {
    return advance(search, goal, 0, search->steps.count + 1);
}

size_t search_resume(Search *search, Steps steps) {
    Cell cell = search->maze->start;
    search->steps = steps;
    search->marks[cell] |= MARK_SEEN;
    for (size_t taken = 0; taken < steps.count; taken++) {
        Cell next = cell + search->offsets.of[steps.items[taken]];
        if (search->marks[cell] & MARK_GOAL || search->marks[next] & MARK_SEEN) {
            return taken;
        }
        search->marks[next] |= MARK_SEEN;
        cell = next;
    }
    return steps.count;
}
