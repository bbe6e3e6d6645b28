#include "tests/api/generate/rooms.h"

#include <stdio.h>

const char *const TILINGS[TILING_COUNT] = {
    "'tiling':'hex','width':11,'height':9", "'tiling':'triangle','width':12,'height':8",
    "'tiling':'weave','width':10,'height':11", "'tiling':'circle','rings':5"};

static void add_passage(Rooms *maze, int one, int other) {
    assert_true(one < MOST_ROOMS && other < MOST_ROOMS && !rooms_are_joined(maze, one, other));
    assert_true(maze->degrees[one] < 6 && maze->degrees[other] < 6);
    maze->neighbours[one][maze->degrees[one]++] = other;
    maze->neighbours[other][maze->degrees[other]++] = one;
    maze->passages++;
}

static void read_grid(Rooms *maze, const cJSON *grid) {
    const cJSON *line = NULL;
    int row = 0, rows = cJSON_GetArraySize(grid);
    maze->width = (int)strlen(grid->child->valuestring) / 2;
    cJSON_ArrayForEach (line, grid) {
        for (int col = 1; row && row + 1 < rows && col < 2 * maze->width; col++) {
            int room = (row - 1) / 2 * maze->width + (col - 1) / 2;
            if ((row + col) % 2 && line->valuestring[col] == '.') {
                add_passage(maze, room, room + (row % 2 ? 1 : maze->width));
            }
        }
        row++;
    }
}

// A gap stands for the room beside it.
static int read_end(const Rooms *maze, const char *name) {
    const cJSON *end = json_at(maze->reply, name);
    return cJSON_IsNumber(end) ? end->valueint
                               : (end->child->valueint - 1) / 2 * maze->width +
                                     (end->child->next->valueint - 1) / 2;
}

static void search(Rooms *maze) {
    memset(maze->distances, -1, sizeof maze->distances);
    maze->order[maze->reached++] = maze->start;
    maze->distances[maze->start] = 0;
    maze->parents[maze->start] = NO_ROOM;
    for (int head = 0; head < maze->reached; head++) {
        int room = maze->order[head];
        for (int at = 0; at < maze->degrees[room]; at++) {
            int next = maze->neighbours[room][at];
            if (maze->distances[next] < 0) {
                maze->distances[next] = maze->distances[room] + 1;
                maze->parents[next] = room;
                maze->order[maze->reached++] = next;
            }
        }
    }
    assert_true(maze->distances[maze->goal] >= 0);
    for (int room = maze->goal; room != NO_ROOM; room = maze->parents[room]) {
        maze->is_on_solution[room] = true;
    }
}

const Rooms *generate_rooms(const char *fields, ...) {
    static Rooms maze;
    char members[1024];
    va_list arguments;
    va_start(arguments, fields);
    vsnprintf(members, sizeof members, fields, arguments);
    va_end(arguments);
    memset(&maze, 0, sizeof maze);
    maze.reply = ask("maze/generate", "{%s}", members);
    const cJSON *pair = NULL, *grid = json_at(maze.reply, "grid");
    cJSON_ArrayForEach (pair, json_at(maze.reply, "passages")) {
        add_passage(&maze, pair->child->valueint, pair->child->next->valueint);
    }
    if (grid) {
        read_grid(&maze, grid);
    } else if (json_at(maze.reply, "width")) {
        maze.width = (int)number_at(maze.reply, "width");
    }
    maze.start = read_end(&maze, "start");
    maze.goal = read_end(&maze, "goal");
    search(&maze);
    return &maze;
}

bool rooms_are_joined(const Rooms *maze, int one, int other) {
    bool is_joined = false;
    for (int at = 0; at < maze->degrees[one]; at++) {
        is_joined |= maze->neighbours[one][at] == other;
    }
    return is_joined;
}

void assert_perfect(const Rooms *maze, int rooms) {
    assert_int_equal(maze->reached, rooms);
    assert_int_equal(maze->passages, rooms - 1);
}

int rooms_hard_decisions(const Rooms *maze) {
    int depths[MOST_ROOMS] = {0}, count = 0;
    for (int at = maze->reached; at--;) {
        int room = maze->order[at];
        if (maze->is_on_solution[room]) {
            count += room != maze->goal && depths[room] > 4;
        } else if (depths[room] >= depths[maze->parents[room]]) {
            depths[maze->parents[room]] = depths[room] + 1;
        }
    }
    return count;
}

int rooms_about(const Rooms *maze, const char *name) {
    return (int)number_at(json_at(maze->reply, "about"), name);
}

const cJSON *ask_about(const char *target, const Rooms *maze, const char *fields) {
    return ask(target, "{%s%s%s", fields, *fields ? "," : "", printed(maze->reply) + 1);
}
