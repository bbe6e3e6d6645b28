// A way on a grid: steps, runs of steps, or cells.
#include "solver/answer/answer.h"

// Which side of its step a count stands on. The first count decides for all.
typedef enum { COUNTS_UNSEEN, COUNTS_BEFORE, COUNTS_AFTER } CountSide;

typedef struct {
    Context *context;
    const Tokens *tokens;
    unsigned extra_steps;
    bool by_arrows; // else an arrow only separates
    CountSide side;
    size_t repeats;
    AnswerPath *path;
} PathReader;

// The tokens that a cell such as (0, 1) takes, or 0 where none starts here.
static size_t read_cell(const PathReader *reader, size_t at, Place *place) {
    const Tokens *tokens = reader->tokens;
    size_t size = reader->extra_steps & ANSWER_LEVELS ? 3 : 2;
    int numbers[3] = {0};
    if (kind_at(tokens, at) != TOKEN_OPEN) {
        return 0;
    }
    for (size_t part = 0; part < size; part++) {
        Token number = token_at(tokens, at + 1 + 2 * part);
        if (number.kind != TOKEN_NUMBER ||
            kind_at(tokens, at + 2 + 2 * part) != (part + 1 < size ? TOKEN_COMMA : TOKEN_CLOSE)) {
            return 0;
        }
        numbers[3 - size + part] = number.value;
    }
    *place = (Place){numbers[0], numbers[1], numbers[2]};
    return 1 + 2 * size;
}

static bool is_move(const PathReader *reader, Token token) {
    if (token.kind == TOKEN_STAIRS || token.kind == TOKEN_PORTAL) {
        return reader->extra_steps & (token.kind == TOKEN_STAIRS ? ANSWER_LEVELS : ANSWER_PORTALS);
    }
    return token_is_step(token) && (token.kind == TOKEN_ARROW) == reader->by_arrows;
}

static bool join_diagonal(Step one, Step other, Step *diagonal) {
    bool is_corner = step_is_straight(one) && step_is_straight(other) && (one ^ other) & 2;
    if (is_corner) {
        *diagonal = step_turned(one, step_turned(one, 2) == other ? 1 : -1);
    }
    return is_corner;
}

// The tokens that the step here takes: "UR" and "up-right" are one where there are diagonals.
static size_t read_step(const PathReader *reader, size_t at, Step *step) {
    const Tokens *tokens = reader->tokens;
    Token first = tokens->items[at], second = token_at(tokens, at + 1);
    Token third = token_at(tokens, at + 2);
    *step = (Step)first.value;
    if (!(reader->extra_steps & ANSWER_DIAGONALS)) {
        return 1;
    }
    if (!first.is_in_run && second.is_in_run && !third.is_in_run) {
        return join_diagonal(*step, (Step)second.value, step) ? 2 : 1;
    }
    bool is_hyphened = first.kind == TOKEN_DIRECTION && second.kind == TOKEN_DASH &&
                       second.is_glued && third.kind == TOKEN_DIRECTION && third.is_glued;
    return is_hyphened && join_diagonal(*step, (Step)third.value, step) ? 3 : 1;
}

static bool is_count(Token token) {
    return token.kind == TOKEN_NUMBER || token.kind == TOKEN_COUNT;
}

// The count that belongs to a step, looking away from it by `direction` from the token `at`.
// Those before `unused` belong to earlier steps.
static bool find_count(const PathReader *reader, size_t at, int direction, size_t unused,
                       size_t *found) {
    const Tokens *tokens = reader->tokens;
    for (int distance = 0; distance < 5 && at >= unused; distance++, at += (size_t)direction) {
        TokenKind kind = kind_at(tokens, at);
        Place place;
        if (is_count(token_at(tokens, at))) {
            *found = at;
            // "(4 moves)" is a total.
            TokenKind unit = kind_at(tokens, at + 1);
            bool is_aside = kind_at(tokens, at - 1) == TOKEN_OPEN && unit == TOKEN_STEPS &&
                            at + 4 >= tokens->count && !reader->repeats;
            return direction < 0 || (unit != TOKEN_TOTAL && !is_aside);
        }
        bool leads_on = direction < 0 ? kind == TOKEN_TO || kind == TOKEN_THE || kind == TOKEN_TOTAL
                                      : kind == TOKEN_OPEN && !read_cell(reader, at, &place);
        if (kind != TOKEN_TIMES && kind != TOKEN_STEPS && !leads_on) {
            break;
        }
    }
    return false;
}

// How often the step in the tokens from `first` up to `*end` is made. A count after it is used up.
static size_t read_count(PathReader *reader, size_t first, size_t *end, size_t unused) {
    const Tokens *tokens = reader->tokens;
    size_t at = 0;
    if (find_count(reader, first - 1, -1, unused, &at)) {
        reader->side = reader->side == COUNTS_UNSEEN ? COUNTS_BEFORE : reader->side;
        return (size_t)tokens->items[at].value;
    }
    bool is_of_word = tokens->items[first].is_in_run && !token_at(tokens, *end).is_glued;
    if (is_of_word || !find_count(reader, *end, 1, *end, &at)) {
        return 1;
    }
    Token next = token_at(tokens, at + 1);
    bool is_nearer_next = next.is_glued && !tokens->items[at].is_glued;
    if (is_move(reader, next) &&
        (reader->side == COUNTS_BEFORE || (reader->side == COUNTS_UNSEEN && is_nearer_next))) {
        return 1;
    }
    reader->side = reader->side == COUNTS_UNSEEN ? COUNTS_AFTER : reader->side;
    *end = at + 1;
    return (size_t)tokens->items[at].value;
}

static bool read_steps(PathReader *reader) {
    const Tokens *tokens = reader->tokens;
    for (size_t at = 0, unused = 0; at < tokens->count;) {
        if (!is_move(reader, tokens->items[at])) {
            at++;
            continue;
        }
        Step step;
        size_t end = at + read_step(reader, at, &step);
        size_t count = read_count(reader, at, &end, unused);
        reader->repeats += count > 1 ? count - 1 : 0;
        if (reader->repeats > ANSWER_MOST_REPEATS) {
            reader->path->is_cut = true;
            return true;
        }
        uint8_t *room = steps_extend(reader->context, &reader->path->steps, count);
        if (!room || !context_work(reader->context, 2)) {
            return false;
        }
        memset(room, step, count);
        at = unused = end;
    }
    return true;
}

// An arrow to the right may stand between moves, so it is one only where nothing else is.
static bool goes_by_arrows(const Tokens *tokens, bool has_cells) {
    size_t words = 0, arrows = 0, turns = 0, links = 0;
    for (size_t at = 0; at < tokens->count; at++) {
        Token token = tokens->items[at];
        words += token_is_step(token) && token.kind < TOKEN_ARROW;
        arrows += token.kind == TOKEN_ARROW;
        turns += token.kind == TOKEN_ARROW && token.value != STEP_R;
        links += token.kind == TOKEN_ARROW && kind_at(tokens, at - 1) == TOKEN_NUMBER &&
                 kind_at(tokens, at + 1) == TOKEN_NUMBER;
    }
    return turns ? arrows > words : !words && !has_cells && links < arrows;
}

bool answer_path(Context *context, const Answer *answer, unsigned extra_steps, AnswerPath *path) {
    const Tokens *tokens = &answer->tokens;
    PathReader reader = {
        .context = context, .tokens = tokens, .extra_steps = extra_steps, .path = path};
    *path = (AnswerPath){0};
    for (size_t at = 0; at < tokens->count; at++) {
        Place place;
        if (read_cell(&reader, at, &place) && !ARRAY_PUSH(context, &path->places, place)) {
            return false;
        }
    }
    reader.by_arrows = goes_by_arrows(tokens, path->places.count > 1);
    if (!context_work(context, tokens->count) || !read_steps(&reader)) {
        return false;
    }
    // Steps may come with a cell each, and with the two ends; cells, with a stray word or two.
    bool by_cells = !path->steps.count || path->places.count > path->steps.count + 2;
    path->steps.count = by_cells ? 0 : path->steps.count;
    path->places.count = by_cells ? path->places.count : 0;
    return true;
}
