// A reply of maze/generate as rooms and passages, of any tiling, with slow ways to look at it.
#pragma once

#include "tests/support/ask.h"

enum { MOST_ROOMS = 4096, NO_ROOM = -1 };

// Square rooms are numbered in reading order too, on one level.
typedef struct {
    const cJSON *reply;
    int width, start, goal, passages;
    int degrees[MOST_ROOMS], neighbours[MOST_ROOMS][6];

    // By a breadth-first search from the start.
    int reached, order[MOST_ROOMS], parents[MOST_ROOMS], distances[MOST_ROOMS];
    bool is_on_solution[MOST_ROOMS];
} Rooms;

// `fields` stand between the braces. The maze lasts until the next call.
const Rooms *generate_rooms(const char *fields, ...) PRINTF_LIKE(1, 2);

bool rooms_are_joined(const Rooms *maze, int one, int other);

// It is one tree of that many rooms.
void assert_perfect(const Rooms *maze, int rooms);

// Of a perfect maze.
int rooms_hard_decisions(const Rooms *maze);

int rooms_about(const Rooms *maze, const char *name);

// The reply's puzzle with more fields, sent to an operation.
const cJSON *ask_about(const char *target, const Rooms *maze, const char *fields);

// Each with a size, of about 100 rooms.
enum { TILING_COUNT = 4 };
extern const char *const TILINGS[TILING_COUNT];
