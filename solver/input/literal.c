// A declaration has brackets of its own, as in `int maze[4][5] =`, so each opening bracket near the
// start is tried in turn. A failed try goes on from where it ended, which keeps the time linear.
#include "solver/input/literal.h"

#include "solver/core/buffer.h"
#include "solver/core/macros.h"
#include "solver/input/guess.h"

enum { MOST_DEPTH = 4, FEWEST_FLAT_ITEMS = 4 };

typedef struct {
    Context *context;
    const char *at, *end;
    Buffer out;
    size_t items, strings;
    int depth;          // the most that was reached
    const char *closed; // the end of the latest outermost list
    const char *first_comment, *last_comment;
} Parser;

static char peek(const Parser *parser, size_t ahead) {
    return (size_t)(parser->end - parser->at) > ahead ? parser->at[ahead] : '\0';
}

static Text rest_of(const Parser *parser) {
    return (Text){parser->at, (size_t)(parser->end - parser->at)};
}

static bool is_word_byte(char byte) {
    return is_digit(byte) || byte == '_' || (lower_case(byte) >= 'a' && lower_case(byte) <= 'z');
}

static char closer_of(char opener) {
    switch (opener) {
    case '[':
        return ']';
    case '{':
        return '}';
    default:
        return opener == '(' ? ')' : '\0';
    }
}

// Its size, or 0. Outside the lists, a line of '#' without a word is rather a wall.
static size_t comment_size(const Parser *parser, bool is_inside) {
    Text rest = rest_of(parser), line = {0};
    if (peek(parser, 0) == '/' && peek(parser, 1) == '*') {
        const char *close = memmem(rest.data + 2, rest.size - 2, "*/", 2);
        return close ? (size_t)(close + 2 - rest.data) : rest.size;
    }
    bool is_hash = peek(parser, 0) == '#';
    if (is_hash || (peek(parser, 0) == '/' && peek(parser, 1) == '/')) {
        text_next_line(&rest, &line);
    }
    return !is_hash || is_inside || line.size == 1 || text_has_word(line) ? line.size : 0;
}

// True where it passed a line end.
static bool skip_blanks(Parser *parser, bool is_inside) {
    bool ends_line = false;
    while (parser->at < parser->end) {
        char byte = *parser->at;
        if (is_space(byte)) {
            ends_line |= byte == '\n' || byte == '\r';
            parser->at++;
            continue;
        }
        size_t size = byte == '/' || byte == '#' ? comment_size(parser, is_inside) : 0;
        if (!size || !context_work(parser->context, 1 + size / 64)) {
            break;
        }
        parser->first_comment = parser->first_comment ? parser->first_comment : parser->at;
        parser->at += size;
        parser->last_comment = parser->at - 1;
    }
    return ends_line;
}

static bool copy_string(Parser *parser) {
    char quote = *parser->at++;
    buffer_char(&parser->out, '"');
    for (; peek(parser, 0) != quote; parser->at++) {
        bool is_escaped = peek(parser, 0) == '\\';
        parser->at += is_escaped;
        char byte = peek(parser, 0);
        if ((uint8_t)byte < ' ' || (is_escaped && !strchr("\\'\"nrt", byte))) {
            return false;
        }
        if (byte == '"' || (is_escaped && byte != '\'')) {
            buffer_char(&parser->out, '\\');
        }
        buffer_char(&parser->out, byte);
    }
    parser->at++;
    parser->strings++;
    buffer_char(&parser->out, '"');
    return true;
}

// With a leading zero it is rather a row of digits, or octal.
static bool read_number(Text word, int64_t *number) {
    enum { MOST_HEX_SIZE = 10 };
    if (word.size > 2 && word.size <= MOST_HEX_SIZE && text_is((Text){word.data, 2}, "0x")) {
        for (size_t at = 2; at < word.size; at++) {
            char digit = lower_case(word.data[at]);
            if (!is_digit(digit) && (digit < 'a' || digit > 'f')) {
                return false;
            }
            *number = *number * 16 + (is_digit(digit) ? digit - '0' : digit - 'a' + 10);
        }
        return true;
    }
    word.size -= word.size > 1 && word.data[word.size - 1] == '.';
    return !(word.size > 1 && word.data[0] == '0' && is_digit(word.data[1])) &&
           text_to_int(word, number);
}

static bool copy_word(Parser *parser) {
    static const char *const CONSTANTS[][2] = {
        {"true", "true"}, {"false", "false"}, {"null", "null"}, {"none", "null"}, {"nil", "null"}};
    Text word = {parser->at, 0};
    for (char byte; byte = peek(parser, word.size),
                    is_word_byte(byte) || byte == '.' || byte == '-' || byte == '+';) {
        word.size++;
    }
    int64_t number = 0;
    const char *constant = NULL;
    for (size_t index = 0; word.size > 2 && index < COUNT_OF(CONSTANTS); index++) {
        constant = text_is(word, CONSTANTS[index][0]) ? CONSTANTS[index][1] : constant;
    }
    if (word.size == 1 && is_digit(word.data[0])) {
        buffer_char(&parser->out, word.data[0]);
    } else if (word.size == 1) {
        buffer_format(&parser->out, "\"%c\"", word.data[0]);
    } else if (constant) {
        buffer_string(&parser->out, constant);
    } else if (read_number(word, &number)) {
        buffer_int(&parser->out, number);
    } else {
        return false;
    }
    parser->at += word.size;
    return true;
}

static bool copy_list(Parser *parser, int depth);

// A row may name its type, as in `[]int{`, `new int[] {` and `vec![`.
static void skip_row_type(Parser *parser) {
    enum { LONGEST_TYPE = 24 };
    bool is_type = false;
    for (size_t at = 0; at < LONGEST_TYPE; at++) {
        char byte = peek(parser, at);
        if (byte == '!' || (byte == '[' && peek(parser, at + 1) == ']')) {
            is_type = true;
            at += byte == '[';
        } else if (!is_word_byte(byte) && byte != ' ') {
            parser->at += is_type && closer_of(byte) ? at : 0;
            return;
        }
    }
}

static bool copy_item(Parser *parser, int depth) {
    if (depth == 1) {
        skip_row_type(parser);
    }
    char first = peek(parser, 0);
    if (closer_of(first)) {
        return depth < MOST_DEPTH && copy_list(parser, depth + 1);
    }
    bool is_copied = first == '"' || first == '\'' ? copy_string(parser) : copy_word(parser);
    parser->items += is_copied;
    return is_copied && context_work(parser->context, 1);
}

// A list has commas between all its items or between none, so a missing one is no new item.
static bool copy_list(Parser *parser, int depth) {
    char closer = closer_of(*parser->at++);
    parser->depth = depth > parser->depth ? depth : parser->depth;
    buffer_char(&parser->out, '[');
    skip_blanks(parser, true);
    bool has_commas = false;
    for (size_t index = 0; copy_item(parser, depth); index++) {
        skip_blanks(parser, true);
        bool has_comma = peek(parser, 0) == ',';
        parser->at += has_comma;
        skip_blanks(parser, true);
        if (peek(parser, 0) == closer) {
            parser->at++;
            buffer_char(&parser->out, ']');
            return true;
        }
        if (index && has_comma != has_commas) {
            break;
        }
        has_commas = has_comma;
        buffer_char(&parser->out, ',');
    }
    return false;
}

// One list, or several that are the rows of one.
static bool copy_lists(Parser *parser) {
    buffer_char(&parser->out, ' ');
    for (size_t count = 1; copy_list(parser, 1); count++) {
        parser->closed = parser->at;
        bool is_apart = skip_blanks(parser, false);
        if (peek(parser, 0) == ',') {
            parser->at++;
            is_apart = true;
            skip_blanks(parser, false);
        }
        if (!is_apart || !closer_of(peek(parser, 0))) {
            if (count > 1 && !parser->out.failed) {
                parser->out.data[0] = '[';
                buffer_char(&parser->out, ']');
                parser->depth++;
            }
            return true;
        }
        buffer_char(&parser->out, ',');
    }
    return false;
}

// What closes a statement or a call, as in `], dtype=int);`.
static bool skip_ending(Parser *parser) {
    Text rest = rest_of(parser), line = {0};
    text_next_line(&rest, &line);
    const char *close = line.size ? memchr(line.data, ')', line.size) : NULL;
    if (close && is_word_byte(*parser->at) && memchr(line.data, '=', (size_t)(close - line.data))) {
        parser->at = close;
    }
    while (peek(parser, 0) == ')' || peek(parser, 0) == ';') {
        parser->at++;
        skip_blanks(parser, false);
    }
    return parser->at == parser->end;
}

// Moves to the next bracket that may open the lists. Every line before it has a word, or it would
// be a row. `line` follows the start of the current line.
static bool find_opener(Parser *parser, const char *window_end, const char **line) {
    for (const char *word_end = NULL;; parser->at++) {
        const char *before = parser->at;
        if (skip_blanks(parser, false)) {
            Text passed = text_trim((Text){*line, (size_t)(before - *line)});
            if (passed.size && !text_has_word(passed)) {
                return false;
            }
            *line = parser->at;
        }
        if (parser->at >= window_end || *parser->at == '#') {
            return false;
        }
        bool is_call = *parser->at == '(' && word_end == parser->at;
        if (closer_of(*parser->at) && !is_call) {
            return true;
        }
        word_end = is_word_byte(*parser->at) ? parser->at + 1 : NULL;
    }
}

static bool has_opener(Text window) {
    return memchr(window.data, '[', window.size) || memchr(window.data, '{', window.size) ||
           memchr(window.data, '(', window.size);
}

static bool fail_inside(const Parser *parser, const Excerpt *excerpt) {
    Text rest = rest_of(parser), line = {0};
    TextPlace place = text_place(excerpt->whole, (size_t)(rest.data - excerpt->whole.data));
    text_next_line(&rest, &line);
    bool is_cut = line.size >= 3 && memcmp(line.data, "...", 3) == 0;
    return CONTEXT_FAIL(parser->context, ERROR_INVALID_PUZZLE,
                        "The array cannot be read at line %zu, column %zu, %s%s. %s", place.line,
                        place.column, line.size ? "near " : "where it ends",
                        line.size ? text_quote(line).string : "",
                        is_cut ? "NumPy has left cells out: print the array's tolist() instead."
                               : "Send one array of whole numbers, characters or truth values, "
                                 "and look for a missing comma or bracket.");
}

// A title may have lists in it, but after a word, on one line, and with more lines below.
static bool may_be_title(const Parser *parser, const char *line, const char *lists_end) {
    Text rest = {line, (size_t)(parser->end - line)}, first = {0};
    text_next_line(&rest, &first);
    return !closer_of(*line) && lists_end <= first.data + first.size && text_trim(rest).size;
}

static void note_guesses(const Parser *parser, const Excerpt *excerpt, const char *line) {
    Text above = text_trim((Text){excerpt->part.data, (size_t)(line - excerpt->part.data)});
    bool is_declared =
        above.size && above.data[above.size - 1] == '=' && !memchr(above.data, '\n', above.size);
    if (above.size && !is_declared) {
        excerpt_note_skipped(parser->context, excerpt, above.data, above.data + above.size - 1,
                             "code or comments");
    }
    if (parser->last_comment && parser->last_comment >= line) {
        const char *first = parser->first_comment < line ? line : parser->first_comment;
        excerpt_note_skipped(parser->context, excerpt, first, parser->last_comment,
                             "an array, without the comments");
    }
    guess_form(parser->context, "literal");
}

bool literal_normalize(Context *context, const Excerpt *excerpt, Text *lists) {
    Text text = excerpt->part;
    Text window = {text.data, text.size < WRAPPING_WINDOW ? text.size : WRAPPING_WINDOW};
    *lists = (Text){0};
    if (!has_opener(window)) {
        return true;
    }
    Parser parser = {.context = context, .at = text.data, .end = text.data + text.size};
    buffer_init(&parser.out, context, SIZE_MAX / 4);
    for (const char *line = text.data; find_opener(&parser, window.data + window.size, &line);) {
        parser.items = parser.strings = 0;
        parser.depth = 0;
        parser.out.size = 0;
        bool is_whole = copy_lists(&parser), is_read = is_whole && skip_ending(&parser);
        bool has_rows = parser.depth > 1 && parser.items > 1;
        buffer_char(&parser.out, '\0');
        if (context->stop != STOP_NONE) {
            return false;
        }
        if (is_read && (has_rows || parser.strings > 1 || parser.items >= FEWEST_FLAT_ITEMS)) {
            note_guesses(&parser, excerpt, line);
            *lists = (Text){parser.out.data, parser.out.size - 1};
            return true;
        }
        if (has_rows && !may_be_title(&parser, line, is_whole ? parser.closed : parser.at)) {
            return fail_inside(&parser, excerpt);
        }
    }
    return context->stop == STOP_NONE;
}
