#include "tests/bench/maze/scenarios.h"

#include "solver/core/macros.h"
#include "solver/core/rng.h"
#include "tests/bench/maze/request.h"
#include "tests/bench/report.h"

#include <stdio.h>
#include <stdlib.h>

static const char *const PUBLISHED[] = {"16room_000", "Aftershock",  "Berlin_0_512",  "brc202d",
                                        "den312d",    "maze512-1-0", "random512-20-0"};

static const struct {
    const char *name, *fields;
} SEEDED[] = {
    {"seeded perfect maze",
     "{\"width\": 255, \"height\": 255, \"algorithm\": \"wilson\", \"seed\": 1}"},
    {"seeded sparse walls",
     "{\"rows\": 512, \"cols\": 512, \"algorithm\": \"noise\", \"density\": 0.02, \"seed\": 1}"},
    {"seeded dense walls",
     "{\"rows\": 512, \"cols\": 512, \"algorithm\": \"noise\", \"density\": 0.1, \"seed\": 1}"}};

static void measure(ScenarioMap *map, Text cells) {
    Text line;
    map->cells = cells.data;
    for (; text_next_line(&cells, &line) && line.size; map->rows++) {
        map->cols = (int)line.size;
    }
}

// A line is: bucket, map, width, height, start x and y, goal x and y, cost.
static void read_scenarios(Text rest, ScenarioMap *map) {
    Text line, token;
    while (map->count < MOST_SCENARIOS && text_next_line(&rest, &line)) {
        double numbers[9];
        size_t count = 0;
        while (count < COUNT_OF(numbers) && text_next_token(&line, "", &token)) {
            numbers[count++] = strtod(token.data, NULL);
        }
        if (count == COUNT_OF(numbers)) {
            map->scenarios[map->count++] = (Scenario){(int)numbers[5], (int)numbers[4],
                                                      (int)numbers[7], (int)numbers[6], numbers[8]};
        }
    }
}

static Text without_carriage_returns(Text text) {
    char *kept = (char *)text.data;
    size_t size = 0;
    for (size_t at = 0; kept && at <= text.size; at++) {
        kept[size] = kept[at];
        size += kept[at] != '\r';
    }
    return (Text){kept, size ? size - 1 : 0};
}

static Text read_published(const char *name, const char *ending) {
    char path[64];
    snprintf(path, sizeof path, "movingai/%s.%s", name, ending);
    return without_carriage_returns(bench_read(path));
}

static void load_published(const char *name, ScenarioMap *map) {
    *map = (ScenarioMap){.name = name, .file = read_published(name, "map")};
    Text scenarios = read_published(name, "map.scen");
    bench_require(map->file.data && scenarios.data, name);
    Text cells = map->file, line;
    while (text_next_line(&cells, &line) && !text_is(line, "map")) {
    }
    measure(map, cells);
    read_scenarios(scenarios, map);
    free((void *)scenarios.data);
}

static void pick_open_cell(const ScenarioMap *map, Rng *rng, int *row, int *col) {
    do {
        *row = (int)rng_below(rng, (uint32_t)map->rows);
        *col = (int)rng_below(rng, (uint32_t)map->cols);
    } while (!scenario_is_open(map, *row, *col));
}

static void load_seeded(size_t index, ScenarioMap *map) {
    *map =
        (ScenarioMap){.name = SEEDED[index].name, .file = generate_maze(SEEDED[index].fields).text};
    measure(map, map->file);
    Rng rng = rng_from(index);
    for (; map->count < MOST_SCENARIOS; map->count++) {
        Scenario *scenario = &map->scenarios[map->count];
        pick_open_cell(map, &rng, &scenario->start_row, &scenario->start_col);
        pick_open_cell(map, &rng, &scenario->goal_row, &scenario->goal_col);
        scenario->published_cost = -1;
    }
}

bool scenarios_load(size_t index, ScenarioMap *map) {
    Text first = read_published(PUBLISHED[0], "map");
    bool has_data = first.data != NULL;
    free((void *)first.data);
    if (index >= (has_data ? COUNT_OF(PUBLISHED) : COUNT_OF(SEEDED))) {
        return false;
    }
    if (has_data) {
        load_published(PUBLISHED[index], map);
    } else {
        load_seeded(index, map);
    }
    return true;
}
