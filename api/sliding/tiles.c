#include "api/sliding/tiles.h"

#include "api/guesses/suggest.h"
#include "api/request/unwrap.h"
#include "solver/sliding/heading.h"

#include <stdio.h>

static bool read_tile(Field item, TileList *list) {
    Context *context = item.call->context;
    int64_t number = SLIDING_BLANK;
    if (cJSON_IsString(item.json)) {
        return tile_list_add_token(context, list, field_trimmed(item)) || field_blame(item);
    }
    if (!cJSON_IsNull(item.json) && !field_as_int(item, &number)) {
        return field_expected(item, "a tile's number, or the blank");
    }
    return tile_list_add_number(context, list, number) || field_blame(item);
}

static bool read_rows(Field field, TileList *list) {
    Context *context = field.call->context;
    size_t count = 0;
    FIELD_EACH (row, field) {
        if (!cJSON_IsArray(row.json)) {
            return field_expected(row, "a list of tiles, like the first row");
        }
        count += (size_t)cJSON_GetArraySize(row.json);
    }
    if (!tile_list_init(context, list, count)) {
        return false;
    }
    FIELD_EACH (row, field) {
        FIELD_EACH (item, row) {
            if (!read_tile(item, list)) {
                return false;
            }
        }
        if (!tile_list_end_row(context, list)) {
            return field_blame(row);
        }
    }
    return true;
}

// Each item is a tile, or else each is a row written as a string.
static bool read_items(Field field, TileList *list) {
    Context *context = field.call->context;
    size_t most = 0;
    bool packed = true;
    FIELD_EACH (item, field) {
        Text line = text_of(cJSON_IsString(item.json) ? item.json->valuestring : "");
        most += line.size + 1;
        packed = packed && (tile_line_is_packed(line) || (item.index && !line.size));
    }
    if (!tile_list_init(context, list, most)) {
        return false;
    }
    FIELD_EACH (item, field) {
        Text line = field_trimmed(item);
        bool is_read =
            line.size ? tile_list_add_line(context, list, line, packed) : read_tile(item, list);
        if (!is_read || !tile_list_end_row(context, list)) {
            return field_blame(item);
        }
    }
    tile_list_end_lines(list);
    return true;
}

static bool read_any_form(Field field, TileList *list) {
    if (cJSON_IsArray(field.json)) {
        return cJSON_IsArray(field.json->child) ? read_rows(field, list) : read_items(field, list);
    }
    Text text;
    if (!cJSON_IsString(field.json)) {
        return field_expected(field, "a string such as '1 2 3 x 4 6 7 5 8', a list of tiles, or a "
                                     "list of rows");
    }
    return field_text(field, &text) && tile_list_parse(field.call->context, text, list);
}

// Points as closely at a tile as the field's form allows.
static bool blame_tile(Field field, const TileList *list, int cell) {
    int items = cJSON_GetArraySize(field.json);
    if (items == list->count) {
        return field_blame(field_item(&field, cell));
    }
    if (items != list->rows) {
        return field_blame(field);
    }
    Field row = field_item(&field, cell / list->cols);
    return field_blame(cJSON_IsArray(field.json->child) ? field_item(&row, cell % list->cols)
                                                        : row);
}

// The squarest shapes first. A trial drops them where the fault lies elsewhere.
static void suggest_shapes(Call *call, int cells) {
    int rows = 2;
    while ((rows + 1) * (rows + 1) <= cells) {
        rows++;
    }
    for (; rows >= 2; rows--) {
        for (int turn = 0; turn < 2 && cells % rows == 0 && cells / rows >= 2; turn++) {
            int height = turn ? cells / rows : rows;
            char fields[48];
            snprintf(fields, sizeof fields, "{\"rows\":%d,\"cols\":%d}", height, cells / height);
            suggest(call, SUGGEST_IF_READ, fields, "Lay the tiles out in %d rows of %d.", height,
                    cells / height);
        }
    }
}

static bool check_tiles(Field field, int rows, int cols, TileList *list) {
    Context *context = field.call->context;
    int bad = 0;

    if (!tile_list_shape(context, list, rows, cols)) {
        return field_blame(field);
    }
    return tile_list_check(context, list, &bad) || blame_tile(field, list, bad);
}

static bool read_plain(Field field, int rows, int cols, TileList *list) {
    *list = (TileList){0};
    return read_any_form(field, list) ? check_tiles(field, rows, cols, list) : field_blame(field);
}

// Where the text turns out to have nothing round its tiles, `fault` stands.
static bool read_wrapped(Field field, int rows, int cols, const Error *fault, TileList *list) {
    Context *context = field.call->context;
    Excerpt text;
    TileFile file;
    if (!field_unwrap(&field, false, &text)) {
        return false;
    }
    if (cJSON_IsArray(field.json)) {
        return read_plain(field, rows, cols, list);
    }
    if (!tile_file_split(context, &text, &file)) {
        return false;
    }
    if (!file.tiles.size || (!file.has_skipped && text.part.size == text.whole.size)) {
        context->error = *fault;
        return false;
    }
    if (!tile_list_parse(context, file.tiles, list)) {
        return field_blame(field);
    }
    bool fits_turned = list->rows == file.cols && list->cols == file.rows;
    bool takes_size = !fits_turned && !rows && !cols;
    return check_tiles(field, takes_size ? file.rows : rows, takes_size ? file.cols : cols, list);
}

// Plain tiles come first, so that they pay nothing for what a file may have round them.
bool sliding_read_tiles(Field field, int rows, int cols, TileList *list) {
    Context *context = field.call->context;
    bool is_read = read_plain(field, rows, cols, list);
    if (!is_read && cJSON_IsString(field.json) && context->error.code) {
        Error fault = context->error;
        context->error = (Error){0};
        is_read = read_wrapped(field, rows, cols, &fault, list);
    }
    if (is_read) {
        guess_form(context, cJSON_IsString(field.json) ? "text" : "list");
    } else if (context->error.code && strcmp(field.name, "tiles") == 0) {
        suggest_shapes(field.call, list->count);
    }
    return is_read;
}
