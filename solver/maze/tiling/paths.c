// A room that was left without reaching the goal stays blocked while the path that led to it
// stands, as in Johnson's listing of circuits (1975). It is freed when a room that lies on a listed
// path, and was entered before it, is left: only then can it have a way on. So the next path costs
// linear time.
#include "solver/maze/tiling/search.h"

static bool enter(RoomPaths *paths, Cell room) {
    Context *context = paths->context;
    const RoomMaze *maze = paths->maze;
    PathFrame frame = {room == maze->goal ? 0 : maze->graph.passages[room],
                       (uint32_t)paths->dead.count};
    paths->is_blocked[room] = true;
    return ARRAY_PUSH(context, &paths->frames, frame) &&
           cell_list_push(context, &paths->path, room) &&
           (!paths->visited || cell_list_push(context, paths->visited, room)) &&
           context_expand(context, 1);
}

static bool leave(RoomPaths *paths) {
    Cell room = paths->path.items[--paths->path.count];
    PathFrame frame = paths->frames.items[--paths->frames.count];
    if (paths->path.count >= paths->fruitful) {
        return cell_list_push(paths->context, &paths->dead, room);
    }
    paths->fruitful = paths->path.count;
    paths->is_blocked[room] = false;
    while (paths->dead.count > frame.dead_before) {
        paths->is_blocked[paths->dead.items[--paths->dead.count]] = false;
    }
    return true;
}

bool tiling_paths_begin(Context *context, const RoomMaze *maze, RoomPaths *paths) {
    *paths = (RoomPaths){.context = context,
                         .maze = maze,
                         .is_blocked = ARENA_NEW(context, uint8_t, (size_t)maze->geometry.count)};
    return paths->is_blocked && enter(paths, maze->start);
}

bool tiling_paths_resume(RoomPaths *paths, const Cell *moves, size_t count) {
    const MazeGraph *graph = &paths->maze->graph;
    for (size_t at = 0; at < count; at++) {
        Cell room = paths->path.items[at];
        RoomDirection taken = graph_direction_to(graph, graph->passages[room], room, moves[at]);
        paths->frames.items[at].untried &= ~((2U << taken) - 1);
        if (paths->is_blocked[moves[at]] || !enter(paths, moves[at])) {
            return false;
        }
    }
    paths->fruitful = paths->path.count;
    return true;
}

bool tiling_paths_next(RoomPaths *paths) {
    const RoomMaze *maze = paths->maze;
    while (paths->path.count && context_work(paths->context, 1)) {
        Cell room = paths->path.items[paths->path.count - 1];
        if (room == maze->goal && paths->fruitful < paths->path.count) {
            paths->fruitful = paths->path.count;
            return true;
        }
        PathFrame *top = &paths->frames.items[paths->frames.count - 1];
        if (!top->untried) {
            if (!leave(paths)) {
                return false;
            }
            continue;
        }
        Cell next = graph_next(&maze->graph, room, directions_first(top->untried));
        top->untried &= top->untried - 1;
        if (!paths->is_blocked[next] && !enter(paths, next)) {
            return false;
        }
    }
    return false;
}
