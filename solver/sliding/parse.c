#include "solver/sliding/parse.h"

#include "solver/core/arena.h"
#include "solver/core/unicode.h"

#include <inttypes.h>

// What spreadsheets, tables and printed lists put around tiles.
static const bool SEPARATES[UINT8_MAX + 1] = {
    [' '] = true, ['\t'] = true, ['\n'] = true, ['\v'] = true, ['\f'] = true, ['\r'] = true,
    [','] = true, [';'] = true,  ['|'] = true,  ['"'] = true,  ['\''] = true, ['('] = true,
    [')'] = true, ['['] = true,  [']'] = true,  ['/'] = true};

// Texts are polled only from this size on, so that a small board never looks at the clock.
enum { LONG_TEXT = 256 };

static bool next_token(Text *rest, Text *token) {
    const char *at = rest->data, *end = at + rest->size;
    while (at < end && SEPARATES[(uint8_t)*at]) {
        at++;
    }
    const char *first = at;
    while (at < end && !SEPARATES[(uint8_t)*at]) {
        at++;
    }
    *token = (Text){first, (size_t)(at - first)};
    *rest = (Text){at, (size_t)(end - at)};
    return token->size > 0;
}

static bool ends_row(char character) {
    return character == '\n' || character == '\r' || character == '/';
}

// Skips rows that hold nothing.
static bool next_row(Text *rest, Text *row) {
    while (rest->size && SEPARATES[(uint8_t)rest->data[0]]) {
        *rest = text_skip(*rest, 1);
    }
    size_t size = 0;
    while (size < rest->size && !ends_row(rest->data[size])) {
        size++;
    }
    *row = (Text){rest->data, size};
    *rest = text_skip(*rest, size);
    return size > 0;
}

bool tile_list_init(Context *context, TileList *list, size_t most) {
    int capacity = most < SLIDING_MAX_CELLS ? (int)most : SLIDING_MAX_CELLS;
    *list = (TileList){.tiles = ARENA_NEW(context, Tile, capacity), .capacity = capacity};
    return list->tiles != NULL;
}

bool tile_list_add_number(Context *context, TileList *list, int64_t number) {
    if (list->count == list->capacity) {
        return CONTEXT_FAIL(context, ERROR_TOO_LARGE,
                            "The board has more than the %d cells allowed.", SLIDING_MAX_CELLS);
    }
    if (number < 0 || number > UINT16_MAX) {
        return CONTEXT_FAIL(context, ERROR_INVALID_PUZZLE,
                            "Item %d, counted from 0, is %" PRId64
                            ", but tiles are numbered from 1 to one less "
                            "than the number of cells, and the blank is 0.",
                            list->count, number);
    }
    list->tiles[list->count++] = (Tile)number;
    return true;
}

static bool is_blank_mark(char mark) {
    return lower_case(mark) == 'x' || mark == '_' || mark == '.' || mark == '*';
}

// "x", or "xx" and "__" to line up with two digits.
static bool is_blank(Text token) {
    size_t marks = 0;
    while (marks < token.size && token.data[marks] == token.data[0]) {
        marks++;
    }
    return (marks && marks == token.size && is_blank_mark(token.data[0])) || text_is(token, "null");
}

bool tile_list_add_token(Context *context, TileList *list, Text token) {
    int64_t number = SLIDING_BLANK;
    if (token.size == 1 && is_digit(token.data[0])) {
        number = token.data[0] - '0';
    } else if (!text_to_int(token, &number) && !is_blank(token)) {
        return CONTEXT_FAIL(
            context, ERROR_INVALID_PUZZLE,
            "Item %d, counted from 0, is %s, but must be a tile's number, or the blank: x, 0, _, "
            "., * or null.",
            list->count, text_quote(token).string);
    }
    return tile_list_add_number(context, list, number);
}

static bool add_characters(Context *context, TileList *list, Text token) {
    for (size_t size; token.size; token = text_skip(token, size)) {
        uint32_t code;
        size = is_digit(token.data[0]) ? 1 : utf8_decode(token, &code);
        size += size == 0;
        if (!tile_list_add_token(context, list, (Text){token.data, size})) {
            return false;
        }
    }
    return true;
}

bool tile_list_add_line(Context *context, TileList *list, Text line, bool packed) {
    for (Text token; next_token(&line, &token);) {
        if (!(packed ? add_characters(context, list, token)
                     : tile_list_add_token(context, list, token))) {
            return false;
        }
    }
    return true;
}

bool tile_list_end_row(Context *context, TileList *list) {
    int length = list->count - list->rows * list->cols;
    if (list->rows && length != list->cols) {
        return CONTEXT_FAIL(context, ERROR_INVALID_PUZZLE,
                            "Row %d, counted from 0, has a length of %d, but the rows above have "
                            "%d; all must be equally long, and the blank must be written too.",
                            list->rows, length, list->cols);
    }
    list->cols = length;
    list->rows++;
    return true;
}

bool tile_line_is_packed(Text line) {
    Text token, second;
    return next_token(&line, &token) && token.size > 1 && !next_token(&line, &second);
}

// No board has fewer than four numbers, and one number a line includes some of a single digit.
static bool text_is_packed(Text text) {
    enum { FEWEST_CELLS = 4 };
    int tokens = 0;
    Text piece;
    for (Text rest = text; tokens < FEWEST_CELLS && next_token(&rest, &piece);) {
        tokens++;
    }
    for (int rows = 0; tokens == FEWEST_CELLS && rows <= SLIDING_MAX_CELLS; rows++) {
        if (!next_row(&text, &piece)) {
            break;
        }
        if (!tile_line_is_packed(piece)) {
            return false;
        }
    }
    return true;
}

void tile_list_end_lines(TileList *list) {
    if (list->rows == 1 || list->cols == 1) {
        list->rows = list->cols = 0;
    }
}

bool tile_list_parse(Context *context, Text text, TileList *list) {
    if ((text.size >= LONG_TEXT && !context_work(context, text.size / 16)) ||
        !tile_list_init(context, list, text.size)) {
        return false;
    }
    bool packed = text_is_packed(text);
    for (Text row; next_row(&text, &row);) {
        if (!tile_list_add_line(context, list, row, packed) || !tile_list_end_row(context, list)) {
            return false;
        }
    }
    tile_list_end_lines(list);
    return true;
}

static bool check_shown_shape(Context *context, const TileList *list, int rows, int cols) {
    if (list->rows < 2 || list->cols < 2) {
        return CONTEXT_FAIL(context, ERROR_INVALID_PUZZLE,
                            "The board is %d by %d, but needs at least 2 rows and 2 columns.",
                            list->rows, list->cols);
    }
    bool rows_differ = rows && rows != list->rows;
    if (rows_differ || (cols && cols != list->cols)) {
        return CONTEXT_FAIL(context, ERROR_CONFLICTING_FIELDS,
                            "The tiles stand in %d rows of %d, but the board has %d %s.",
                            list->rows, list->cols, rows_differ ? rows : cols,
                            rows_differ ? "rows" : "columns");
    }
    return true;
}

static bool make_square(Context *context, TileList *list) {
    int side = 2;
    while (side * side < list->count) {
        side++;
    }
    list->rows = list->cols = side;
    return side * side == list->count ||
           CONTEXT_FAIL(context, ERROR_INVALID_PUZZLE,
                        "The number of cells is %d, blank included, which makes no square of 4, "
                        "9, 16 or more. Check for a missing tile, or give the shape: 'rows', "
                        "'cols', or '/' between rows.",
                        list->count);
}

bool tile_list_shape(Context *context, TileList *list, int rows, int cols) {
    if (list->rows) {
        return check_shown_shape(context, list, rows, cols);
    }
    if (!rows && !cols) {
        return make_square(context, list);
    }
    list->rows = rows ? rows : list->count / cols;
    list->cols = cols ? cols : list->count / rows;
    if (list->rows >= 2 && list->cols >= 2 && list->rows * list->cols == list->count) {
        return true;
    }
    if (rows && cols) {
        return CONTEXT_FAIL(context, ERROR_INVALID_PUZZLE,
                            "The number of cells is %d, blank included, but %d rows of %d need %d.",
                            list->count, rows, cols, rows * cols);
    }
    return CONTEXT_FAIL(context, ERROR_INVALID_PUZZLE,
                        "The number of cells is %d, blank included, which does not make %d equal "
                        "%s of 2 or more.",
                        list->count, rows + cols, rows ? "rows" : "columns");
}

static bool explain_tile(Context *context, const TileList *list, int bad) {
    Tile tile = list->tiles[bad];
    int row = bad / list->cols, col = bad % list->cols;
    if (tile == SLIDING_BLANK) {
        return CONTEXT_FAIL(context, ERROR_INVALID_PUZZLE,
                            "There is a second blank at [%d, %d]; a board of %d cells has one, "
                            "and the tiles 1 to %d once each.",
                            row, col, list->count, list->count - 1);
    }
    return CONTEXT_FAIL(context, ERROR_INVALID_PUZZLE,
                        "There is a %stile %d at [%d, %d]; a board of %d cells has one blank, and "
                        "the tiles 1 to %d once each.",
                        tile < list->count ? "second " : "", tile, row, col, list->count,
                        list->count - 1);
}

bool tile_list_check(Context *context, TileList *list, int *bad) {
    bool *seen = ARENA_NEW(context, bool, list->count);
    for (int cell = 0; seen && cell < list->count; cell++) {
        Tile tile = list->tiles[cell] == list->count ? SLIDING_BLANK : list->tiles[cell];
        list->tiles[cell] = tile;
        if (tile > list->count || seen[tile]) {
            *bad = cell;
            return explain_tile(context, list, cell);
        }
        seen[tile] = true;
    }
    return seen != NULL;
}
