#include "solver/core/scanner.h"

// Old DOS files end in Ctrl-Z.
static const char SEPARATORS[] = ",;\x1a";

static size_t line_of(const Scanner *scanner, Text token) {
    return text_place(scanner->whole, (size_t)(token.data - scanner->whole.data)).line;
}

bool scanner_at_end(const Scanner *scanner) {
    Text rest = scanner->rest, token;
    return !text_next_token(&rest, SEPARATORS, &token);
}

bool scanner_int(Context *context, Scanner *scanner, const char *what, int min, int max,
                 int *value) {
    Text token;
    int64_t number = 0;
    if (!text_next_token(&scanner->rest, SEPARATORS, &token)) {
        return CONTEXT_FAIL(context, ERROR_INVALID_PUZZLE, "The input ends where %s should stand.",
                            what);
    }
    if (!text_to_int(token, &number) || number < min || number > max) {
        return CONTEXT_FAIL(context, ERROR_INVALID_PUZZLE,
                            "Line %zu has %s for %s, which must be a whole number from %d to %d.",
                            line_of(scanner, token), text_quote(token).string, what, min, max);
    }
    *value = (int)number;
    return context_work(context, 1);
}

bool scanner_expect_end(Context *context, Scanner *scanner, const char *after) {
    Text token;
    return !text_next_token(&scanner->rest, SEPARATORS, &token) ||
           CONTEXT_FAIL(context, ERROR_INVALID_PUZZLE,
                        "Line %zu has %s after %s, where the input should end.",
                        line_of(scanner, token), text_quote(token).string, after);
}
