#include "solver/maze/search/search.h"

Search search_of(Context *context, const Maze *maze) {
    return (Search){.context = context,
                    .maze = maze,
                    .offsets = maze_offsets(maze),
                    .lowest = maze->grid.size,
                    .highest = NO_CELL};
}

bool search_need_marks(Search *search) {
    if (!search->marks) {
        search->marks =
            ARENA_RESIZE(search->context, uint8_t, NULL, (size_t)search->maze->grid.size);
    }
    return search->marks != NULL;
}

bool search_need_costs(Search *search) {
    if (!search->costs) {
        search->costs =
            ARENA_RESIZE(search->context, double, NULL, (size_t)search->maze->grid.size);
    }
    return search->costs != NULL;
}

bool search_mark_goals(Search *search) {
    const Maze *maze = search->maze;
    if (!search_need_marks(search)) {
        return false;
    }
    for (size_t at = 0; at < maze->goal_count; at++) {
        search->marks[maze->goals[at]] = MARK_GOAL;
    }
    return true;
}

void search_clear(Search *search) {
    const Maze *maze = search->maze;
    if (search->highest != NO_CELL) {
        // The neighbours of an expanded cell may be marked too.
        Cell reach = maze->stairs ? search->offsets.of[STEP_NEXT_LEVEL] : maze->grid.stride + 1;
        Cell first = search->lowest > reach ? search->lowest - reach : 0;
        Cell end = search->highest + reach + 1;
        memset(search->marks + first, 0,
               (size_t)((end < maze->grid.size ? end : maze->grid.size) - first));
    }
    for (size_t at = 0; search->marks && at < maze->goal_count; at++) {
        search->marks[maze->goals[at]] = 0;
    }
    search->lowest = maze->grid.size;
    search->highest = NO_CELL;
}

Cell search_trace(Search *search, Cell end) {
    Steps steps = {0};
    for (Cell cell = end, start = search->maze->start; cell != start;) {
        Step step = search->marks[cell] & MARK_STEP;
        if (!steps_push(search->context, &steps, step)) {
            return NO_CELL;
        }
        cell -= search->offsets.of[step];
    }
    steps_reverse_order(&steps);
    search->steps = steps;
    return end;
}
