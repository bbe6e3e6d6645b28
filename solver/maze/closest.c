#include "solver/maze/closest.h"

#include "solver/maze/kd_tree.h"

static bool collect(Search *search, KdTree goals, CellList *closest) {
    const Maze *maze = search->maze;
    Context *context = search->context;
    int64_t least = INT64_MAX;
    for (Cell cell = search->lowest; cell <= search->highest; cell++) {
        if (!(search->marks[cell] & MARK_SEEN)) {
            continue;
        }
        Place place = grid_place(&maze->grid, cell);
        int64_t distance = kd_tree_distance(context, goals, place, least);
        if (distance < least) {
            least = distance;
            closest->count = 0;
        }
        if ((distance == least && !cell_list_push(context, closest, cell)) ||
            !context_work(context, 1)) {
            return false;
        }
        // By the triangle inequality, the cell k further along the row is at most k nearer. So it
        // cannot be closest while k is less than this cell's excess over the least distance.
        int too_far = (int)(sqrt((double)distance) - sqrt((double)least)) - 1;
        int row_left = maze->grid.cols - place.col;
        cell += too_far <= 0 ? 0 : too_far < row_left ? too_far : row_left;
    }
    return true;
}

bool maze_find_closest(Search *search, CellList *closest) {
    const Maze *maze = search->maze;
    KdTree goals = {ARENA_RESIZE(search->context, KdNode, NULL, maze->goal_count),
                    maze->goal_count};
    if (!goals.nodes) {
        return false;
    }
    for (size_t at = 0; at < maze->goal_count; at++) {
        goals.nodes[at].place = grid_place(&maze->grid, maze->goals[at]);
    }
    bool is_found = kd_tree_build(search->context, goals) &&
                    search_flood(search, &maze->start, 1) && collect(search, goals, closest);
    search_clear(search);
    arena_free(search->context, goals.nodes);
    return is_found;
}
