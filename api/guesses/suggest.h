// The readings that a reader passed over. Each is tried before it is offered in `suggestions`, so a
// reader may name any that is likely, the likeliest first.
#pragma once

#include "api/call.h"
#include "solver/input/guess.h"

typedef enum {
    SUGGEST_IF_READ,   // the operation takes the request with these fields
    SUGGEST_IF_SOLVED, // and the puzzle then has a solution
    SUGGEST_CHECKED,   // the reader has made sure of it, so an answer needs no trial
    SUGGEST_IF_MENDS,  // as the first, but only for a request that is refused
    SUGGEST_IF_STRICT, // the fields that say what was guessed, for `ambiguous_input`
} SuggestWhen;

enum { MOST_ALTERNATIVES = 10, MOST_SUGGESTIONS = 3, SUGGESTION_TEXT_SIZE = 400 };

typedef struct {
    SuggestWhen when;
    char fields[SUGGESTION_TEXT_SIZE], detail[SUGGESTION_TEXT_SIZE];
} Alternative;

// A map file's layer of tiles.
typedef struct {
    const char *name;
    bool is_wall;
} LayerReading;

// All that a call's readers have recorded.
struct Readings {
    Guesses guesses;
    bool is_strict;
    bool is_trial;   // of an alternative, which starts no trials of its own
    bool is_settled; // the alternatives have been tried, and only those that work are left
    bool has_origin;
    int64_t origin[2]; // of a map file, whose tile [y, x] there is the cell [0, 0]
    const LayerReading *layers;
    size_t layer_count;
    size_t count;
    Alternative alternatives[MOST_ALTERNATIVES];
};

// Makes the call and its context record into `readings`.
void readings_begin(Call *call, Readings *readings);

// `fields` is a JSON object, such as {"lattice":"triangle"}, and the detail a sentence.
void suggest(Call *call, SuggestWhen when, const char *fields, const char *format, ...)
    PRINTF_LIKE(4, 5);

static inline bool call_is_strict(const Call *call) {
    return call->readings && call->readings->is_strict;
}

// Keeps the first few alternatives that work. The context's error tells whether the request was
// refused, and stays as it is.
void suggestions_settle(Call *call);
