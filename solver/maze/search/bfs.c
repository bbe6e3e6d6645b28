// Breadth-first search, a layer at a time: only two layers are ever held.
#include "solver/maze/search/search.h"

// Returns the first goal in `layer`, or else fills `next`.
static Cell expand_layer(Search *search, const CellList *layer, CellList *next, double next_cost) {
    uint8_t *marks = search->marks;
    next->count = 0;
    for (size_t at = 0; at < layer->count; at++) {
        Cell cell = layer->items[at];
        if (!search_expand(search, cell) || !cell_list_reserve(search->context, next, STEP_COUNT)) {
            return NO_CELL;
        }
        if (marks[cell] & MARK_GOAL) {
            return cell;
        }
        for (Exits exits = maze_exits(search->maze, cell); exits; exits &= exits - 1) {
            Step step = exits_first(exits);
            Cell neighbour = cell + search->offsets.of[step];
            if (!(marks[neighbour] & MARK_SEEN)) {
                marks[neighbour] |= MARK_SEEN | step;
                next->items[next->count++] = neighbour;
                if (search->costs) {
                    search->costs[neighbour] = next_cost;
                }
            }
        }
    }
    return NO_CELL;
}

static Cell run(Search *search, const Cell *sources, size_t count) {
    Context *context = search->context;
    CellList layers[2] = {0};
    for (size_t at = 0; at < count && cell_list_push(context, &layers[0], sources[at]); at++) {
        search->marks[sources[at]] |= MARK_SEEN;
    }
    Cell goal = NO_CELL;
    double step_cost = search->maze->least_cost;
    for (int depth = 0; goal == NO_CELL && layers[depth & 1].count && !context->stop; depth++) {
        search->lower_bound = depth * step_cost;
        goal =
            expand_layer(search, &layers[depth & 1], &layers[~depth & 1], (depth + 1) * step_cost);
    }
    arena_free(context, layers[0].items);
    arena_free(context, layers[1].items);
    return goal;
}

Cell search_breadth_first(Search *search) {
    Cell goal = run(search, &search->maze->start, 1);
    return goal == NO_CELL ? NO_CELL : search_trace(search, goal);
}

bool search_flood(Search *search, const Cell *sources, size_t count) {
    if (search_need_marks(search)) {
        run(search, sources, count);
    }
    return search->context->stop == STOP_NONE;
}
