#include "tests/api/generate/made.h"

#include <stdio.h>

const char *const ALGORITHMS[ALGORITHM_COUNT] = {
    "backtracker",   "kruskal",      "prim",  "wilson",   "aldous_broder",
    "hunt_and_kill", "growing_tree", "eller", "division", "sidewinder",
    "binary_tree",   "decoys",       "noise"};

static int cell_of(const Made *made, const cJSON *place) {
    int extents[] = {made->levels, made->rows, made->cols}, cell = 0, first = made->levels == 1;
    assert_int_equal(cJSON_GetArraySize(place), 3 - first);
    for (int axis = first; axis < 3; axis++) {
        int index = cJSON_GetArrayItem(place, axis - first)->valueint;
        assert_in_range(index, 0, extents[axis] - 1);
        cell = cell * extents[axis] + index;
    }
    assert_true(made->is_open[cell]);
    return cell;
}

static void add_level(Made *made, const cJSON *grid) {
    const cJSON *row = NULL;
    made->levels++;
    made->rows = cJSON_GetArraySize(grid);
    cJSON_ArrayForEach (row, grid) {
        made->cols = (int)strspn(row->valuestring, "#.");
        assert_true(made->size + made->cols <= MOST_CELLS);
        for (int col = 0; col < made->cols; col++) {
            made->is_open[made->size++] = row->valuestring[col] == '.';
        }
    }
    assert_int_equal(made->size, made->levels * made->rows * made->cols);
}

const Made *generate(const char *fields, ...) {
    static Made made;
    char members[1024];
    va_list arguments;
    va_start(arguments, fields);
    vsnprintf(members, sizeof members, fields, arguments);
    va_end(arguments);
    made = (Made){.reply = ask("maze/generate", "{%s}", members)};
    const cJSON *item = NULL;
    cJSON_ArrayForEach (item, json_at(made.reply, "levels")) {
        add_level(&made, item);
    }
    if (!made.levels) {
        add_level(&made, json_at(made.reply, "grid"));
    }
    cJSON_ArrayForEach (item, json_at(made.reply, "stairs")) {
        int cell = cell_of(&made, item);
        made.has_stairs[cell] = true;
        assert_true(made.is_open[cell + made.rows * made.cols]);
    }
    made.start = cell_of(&made, json_at(made.reply, "start"));
    made.goal = cell_of(&made, json_at(made.reply, "goal"));
    return &made;
}

int made_neighbours(const Made *made, int cell, int neighbours[6]) {
    int area = made->rows * made->cols, row = cell % area / made->cols, col = cell % made->cols;
    const int offsets[6] = {1, -1, made->cols, -made->cols, area, -area};
    const bool exists[6] = {col + 1 < made->cols,   col > 0,
                            row + 1 < made->rows,   row > 0,
                            made->has_stairs[cell], cell >= area && made->has_stairs[cell - area]};
    int count = 0;
    for (int way = 0; way < 6; way++) {
        if (exists[way] && made->is_open[cell + offsets[way]]) {
            neighbours[count++] = cell + offsets[way];
        }
    }
    return count;
}

const int *made_distances(const Made *made, int from) {
    static int distances[MOST_CELLS], queue[MOST_CELLS];
    for (int cell = 0; cell < made->size; cell++) {
        distances[cell] = cell == from ? 0 : UNREACHED;
    }
    queue[0] = from;
    for (int head = 0, tail = 1; head < tail; head++) {
        int neighbours[6];
        for (int left = made_neighbours(made, queue[head], neighbours); left--;) {
            if (distances[neighbours[left]] == UNREACHED) {
                distances[neighbours[left]] = distances[queue[head]] + 1;
                queue[tail++] = neighbours[left];
            }
        }
    }
    return distances;
}

Census made_census(const Made *made) {
    const int *distances = made_distances(made, made->start);
    Census census = {0};
    int degrees = 0;
    for (int cell = 0; cell < made->size; cell++) {
        int neighbours[6];
        int degree = made->is_open[cell] ? made_neighbours(made, cell, neighbours) : 0;
        census.open += made->is_open[cell];
        census.reached += distances[cell] != UNREACHED;
        census.dead_ends += degree == 1 && distances[cell] != UNREACHED;
        degrees += degree;
    }
    census.loops = degrees / 2 - census.open + 1;
    assert_int_equal(about(made, "steps"), distances[made->goal]);
    return census;
}

int about(const Made *made, const char *name) {
    return (int)number_at(json_at(made->reply, "about"), name);
}
