// All scenarios of a map in one `routes` request, against two pathfinding libraries.
//
// Our time has everything: the JSON, the map's text, its preparation, and each path found and
// replayed. A peer's has only its searches. A peer runs every Nth scenario, from the middle of each
// run of N, and its time is scaled up to them all.
#include "tests/bench/maze/parts.h"
#include "tests/bench/maze/request.h"
#include "tests/bench/maze/scenarios.h"
#include "tests/bench/report.h"

#include <libtcod/path.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

enum { RUNS = 5, TCOD_THINNING = 4, NODE_THINNING = 16 };

static cJSON *cell_json(int row, int col) {
    return cJSON_CreateIntArray((int[]){row, col}, 2);
}

// PathFinding.js reads the same, with the header left off.
static char *request_body(const ScenarioMap *map, const char *grid, int thinning) {
    cJSON *body = cJSON_CreateObject();
    cJSON_AddStringToObject(body, "grid", grid);
    cJSON *queries = cJSON_AddArrayToObject(body, "queries");
    for (int at = thinning / 2; at < map->count; at += thinning) {
        const Scenario *scenario = &map->scenarios[at];
        cJSON *query = cJSON_CreateObject();
        cJSON_AddItemToObject(query, "start", cell_json(scenario->start_row, scenario->start_col));
        cJSON_AddItemToObject(query, "goal", cell_json(scenario->goal_row, scenario->goal_col));
        cJSON_AddItemToArray(queries, query);
    }
    char *text = cJSON_PrintUnformatted(body);
    cJSON_Delete(body);
    return text;
}

static double time_ours(const ScenarioMap *map, double *costs) {
    char *body = request_body(map, map->file.data, 1);
    Timed timed =
        time_request("maze/routes?diagonal=no_corner_cutting&include=[]&time_limit_ms=60000",
                     text_of(body), RUNS);
    const cJSON *results = cJSON_GetObjectItem(timed.reply, "results");
    for (int at = 0; at < map->count; at++) {
        const cJSON *result = cJSON_GetArrayItem(results, at);
        double published = map->scenarios[at].published_cost;
        costs[at] = cJSON_HasObjectItem(result, "cost") ? number_in(result, "cost") : 0;
        bench_require(published < 0 || fabs(costs[at] - published) < 0.011, "a published cost");
    }
    cJSON_Delete(timed.reply);
    cJSON_free(body);
    return timed.seconds;
}

// Checks a peer's sum of costs against ours, and returns what scales its time to all scenarios.
static double check_sample(const ScenarioMap *map, const double *costs, int thinning, double sum) {
    int count = 0;
    double ours = 0;
    for (int at = thinning / 2; at < map->count; at += thinning, count++) {
        ours += costs[at];
    }
    bench_require(sum >= ours * (1 - 1e-9) && sum <= ours * 1.001, "a peer's costs");
    return (double)map->count / count;
}

static float tcod_step_cost(int from_col, int from_row, int col, int row, void *map) {
    return scenario_is_open(map, row, col) && scenario_is_open(map, from_row, col) &&
                   scenario_is_open(map, row, from_col)
               ? 1.0F
               : 0.0F;
}

static double tcod_cost(TCOD_path_t path, const Scenario *scenario) {
    int col = scenario->start_col, row = scenario->start_row;
    double cost = 0;
    if (TCOD_path_compute(path, col, row, scenario->goal_col, scenario->goal_row)) {
        for (int next_col, next_row; TCOD_path_walk(path, &next_col, &next_row, false);) {
            cost += next_col != col && next_row != row ? M_SQRT2 : 1;
            col = next_col;
            row = next_row;
        }
    }
    return cost;
}

static double time_tcod(ScenarioMap *map, const double *costs) {
    TCOD_path_t path =
        TCOD_path_new_using_function(map->cols, map->rows, tcod_step_cost, map, (float)M_SQRT2);
    double started = bench_seconds(), sum = 0;
    for (int at = TCOD_THINNING / 2; at < map->count; at += TCOD_THINNING) {
        sum += tcod_cost(path, &map->scenarios[at]);
    }
    double seconds = bench_seconds() - started;
    TCOD_path_delete(path);
    return seconds * check_sample(map, costs, TCOD_THINNING, sum);
}

// The library needs a fresh copy of its grid for each search; `searching` leaves that out.
static double time_node(const ScenarioMap *map, const double *costs, double *searching) {
    char *body = request_body(map, map->cells, NODE_THINNING);
    Handover file = hand_over(text_of(body));
    double numbers[3];
    bench_run_peer(numbers, 3, "node tests/bench/maze/pathfinding.js %s", file.path);
    remove(file.path);
    cJSON_free(body);
    double scale = check_sample(map, costs, NODE_THINNING, numbers[0]);
    *searching = numbers[1] * scale;
    return (numbers[1] + numbers[2]) * scale;
}

void bench_routes(bool with_peers) {
    static ScenarioMap map;
    double costs[MOST_SCENARIOS] = {0};
    struct {
        double ours, tcod, node, node_searching;
    } logs = {0};
    size_t maps = 0;
    for (; scenarios_load(maps, &map); maps++) {
        double ours = time_ours(&map, costs);
        if (with_peers) {
            double tcod = time_tcod(&map, costs), searching = 0;
            double node = time_node(&map, costs, &searching);
            bench_report(map.name, "%d queries in %.2f ms; libtcod %.0fx; PathFinding.js %.0fx",
                         map.count, ours * 1e3, tcod / ours, node / ours);
            logs.ours += log(ours);
            logs.tcod += log(tcod);
            logs.node += log(node);
            logs.node_searching += log(searching);
        } else {
            bench_report(map.name, "%d queries in %.2f ms", map.count, ours * 1e3);
        }
        free((void *)map.file.data);
    }
    if (!with_peers) {
        return;
    }
    const char *work = "routes, geometric mean of the maps";
    double count = (double)maps, ours = exp(logs.ours / count);
    double tcod = exp(logs.tcod / count), node = exp(logs.node / count);
    if (map.scenarios[0].published_cost < 0) {
        bench_report(work,
                     "libtcod %.0fx; PathFinding.js %.0fx (the targets need the MovingAI maps in "
                     "BENCH_DATA)",
                     tcod / ours, node / ours);
        return;
    }
    bench_report_ratio(work, ours, "libtcod's A* (1 scenario in 4, scaled)", tcod, 100);
    bench_report_ratio(work, ours, "PathFinding.js (1 scenario in 16, scaled)", node, 300);
    bench_report(work, "%.1fx PathFinding.js without the copies of its grid",
                 exp(logs.node_searching / count) / ours);
}
