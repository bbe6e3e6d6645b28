// Seeded game maps of 512 by 512 cells, on which a unit two cells wide gets nearly everywhere.
#pragma once

#include "solver/core/rng.h"

#include <cJSON.h>

enum { SIDE = 512, MAP_COUNT = 4, FEW_QUERIES = 24, QUERY_COUNT = 400 };

typedef struct {
    int row, col;
} Square;

typedef struct {
    const char *name;
    char cells[SIDE][SIDE + 1]; // rows of '#' and '.'
    Square ends[QUERY_COUNT][2];
    Square corners[2]; // the first and last cells that the wide unit reaches
    Rng rng;
} GameMap;

void game_map_make(int index, GameMap *map);

// Covers parts of the ground with the characters of TERRAIN.
void game_map_add_terrain(GameMap *map);
#define TERRAIN "{\"f\": 2, \"h\": 3, \"~\": 5}"
double terrain_cost(char cell);

Square game_map_open_square(GameMap *map);

cJSON *square_json(Square square);

// A request's body, with the map's `grid` added to these fields. Delete it.
cJSON *game_map_request(const GameMap *map, const char *fields);

// Sends it and deletes it. Delete the reply too.
cJSON *send_request(const char *operation, cJSON *request, int runs, double *seconds);
