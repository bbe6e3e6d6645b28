// Maze generation and the reading of grids, through the whole operation. ARGS may name a part:
// "peer", "growth" or "reading".
#include "api/call.h"
#include "solver/maze/generate/algorithms/algorithms.h"
#include "tests/bench/report.h"
#include "tests/support/service.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

enum { SIDE = 1000, TENTH_SIDE = 316, GRID_SIDE = 2 * SIDE + 1, MOST_RUNS = 15, TARGET = 15 };

static const double MOST_SECONDS = 1;

// The least time of several runs. `reply` is that of the last.
static double time_request(const char *target, Text body, Reply *reply) {
    double least = INFINITY, total = 0;
    for (int run = 0; run < MOST_RUNS && total < MOST_SECONDS; run++) {
        QueryField query[MOST_QUERY_FIELDS];
        Request request = test_request(target, body, query);
        reply_free(reply);
        const Service *service = test_service();
        double before = bench_seconds();
        bool is_answered = api_run(service, &request, reply);
        double seconds = bench_seconds() - before;
        bench_require(is_answered && reply->http_status == 200, target);
        least = fmin(least, seconds);
        total += seconds;
    }
    return least;
}

static double time_generation(const char *algorithm, int side, Reply *reply) {
    char body[160];
    snprintf(body, sizeof body,
             "{\"algorithm\":\"%s\",\"width\":%d,\"height\":%d,\"seed\":1,\"time_limit_ms\":60000}",
             algorithm, side, side);
    return time_request("maze/generate", text_of(body), reply);
}

static double count_open_cells(const Reply *reply) {
    double open = 0;
    for (const char *at = reply_body(reply).data; *at != ']'; at++) {
        open += *at == '.';
    }
    return open;
}

static void compare_with_peer(void) {
    double peer[2];
    bench_run_peer(peer, 2, "node tests/bench/generate/rot_eller.js %d", SIDE);
    for (Names algorithm = NAMES("eller", "backtracker"); *algorithm; algorithm++) {
        Reply reply = {0};
        double seconds = time_generation(*algorithm, SIDE, &reply);
        bench_require(count_open_cells(&reply) == peer[1], "both make a perfect maze of this size");
        reply_free(&reply);
        char work[96];
        snprintf(work, sizeof work, "1000x1000 rooms by %s, measured and written", *algorithm);
        bench_report_ratio(work, seconds, "rot-js EllerMaze", peer[0], TARGET);
    }
}

static void show_growth(void) {
    for (Names algorithm = MAZE_CARVER_NAMES; *algorithm; algorithm++) {
        Reply reply = {0};
        double small = time_generation(*algorithm, TENTH_SIDE, &reply);
        double large = time_generation(*algorithm, SIDE, &reply);
        reply_free(&reply);
        bench_report(*algorithm, "0.1 million rooms %.3g ms; 1 million %.4g ms; %.1fx", small * 1e3,
                     large * 1e3, large / small);
    }
}

// The rows of a generated maze as a file. A search that starts at its goal adds little.
static void time_reading(const char *form, const char *open, const char *wall, const Reply *maze) {
    char *text = NULL;
    size_t size = 0;
    FILE *file = open_memstream(&text, &size);
    for (const char *at = strchr(reply_body(maze).data, '['); *at != ']'; at++) {
        fputs(*at == '.' ? open : *at == '#' ? wall : *at == ',' ? "\n" : "", file);
    }
    fclose(file);
    Reply reply = {0};
    double seconds = time_request("snake/solve?body=[[1,1]]&goal=1,1", (Text){text, size}, &reply);
    bench_report(form, "%.3g ms to read %dx%d cells", seconds * 1e3, GRID_SIDE, GRID_SIDE);
    reply_free(&reply);
    free(text);
}

static void show_reading(void) {
    Reply maze = {0};
    time_generation("eller", SIDE, &maze);
    time_reading("'#' and '.'", ".", "#", &maze);
    time_reading("'#' and spaces", " ", "#", &maze);
    time_reading("block characters", ".", "█", &maze);
    time_reading("digits and commas", "0,", "1,", &maze);
    reply_free(&maze);
}

int main(int argc, char **argv) {
    const char *part = argc > 1 ? argv[1] : NULL;
    if (!part || strcmp(part, "peer") == 0) {
        compare_with_peer();
    }
    if (!part || strcmp(part, "growth") == 0) {
        show_growth();
    }
    if (!part || strcmp(part, "reading") == 0) {
        show_reading();
    }
    return 0;
}
