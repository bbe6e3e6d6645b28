#include "solver/maze/generate/mask.h"

#include "solver/core/arena.h"
#include "solver/maze/generate/join.h"
#include "solver/maze/rooms/bfs.h"

typedef struct {
    int from, to;
} Span;

// The cells of the mask, along one side, that fall to one room: at least one.
static Span span_of(int room, int room_count, int cells) {
    if (room_count > cells) {
        int middle = (int)((2 * (int64_t)room + 1) * cells / (2 * (int64_t)room_count));
        return (Span){middle, middle + 1};
    }
    return (Span){(int)((int64_t)room * cells / room_count),
                  (int)(((int64_t)room + 1) * cells / room_count)};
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

static bool scale_to_first_level(Context *context, const MarkedGrid *mask, const MazeGraph *graph) {
    const Grid *shape = &graph->shape;
    for (int row = 0; row < shape->rows; row++) {
        Span rows = span_of(row, shape->rows, mask->grid.rows);
        for (int col = 0; col < shape->cols; col++) {
            Span cols = span_of(col, shape->cols, mask->grid.cols);
            shape->walls[graph_room_at(graph, row, col)] = !is_mostly_dark(mask, rows, cols);
            int area = (rows.to - rows.from) * (cols.to - cols.from);
            if (!context_work(context, 1 + (uint64_t)area / 32)) {
                return false;
            }
        }
    }
    return true;
}

static Place place_of(const MazeGraph *graph, Cell room) {
    Cell offset = room - graph_room_at(graph, 0, 0);
    return (Place){0, offset / graph->shape.stride, offset % graph->shape.stride};
}

static bool check_whole(Context *context, const MazeGraph *graph, Cell source) {
    const Grid *shape = &graph->shape;
    ArenaMark mark = arena_mark(context);
    RoomSearch search;
    if (!search_rooms(context, graph, graph->adjacent, source, NO_CELL, &search)) {
        return false;
    }
    if (search.reached == graph->count / shape->levels) {
        arena_release(context, mark);
        return true;
    }
    Cell apart = source;
    while (!grid_is_open(shape, apart) || search.parents[apart]) {
        apart++;
    }
    Place one = place_of(graph, source), other = place_of(graph, apart);
    return CONTEXT_FAIL(context, ERROR_INVALID_PUZZLE,
                        "At %d by %d rooms the mask falls into pieces: no way leads from the room "
                        "at [%d, %d] to the one at [%d, %d]. Its dark cells must all be joined "
                        "side to side; where it is scaled down, more rooms may keep them so.",
                        shape->rows, shape->cols, one.row, one.col, other.row, other.col);
}

bool mask_apply(Context *context, const MarkedGrid *mask, bool joins, MazeGraph *graph) {
    const Grid *shape = &graph->shape;
    Cell level_size = shape->levels > 1 ? graph->offsets[ROOM_NEXT_LEVEL] : shape->size;
    if (!scale_to_first_level(context, mask, graph)) {
        return false;
    }
    const uint8_t *first = memchr(shape->walls, 0, (size_t)level_size);
    if (!first) {
        return CONTEXT_FAIL(context, ERROR_INVALID_PUZZLE,
                            "At %d by %d rooms the mask has no dark room. The maze fills the "
                            "mask's dark cells: '#' or 1 in text, and black in a PNG.",
                            shape->rows, shape->cols);
    }
    if (joins && !join_pieces(context, graph, level_size)) {
        return false;
    }
    for (size_t level = 1; level < (size_t)shape->levels; level++) {
        memcpy(shape->walls + level * (size_t)level_size, shape->walls, (size_t)level_size);
    }
    return graph_drop_walls(context, graph) &&
           check_whole(context, graph, (Cell)(first - shape->walls));
}
