// A maze of a tiling in a reply, as the fields that read back as the same maze.
#include "api/maze/tiling/tiling.h"
#include "api/reply/json.h"

#include <endian.h>

enum { ROOMS_PER_BLOCK = 256, DIGITS = 8, PAIR_SIZE = 2 * DIGITS + 4 };

// Writes eight bytes, and returns the end of the number. It splits the value into halves, quarters
// and digits, all within one word (Paul Khuong's method), since a maze has millions of numbers.
static char *put_room(char *at, Cell room) {
    uint64_t halves = (uint64_t)(room / 10000) | (uint64_t)(room % 10000) << 32;
    uint64_t hundreds = (halves * 10486 >> 20) & UINT64_C(0x7f0000007f);
    uint64_t quarters = hundreds | (halves - 100 * hundreds) << 16;
    uint64_t tens = (quarters * 103 >> 10) & UINT64_C(0x000f000f000f000f);
    uint64_t digits = tens | (quarters - 10 * tens) << 8;
    int zeros = __builtin_ctzll(digits | UINT64_C(1) << 56) / 8;
    uint64_t text = htole64((digits | UINT64_C(0x3030303030303030)) >> 8 * zeros);
    memcpy(at, &text, sizeof text);
    return at + DIGITS - zeros;
}

static char *put_passages(char *at, const MazeGraph *graph, Cell first, Cell end) {
    Cell pairs[ROOMS_PER_BLOCK * DIRECTION_COUNT / 2 + 1][2];
    size_t count = 0;
    for (Cell room = first; room < end; room++) {
        for (int direction = 0; direction < DIRECTION_COUNT; direction += 2) {
            Cell next = graph_next(graph, room, (RoomDirection)direction);
            pairs[count][0] = room < next ? room : next;
            pairs[count][1] = room < next ? next : room;
            count += graph->passages[room] >> direction & 1;
        }
    }
    for (size_t index = 0; index < count; index++) {
        *at = '[';
        at = put_room(at + 1, pairs[index][0]);
        *at = ',';
        at = put_room(at + 1, pairs[index][1]);
        *at++ = ']';
        *at++ = ',';
    }
    return at;
}

static bool write_passages(Call *call, const MazeGraph *graph) {
    Buffer *out = call->out;
    json_open_list(out, "passages");
    for (Cell first = 0, size = graph->shape.size; first < size; first += ROOMS_PER_BLOCK) {
        Cell end = size - first < ROOMS_PER_BLOCK ? size : first + ROOMS_PER_BLOCK;
        char block[ROOMS_PER_BLOCK * DIRECTION_COUNT / 2 * PAIR_SIZE];
        buffer_append(out, block, (size_t)(put_passages(block, graph, first, end) - block));
        if (out->failed || !context_output_work(call->context, ROOMS_PER_BLOCK / 2)) {
            return false;
        }
    }
    out->size -= out->data[out->size - 1] == ',';
    json_close_list(out);
    return true;
}

static void write_mask(Buffer *out, const Grid *shape) {
    json_open_list(out, "mask");
    for (int row = 0; row < shape->rows && !out->failed; row++) {
        json_key(out, NULL);
        buffer_char(out, '"');
        for (int col = 0; col < shape->cols; col++) {
            buffer_char(out, shape->walls[row * shape->cols + col] ? '.' : '#');
        }
        buffer_char(out, '"');
    }
    json_close_list(out);
}

bool tiling_write(Call *call, const void *puzzle) {
    const RoomMaze *maze = &((const RoomPuzzle *)puzzle)->maze;
    const Geometry *geometry = &maze->geometry;
    Buffer *out = call->out;
    json_string(out, "tiling", TILING_NAMES[geometry->tiling]);
    if (geometry->tiling == TILING_CIRCLE) {
        json_int(out, "rings", geometry->rings);
    } else {
        json_int(out, "width", geometry->width);
        json_int(out, "height", geometry->height);
    }
    if (maze->graph.count < geometry->count) {
        write_mask(out, &maze->graph.shape);
    }
    if (!write_passages(call, &maze->graph)) {
        return false;
    }
    if (maze->gap_count) {
        tiling_write_rooms(out, "gaps", maze->gaps, (size_t)maze->gap_count);
    }
    if (maze->start != NO_CELL) {
        json_int(out, "start", maze->start);
    }
    if (maze->goal != NO_CELL) {
        json_int(out, "goal", maze->goal);
    }
    return true;
}

static void finish_rooms(Buffer *out, const Cell *rooms, size_t count) {
    for (size_t at = 0; at < count && !out->failed; at++) {
        json_int(out, NULL, rooms[at]);
    }
    json_close_list(out);
}

void tiling_write_rooms(Buffer *out, const char *key, const Cell *rooms, size_t count) {
    json_open_list(out, key);
    finish_rooms(out, rooms, count);
}

void tiling_write_way(Buffer *out, const RoomMaze *maze, MoveList moves, unsigned parts) {
    if (parts & TILING_PART_PATH) {
        json_open_list(out, "path");
        json_int(out, NULL, maze->start);
        finish_rooms(out, moves.items, moves.count);
    }
    if (parts & TILING_PART_MOVES) {
        tiling_write_rooms(out, "moves", moves.items, moves.count);
    }
}
