#include "solver/maze/tiling/maze.h"

#include "solver/maze/rooms/tunnels.h"

// The direction in which `to` is two rooms from `from` in a weave, or NO_DIRECTION.
static RoomDirection find_tunnel(const RoomMaze *maze, Cell from, Cell to) {
    const MazeGraph *graph = &maze->graph;
    int width = maze->geometry.width;
    if (maze->geometry.tiling != TILING_WEAVE) {
        return NO_DIRECTION;
    }
    for (RoomDirection direction = 0; direction < ROOM_NEXT_LEVEL; direction++) {
        if (to == from + 2 * tunnel_stride(graph, direction) &&
            (direction >= ROOM_SOUTH || from / width == to / width)) {
            return direction;
        }
    }
    return NO_DIRECTION;
}

static bool open_tunnel(Context *context, const RoomMaze *maze, const Cell *pair) {
    const MazeGraph *graph = &maze->graph;
    RoomDirection direction = find_tunnel(maze, pair[0], pair[1]);
    Cell bridge = (pair[0] + pair[1]) / 2;
    if (tunnel_starts_at(graph, pair[0], direction)) {
        return true; // it is listed twice
    }
    if (!tunnel_fits_under(graph, bridge, direction)) {
        return CONTEXT_FAIL(context, ERROR_INVALID_PUZZLE,
                            "The passage from room %d to %d goes under room %d, whose own corridor "
                            "must then run straight across it, with no other passage.",
                            pair[0], pair[1], bridge);
    }
    tunnel_toggle(graph, bridge, direction);
    return true;
}

// A bridge's corridor may itself go on in a tunnel, so all passages are marked before any crossing
// is checked.
bool tiling_open_passages(Context *context, const RoomMaze *maze, const Cell *pairs, size_t count,
                          size_t *refused) {
    const MazeGraph *graph = &maze->graph;
    CellList tunnels = {0};
    for (*refused = 0; *refused < count; ++*refused) {
        Cell from = pairs[2 * *refused], to = pairs[2 * *refused + 1];
        RoomDirection direction = graph_direction_to(graph, graph->adjacent[from], from, to);
        if (direction == NO_DIRECTION) {
            direction = find_tunnel(maze, from, to);
            if (direction == NO_DIRECTION) {
                return CONTEXT_FAIL(context, ERROR_INVALID_PUZZLE,
                                    "Rooms %d and %d are not neighbours in the tiling '%s' at this "
                                    "size, so no passage can join them.",
                                    from, to, TILING_NAMES[maze->geometry.tiling]);
            }
            if (!cell_list_push(context, &tunnels, (Cell)*refused)) {
                return false;
            }
        }
        graph->passages[from] |= 1U << direction;
        graph->passages[to] |= 1U << direction_reverse(direction);
        if (!context_work(context, 1)) {
            return false;
        }
    }
    for (size_t at = 0; at < tunnels.count; at++) {
        *refused = (size_t)tunnels.items[at];
        if (!open_tunnel(context, maze, pairs + 2 * *refused) || !context_work(context, 1)) {
            return false;
        }
    }
    return true;
}

unsigned tiling_outer_sides(const RoomMaze *maze, Cell room) {
    const MazeGraph *graph = &maze->graph;
    int row = room / maze->geometry.width, col = room % maze->geometry.width;
    unsigned sides = geometry_sides(&maze->geometry, row, col) & ~graph->adjacent[room];
    bool is_bridge =
        maze->geometry.tiling == TILING_WEAVE && sides && row && col &&
        tunnel_starts_at(graph, room + tunnel_stride(graph, directions_first(sides) | 1),
                         directions_first(sides) & ~1U);
    return is_bridge ? 0 : sides;
}

bool tiling_is_on_outline(const RoomMaze *maze, Cell room) {
    const Geometry *geometry = &maze->geometry;
    return geometry->tiling == TILING_CIRCLE ? room >= geometry->ring_starts[geometry->rings]
                                             : tiling_outer_sides(maze, room) != 0;
}

Cell tiling_replay(const RoomMaze *maze, const Cell *moves, size_t count, Replay *replay) {
    const MazeGraph *graph = &maze->graph;
    Cell room = maze->start;
    *replay = (Replay){0};
    for (; replay->steps < count; room = moves[replay->steps++]) {
        Cell next = moves[replay->steps];
        if (graph_direction_to(graph, graph->passages[room], room, next) != NO_DIRECTION) {
            continue;
        }
        if (!tiling_has_room(maze, next)) {
            replay_fault(replay, "outside", "The maze has no room %d.", next);
        } else if (graph_direction_to(graph, graph->adjacent[room], room, next) != NO_DIRECTION) {
            replay_fault(replay, "wall", "A wall stands between rooms %d and %d.", room, next);
        } else {
            replay_fault(replay, "not_adjacent", "No passage can lead from room %d to room %d.",
                         room, next);
        }
        return room;
    }
    replay->solved = room == maze->goal;
    return room;
}
