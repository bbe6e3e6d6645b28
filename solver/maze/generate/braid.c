#include "solver/maze/generate/braid.h"

// Returns how many dead ends the new passage removes.
static int open_passage(const MazeGraph *graph, Cell room, RoomDirection direction) {
    int removed = directions_are_one(graph->passages[room]) +
                  directions_are_one(graph->passages[graph_next(graph, room, direction)]);
    graph_open(graph, room, direction);
    return removed;
}

// Into another dead end where there is one, which adds the fewest loops.
static int open_to_room(const MazeGraph *graph, Rng *rng, Cell room) {
    unsigned closed = graph->adjacent[room] & ~graph->passages[room], to_dead_ends = 0;
    for (unsigned directions = closed; directions; directions &= directions - 1) {
        RoomDirection direction = directions_first(directions);
        to_dead_ends |=
            (unsigned)directions_are_one(graph->passages[graph_next(graph, room, direction)])
            << direction;
    }
    unsigned choices = to_dead_ends ? to_dead_ends : closed;
    return choices ? open_passage(graph, room, graph_choose(graph, rng, choices)) : 0;
}

static unsigned directions_to_open_cells(const MazeGraph *graph, const Grid *cells, Cell cell) {
    unsigned open = 0;
    for (RoomDirection direction = 0; direction < (RoomDirection)PLANAR_DIRECTION_COUNT;
         direction++) {
        open |= (unsigned)grid_is_open(cells, cell + graph->offsets[direction]) << direction;
    }
    return open;
}

// Through a wall cell with open ground beyond it; straight through where possible, since a wall
// that is open only to the side merely widens the corridor.
static int open_through_cell(const MazeGraph *graph, Rng *rng, Grid *cells, Cell cell) {
    unsigned through = 0, straight = 0;
    for (unsigned directions = graph->adjacent[cell] & ~graph->passages[cell]; directions;
         directions &= directions - 1) {
        RoomDirection direction = directions_first(directions);
        unsigned open = directions_to_open_cells(graph, cells, cell + graph->offsets[direction]);
        through |= (unsigned)!directions_are_one(open) << direction;
        straight |= open & 1U << direction;
    }
    if (!through) {
        return 0;
    }
    Cell wall = cell + graph->offsets[graph_choose(graph, rng, straight ? straight : through)];
    int removed = 0;
    cells->walls[wall] = 0;
    for (unsigned directions = directions_to_open_cells(graph, cells, wall); directions;
         directions &= directions - 1) {
        removed += directions_are_one(
            graph->passages[wall + graph->offsets[directions_first(directions)]]);
        graph_open(graph, wall, directions_first(directions));
    }
    return removed;
}

bool braid_maze(Context *context, const MazeGraph *graph, Rng *rng, uint32_t share, Grid *cells) {
    int32_t count = 0;
    Cell *dead_ends = graph_list_dead_ends(context, graph, graph->passages, &count);
    if (!dead_ends) {
        return false;
    }
    int64_t left = ((int64_t)count * share + SHARE_ONE / 2) / SHARE_ONE;
    while (count && left > 0) {
        uint32_t chosen = rng_below(rng, (uint32_t)count);
        Cell room = dead_ends[chosen];
        dead_ends[chosen] = dead_ends[--count];
        if (directions_are_one(graph->passages[room])) {
            left -=
                cells ? open_through_cell(graph, rng, cells, room) : open_to_room(graph, rng, room);
        }
        if (!context_work(context, 2)) {
            return false;
        }
    }
    return true;
}
