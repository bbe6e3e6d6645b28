// What each rule of movement costs, beside our own `astar` without it, and terrain beside libtcod.
// Waypoints may lie anywhere, so their plain search is one across the whole map, by `dijkstra`.
// Our times are of whole requests. ARGS may name one row by its first word.
#include "solver/core/macros.h"
#include "solver/maze/solve.h"
#include "tests/bench/maze/request.h"
#include "tests/bench/movement/maps.h"
#include "tests/bench/report.h"

#include <libtcod/path.h>
#include <math.h>
#include <stdio.h>
#include <string.h>

enum { RUNS = 3 };

#define ASTAR "{\"algorithm\": \"astar\""
#define DIAGONAL ", \"diagonal\": \"no_corner_cutting\""

typedef struct {
    const char *name;
    const char *plain, *ruled; // the fields of each request
    void (*add)(GameMap *map, cJSON *request);
    bool is_one_trip; // from corner to corner; else the map's queries, as `routes`
    double most_ratio;
} Row;

static cJSON *add_object(cJSON *list, const char *name, Square square) {
    cJSON *item = cJSON_CreateObject();
    cJSON_AddItemToObject(item, name, square_json(square));
    cJSON_AddItemToArray(list, item);
    return item;
}

static void add_one_way(GameMap *map, cJSON *request) {
    static const char *const moves[] = {"UDL", "UDR", "ULR", "DLR"};
    cJSON *list = cJSON_AddArrayToObject(request, "one_way");
    for (int at = 0; at < SIDE * SIDE; at += 251) {
        cJSON_AddStringToObject(add_object(list, "cell", (Square){at / SIDE, at % SIDE}), "moves",
                                moves[rng_below(&map->rng, 4)]);
    }
}

static void add_portals(GameMap *map, cJSON *request) {
    cJSON *list = cJSON_AddArrayToObject(request, "portals");
    for (int at = 0; at < 4; at++) {
        cJSON *portal = add_object(list, "from", game_map_open_square(map));
        cJSON_AddItemToObject(portal, "to", square_json(game_map_open_square(map)));
        cJSON_AddTrueToObject(portal, "both_ways");
    }
}

static void add_visit(GameMap *map, cJSON *request) {
    cJSON *list = cJSON_AddArrayToObject(request, "visit");
    for (int at = 0; at < 10; at++) {
        cJSON_AddItemToArray(list, square_json(map->ends[at][0]));
    }
}

static void measure_from_start(const GameMap *map, int distances[SIDE][SIDE]) {
    cJSON *request = game_map_request(map, "{}");
    cJSON_AddItemToObject(request, "goal", square_json(map->corners[0]));
    cJSON *reply = send_request("distances", request, 1, &(double){0});
    const cJSON *row = cJSON_GetObjectItem(reply, "distances")->child;
    for (int at = 0; row; row = row->next, at++) {
        int *next = distances[at];
        for (const cJSON *cell = row->child; cell; cell = cell->next) {
            *next++ = cJSON_IsNull(cell) ? SIDE * SIDE : cell->valueint;
        }
    }
    cJSON_Delete(reply);
}

// Eight rings of doors lie around the start, and each one's key anywhere inside it. So every key is
// needed, and several may be had in any order.
static void add_doors(GameMap *map, cJSON *request) {
    enum { KEYS = 8 };
    static int distances[SIDE][SIDE];
    measure_from_start(map, distances);
    cJSON *list = cJSON_AddArrayToObject(request, "doors");
    for (int ring = 1; ring <= KEYS; ring++) {
        int radius = distances[map->corners[1].row][map->corners[1].col] * ring / (KEYS + 1);
        Square key;
        do {
            key = game_map_open_square(map);
        } while (distances[key.row][key.col] >= radius);
        for (int at = 0; at < SIDE * SIDE; at++) {
            if (distances[at / SIDE][at % SIDE] == radius) {
                cJSON_AddItemToObject(add_object(list, "cell", (Square){at / SIDE, at % SIDE}),
                                      "key", square_json(key));
            }
        }
    }
}

// Of the first `count` queries, or with 0 of one trip. Returns the seconds, and the sum of the
// costs.
static double time_paths(const GameMap *map, cJSON *request, int count, double *sum) {
    bool is_one_trip = count == 0;
    cJSON_AddArrayToObject(request, "include");
    if (is_one_trip) {
        cJSON_AddItemToObject(request, "start", square_json(map->corners[0]));
        cJSON_AddItemToObject(request, "goal", square_json(map->corners[1]));
    }
    cJSON *queries = is_one_trip ? NULL : cJSON_AddArrayToObject(request, "queries");
    for (int at = 0; at < count; at++) {
        cJSON_AddItemToObject(add_object(queries, "start", map->ends[at][0]), "goal",
                              square_json(map->ends[at][1]));
    }
    double seconds = 0;
    cJSON *reply = send_request(is_one_trip ? "solve" : "routes", request,
                                count > FEW_QUERIES ? 1 : RUNS, &seconds);
    *sum = is_one_trip ? number_in(reply, "cost") : 0;
    const cJSON *result;
    cJSON_ArrayForEach (result, cJSON_GetObjectItem(reply, "results")) {
        bench_require(strcmp(cJSON_GetObjectItem(result, "status")->valuestring, "gave_up") != 0,
                      "a verdict");
        *sum += cJSON_HasObjectItem(result, "cost") ? number_in(result, "cost") : 0;
    }
    cJSON_Delete(reply);
    return seconds;
}

static void bench_row(const Row *row, GameMap *maps) {
    double product = 1, sum = 0;
    int count = row->is_one_trip ? 0 : FEW_QUERIES;
    char parts[128] = "";
    for (int at = 0; at < MAP_COUNT; at++) {
        GameMap *map = &maps[at];
        cJSON *request = game_map_request(map, row->ruled);
        map->rng = rng_from(1);
        if (row->add) {
            row->add(map, request);
        }
        double ratio = time_paths(map, request, count, &sum) /
                       time_paths(map, game_map_request(map, row->plain), count, &sum);
        product *= ratio;
        size_t used = strlen(parts);
        snprintf(parts + used, sizeof parts - used, "%s%s %.1f", at ? ", " : "", map->name, ratio);
    }
    double mean = pow(product, 1.0 / MAP_COUNT);
    bench_report_target(row->name, mean <= row->most_ratio,
                        "%.1fx the time without it, at most %gx (%s)", mean, row->most_ratio,
                        parts);
}

// All that a search holds, the grid too, where no heuristic spares it any cell.
static void bench_turn_memory(const GameMap *map, DiagonalRule diagonal) {
    Context context;
    Grid grid;
    context_init(&context);
    bench_require(grid_create(&context, 1, SIDE, SIDE, false, &grid), "a grid");
    for (int at = 0; at < SIDE * SIDE; at++) {
        grid.walls[grid_cell(&grid, at / SIDE, at % SIDE)] =
            map->cells[at / SIDE][at % SIDE] == '#';
    }
    Maze maze = maze_of(grid);
    maze.diagonal = diagonal;
    maze.rules = (MazeRules){.turn_cost = 3, .fewest_turns = true};
    maze.start = grid_cell(&grid, map->corners[0].row, map->corners[0].col);
    maze.goals = &(Cell){grid_cell(&grid, map->corners[1].row, map->corners[1].col)};
    maze.goal_count = 1;
    MazeSolution solution = maze_solve(&context, &maze, (MazeOptions){.algorithm = MAZE_DIJKSTRA});
    bench_require(solution.verdict.optimal, "a path with turns");
    double bytes = (double)context.arena.peak / (SIDE * SIDE);
    bench_report_target(diagonal ? "memory for turns, with diagonals" : "memory for turns",
                        bytes <= 64, "%.1f bytes a cell; at most 64", bytes);
    context_free(&context);
}

static float tcod_step_cost(int from_col, int from_row, int col, int row, void *data) {
    const GameMap *map = data;
    bool cuts_corner = map->cells[from_row][col] == '#' || map->cells[row][from_col] == '#';
    return cuts_corner ? 0 : (float)terrain_cost(map->cells[row][col]);
}

// Only its searches are timed.
static double time_tcod(GameMap *map, double *sum) {
    TCOD_path_t path =
        TCOD_path_new_using_function(SIDE, SIDE, tcod_step_cost, map, (float)M_SQRT2);
    double started = bench_seconds();
    *sum = 0;
    for (int at = 0; at < FEW_QUERIES; at++) {
        Square last = map->ends[at][0], goal = map->ends[at][1], next;
        bench_require(TCOD_path_compute(path, last.col, last.row, goal.col, goal.row), "a path");
        for (; TCOD_path_walk(path, &next.col, &next.row, false); last = next) {
            *sum += terrain_cost(map->cells[next.row][next.col]) *
                    (next.col != last.col && next.row != last.row ? M_SQRT2 : 1);
        }
    }
    double seconds = bench_seconds() - started;
    TCOD_path_delete(path);
    return seconds;
}

// Few queries are plain searches, and many repay the router's landmarks. libtcod's time for many is
// that of the few, scaled up.
static void bench_terrain(GameMap *maps) {
    const char *fields = "{\"terrain\": " TERRAIN DIAGONAL "}";
    double few = 1, many = 1, theirs = 1, share = 1.0 / MAP_COUNT;
    for (GameMap *map = maps; map < maps + MAP_COUNT; map++) {
        double our_sum = 0, their_sum = 0;
        map->rng = rng_from(2);
        game_map_add_terrain(map);
        many *= time_paths(map, game_map_request(map, fields), QUERY_COUNT, &our_sum);
        few *= time_paths(map, game_map_request(map, fields), FEW_QUERIES, &our_sum);
        theirs *= time_tcod(map, &their_sum);
        bench_require(their_sum >= our_sum * (1 - 1e-9) && their_sum <= our_sum * 1.01,
                      "libtcod's costs");
    }
    bench_report_ratio("terrain, 24 routes", pow(few, share), "libtcod's A*", pow(theirs, share),
                       5);
    bench_report_ratio("terrain, 400 routes", pow(many, share), "libtcod's A* (24 of them, scaled)",
                       pow(theirs, share) * QUERY_COUNT / FEW_QUERIES, 5);
}

static bool is_wanted(const char *only, const char *name) {
    return !only || strncmp(name, only, strlen(only)) == 0;
}

int main(int argc, char **argv) {
    static const Row rows[] = {
        {"hex", ASTAR "}", "{\"hex\": \"odd_r\"}", NULL, false, 2},
        {"wrap", ASTAR "}", "{\"wrap\": true}", NULL, false, 2},
        {"unit_size", ASTAR "}", ASTAR ", \"unit_size\": 2}", NULL, false, 2},
        {"one_way", ASTAR "}", "{}", add_one_way, false, 2},
        {"portals", ASTAR "}", "{}", add_portals, false, 2},
        {"turn_cost", ASTAR "}", "{\"turn_cost\": 2}", NULL, false, 8},
        {"turn_cost, with diagonals", ASTAR DIAGONAL "}", "{\"turn_cost\": 2" DIAGONAL "}", NULL,
         false, 8},
        {"fewest_turns", ASTAR "}", "{\"fewest_turns\": true}", NULL, false, 8},
        {"fewest_turns, with diagonals", ASTAR DIAGONAL "}", "{\"fewest_turns\": true" DIAGONAL "}",
         NULL, false, 8},
        {"visit, 10 cells", "{\"algorithm\": \"dijkstra\"}", "{}", add_visit, true, 25},
        {"doors, 8 keys", "{\"algorithm\": \"dijkstra\"}", "{}", add_doors, true, 25},
    };
    static GameMap maps[MAP_COUNT];
    const char *only = argc > 1 ? argv[1] : NULL;
    for (int at = 0; at < MAP_COUNT; at++) {
        game_map_make(at, &maps[at]);
    }
    for (size_t at = 0; at < COUNT_OF(rows); at++) {
        if (is_wanted(only, rows[at].name)) {
            bench_row(&rows[at], maps);
        }
    }
    if (is_wanted(only, "memory")) {
        bench_turn_memory(&maps[MAP_COUNT - 1], DIAGONAL_NEVER);
        bench_turn_memory(&maps[MAP_COUNT - 1], DIAGONAL_NO_CORNER_CUTTING);
    }
    if (is_wanted(only, "terrain")) {
        bench_terrain(maps);
    }
    return 0;
}
