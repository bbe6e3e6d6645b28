#include "solver/maze/closest.h"

static int64_t squared(int value) {
    return (int64_t)value * value;
}

static int64_t squared_distance(Place place, const Place *goals, size_t count) {
    int64_t least = INT64_MAX;
    for (size_t at = 0; at < count; at++) {
        int64_t distance = squared(place.level - goals[at].level) +
                           squared(place.row - goals[at].row) + squared(place.col - goals[at].col);
        least = distance < least ? distance : least;
    }
    return least;
}

static bool collect(Search *search, const Place *goals, CellList *closest) {
    const Maze *maze = search->maze;
    Context *context = search->context;
    int64_t least = INT64_MAX;
    for (Cell cell = search->lowest; cell <= search->highest; cell++) {
        if (!(search->marks[cell] & MARK_SEEN)) {
            continue;
        }
        Place place = grid_place(&maze->grid, cell);
        int64_t distance = squared_distance(place, goals, maze->goal_count);
        if (distance < least) {
            least = distance;
            closest->count = 0;
        }
        if ((distance == least && !cell_list_push(context, closest, cell)) ||
            !context_work(context, 1 + maze->goal_count / 16)) {
            return false;
        }
        // Each cell along the row is at most 1 nearer than the last, so some cannot be closest.
        int too_far = (int)(sqrt((double)distance) - sqrt((double)least)) - 1;
        int row_left = maze->grid.cols - place.col;
        cell += too_far <= 0 ? 0 : too_far < row_left ? too_far : row_left;
    }
    return true;
}

bool maze_find_closest(Search *search, CellList *closest) {
    const Maze *maze = search->maze;
    Place *goals = ARENA_RESIZE(search->context, Place, NULL, maze->goal_count);
    if (!goals) {
        return false;
    }
    for (size_t at = 0; at < maze->goal_count; at++) {
        goals[at] = grid_place(&maze->grid, maze->goals[at]);
    }
    bool is_found = search_flood(search, &maze->start, 1) && collect(search, goals, closest);
    search_clear(search);
    arena_free(search->context, goals);
    return is_found;
}
