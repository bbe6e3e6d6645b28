#include "solver/grid/step.h"

#include "solver/core/macros.h"

static const char SEPARATORS[] = ",;";

// The name, then the other spellings. Hyphens, underscores and spaces within one are ignored.
static const char *const SPELLINGS[STEP_COUNT][6] = {
    [STEP_R] = {"R", "E", "right", "east"},
    [STEP_DR] = {"DR", "RD", "SE", "downright", "rightdown", "southeast"},
    [STEP_D] = {"D", "S", "down", "south"},
    [STEP_DL] = {"DL", "LD", "SW", "downleft", "leftdown", "southwest"},
    [STEP_L] = {"L", "W", "left", "west"},
    [STEP_UL] = {"UL", "LU", "NW", "upleft", "leftup", "northwest"},
    [STEP_U] = {"U", "N", "up", "north"},
    [STEP_UR] = {"UR", "RU", "NE", "upright", "rightup", "northeast"},
    [STEP_NEXT_LEVEL] = {">"},
    [STEP_PREVIOUS_LEVEL] = {"<"},
};

const char *step_name(Step step) {
    return step == STEP_PORTAL ? "P" : SPELLINGS[step][0];
}

uint8_t *steps_extend(Context *context, Steps *steps, size_t extra) {
    if (!ARRAY_RESERVE(context, steps, extra)) {
        return NULL;
    }
    steps->count += extra;
    return steps->items + steps->count - extra;
}

void steps_reverse_order(Steps *steps) {
    uint8_t *items = steps->items;
    for (size_t low = 0, high = steps->count; low + 1 < high; low++, high--) {
        uint8_t step = items[low];
        items[low] = items[high - 1];
        items[high - 1] = step;
    }
}

bool step_parse(Text token, Step *step) {
    char letters[12];
    Text word = {letters, 0};
    for (size_t at = 0; at < token.size && word.size < sizeof letters; at++) {
        char letter = token.data[at];
        if (letter != '-' && letter != '_' && !is_space(letter)) {
            letters[word.size++] = letter;
        }
    }
    for (size_t rank = 0; rank < COUNT_OF(SPELLINGS[0]); rank++) {
        for (Step known = 0; known < STEP_COUNT; known++) {
            if (SPELLINGS[known][rank] && text_is(word, SPELLINGS[known][rank])) {
                *step = known;
                return true;
            }
        }
    }
    return false;
}

bool step_parse_as(Text token, unsigned syntax, Step *step) {
    *step = STEP_PORTAL;
    token = text_trim(token);
    return (syntax & STEPS_PORTAL && (text_is(token, "P") || text_is(token, "portal"))) ||
           step_parse(token, step);
}

// How many of its first letters are moves. A word such as "Sure", "seed" or "rigt" has none, though
// it starts with their letters: it mixes cases or alphabets, or has another small letter.
static size_t count_move_letters(Text token, unsigned syntax) {
    enum { UPPER = 1, LOWER = 2, RELATIVE = 4, COMPASS = 8 };
    static const uint8_t ALPHABETS[UINT8_MAX + 1] = {
        ['u'] = RELATIVE, ['d'] = RELATIVE, ['l'] = RELATIVE, ['r'] = RELATIVE,
        ['n'] = COMPASS,  ['e'] = COMPASS,  ['s'] = COMPASS,  ['w'] = COMPASS};
    unsigned seen = 0;
    size_t count = 0;
    for (; count < token.size; count++) {
        char byte = token.data[count], lower = lower_case(byte);
        if (ALPHABETS[(uint8_t)lower] || (lower == 'p' && syntax & STEPS_PORTAL)) {
            seen |= ALPHABETS[(uint8_t)lower] | (byte == lower ? LOWER : UPPER);
        } else if (byte >= 'a' && byte <= 'z') {
            return 0;
        } else if (byte != '<' && byte != '>') {
            break;
        }
    }
    return (seen & UPPER && seen & LOWER) || (seen & RELATIVE && seen & COMPASS) ? 0 : count;
}

static bool parse_letters(Context *context, Text token, unsigned syntax, GivenSteps *given) {
    size_t count = count_move_letters(token, syntax);
    for (size_t at = 0; at < count; at++) {
        Step step;
        step_parse_as((Text){token.data + at, 1}, syntax, &step);
        if (!steps_push(context, &given->steps, step) || !context_work(context, 1)) {
            return false;
        }
    }
    if (count < token.size) {
        given->unreadable = text_quote(token);
    }
    return true;
}

bool steps_parse(Context *context, Text text, unsigned syntax, GivenSteps *given) {
    bool diagonals = syntax & STEPS_DIAGONAL;
    *given = (GivenSteps){0};
    Text token;
    while (!given->unreadable.string[0] && text_next_token(&text, SEPARATORS, &token)) {
        Step step;
        if ((diagonals || token.size != 2 || text_is(token, "up")) &&
            step_parse_as(token, syntax, &step)) {
            if (!steps_push(context, &given->steps, step) || !context_work(context, 1)) {
                return false;
            }
        } else if (diagonals) {
            given->unreadable = text_quote(token);
        } else if (!parse_letters(context, token, syntax, given)) {
            return false;
        }
    }
    return true;
}

void replay_note_unreadable(Replay *replay, const GivenSteps *given) {
    if (given->unreadable.string[0]) {
        replay_fault(replay, "unreadable",
                     "%s is not a move. Write U, D, L or R, a word such as 'left', or a compass "
                     "point. A run of letters keeps to one case, and to UDLR or NESW; where "
                     "diagonals are allowed, separate the moves.",
                     given->unreadable.string);
    }
}
