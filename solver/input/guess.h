// What a reader took for granted, recorded where it does so. The API reports it as `assumed`.
#pragma once

#include "solver/core/context.h"

typedef enum {
    GUESS_ENDS,          // a start or goal that was neither given nor marked
    GUESS_SKIPPED_LINES, // a title, comment or header
    GUESS_SYMBOLS,       // the meaning of a character, number or colour
    GUESS_LATTICE,
    GUESS_BOARD,
    GUESS_WALLS, // which tiles or pixels are walls
    GUESS_CODE_COUNT
} GuessCode;

enum { GUESS_DETAIL_SIZE = 320 };

typedef struct {
    const char *form;                 // "separated", "line_art", ...; or NULL
    uint16_t sizes[GUESS_CODE_COUNT]; // of each detail; 0 where nothing was guessed
} GuessMark;

// Zero `made` to start. A context whose `guesses` is NULL records nothing.
struct Guesses {
    GuessMark made;
    char details[GUESS_CODE_COUNT][GUESS_DETAIL_SIZE];
};

const char *guess_name(GuessCode code);

// The detail is a sentence. A second one under the same code follows the first, if it fits.
void guess_note(Context *context, GuessCode code, const char *format, ...) PRINTF_LIKE(3, 4);

// Lines count from 1, and `what` completes "Line 1 is read as ...".
void guess_note_lines(Context *context, size_t first, size_t last, const char *what);

// Names the form of the input. The first name stands, so a wrapper names it before its content.
static inline void guess_form(Context *context, const char *form) {
    if (context->guesses && !context->guesses->made.form) {
        context->guesses->made.form = form;
    }
}

// For a reader that tries one reading and then another: going back forgets the guesses since.
static inline GuessMark guess_mark(const Context *context) {
    return context->guesses ? context->guesses->made : (GuessMark){0};
}

static inline void guess_go_back(Context *context, GuessMark mark) {
    if (context->guesses) {
        context->guesses->made = mark;
    }
}
