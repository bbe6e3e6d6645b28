// What is asked of a maze, besides its layout.
#pragma once

#include "solver/maze/generate/algorithms/algorithms.h"
#include "solver/maze/generate/layout.h"
#include "solver/maze/generate/shaping/grade.h"

typedef enum { DIFFICULTY_EASY, DIFFICULTY_MEDIUM, DIFFICULTY_HARD, DIFFICULTY_ANY } Difficulty;

// For the first and third, `start` and `goal` hold as they are.
typedef enum { ENDS_CORNERS, ENDS_FARTHEST, ENDS_GAPS, ENDS_RANDOM } EndsRule;

typedef struct {
    const MazeCarver *carver; // one that suits the layout
    uint32_t seed;
    uint32_t density; // in millionths
    int decoy_length;
    EndsRule ends;
    Entrance start, goal;
    Difficulty difficulty;

    // At most one of these, and all but the first only for a perfect maze of rooms.
    uint32_t braid; // in millionths
    bool has_steps;
    Range steps;
    int grade;                // or 0
    const MazeGraph *picture; // to reveal, or NULL
} MazePlan;

static inline bool plan_is_shaped(const MazePlan *plan) {
    return plan->has_steps || plan->grade;
}
