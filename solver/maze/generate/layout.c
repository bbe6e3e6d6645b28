#include "solver/maze/generate/layout.h"

static bool create_square_graph(Context *context, const Grid *grid, const Grid *shape, int pitch,
                                MazeLayout *layout) {
    *layout = (MazeLayout){.grid = *grid,
                           .geometry = {.width = shape->cols,
                                        .height = shape->rows,
                                        .count = shape->cols * shape->rows}};
    return graph_create(context, shape, pitch, &layout->graph);
}

bool maze_layout_of_rooms(Context *context, const Grid *grid, MazeLayout *layout) {
    Grid shape;
    return grid_create(context, grid->levels, (grid->rows - 1) / 2, (grid->cols - 1) / 2, false,
                       &shape) &&
           create_square_graph(context, grid, &shape, 2, layout);
}

bool maze_layout_of_tiling(Context *context, const Geometry *geometry, MazeLayout *layout) {
    *layout = (MazeLayout){.geometry = *geometry};
    return geometry_create_graph(context, geometry, &layout->graph);
}

bool maze_layout_of_cells(Context *context, const Grid *grid, bool walled, MazeLayout *layout) {
    Grid shape;
    if (!grid_create(context, 1, grid->rows, grid->cols, walled, &shape)) {
        return false;
    }
    for (int row = 1; walled && row + 1 < grid->rows; row++) {
        memset(shape.walls + grid_cell(&shape, row, 1), 0, (size_t)grid->cols - 2);
    }
    return create_square_graph(context, grid, &shape, 1, layout);
}

static Place place_of_room(const MazeGraph *graph, Cell room) {
    Place place = grid_place(&graph->shape, room);
    int pitch = graph->pitch;
    return (Place){place.level, pitch * place.row + pitch - 1, pitch * place.col + pitch - 1};
}

// Or NO_CELL.
static Cell room_at(const MazeGraph *graph, Place place) {
    int pitch = graph->pitch;
    Place room = {place.level, (place.row + 1) / pitch - 1, (place.col + 1) / pitch - 1};
    bool is_room = (place.row + 1) % pitch == 0 && (place.col + 1) % pitch == 0 &&
                   grid_contains(&graph->shape, room) &&
                   grid_is_open(&graph->shape, grid_cell_at(&graph->shape, room));
    return is_room ? grid_cell_at(&graph->shape, room) : NO_CELL;
}

Entrance maze_layout_room_entrance(const MazeLayout *layout, Cell room) {
    if (maze_layout_has_tiling(layout)) {
        return (Entrance){room, room, 0};
    }
    return (Entrance){room, grid_cell_at(&layout->grid, place_of_room(&layout->graph, room)), 0};
}

// The gap on one side of a room, where no other room lies there. A grid of even size has a wall two
// cells thick at its bottom or right, and a gap there goes through both.
static bool find_gap(const MazeLayout *layout, Cell room, Step side, Entrance *gap) {
    Place place = place_of_room(&layout->graph, room);
    bool is_thick = layout->graph.pitch == 2 &&
                    grid_contains(&layout->grid, place_after(place, side, 2)) &&
                    !grid_contains(&layout->grid, place_after(place, side, 3));
    int steps = is_thick ? 2 : 1;
    *gap = (Entrance){room, grid_cell_at(&layout->grid, place_after(place, side, steps)), steps};
    return room_at(&layout->graph, place_after(place, side, layout->graph.pitch)) == NO_CELL;
}

Entrance maze_layout_corner_entrance(const MazeLayout *layout, bool is_last, bool is_gap) {
    const Grid *shape = &layout->graph.shape;
    Cell room = is_last ? shape->size - 1 : 0;
    while (!grid_is_open(shape, room)) {
        room += is_last ? -1 : 1;
    }
    Entrance entrance = maze_layout_room_entrance(layout, room);
    if (is_gap && !maze_layout_has_tiling(layout)) {
        find_gap(layout, room, is_last ? STEP_D : STEP_U, &entrance);
    }
    return entrance;
}

bool maze_layout_entrance_at(const MazeLayout *layout, Cell cell, Entrance *entrance) {
    Place place = grid_place(&layout->grid, cell);
    *entrance = (Entrance){room_at(&layout->graph, place), cell, 0};
    if (entrance->room != NO_CELL) {
        return true;
    }
    for (Step side = STEP_R; side <= STEP_U; side += 2) {
        for (int steps = 1; steps <= 2; steps++) {
            Cell room = room_at(&layout->graph, place_after(place, side, -steps));
            if (room != NO_CELL && find_gap(layout, room, side, entrance) &&
                entrance->cell == cell) {
                return true;
            }
        }
    }
    return false;
}

static void build_row(const uint8_t *restrict absent, const uint8_t *restrict passages, size_t cols,
                      uint8_t *restrict walls, uint8_t *restrict walls_below) {
    for (size_t col = 0; col < cols; col++) {
        walls[2 * col] = absent[col];
        walls[2 * col + 1] = !(passages[col] & 1U << ROOM_EAST);
        walls_below[2 * col] = !(passages[col] & 1U << ROOM_SOUTH);
        walls_below[2 * col + 1] = 1;
    }
}

bool maze_layout_build_rooms(Context *context, MazeLayout *layout) {
    const Grid *shape = &layout->graph.shape;
    for (int level = 0; level < shape->levels; level++) {
        for (int row = 0; row < shape->rows; row++) {
            Cell first = grid_cell_at(shape, (Place){level, row, 0});
            uint8_t *walls =
                layout->grid.walls + grid_cell_at(&layout->grid, (Place){level, 2 * row + 1, 1});
            build_row(shape->walls + first, layout->graph.passages + first, (size_t)shape->cols,
                      walls, walls + layout->grid.stride);
            if (!context_work(context, 1 + (uint64_t)shape->cols / 32)) {
                return false;
            }
        }
    }
    return true;
}

void maze_layout_build_entrance(MazeLayout *layout, Entrance entrance) {
    Cell inside = maze_layout_room_entrance(layout, entrance.room).cell;
    for (int step = 1; step <= entrance.steps; step++) {
        layout->grid.walls[inside + (entrance.cell - inside) / entrance.steps * step] = 0;
    }
}
