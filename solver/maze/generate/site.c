#include "solver/maze/generate/site.h"

#include "solver/maze/generate/mask.h"

bool site_of_rooms(Context *context, const Grid *grid, const MarkedGrid *mask, MazeSite *site) {
    Grid layout;
    site->grid = *grid;
    return grid_create(context, grid->levels, (grid->rows - 1) / 2, (grid->cols - 1) / 2, false,
                       &layout) &&
           (!mask || mask_apply(context, mask, &layout)) &&
           rooms_create(context, &layout, 2, &site->rooms) &&
           (!mask || mask_check_whole(context, &site->rooms));
}

bool site_of_cells(Context *context, const Grid *grid, bool walled, MazeSite *site) {
    Grid layout;
    site->grid = *grid;
    if (!grid_create(context, 1, grid->rows, grid->cols, walled, &layout)) {
        return false;
    }
    for (int row = 1; walled && row + 1 < grid->rows; row++) {
        memset(layout.walls + grid_cell(&layout, row, 1), 0, (size_t)grid->cols - 2);
    }
    return rooms_create(context, &layout, 1, &site->rooms);
}

static Place place_of_room(const Rooms *rooms, Cell room) {
    Place place = grid_place(&rooms->layout, room);
    int pitch = rooms->pitch;
    return (Place){place.level, pitch * place.row + pitch - 1, pitch * place.col + pitch - 1};
}

// Or NO_CELL.
static Cell room_at(const Rooms *rooms, Place place) {
    int pitch = rooms->pitch;
    Place room = {place.level, (place.row + 1) / pitch - 1, (place.col + 1) / pitch - 1};
    bool is_room = (place.row + 1) % pitch == 0 && (place.col + 1) % pitch == 0 &&
                   grid_contains(&rooms->layout, room) &&
                   grid_is_open(&rooms->layout, grid_cell_at(&rooms->layout, room));
    return is_room ? grid_cell_at(&rooms->layout, room) : NO_CELL;
}

Entrance site_room_entrance(const MazeSite *site, Cell room) {
    return (Entrance){room, grid_cell_at(&site->grid, place_of_room(&site->rooms, room)), 0};
}

// The gap on one side of a room, where no other room lies there. A grid of even size has a wall two
// cells thick at its bottom or right, and a gap there goes through both.
static bool find_gap(const MazeSite *site, Cell room, Step side, Entrance *gap) {
    Place place = place_of_room(&site->rooms, room);
    bool is_thick = site->rooms.pitch == 2 &&
                    grid_contains(&site->grid, place_after(place, side, 2)) &&
                    !grid_contains(&site->grid, place_after(place, side, 3));
    int steps = is_thick ? 2 : 1;
    *gap = (Entrance){room, grid_cell_at(&site->grid, place_after(place, side, steps)), steps};
    return room_at(&site->rooms, place_after(place, side, site->rooms.pitch)) == NO_CELL;
}

Entrance site_corner_entrance(const MazeSite *site, bool is_last, bool is_gap) {
    const Grid *layout = &site->rooms.layout;
    Cell room = is_last ? layout->size - 1 : 0;
    while (!grid_is_open(layout, room)) {
        room += is_last ? -1 : 1;
    }
    Entrance entrance = site_room_entrance(site, room);
    if (is_gap) {
        find_gap(site, room, is_last ? STEP_D : STEP_U, &entrance);
    }
    return entrance;
}

bool site_entrance_at(const MazeSite *site, Cell cell, Entrance *entrance) {
    Place place = grid_place(&site->grid, cell);
    *entrance = (Entrance){room_at(&site->rooms, place), cell, 0};
    if (entrance->room != NO_CELL) {
        return true;
    }
    for (Step side = STEP_R; side <= STEP_U; side += 2) {
        for (int steps = 1; steps <= 2; steps++) {
            Cell room = room_at(&site->rooms, place_after(place, side, -steps));
            if (room != NO_CELL && find_gap(site, room, side, entrance) && entrance->cell == cell) {
                return true;
            }
        }
    }
    return false;
}

static void build_row(const uint8_t *restrict absent, const uint8_t *restrict doors, size_t cols,
                      uint8_t *restrict walls, uint8_t *restrict walls_below) {
    for (size_t col = 0; col < cols; col++) {
        walls[2 * col] = absent[col];
        walls[2 * col + 1] = !(doors[col] & 1U << WAY_EAST);
        walls_below[2 * col] = !(doors[col] & 1U << WAY_SOUTH);
        walls_below[2 * col + 1] = 1;
    }
}

bool site_build_rooms(Context *context, MazeSite *site) {
    const Grid *layout = &site->rooms.layout;
    for (int level = 0; level < layout->levels; level++) {
        for (int row = 0; row < layout->rows; row++) {
            Cell first = grid_cell_at(layout, (Place){level, row, 0});
            uint8_t *walls =
                site->grid.walls + grid_cell_at(&site->grid, (Place){level, 2 * row + 1, 1});
            build_row(layout->walls + first, site->rooms.doors + first, (size_t)layout->cols, walls,
                      walls + site->grid.stride);
            if (!context_work(context, 1 + (uint64_t)layout->cols / 32)) {
                return false;
            }
        }
    }
    return true;
}

void site_build_entrance(MazeSite *site, Entrance entrance) {
    Cell inside = site_room_entrance(site, entrance.room).cell;
    for (int step = 1; step <= entrance.steps; step++) {
        site->grid.walls[inside + (entrance.cell - inside) / entrance.steps * step] = 0;
    }
}
