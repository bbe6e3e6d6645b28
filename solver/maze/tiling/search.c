#include "solver/maze/tiling/search.h"

Verdict tiling_no_path(const Context *context, const char *algorithm) {
    return context->stop ? verdict_gave_up(algorithm, 0)
                         : verdict_unsolvable(algorithm, "disconnected",
                                              "No passages lead from the start to the goal.");
}

// Steps from `source`, or -1, for the rooms up to `target`. `order` gets those that it expands.
static int32_t *search_breadth_first(Context *context, const MazeGraph *graph, Cell source,
                                     Cell target, CellList *order) {
    size_t size = (size_t)graph->shape.size, tail = 1;
    int32_t *steps = ARENA_NEW(context, int32_t, size);
    if (!steps || !cell_list_reserve(context, order, size)) {
        return NULL;
    }
    memset(steps, -1, size * sizeof *steps);
    steps[source] = 0;
    order->items[0] = source;
    for (Cell room = NO_CELL; order->count < tail && (room == NO_CELL || room != target);) {
        room = order->items[order->count++];
        for (unsigned exits = graph->passages[room]; exits; exits &= exits - 1) {
            Cell next = graph_next(graph, room, directions_first(exits));
            if (steps[next] < 0) {
                steps[next] = steps[room] + 1;
                order->items[tail++] = next;
            }
        }
        if (!context_expand(context, 1)) {
            return NULL;
        }
    }
    return steps;
}

int32_t *tiling_steps_to_goal(Context *context, const RoomMaze *maze) {
    CellList order = {0};
    return search_breadth_first(context, &maze->graph, maze->goal, NO_CELL, &order);
}

static Cell room_before(const MazeGraph *graph, const int32_t *steps, Cell room) {
    for (unsigned exits = graph->passages[room];; exits &= exits - 1) {
        Cell before = graph_next(graph, room, directions_first(exits));
        if (steps[before] == steps[room] - 1) {
            return before;
        }
    }
}

static Verdict solve_breadth_first(Context *context, const RoomMaze *maze, RoomSolution *solution) {
    const int32_t *steps =
        search_breadth_first(context, &maze->graph, maze->start, maze->goal, &solution->visited);
    if (!steps || steps[maze->goal] < 0 ||
        !cell_list_reserve(context, &solution->moves, (size_t)steps[maze->goal])) {
        return tiling_no_path(context, "bfs");
    }
    solution->moves.count = (size_t)steps[maze->goal];
    for (Cell room = maze->goal; room != maze->start;
         room = room_before(&maze->graph, steps, room)) {
        solution->moves.items[steps[room] - 1] = room;
    }
    return verdict_optimal("bfs");
}

static Verdict solve_depth_first(Context *context, const RoomMaze *maze, RoomSolution *solution) {
    RoomPaths paths;
    if (!cell_list_push(context, &solution->visited, maze->start) ||
        !tiling_paths_begin(context, maze, &paths)) {
        return tiling_no_path(context, "dfs");
    }
    paths.visited = &solution->visited;
    if (!tiling_paths_next(&paths)) {
        return tiling_no_path(context, "dfs");
    }
    solution->moves = paths.path;
    memmove(paths.path.items, paths.path.items + 1, --solution->moves.count * sizeof(Cell));
    return verdict_solved("dfs", (double)solution->moves.count, maze->start != maze->goal);
}

RoomSolution tiling_solve(Context *context, const RoomMaze *maze, bool depth_first) {
    RoomSolution solution = {0};
    Verdict verdict = depth_first ? solve_depth_first(context, maze, &solution)
                                  : solve_breadth_first(context, maze, &solution);
    solution.verdict = verdict;
    return solution;
}

MazeCount tiling_count(Context *context, const RoomMaze *maze) {
    const MazeGraph *graph = &maze->graph;
    Cell count = maze->geometry.count;
    int32_t *first_edge = ARENA_NEW(context, int32_t, (size_t)count + 1);
    Place *places = ARENA_NEW(context, Place, (size_t)count);
    CellList neighbours = {0};
    for (Cell room = 0; room < count; room++) {
        if (!first_edge || !places || !cell_list_reserve(context, &neighbours, DIRECTION_COUNT) ||
            !context_work(context, 2)) {
            return (MazeCount){.verdict = tiling_no_path(context, "frontier_dp")};
        }
        for (unsigned exits = graph->passages[room]; exits; exits &= exits - 1) {
            neighbours.items[neighbours.count++] = graph_next(graph, room, directions_first(exits));
        }
        PointF center = geometry_center(&maze->geometry, room);
        places[room] = (Place){0, (int)(2 * center.y), (int)(2 * center.x)};
        first_edge[room + 1] = (int32_t)neighbours.count;
    }
    return maze_count_graph(context, &(PlainGraph){.count = count,
                                                   .first_edge = first_edge,
                                                   .neighbours = neighbours.items,
                                                   .places = places,
                                                   .start = maze->start,
                                                   .goal = maze->goal});
}
