#include "solver/maze/generate/mask.h"

#include "solver/core/arena.h"
#include "solver/maze/generate/sweep.h"

typedef struct {
    int from, to;
} Span;

// The cells of the mask, along one side, that fall to one room: at least one.
static Span span_of(int room, int rooms, int cells) {
    if (rooms > cells) {
        int middle = (int)((2 * (int64_t)room + 1) * cells / (2 * (int64_t)rooms));
        return (Span){middle, middle + 1};
    }
    return (Span){(int)((int64_t)room * cells / rooms), (int)(((int64_t)room + 1) * cells / rooms)};
}

// A picture's light margin has become wall in its grid, but lies outside its box.
static bool is_mostly_dark(const MarkedGrid *mask, Span rows, Span cols) {
    Box box = mask->box;
    int dark = 0;
    for (int row = rows.from; row < rows.to; row++) {
        const uint8_t *walls = mask->grid.walls + grid_cell(&mask->grid, row, 0);
        for (int col = cols.from; row >= box.top && row <= box.bottom && col < cols.to; col++) {
            dark += walls[col] & (col >= box.left) & (col <= box.right);
        }
    }
    return 2 * dark >= (rows.to - rows.from) * (cols.to - cols.from);
}

bool mask_apply(Context *context, const MarkedGrid *mask, Grid *layout) {
    for (int row = 0; row < layout->rows; row++) {
        Span rows = span_of(row, layout->rows, mask->grid.rows);
        for (int col = 0; col < layout->cols; col++) {
            Span cols = span_of(col, layout->cols, mask->grid.cols);
            layout->walls[grid_cell(layout, row, col)] = !is_mostly_dark(mask, rows, cols);
            int area = (rows.to - rows.from) * (cols.to - cols.from);
            if (!context_work(context, 1 + (uint64_t)area / 32)) {
                return false;
            }
        }
    }
    size_t level_size = (size_t)grid_offset(layout, STEP_NEXT_LEVEL);
    for (size_t level = 1; level < (size_t)layout->levels; level++) {
        memcpy(layout->walls + level * level_size, layout->walls, level_size);
    }
    return true;
}

bool mask_check_whole(Context *context, const Rooms *rooms) {
    const Grid *layout = &rooms->layout;
    const uint8_t *first = memchr(layout->walls, 0, (size_t)layout->size);
    if (!first) {
        return CONTEXT_FAIL(context, ERROR_INVALID_PUZZLE,
                            "At %d by %d rooms the mask has no dark room. The maze fills the "
                            "mask's dark cells: '#' or 1 in text, and black in a PNG.",
                            layout->rows, layout->cols);
    }
    ArenaMark mark = arena_mark(context);
    Cell source = (Cell)(first - layout->walls), apart = source;
    Sweep sweep;
    if (!sweep_rooms(context, rooms, rooms->ways, source, NO_CELL, &sweep)) {
        return false;
    }
    if (sweep.reached == rooms->count / layout->levels) {
        arena_release(context, mark);
        return true;
    }
    while (!grid_is_open(layout, apart) || sweep.ways_back[apart]) {
        apart++;
    }
    Place one = grid_place(layout, source), other = grid_place(layout, apart);
    return CONTEXT_FAIL(context, ERROR_INVALID_PUZZLE,
                        "At %d by %d rooms the mask falls into pieces: no way leads from the room "
                        "at [%d, %d] to the one at [%d, %d]. Its dark cells must all be joined "
                        "side to side; where it is scaled down, more rooms may keep them so.",
                        layout->rows, layout->cols, one.row, one.col, other.row, other.col);
}
