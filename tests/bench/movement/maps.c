#include "tests/bench/movement/maps.h"

#include "tests/bench/maze/request.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static int below(GameMap *map, int bound) {
    return (int)rng_below(&map->rng, (uint32_t)bound);
}

// Sets those cells of a box that are not `kept`.
static void paint(GameMap *map, Square corner, int rows, int cols, char mark, char kept) {
    for (int row = corner.row; row < corner.row + rows && row < SIDE; row++) {
        for (int col = corner.col; col < corner.col + cols && col < SIDE; col++) {
            map->cells[row][col] = (char)(map->cells[row][col] == kept ? kept : mark);
        }
    }
}

static void scatter(GameMap *map, int count, int least, int most, char mark) {
    for (; count; count--) {
        int row = below(map, SIDE), col = below(map, SIDE);
        int rows = least + below(map, most - least + 1);
        paint(map, (Square){row, col}, rows, least + below(map, most - least + 1), mark, '#');
    }
}

static void build_rooms(GameMap *map) {
    enum { PITCH = 16, DOORWAY = 3 };
    for (int row = 0; row < SIDE; row += PITCH) {
        for (int col = 0; col < SIDE; col += PITCH) {
            paint(map, (Square){row, col}, 1, PITCH, '#', 0);
            paint(map, (Square){row, col}, PITCH, 1, '#', 0);
            if (below(map, 5)) {
                paint(map, (Square){row, col + 1 + below(map, PITCH - DOORWAY)}, 1, DOORWAY, '.',
                      0);
            }
            if (below(map, 5)) {
                paint(map, (Square){row + 1 + below(map, PITCH - DOORWAY), col}, DOORWAY, 1, '.',
                      0);
            }
        }
    }
}

// A maze of rooms with a few loops, its corridors two cells wide.
static void build_maze(GameMap *map) {
    enum { ROOMS = 170, SOURCE_SIDE = 2 * ROOMS + 1 };
    Generated maze =
        generate_maze("{\"width\": 170, \"height\": 170, \"braid\": 0.1, \"seed\": 1}");
    for (int at = 0; at < SIDE * SIDE; at++) {
        int row = at / SIDE, col = at % SIDE;
        int from_row = row / 3 * 2 + (row % 3 > 0), from_col = col / 3 * 2 + (col % 3 > 0);
        bool is_inside = from_row < SOURCE_SIDE && from_col < SOURCE_SIDE;
        map->cells[row][col] =
            (char)(is_inside ? maze.text.data[from_row * (SOURCE_SIDE + 1) + from_col] : '#');
    }
    free((void *)maze.text.data);
}

static Square square_of(const cJSON *cell) {
    return (Square){cell->child->valueint, cell->child->next->valueint};
}

// From the cells that the wide unit reaches, where that is much of the map.
static void choose_ends(GameMap *map) {
    cJSON *reply = NULL;
    const cJSON *cells = NULL;
    do {
        cJSON_Delete(reply);
        cJSON *request = game_map_request(map, "{\"unit_size\": 2}");
        cJSON_AddItemToObject(request, "start", square_json(game_map_open_square(map)));
        reply = send_request("reach", request, 1, &(double){0});
        cells = cJSON_GetObjectItem(reply, "cells");
    } while (cJSON_GetArraySize(cells) < SIDE * SIDE / 8);
    int count = cJSON_GetArraySize(cells);
    static Square squares[SIDE * SIDE];
    Square *next = squares;
    for (const cJSON *cell = cells->child; cell; cell = cell->next) {
        *next++ = square_of(cell);
    }
    for (int at = 0; at < 2 * QUERY_COUNT; at++) {
        map->ends[at / 2][at % 2] = squares[below(map, count)];
    }
    map->corners[0] = squares[0];
    map->corners[1] = squares[count - 1];
    cJSON_Delete(reply);
}

void game_map_make(int index, GameMap *map) {
    static const char *const names[MAP_COUNT] = {"town", "rooms", "maze", "forest"};
    map->name = names[index];
    map->rng = rng_from((uint64_t)index);
    for (int row = 0; row < SIDE; row++) {
        memset(map->cells[row], '.', SIDE);
    }
    if (index == 0) {
        scatter(map, 260, 6, 30, '#');
    } else if (index == 1) {
        build_rooms(map);
    } else if (index == 2) {
        build_maze(map);
    } else {
        scatter(map, SIDE * SIDE / 10, 1, 1, '#');
    }
    choose_ends(map);
}

void game_map_add_terrain(GameMap *map) {
    for (const char *mark = "fh~"; *mark; mark++) {
        scatter(map, 120, 6, 40, *mark);
    }
}

double terrain_cost(char cell) {
    return cell == '#' ? 0 : cell == 'f' ? 2 : cell == 'h' ? 3 : cell == '~' ? 5 : 1;
}

Square game_map_open_square(GameMap *map) {
    for (;;) {
        int row = below(map, SIDE), col = below(map, SIDE);
        if (map->cells[row][col] != '#') {
            return (Square){row, col};
        }
    }
}

cJSON *square_json(Square square) {
    return cJSON_CreateIntArray((int[]){square.row, square.col}, 2);
}

cJSON *game_map_request(const GameMap *map, const char *fields) {
    cJSON *request = cJSON_Parse(fields), *grid = cJSON_AddArrayToObject(request, "grid");
    for (int row = 0; row < SIDE; row++) {
        cJSON_AddItemToArray(grid, cJSON_CreateString(map->cells[row]));
    }
    return request;
}

cJSON *send_request(const char *operation, cJSON *request, int runs, double *seconds) {
    char target[64], *body = cJSON_PrintUnformatted(request);
    snprintf(target, sizeof target, "maze/%s?time_limit_ms=60000", operation);
    Timed timed = time_request(target, text_of(body), runs);
    cJSON_free(body);
    cJSON_Delete(request);
    *seconds = timed.seconds;
    return timed.reply;
}
