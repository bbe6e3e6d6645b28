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

// Sets bit `step` of `finds` where a scan by that step ends at a jump point.
static bool mark_finds(Context *context, const Grid *grid, Step step, const uint8_t *flags,
                       uint8_t *finds) {
    int offset = grid_offset(grid, step), sense = offset > 0 ? -1 : 1;
    Cell cell = offset > 0 ? grid->size - 1 : 0;
    for (Cell left = grid->size; left && context_work(context, left % 16 == 0);
         left--, cell += sense) {
        if (grid_is_open(grid, cell)) {
            Cell next = cell + offset;
            finds[cell] |=
                (uint8_t)(flags[next] ? grid_is_open(grid, next) << step : finds[next] & 1 << step);
        }
    }
    return !context->stop;
}

static bool measure_skips(Context *context, const Grid *grid, Step left, const uint8_t *finds,
                          JumpStops *stops) {
    Step right = step_turned(left, 2);
    int to_left = grid_offset(grid, left), to_right = grid_offset(grid, right),
        offset = to_left + to_right;
    Cell cell = offset > 0 ? grid->size - 1 : 0;
    for (Cell count = grid->size; count && context_work(context, count % 8 == 0);
         count--, cell += offset > 0 ? -1 : 1) {
        const uint8_t *at = grid->walls + cell;
        if (!*at && !(at[to_left] | at[to_right] | at[offset])) {
            uint8_t onward = stops->skips[cell + offset][left / 2];
            bool halts = finds[cell + offset] & (1 << left | 1 << right) || onward == UINT8_MAX;
            stops->skips[cell][left / 2] = (uint8_t)(halts ? 1 : onward + 1);
        }
    }
    return !context->stop;
}

bool jump_stops_build(Context *context, const Grid *grid, JumpStops *stops) {
    size_t size = (size_t)grid->size;
    uint8_t *flags = ARENA_RESIZE(context, uint8_t, NULL, size),
            *finds = ARENA_RESIZE(context, uint8_t, NULL, size);
    stops->skips = arena_alloc(context, size, sizeof *stops->skips);
    if (!flags || !finds || !stops->skips) {
        return false;
    }
    for (Step step = STEP_R; step <= STEP_U; step += 2) {
        Bitmaps both, *kept = &stops->by_sense[step_is_forward(step)];
        mark_stops(grid, step, flags);
        if (!bitmaps_create(context, grid, flags, &both) ||
            !mark_finds(context, grid, step, flags, finds)) {
            return false;
        }
        if (step_cols(step)) {
            kept->rows = both.rows;
        } else {
            kept->cols = both.cols;
        }
    }
    for (Step left = STEP_R; left <= STEP_U && !context->stop; left += 2) {
        measure_skips(context, grid, left, finds, stops);
    }
    arena_free(context, flags);
    arena_free(context, finds);
    return !context->stop;
}

static void pack_bitmap(Packing *packing, Bitmap *bitmap, int lines) {
    ptrdiff_t before = BITMAP_MARGIN_BYTES + bitmap->pitch;
    uint8_t *bytes = bitmap->first_line - before;
    PACK(packing, bytes, lines * bitmap->pitch + 2 * before);
    bitmap->first_line = bytes + before;
}

void jump_stops_pack(Packing *packing, const Grid *grid, JumpStops *stops) {
    PACK(packing, stops->skips, grid->size);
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
    Place place = jumps->from;
    for (int run = 0;;) {
        if (!ARRAY_RESERVE(context, &jumps->points, 2)) {
            return false;
        }
        int skip = stops->skips[grid_cell(grid, place.row, place.col)][left / 2];
        JumpPoint *point =
            scan(grid, stops, place, left, run, jumps->points.items + jumps->points.count);
        // From the first cell, that scan belongs to the next quadrant.
        point = run ? scan(grid, stops, place, right, run, point) : point;
        jumps->points.count = (size_t)(point - jumps->points.items);
        if (!skip || !context_work(context, 1)) {
            jumps->runs[diagonal] = run;
            return !skip;
        }
        run += skip;
        place = place_after(place, diagonal, skip);
    }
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
