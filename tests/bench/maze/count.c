// Counting on an open 12x12, against the textbook's frontier DP: a cell at a time, with the pieces
// of path that cross the frontier written as brackets, in a hash map with chaining.
#include "tests/bench/maze/parts.h"
#include "tests/bench/maze/request.h"
#include "tests/bench/report.h"

#include <math.h>
#include <stdlib.h>

enum { SIDE = 12, RUNS = 3, BUCKETS = 262139, MOST_STATES = 1 << 18 };
enum { EMPTY, OPENS, CLOSES };

typedef unsigned __int128 Count;

typedef struct {
    int heads[BUCKETS], size;
    struct {
        uint32_t state;
        int next;
        Count count;
    } entries[MOST_STATES];
} Map;

static void map_clear(Map *map) {
    memset(map->heads, -1, sizeof map->heads);
    map->size = 0;
}

static void map_add(Map *map, uint32_t state, Count count) {
    int *head = &map->heads[state % BUCKETS], at = *head;
    while (at >= 0 && map->entries[at].state != state) {
        at = map->entries[at].next;
    }
    if (at < 0) {
        at = map->size++;
        map->entries[at].state = state;
        map->entries[at].count = 0;
        map->entries[at].next = *head;
        *head = at;
    }
    map->entries[at].count += count;
}

static uint32_t plug(uint32_t state, int at) {
    return state >> 2 * at & 3;
}

static uint32_t with_plug(uint32_t state, int at, uint32_t kind) {
    return (state & ~(3U << 2 * at)) | kind << 2 * at;
}

// The start's piece opens and never closes, so its partner is past the end.
static int partner(uint32_t state, int at) {
    int direction = plug(state, at) == OPENS ? 1 : -1;
    for (int depth = direction; depth && at <= SIDE && at + direction >= 0;) {
        at += direction;
        depth += (plug(state, at) == OPENS) - (plug(state, at) == CLOSES);
    }
    return at;
}

static void take_cell(Map *next, uint32_t state, Count count, int row, int col) {
    uint32_t left = plug(state, col), up = plug(state, col + 1);
    uint32_t rest = with_plug(with_plug(state, col, EMPTY), col + 1, EMPTY);
    bool may_go_down = row + 1 < SIDE, may_go_right = col + 1 < SIDE;
    if (!left && !up) {
        map_add(next, rest, count);
        if (may_go_down && may_go_right) {
            map_add(next, with_plug(with_plug(rest, col, OPENS), col + 1, CLOSES), count);
        }
    } else if (!left || !up) {
        if (may_go_down) {
            map_add(next, with_plug(rest, col, left | up), count);
        }
        if (may_go_right) {
            map_add(next, with_plug(rest, col + 1, left | up), count);
        }
    } else if (left == up) {
        int inner = partner(state, left == OPENS ? col + 1 : col);
        map_add(next, inner <= SIDE ? with_plug(rest, inner, left) : rest, count);
    } else if (left == CLOSES) {
        map_add(next, rest, count);
    }
}

static Count count_by_textbook(void) {
    static Map maps[2];
    Map *map = &maps[0], *next = &maps[1];
    map_clear(map);
    map_add(map, with_plug(0, 0, OPENS), 1);
    for (int cell = 0; cell < SIDE * SIDE - 1; cell++) {
        int row = cell / SIDE, col = cell % SIDE;
        map_clear(next);
        for (int at = 0; at < map->size; at++) {
            uint32_t state = map->entries[at].state << (row && !col ? 2 : 0);
            take_cell(next, state, map->entries[at].count, row, col);
        }
        Map *spent = map;
        map = next;
        next = spent;
    }
    Count total = 0;
    for (int at = 0; at < map->size; at++) {
        total += map->entries[at].count;
    }
    return total;
}

static Count parse_count(const char *digits) {
    Count count = 0;
    for (; digits && *digits; digits++) {
        count = count * 10 + (Count)(*digits - '0');
    }
    return count;
}

void bench_count(void) {
    Timed timed = time_request("maze/count", text_of("{\"rows\": 12, \"cols\": 12}"), RUNS);
    Count ours = parse_count(cJSON_GetStringValue(cJSON_GetObjectItem(timed.reply, "count")));
    bench_require(ours == parse_count("182413291514248049241470885236"), "the published count");
    double textbook = INFINITY;
    for (int run = 0; run < RUNS; run++) {
        double started = bench_seconds();
        bench_require(count_by_textbook() == ours, "the textbook's count");
        textbook = fmin(textbook, bench_seconds() - started);
    }
    bench_report_ratio("counting on an open 12x12", timed.seconds,
                       "frontier DP in a plain hash map", textbook, 3);
    cJSON_Delete(timed.reply);
}
