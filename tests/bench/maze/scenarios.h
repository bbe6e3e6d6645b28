// Maps with queries: Sturtevant's MovingAI benchmarks, or seeded ones where those are absent.
#pragma once

#include "solver/core/text.h"

enum { MOST_SCENARIOS = 400 };

typedef struct {
    int start_row, start_col, goal_row, goal_col;
    double published_cost; // negative where there is none
} Scenario;

typedef struct {
    const char *name;
    Text file;         // as it is sent to us; free it
    const char *cells; // in the file: rows of `cols` characters and a line feed
    int rows, cols;
    Scenario scenarios[MOST_SCENARIOS];
    int count;
} ScenarioMap;

// False past the last map.
bool scenarios_load(size_t index, ScenarioMap *map);

static inline bool scenario_is_open(const ScenarioMap *map, int row, int col) {
    return map->cells[row * (map->cols + 1) + col] == '.';
}
