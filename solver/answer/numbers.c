// Moves that are told by numbers: tiles, rooms, and the holes of a jump.
#include "solver/answer/answer.h"

// Not "13 jumps" or "3 steps".
static bool is_named_number(const Tokens *tokens, size_t at) {
    TokenKind unit = kind_at(tokens, at + 1);
    // But "4 jumps over 2 to 1" and "4 moves left".
    Token then = token_at(tokens, at + 2);
    bool is_verb = unit == TOKEN_TOTAL && (then.kind == TOKEN_OVER || then.kind == TOKEN_TO ||
                                           then.kind == TOKEN_DIRECTION);
    return kind_at(tokens, at) == TOKEN_NUMBER &&
           (is_verb || (unit != TOKEN_TOTAL && unit != TOKEN_STEPS));
}

bool answer_numbers(Context *context, const Answer *answer, AnswerNumbers *numbers) {
    const Tokens *tokens = &answer->tokens;
    *numbers = (AnswerNumbers){0};
    for (size_t at = 0; at < tokens->count; at++) {
        if (!is_named_number(tokens, at)) {
            continue;
        }
        size_t next = at + 1;
        while (kind_at(tokens, next) == TOKEN_TO || kind_at(tokens, next) == TOKEN_THE ||
               kind_at(tokens, next) == TOKEN_TOTAL || kind_at(tokens, next) == TOKEN_OPEN) {
            next++;
        }
        Token step = token_at(tokens, next);
        bool is_link = step.kind == TOKEN_ARROW && kind_at(tokens, next + 1) == TOKEN_NUMBER;
        AnswerNumber number = {.number = tokens->items[at].value,
                               .has_step =
                                   token_is_step(step) && step.kind <= TOKEN_ARROW && !is_link,
                               .step = token_is_step(step) ? (Step)step.value : STEP_R,
                               .is_called_tile = kind_at(tokens, at - 1) == TOKEN_TILE};
        if (!ARRAY_PUSH(context, numbers, number)) {
            return false;
        }
    }
    return context_work(context, tokens->count);
}

// What joins a hole to the one before. Where several kinds are used, as in "4-1 -> 6-4", the
// tightest joins the ends of a jump, and the others stand between jumps.
typedef enum { LINK_NONE, LINK_ARROW, LINK_WORD, LINK_DASH } Link;

// Moves `*at` on to the next hole that a peg starts or lands in. False where there is none.
static bool next_hole(const Tokens *tokens, size_t *at, Link *link) {
    bool is_passed = false; // between "over" and "to"
    for (*link = LINK_NONE; *at < tokens->count; (*at)++) {
        TokenKind kind = kind_at(tokens, *at);
        if (kind == TOKEN_TO) {
            *link = LINK_WORD;
            is_passed = false;
        } else if (kind == TOKEN_DASH || kind == TOKEN_ARROW || kind == TOKEN_POINTER ||
                   kind == TOKEN_STAIRS) {
            // A dash that starts a line is a bullet.
            bool follows_hole = kind_at(tokens, *at - 1) == TOKEN_NUMBER;
            *link = !follows_hole ? *link : kind == TOKEN_DASH ? LINK_DASH : LINK_ARROW;
        } else if (kind == TOKEN_OVER) {
            is_passed = true;
        } else if (kind == TOKEN_LINE || kind == TOKEN_STOP || kind == TOKEN_CLOSE) {
            *link = LINK_NONE;
            is_passed = false;
        } else if (!is_passed && is_named_number(tokens, *at)) {
            return true;
        }
    }
    return false;
}

bool answer_jumps(Context *context, const Answer *answer, AnswerNumbers *ends) {
    const Tokens *tokens = &answer->tokens;
    size_t counts[LINK_DASH + 1] = {0};
    Link link, joint = LINK_NONE;
    for (size_t at = 0; next_hole(tokens, &at, &link); at++) {
        counts[link]++;
    }
    // The tightest kind, unless it is only a stray one.
    for (link = LINK_ARROW; link <= LINK_DASH; link++) {
        joint = counts[link] && (!joint || counts[link] >= counts[joint]) ? link : joint;
    }
    *ends = (AnswerNumbers){0};
    AnswerNumber last = {.number = -1};
    for (size_t at = 0; next_hole(tokens, &at, &link); at++) {
        AnswerNumber hole = {.number = tokens->items[at].value};
        bool lands = last.number >= 0 && (!joint || link == joint);
        if (lands && !(ARRAY_PUSH(context, ends, last) && ARRAY_PUSH(context, ends, hole))) {
            return false;
        }
        last.number = lands && !joint ? -1 : hole.number;
    }
    return context_work(context, tokens->count);
}
