#include "solver/maze/closest.h"

#include "solver/maze/general/general.h"
#include "solver/maze/kd_tree.h"

typedef struct {
    Context *context;
    const Maze *maze;
    KdTree goals;
    int64_t least; // squared distance
    CellList *cells;
} Closest;

// Hexagons are measured between their centres, in half cells.
static Place centre_of(const Maze *maze, Place place) {
    if (maze->rules.hex) {
        place = hex_doubled(maze->rules.hex, place);
        place.level *= 2;
    }
    return place;
}

// As kd_tree_distance. Where the grid wraps, the line may cross an edge.
static int64_t distance_to_goals(const Closest *closest, Place place) {
    const Maze *maze = closest->maze;
    int64_t least = INT64_MAX;
    int copies = maze->rules.wrap;
    place = centre_of(maze, place);
    for (int down = -copies; down <= copies; down++) {
        for (int right = -copies; right <= copies; right++) {
            Place copy = {place.level, place.row + down * maze->grid.rows,
                          place.col + right * maze->grid.cols};
            int64_t distance =
                kd_tree_distance(closest->context, closest->goals, copy, closest->least);
            least = distance < least ? distance : least;
        }
    }
    return least;
}

static bool consider(Closest *closest, Cell cell, int64_t distance) {
    if (distance < closest->least) {
        closest->least = distance;
        closest->cells->count = 0;
    }
    return (distance > closest->least || cell_list_push(closest->context, closest->cells, cell)) &&
           context_work(closest->context, 1);
}

// The fast path for CELL_GRAPH_RULES.
static bool collect_flooded(Closest *closest, Search *search) {
    const Maze *maze = search->maze;
    bool is_going = search_flood(search, &maze->start, 1);
    for (Cell cell = search->lowest; is_going && cell <= search->highest; cell++) {
        if (!(search->marks[cell] & MARK_SEEN)) {
            continue;
        }
        Place place = grid_place(&maze->grid, cell);
        int64_t distance = distance_to_goals(closest, place);
        is_going = consider(closest, cell, distance);
        // By the triangle inequality, the cell k further along the row is at most k nearer. So it
        // cannot be closest while k is less than this cell's excess over the least distance.
        int too_far = (int)(sqrt((double)distance) - sqrt((double)closest->least)) - 1;
        int row_left = maze->grid.cols - place.col;
        cell += too_far <= 0 ? 0 : too_far < row_left ? too_far : row_left;
    }
    search_clear(search);
    return is_going;
}

static bool collect_reached(Closest *closest) {
    MazeReach reach;
    bool is_going = maze_reach(closest->context, closest->maze, &reach);
    for (size_t at = 0; is_going && at < reach.cells.count; at++) {
        Cell cell = reach.cells.items[at];
        is_going = consider(closest, cell,
                            distance_to_goals(closest, grid_place(&closest->maze->grid, cell)));
    }
    ARRAY_FREE(closest->context, &reach.cells);
    ARRAY_FREE(closest->context, &reach.costs);
    return is_going;
}

bool maze_find_closest(Search *search, CellList *cells) {
    const Maze *maze = search->maze;
    Context *context = search->context;
    KdTree goals = {ARENA_RESIZE(context, KdNode, NULL, maze->goal_count), maze->goal_count,
                    maze->rules.hex ? 3 : 1};
    if (!goals.nodes) {
        return false;
    }
    for (size_t at = 0; at < maze->goal_count; at++) {
        goals.nodes[at].place = centre_of(maze, grid_place(&maze->grid, maze->goals[at]));
    }
    Closest closest = {context, maze, goals, INT64_MAX, cells};
    bool is_found = kd_tree_build(context, goals) &&
                    (maze_uses_only(maze, CELL_GRAPH_RULES) ? collect_flooded(&closest, search)
                                                            : collect_reached(&closest));
    arena_free(context, goals.nodes);
    return is_found;
}
