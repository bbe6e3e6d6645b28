// The outline of a spanning tree, drawn at twice the size, is a cycle through all its rooms. The
// top of the first cell is on that outline, so leaving it out gives a path between its two ends.
#include "solver/maze/generate/shaping/reveal.h"

#include "solver/maze/generate/forest.h"

static Cell top_left_of(const MazeGraph *graph, const MazeGraph *picture, Cell cell) {
    Place place = grid_place(&picture->shape, cell);
    return graph_room_at(graph, 2 * place.row, 2 * place.col);
}

Cell reveal_start(const MazeGraph *graph, const MazeGraph *picture) {
    const uint8_t *walls = picture->shape.walls;
    const uint8_t *first = memchr(walls, 0, (size_t)picture->shape.size);
    return top_left_of(graph, picture, (Cell)(first - walls));
}

// Along a side that the tree does not cross, and out of both rooms where it does.
static void outline_side(const Forest *forest, Cell corner, RoomDirection side, bool is_crossed) {
    const int *offsets = forest->graph->offsets;
    RoomDirection along = side < ROOM_SOUTH ? ROOM_SOUTH : ROOM_EAST;
    Cell room = corner + (side == ROOM_EAST || side == ROOM_SOUTH ? offsets[side] : 0);
    forest_choose(forest, room, is_crossed ? side : along);
    if (is_crossed) {
        forest_choose(forest, room + offsets[along], side);
    }
}

bool reveal_picture(Context *context, const MazeGraph *graph, const MazeGraph *picture, Rng *rng) {
    Forest forest;
    if (!forest_create(context, graph, &forest)) {
        return false;
    }
    Cell start = reveal_start(graph, picture);
    for (Cell cell = 0; cell < picture->shape.size; cell++) {
        if (!context_work(context, 4)) {
            return false;
        }
        if (!grid_is_open(&picture->shape, cell)) {
            continue;
        }
        Cell corner = top_left_of(graph, picture, cell);
        for (RoomDirection side = 0; side < ROOM_NEXT_LEVEL; side++) {
            if (corner != start || side != ROOM_NORTH) {
                outline_side(&forest, corner, side, picture->passages[cell] >> side & 1);
            }
        }
    }
    return forest_impose(context, &forest, rng);
}
