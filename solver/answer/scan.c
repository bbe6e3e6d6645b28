// Sorts out what only looks like a move, and finds a claim that there is no solution.
#include "solver/answer/answer.h"

static void make_prose(Token *token) {
    *token = (Token){.kind = TOKEN_PROSE};
}

static bool has_kind(const Tokens *tokens, TokenKind kind) {
    for (size_t at = 0; at < tokens->count; at++) {
        if (tokens->items[at].kind == kind) {
            return true;
        }
    }
    return false;
}

static bool is_lone_letter(const Tokens *tokens, size_t at) {
    return !tokens->items[at].is_in_run && !token_at(tokens, at + 1).is_in_run;
}

// "the right answer", "top left", "from S to E"; but "to the left" is a move.
static bool is_described(const Tokens *tokens, size_t at) {
    TokenKind kind = kind_at(tokens, at), before = kind_at(tokens, at - 1);
    if (before == TOKEN_DASH && tokens->items[at].is_glued) {
        before = kind_at(tokens, at - 2) == TOKEN_MODIFIER ? TOKEN_MODIFIER : before;
    }
    if (kind == TOKEN_COMPASS && is_lone_letter(tokens, at)) {
        return before == TOKEN_MODIFIER || before == TOKEN_TO;
    }
    return kind == TOKEN_DIRECTION &&
           (before == TOKEN_MODIFIER ||
            (before == TOKEN_THE && kind_at(tokens, at - 2) != TOKEN_TO));
}

static void drop_false_moves(Tokens *tokens) {
    bool has_prose = has_kind(tokens, TOKEN_PROSE) || has_kind(tokens, TOKEN_THE);
    for (size_t at = tokens->count; at-- > 0;) {
        if ((has_prose && tokens->items[at].is_english) || is_described(tokens, at)) {
            make_prose(&tokens->items[at]);
        }
    }
    // Beside moves in other words, a lone S or E is a mark of the maze.
    bool has_others = has_kind(tokens, TOKEN_DIRECTION) || has_kind(tokens, TOKEN_LETTER);
    for (size_t at = 0; has_prose && has_others && at < tokens->count; at++) {
        if (tokens->items[at].kind == TOKEN_COMPASS && is_lone_letter(tokens, at)) {
            make_prose(&tokens->items[at]);
        }
    }
}

static bool starts_line(const Tokens *tokens, size_t at) {
    // As in "- Step 3:" and "(3)".
    for (int back = 0; back < 3; back++) {
        TokenKind before = kind_at(tokens, --at);
        if (before != TOKEN_FILLER && before != TOKEN_DASH && before != TOKEN_OPEN) {
            return before == TOKEN_END || before == TOKEN_LINE;
        }
    }
    return false;
}

static bool looks_like_label(const Tokens *tokens, size_t at, int number) {
    TokenKind mark = kind_at(tokens, at + 1), then = kind_at(tokens, at + 2);
    // In "(0, 1)" it ends a cell.
    bool ends_cell = mark == TOKEN_CLOSE && kind_at(tokens, at - 1) == TOKEN_COMMA &&
                     kind_at(tokens, at - 2) == TOKEN_NUMBER &&
                     kind_at(tokens, at - 3) != TOKEN_STOP &&
                     kind_at(tokens, at - 3) != TOKEN_CLOSE;
    return kind_at(tokens, at) == TOKEN_NUMBER && tokens->items[at].value == number &&
           (mark == TOKEN_STOP || mark == TOKEN_CLOSE) && then != TOKEN_LINE && then != TOKEN_END &&
           !ends_cell;
}

// A list is numbered from 1, before its first move. Where its numbers start lines, no other number
// is taken for one: the 2 of "Go down 2." is a count.
static void drop_labels(Tokens *tokens) {
    bool by_lines = false;
    for (size_t at = 0; at < tokens->count; at++) {
        by_lines |= looks_like_label(tokens, at, 2) && starts_line(tokens, at);
    }
    int next = 1;
    for (size_t at = 0; at < tokens->count; at++) {
        bool may_be_label = starts_line(tokens, at) ||
                            (!by_lines && (next > 1 || kind_at(tokens, at - 1) == TOKEN_STOP));
        if (may_be_label && looks_like_label(tokens, at, next)) {
            tokens->items[at] = tokens->items[at + 1] = (Token){.kind = TOKEN_MARK};
            next++;
        }
    }
}

// "no solution", "no valid path", "not solvable", "cannot be solved", but not "not impossible".
static bool is_claim(const Tokens *tokens, size_t at) {
    TokenKind kind = kind_at(tokens, at), before = kind_at(tokens, at - 1);
    TokenKind earlier = before == TOKEN_PROSE || before == TOKEN_SOLVABLE || before == TOKEN_DASH
                            ? kind_at(tokens, at - 2)
                            : before;
    return (kind == TOKEN_UNSOLVABLE && before != TOKEN_NOT) ||
           (kind == TOKEN_SOLUTION && earlier == TOKEN_NO) ||
           (kind == TOKEN_SOLVABLE && earlier == TOKEN_NOT);
}

// Moves after a "but" take a claim back.
static bool claims_unsolvable(const Tokens *tokens) {
    bool claims = false, is_doubted = false;
    for (size_t at = 0; at < tokens->count; at++) {
        Token token = tokens->items[at];
        if (is_claim(tokens, at)) {
            claims = true;
            is_doubted = false;
        }
        is_doubted |= token.kind == TOKEN_BUT;
        claims &= !(is_doubted && (token_is_step(token) || token.kind == TOKEN_NUMBER));
    }
    return claims;
}

bool answer_scan(Context *context, Text text, Answer *answer) {
    Text region = text_trim(answer_region(text));
    Tokens *tokens = &answer->tokens;
    if (!tokens_read(context, region, tokens)) {
        return false;
    }
    drop_false_moves(tokens);
    drop_labels(tokens);
    answer->claims_unsolvable = claims_unsolvable(tokens);
    answer->is_empty_list = text_is(region, "[]");
    return context_work(context, tokens->count);
}
