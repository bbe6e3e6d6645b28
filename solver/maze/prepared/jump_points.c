#include "solver/maze/prepared/jump_points.h"

#include "solver/maze/always_inline.h"

static void mark_stops(const Grid *grid, Step step, uint8_t *restrict flags) {
    const uint8_t *restrict walls = grid->walls;
    ptrdiff_t back = -grid_offset(grid, step), side = grid_offset(grid, step_turned(step, 2));
    memcpy(flags, walls, (size_t)grid->size);
    for (ptrdiff_t cell = grid->stride + 1, end = grid->size - grid->stride - 1; cell < end;
         cell++) {
        flags[cell] |= (walls[cell + back + side] & ~walls[cell + side]) |
                       (walls[cell + back - side] & ~walls[cell - side]);
    }
}

bool jump_stops_build(Context *context, const Grid *grid, JumpStops *stops) {
    uint8_t *flags = ARENA_RESIZE(context, uint8_t, NULL, (size_t)grid->size);
    for (Step step = STEP_R; flags && step <= STEP_U; step += 2) {
        Bitmaps both, *kept = &stops->by_sense[step_is_forward(step)];
        mark_stops(grid, step, flags);
        if (!bitmaps_create(context, grid, flags, &both)) {
            return false;
        }
        if (step_cols(step)) {
            kept->rows = both.rows;
        } else {
            kept->cols = both.cols;
        }
    }
    arena_free(context, flags);
    return !context->stop;
}

static void pack_bitmap(Packing *packing, Bitmap *bitmap, int lines) {
    ptrdiff_t before = BITMAP_MARGIN_BYTES + bitmap->pitch;
    uint8_t *bytes = bitmap->first_line - before;
    PACK(packing, bytes, lines * bitmap->pitch + 2 * before);
    bitmap->first_line = bytes + before;
}

void jump_stops_pack(Packing *packing, const Grid *grid, JumpStops *stops) {
    for (int sense = 0; sense < 2; sense++) {
        pack_bitmap(packing, &stops->by_sense[sense].rows, grid->rows);
        pack_bitmap(packing, &stops->by_sense[sense].cols, grid->cols);
    }
}

ALWAYS_INLINE int distance_to_stop(const JumpStops *stops, Place place, Step step) {
    return bitmaps_distance(&stops->by_sense[step_is_forward(step)], place, step);
}

// Returns the next free place, which is `point` itself where the scan ends at a wall.
ALWAYS_INLINE JumpPoint *scan(const Grid *grid, const JumpStops *stops, Place place, Step step,
                              int diagonals, JumpPoint *point) {
    int straights = distance_to_stop(stops, place, step);
    place = place_after(place, step, straights);
    *point = (JumpPoint){place.row, place.col, diagonals, straights};
    return point + grid_is_open(grid, grid_cell(grid, place.row, place.col));
}

ALWAYS_INLINE bool scan_quadrant(Context *context, const Grid *grid, const JumpStops *stops,
                                 Step left, JumpPoints *jumps) {
    Step diagonal = step_turned(left, 1), right = step_turned(left, 2);
    int to_left = grid_offset(grid, left), to_right = grid_offset(grid, right), run = 0;
    Place place = jumps->from;
    for (const uint8_t *at = grid->walls + grid_cell(grid, place.row, place.col);
         !(at[to_left] | at[to_right] | at[to_left + to_right]); at += to_left + to_right) {
        run++;
    }
    jumps->runs[diagonal] = run;
    if (!ARRAY_RESERVE(context, &jumps->points, 2 * (size_t)run + 1)) {
        return false;
    }
    JumpPoint *point = scan(grid, stops, place, left, 0, jumps->points.items + jumps->points.count);
    for (int diagonals = 1; diagonals <= run; diagonals++) {
        place = place_after(place, diagonal, 1);
        point = scan(grid, stops, place, left, diagonals, point);
        point = scan(grid, stops, place, right, diagonals, point);
    }
    jumps->points.count = (size_t)(point - jumps->points.items);
    return context_work(context, 1 + (uint64_t)run / 2);
}

bool jump_points_find(Context *context, const Grid *grid, const JumpStops *stops, Place from,
                      JumpPoints *jumps) {
    jumps->from = from;
    jumps->points.count = 0;
    return scan_quadrant(context, grid, stops, STEP_R, jumps) &&
           scan_quadrant(context, grid, stops, STEP_D, jumps) &&
           scan_quadrant(context, grid, stops, STEP_L, jumps) &&
           scan_quadrant(context, grid, stops, STEP_U, jumps);
}

bool jump_points_pass(const JumpStops *stops, const JumpPoints *jumps, Leg leg) {
    return leg.diagonals <= jumps->runs[leg.diagonal] &&
           leg.straights <= distance_to_stop(stops,
                                             place_after(jumps->from, leg.diagonal, leg.diagonals),
                                             leg.straight);
}
