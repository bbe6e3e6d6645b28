// Maze generation and the reading of grids, through the whole operation. ARGS may name a part:
// "peer", "growth", "tilings", "shaping" or "reading".
#include "api/call.h"
#include "solver/maze/generate/algorithms/algorithms.h"
#include "solver/maze/rooms/geometry.h"
#include "tests/bench/report.h"
#include "tests/support/service.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

enum { SIDE = 1000, TENTH_SIDE = 316, GRID_SIDE = 2 * SIDE + 1, MOST_RUNS = 15, TARGET = 15 };

static const double MOST_SECONDS = 0.5;
static int most_runs = MOST_RUNS;

// The least time of several runs. `reply` is that of the last.
static double time_request(const char *target, Text body, Reply *reply) {
    double least = INFINITY, total = 0;
    for (int run = 0; run < most_runs && total < MOST_SECONDS; run++) {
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

static double time_fields(Reply *reply, const char *format, ...) PRINTF_LIKE(2, 3);

// The fields are written as a query.
static double time_fields(Reply *reply, const char *format, ...) {
    char target[200] = "maze/generate?time_limit_ms=60000&";
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(target + strlen(target), sizeof target - strlen(target), format, arguments);
    va_end(arguments);
    return time_request(target, text_of(""), reply);
}

static double time_generation(const char *algorithm, int side, Reply *reply) {
    return time_fields(reply, "algorithm=%s&width=%d&seed=1", algorithm, side);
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

static double count_passages(const Reply *reply) {
    double pairs = -1;
    Text body = reply_body(reply);
    for (size_t at = 0; at < body.size; at++) {
        pairs += body.data[at] == '[';
    }
    return pairs;
}

// The mean over a few seeds, since the length of a random walk varies widely.
static double time_seeds(const char *algorithm, const char *tiling, Reply *reply) {
    enum { RINGS = 574, SEEDS = 4 };
    bool is_circle = strcmp(tiling, "circle") == 0;
    double total = 0;
    for (int seed = 1; seed <= SEEDS; seed++) {
        total += time_fields(reply, "algorithm=%s&tiling=%s&%s=%d&seed=%d", algorithm, tiling,
                             is_circle ? "rings" : "width", is_circle ? RINGS : SIDE, seed);
    }
    return total / SEEDS;
}

// A circle has about a million rooms, so the times are compared a room.
static void compare_tilings(void) {
    enum { MOST_RATIO = 5 };
    most_runs = 2;
    for (Names algorithm = NAMES("backtracker", "kruskal", "wilson"); *algorithm; algorithm++) {
        Reply reply = {0};
        double square = time_seeds(*algorithm, "square", &reply) / (SIDE * SIDE);
        for (Names tiling = TILING_NAMES + 1; *tiling; tiling++) {
            double seconds = time_seeds(*algorithm, *tiling, &reply);
            double rooms = count_passages(&reply) + 1, ratio = seconds / rooms / square;
            char work[64];
            snprintf(work, sizeof work, "%s by %s", *tiling, *algorithm);
            bench_report_target(
                work, ratio <= MOST_RATIO,
                "%.0f rooms %.3g ms; %.2fx the time of square ones, against at most %dx", rooms,
                seconds * 1e3, ratio, MOST_RATIO);
        }
        reply_free(&reply);
    }
    most_runs = MOST_RUNS;
}

// One run a seed, since it is the slowest seed that matters.
static void show_grades(const char *tiling) {
    enum { SEEDS = 20, GRADES = 10, MOST_MS = 50 };
    double most = 0, total = 0;
    most_runs = 1;
    for (int run = 0; run < SEEDS * GRADES; run++) {
        Reply reply = {0};
        double seconds = time_fields(&reply, "tiling=%s&%s&difficulty=%d&seed=%d", tiling,
                                     strcmp(tiling, "circle") == 0 ? "rings=11" : "width=20",
                                     1 + run % GRADES, run);
        reply_free(&reply);
        most = fmax(most, seconds);
        total += seconds;
    }
    char work[64];
    snprintf(work, sizeof work, "graded 20x20, %s", tiling);
    bench_report_target(work, most * 1e3 <= MOST_MS,
                        "mean %.2g ms, most %.3g ms, against at most %d ms",
                        total * 1e3 / (SEEDS * GRADES), most * 1e3, MOST_MS);
}

static void show_shaping(void) {
    for (Names tiling = TILING_NAMES; *tiling; tiling++) {
        show_grades(*tiling);
    }
    for (Names fields =
             NAMES("width=100&difficulty=1", "width=300&difficulty=1", "width=100&difficulty=10",
                   "width=300&difficulty=10", "width=1000&steps=3996", "width=1000&steps=400000");
         *fields; fields++) {
        Reply reply = {0};
        bench_report(*fields, "%.4g ms", time_fields(&reply, "%s&seed=1", *fields) * 1e3);
        reply_free(&reply);
    }
    most_runs = MOST_RUNS;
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
    if (!part || strcmp(part, "tilings") == 0) {
        compare_tilings();
    }
    if (!part || strcmp(part, "shaping") == 0) {
        show_shaping();
    }
    if (!part || strcmp(part, "reading") == 0) {
        show_reading();
    }
    return 0;
}
