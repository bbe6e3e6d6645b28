// A map's scenarios in one request and a request each, with the map sent along or prepared, against
// Warthog's jump point searches (Harabor and others).
//
// Our time is that of whole requests: the JSON, each path found and replayed, and the reply, whose
// `include` is empty unless a row says otherwise. Warthog's is the sum that it reports for its
// searches alone, without reading the map or building the tables of JPS2+.
#include "api/maze/prepared/cache.h"
#include "tests/bench/maze/parts.h"
#include "tests/bench/maze/request.h"
#include "tests/bench/maze/scenarios.h"
#include "tests/bench/report.h"
#include "tests/support/service.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

enum { RUNS = 5, CACHE_BYTES = 256 << 20 };

#define RULES "diagonal=no_corner_cutting&time_limit_ms=60000"

// Seconds for all of a map's scenarios.
enum { SENT, PREPARED, PREPARED_WITH_PATHS, EACH_SENT, EACH_PREPARED, JPS2, JPS2_PLUS, TIME_COUNT };

static void add_ends(cJSON *object, const Scenario *scenario) {
    cJSON_AddItemToObject(
        object, "start",
        cJSON_CreateIntArray((int[]){scenario->start_row, scenario->start_col}, 2));
    cJSON_AddItemToObject(object, "goal",
                          cJSON_CreateIntArray((int[]){scenario->goal_row, scenario->goal_col}, 2));
}

static double cost_in(const cJSON *reply) {
    return cJSON_HasObjectItem(reply, "cost") ? number_in(reply, "cost") : 0;
}

// `field` is "grid" or "map". Returns the seconds, and sets the sum of the costs.
static double time_together(const ScenarioMap *map, const char *target, const char *field,
                            const char *value, double *sum) {
    cJSON *json = cJSON_CreateObject(), *queries = cJSON_AddArrayToObject(json, "queries");
    cJSON_AddStringToObject(json, field, value);
    for (int at = 0; at < map->count; at++) {
        cJSON *query = cJSON_CreateObject();
        add_ends(query, &map->scenarios[at]);
        cJSON_AddItemToArray(queries, query);
    }
    char *body = cJSON_PrintUnformatted(json);
    Timed timed = time_request(target, text_of(body), RUNS);
    const Scenario *scenario = map->scenarios;
    const cJSON *result;
    *sum = 0;
    cJSON_ArrayForEach (result, cJSON_GetObjectItem(timed.reply, "results")) {
        double published = scenario++->published_cost;
        bench_require(published < 0 || fabs(cost_in(result) - published) < 0.011,
                      "a published cost");
        *sum += cost_in(result);
    }
    cJSON_Delete(timed.reply);
    cJSON_Delete(json);
    cJSON_free(body);
    return timed.seconds;
}

// A run goes through all scenarios, so that no request finds its own data in the processor's cache.
static double time_each(const ScenarioMap *map, const char *fields, Text body, double wanted_sum) {
    double seconds[RUNS] = {0};
    for (int run = 0; run < RUNS; run++) {
        double sum = 0;
        for (const Scenario *one = map->scenarios; one < map->scenarios + map->count; one++) {
            char target[192];
            snprintf(target, sizeof target, "maze/solve?%s&include=[]&start=%d,%d&goal=%d,%d",
                     fields, one->start_row, one->start_col, one->goal_row, one->goal_col);
            Timed timed = time_request(target, body, 1);
            seconds[run] += timed.seconds;
            sum += cost_in(timed.reply);
            cJSON_Delete(timed.reply);
        }
        bench_require(fabs(sum - wanted_sum) < wanted_sum * 1e-9, "the same costs a request each");
    }
    return bench_median(seconds, RUNS);
}

static void write_for_warthog(const ScenarioMap *map, Handover *grid, Handover *scenarios) {
    char *text = NULL;
    size_t size = 0;
    FILE *out = open_memstream(&text, &size);
    fprintf(out, "type octile\nheight %d\nwidth %d\nmap\n", map->rows, map->cols);
    for (int row = 0; row < map->rows; row++) {
        for (int col = 0; col <= map->cols; col++) {
            fputc(col == map->cols ? '\n' : scenario_is_open(map, row, col) ? '.' : '@', out);
        }
    }
    fflush(out);
    *grid = hand_over((Text){text, size});
    size_t grid_size = size;
    fputs("version 1\n", out);
    for (const Scenario *one = map->scenarios; one < map->scenarios + map->count; one++) {
        fprintf(out, "0\t%s\t%d\t%d\t%d\t%d\t%d\t%d\t0\n", grid->path, map->cols, map->rows,
                one->start_col, one->start_row, one->goal_col, one->goal_row);
    }
    fclose(out);
    *scenarios = hand_over(text_skip((Text){text, size}, grid_size));
    free(text);
}

// Of its table, column 8 is the nanoseconds and 10 the cost, which is huge where there is no path.
static double time_warthog(const ScenarioMap *map, const char *algorithm, double wanted_sum) {
    Handover grid, scenarios;
    write_for_warthog(map, &grid, &scenarios);
    double seconds[RUNS];
    for (int run = 0; run < RUNS; run++) {
        double numbers[2];
        bench_run_peer(
            numbers, 2,
            "\"$WARTHOG_JPS\" --alg %s --map %s --scen %s 2>/dev/null | awk 'NR > 1 { time += $8; "
            "if ($10 < 1e9) cost += $10 } END { printf \"%%f %%f\\n\", time / 1e9, cost }'",
            algorithm, grid.path, scenarios.path);
        bench_require(fabs(numbers[1] - wanted_sum) < wanted_sum * 1e-4, "Warthog's costs");
        seconds[run] = numbers[0];
    }
    remove(grid.path);
    remove(scenarios.path);
    return bench_median(seconds, RUNS);
}

static void time_map(const ScenarioMap *map, bool has_warthog, double times[TIME_COUNT]) {
    MapCache *cache = test_service()->maps = map_cache_new(CACHE_BYTES, NULL);
    bench_require(cache != NULL, "a cache");
    Timed prepared = time_request("maze/prepare?" RULES, map->file, 1);
    const char *id = cJSON_GetStringValue(cJSON_GetObjectItem(prepared.reply, "map"));
    double bytes = (double)map_cache_stats(cache).bytes / map->rows / map->cols, sum = 0;
    char field[64];
    snprintf(field, sizeof field, "map=%s", id);
    times[PREPARED] = time_together(map, "maze/routes?include=[]", "map", id, &sum);
    times[PREPARED_WITH_PATHS] = time_together(map, "maze/routes", "map", id, &sum);
    times[SENT] = time_together(map, "maze/routes?include=[]&" RULES, "grid", map->file.data, &sum);
    times[EACH_SENT] = time_each(map, RULES, map->file, sum);
    times[EACH_PREPARED] = time_each(map, field, text_of(""), sum);
    times[JPS2] = has_warthog ? time_warthog(map, "jps2", sum) : 0;
    times[JPS2_PLUS] = has_warthog ? time_warthog(map, "jps2+", sum) : 0;
    bench_report_target(map->name, prepared.seconds <= 2 && bytes <= 64,
                        "prepared in %.2f s and %.1f bytes a cell (targets 2 and 64)",
                        prepared.seconds, bytes);
    bench_report(map->name,
                 "%d routes in a request: %.2f ms sent, %.2f prepared; a request each: %.1f µs "
                 "sent, %.1f prepared",
                 map->count, times[SENT] * 1e3, times[PREPARED] * 1e3,
                 times[EACH_SENT] / map->count * 1e6, times[EACH_PREPARED] / map->count * 1e6);
    if (has_warthog) {
        bench_report(map->name, "Warthog: JPS2 %.2f ms, JPS2+ %.2f ms", times[JPS2] * 1e3,
                     times[JPS2_PLUS] * 1e3);
    }
    cJSON_Delete(prepared.reply);
    map_cache_free(cache);
    test_service()->maps = NULL;
}

static void report_mean(const char *work, double ours, const char *peer, double theirs) {
    if (theirs > 0) {
        bench_report(work, "%.2f ms; %.2fx Warthog's %s", ours * 1e3, theirs / ours, peer);
    } else {
        bench_report(work, "%.2f ms (set WARTHOG_JPS to compare with Warthog)", ours * 1e3);
    }
}

void bench_routes(bool with_peers) {
    static ScenarioMap map;
    bool has_warthog = with_peers && getenv("WARTHOG_JPS");
    double means[TIME_COUNT] = {0};
    size_t maps = 0;
    for (; scenarios_load(maps, &map); maps++) {
        double times[TIME_COUNT];
        time_map(&map, has_warthog, times);
        for (int at = 0; at < TIME_COUNT; at++) {
            means[at] += log(times[at]);
        }
        free((void *)map.file.data);
    }
    for (int at = 0; at < TIME_COUNT; at++) {
        means[at] = exp(means[at] / (double)maps);
    }
    const char *work = "geometric mean: one request, prepared";
    if (has_warthog && map.scenarios[0].published_cost >= 0) {
        bench_report_ratio(work, means[PREPARED], "Warthog's JPS2+", means[JPS2_PLUS], 12);
    } else {
        report_mean(work, means[PREPARED], "JPS2+", means[JPS2_PLUS]);
    }
    report_mean("  the same, with path and moves", means[PREPARED_WITH_PATHS], "JPS2+",
                means[JPS2_PLUS]);
    report_mean("  one request, the map sent with it", means[SENT], "JPS2+", means[JPS2_PLUS]);
    report_mean("  a request each, prepared", means[EACH_PREPARED], "JPS2+", means[JPS2_PLUS]);
    report_mean("  a request each, the map sent with it", means[EACH_SENT], "JPS2", means[JPS2]);
}
