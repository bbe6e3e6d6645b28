#include "tests/api/generate/generated.h"

#include <stdio.h>

const char *const ALGORITHMS[ALGORITHM_COUNT] = {
    "backtracker",   "kruskal",      "prim",  "wilson",   "aldous_broder",
    "hunt_and_kill", "growing_tree", "eller", "division", "sidewinder",
    "binary_tree",   "decoys",       "noise"};

static int cell_of(const Generated *maze, const cJSON *place) {
    int extents[] = {maze->levels, maze->rows, maze->cols}, cell = 0, first = maze->levels == 1;
    assert_int_equal(cJSON_GetArraySize(place), 3 - first);
    for (int axis = first; axis < 3; axis++) {
        int index = cJSON_GetArrayItem(place, axis - first)->valueint;
        assert_in_range(index, 0, extents[axis] - 1);
        cell = cell * extents[axis] + index;
    }
    assert_true(maze->is_open[cell]);
    return cell;
}

static void add_level(Generated *maze, const cJSON *grid) {
    const cJSON *row = NULL;
    maze->levels++;
    maze->rows = cJSON_GetArraySize(grid);
    cJSON_ArrayForEach (row, grid) {
        maze->cols = (int)strspn(row->valuestring, "#.");
        assert_true(maze->size + maze->cols <= MOST_CELLS);
        for (int col = 0; col < maze->cols; col++) {
            maze->is_open[maze->size++] = row->valuestring[col] == '.';
        }
    }
    assert_int_equal(maze->size, maze->levels * maze->rows * maze->cols);
}

const Generated *generate(const char *fields, ...) {
    static Generated maze;
    char members[1024];
    va_list arguments;
    va_start(arguments, fields);
    vsnprintf(members, sizeof members, fields, arguments);
    va_end(arguments);
    maze = (Generated){.reply = ask("maze/generate", "{%s}", members)};
    const cJSON *item = NULL;
    cJSON_ArrayForEach (item, json_at(maze.reply, "levels")) {
        add_level(&maze, item);
    }
    if (!maze.levels) {
        add_level(&maze, json_at(maze.reply, "grid"));
    }
    cJSON_ArrayForEach (item, json_at(maze.reply, "stairs")) {
        int cell = cell_of(&maze, item);
        maze.has_stairs[cell] = true;
        assert_true(maze.is_open[cell + maze.rows * maze.cols]);
    }
    maze.start = cell_of(&maze, json_at(maze.reply, "start"));
    maze.goal = cell_of(&maze, json_at(maze.reply, "goal"));
    return &maze;
}

int generated_neighbours(const Generated *maze, int cell, int neighbours[6]) {
    int area = maze->rows * maze->cols, row = cell % area / maze->cols, col = cell % maze->cols;
    const int offsets[6] = {1, -1, maze->cols, -maze->cols, area, -area};
    const bool exists[6] = {col + 1 < maze->cols,   col > 0,
                            row + 1 < maze->rows,   row > 0,
                            maze->has_stairs[cell], cell >= area && maze->has_stairs[cell - area]};
    int count = 0;
    for (int direction = 0; direction < 6; direction++) {
        if (exists[direction] && maze->is_open[cell + offsets[direction]]) {
            neighbours[count++] = cell + offsets[direction];
        }
    }
    return count;
}

const int *generated_distances(const Generated *maze, int from) {
    static int distances[MOST_CELLS], queue[MOST_CELLS];
    for (int cell = 0; cell < maze->size; cell++) {
        distances[cell] = cell == from ? 0 : UNREACHED;
    }
    queue[0] = from;
    for (int head = 0, tail = 1; head < tail; head++) {
        int neighbours[6];
        for (int left = generated_neighbours(maze, queue[head], neighbours); left--;) {
            if (distances[neighbours[left]] == UNREACHED) {
                distances[neighbours[left]] = distances[queue[head]] + 1;
                queue[tail++] = neighbours[left];
            }
        }
    }
    return distances;
}

CellCounts generated_counts(const Generated *maze) {
    const int *distances = generated_distances(maze, maze->start);
    CellCounts counts = {0};
    int degrees = 0;
    for (int cell = 0; cell < maze->size; cell++) {
        int neighbours[6];
        int degree = maze->is_open[cell] ? generated_neighbours(maze, cell, neighbours) : 0;
        counts.open += maze->is_open[cell];
        counts.reached += distances[cell] != UNREACHED;
        counts.dead_ends += degree == 1 && distances[cell] != UNREACHED;
        degrees += degree;
    }
    counts.loops = degrees / 2 - counts.open + 1;
    assert_int_equal(about(maze, "steps"), distances[maze->goal]);
    return counts;
}

int about(const Generated *maze, const char *name) {
    return (int)number_at(json_at(maze->reply, "about"), name);
}
