// Steps on a grid, and the ways people write them.
#pragma once

#include "solver/core/array.h"
#include "solver/core/text.h"
#include "solver/core/verdict.h"

// Clockwise from east, so that the straight steps are the even ones.
typedef enum {
    STEP_R,
    STEP_DR,
    STEP_D,
    STEP_DL,
    STEP_L,
    STEP_UL,
    STEP_U,
    STEP_UR,
    STEP_NEXT_LEVEL,
    STEP_PREVIOUS_LEVEL,
    STEP_COUNT,
    STEP_PORTAL = STEP_COUNT, // a move of some mazes, with no direction and no way back
} Step;

enum { PLANAR_STEP_COUNT = STEP_NEXT_LEVEL };

static inline int step_rows(Step step) {
    static const int8_t rows[STEP_PORTAL + 1] = {0, 1, 1, 1, 0, -1, -1, -1};
    return rows[step];
}

static inline int step_cols(Step step) {
    static const int8_t cols[STEP_PORTAL + 1] = {1, 1, 0, -1, -1, -1, 0, 1};
    return cols[step];
}

static inline int step_levels(Step step) {
    return (step == STEP_NEXT_LEVEL) - (step == STEP_PREVIOUS_LEVEL);
}

static inline bool step_is_straight(Step step) {
    return step < STEP_NEXT_LEVEL && !(step & 1);
}

static inline bool step_is_diagonal(Step step) {
    return step < STEP_NEXT_LEVEL && (step & 1);
}

// By whole eighths of a turn, clockwise.
static inline Step step_turned(Step step, int eighths) {
    return (Step)((step + (unsigned)eighths) % PLANAR_STEP_COUNT);
}

static inline Step step_reverse(Step step) {
    return (Step)(step < STEP_NEXT_LEVEL ? step ^ 4 : step ^ 1);
}

// "R", "DR", ..., ">", "<" and "P".
const char *step_name(Step step);

// Each item is a Step.
typedef ARRAY(uint8_t) Steps;

// Room for `extra` more steps, already counted; NULL at a limit.
uint8_t *steps_extend(Context *context, Steps *steps, size_t extra);

static inline bool steps_push(Context *context, Steps *steps, Step step) {
    return ARRAY_PUSH(context, steps, (uint8_t)step);
}

// For steps that were gathered from the last to the first.
void steps_reverse_order(Steps *steps);

// One step: letters, words or compass points, in any case.
bool step_parse(Text token, Step *step);

// Moves as someone gave them: those before the first that cannot be read.
typedef struct {
    Steps steps;
    Quoted unreadable; // empty where all could be read
} GivenSteps;

// Which moves there are besides the straight steps and the stairs.
enum { STEPS_DIAGONAL = 1, STEPS_PORTAL = 2 };

// As step_parse, and "P" too with STEPS_PORTAL.
bool step_parse_as(Text token, unsigned syntax, Step *step);

// Reads a string such as "RDR", "r d r" or "right, down". With STEPS_DIAGONAL each token is one
// step; without, a token that is no word is a step a letter, if it keeps to one case and one
// alphabet. False only at a limit.
bool steps_parse(Context *context, Text text, unsigned syntax, GivenSteps *given);

// After the readable steps have been replayed: the unreadable one is the next fault.
void replay_note_unreadable(Replay *replay, const GivenSteps *given);
