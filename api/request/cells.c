#include "api/request/cells.h"

#include "api/reply/json.h"
#include "solver/core/arena.h"

#include <stdio.h>

bool field_place(Field field, bool with_level, Place *place) {
    enum { MOST_READ = 4 };
    if (!field.json) {
        return true;
    }
    Field list = field;
    if (cJSON_IsString(field.json) && !field_list(&list, SIZE_MAX - 1, NULL)) {
        return false;
    }
    int count = 0, parts[MOST_READ] = {0};
    if (cJSON_IsArray(list.json) && cJSON_GetArraySize(list.json) == 2 + with_level) {
        FIELD_EACH (item, list) {
            int64_t number = 0;
            if (!field_as_int(item, &number) || number < -GRID_MAX_CELLS ||
                number > GRID_MAX_CELLS) {
                return field_expected(item, "a whole number, counted from 0, inside the grid");
            }
            parts[!with_level + count++] = (int)number;
        }
    }
    *place = (Place){parts[0], parts[1], parts[2]};
    return count ||
           field_expected(field, "a cell, %s", with_level ? "[level, row, col]" : "[row, col]");
}

bool field_cell(Field field, const Grid *grid, bool with_level, Cell *cell) {
    Place place = {0};
    if (!field.json) {
        return true;
    }
    if (!field_place(field, with_level, &place)) {
        return false;
    }
    if (grid_contains(grid, place)) {
        *cell = grid_cell_at(grid, place);
        return true;
    }
    char level[16] = "", levels[40] = "";
    if (with_level) {
        snprintf(level, sizeof level, "%d, ", place.level);
        snprintf(levels, sizeof levels, "levels 0 to %d, ", grid->levels - 1);
    }
    return FIELD_FAIL(field, ERROR_INVALID_FIELD,
                      "'%s' is [%s%d, %d], outside the grid, which has %srows 0 to %d and columns "
                      "0 to %d.",
                      field_label(field).string, level, place.row, place.col, levels,
                      grid->rows - 1, grid->cols - 1);
}

bool field_cells(Field field, const Grid *grid, bool with_level, size_t most, Cell **cells,
                 size_t *count) {
    if (field.json && !cJSON_IsArray(field.json)) {
        return field_expected(field, "a list of cells, such as %s",
                              with_level ? "[[0, 1, 2], [1, 1, 2]]" : "[[1, 2], [1, 3]]");
    }
    if (!field_list(&field, most, count)) {
        return false;
    }
    Context *context = field.call->context;
    *cells = ARENA_NEW(context, Cell, *count);
    if (!*cells) {
        return false;
    }
    FIELD_EACH (item, field) {
        if (!field_cell(item, grid, with_level, &(*cells)[item.index]) ||
            !context_work(context, 1)) {
            return false;
        }
    }
    return true;
}

bool field_steps(Field field, unsigned syntax, GivenSteps *given) {
    Context *context = field.call->context;
    *given = (GivenSteps){0};
    if (cJSON_IsString(field.json)) {
        return steps_parse(context, text_of(field.json->valuestring), syntax, given);
    }
    if (field.json && !cJSON_IsArray(field.json)) {
        return field_expected(field, "a list of moves, or a string such as 'RDR'");
    }
    FIELD_EACH (item, field) {
        Step step;
        if (!cJSON_IsString(item.json)) {
            given->unreadable = (Quoted){"An item that is no string"};
            break;
        }
        if (!step_parse_as(text_of(item.json->valuestring), syntax, &step)) {
            given->unreadable = text_quote(text_of(item.json->valuestring));
            break;
        }
        if (!steps_push(context, &given->steps, step) || !context_work(context, 1)) {
            return false;
        }
    }
    return true;
}

void json_place(Buffer *out, const char *key, Place place, bool with_level) {
    json_open_list(out, key);
    if (with_level) {
        buffer_int(out, place.level);
        buffer_char(out, ',');
    }
    buffer_int(out, place.row);
    buffer_char(out, ',');
    buffer_int(out, place.col);
    json_close_list(out);
}

void json_cell(Buffer *out, const char *key, const Grid *grid, Cell cell, bool with_level) {
    json_place(out, key, grid_place(grid, cell), with_level);
}

void json_cells(Buffer *out, const char *key, const Grid *grid, const Cell *cells, size_t count,
                bool with_level) {
    json_open_list(out, key);
    for (size_t at = 0; at < count && !out->failed; at++) {
        json_cell(out, NULL, grid, cells[at], with_level);
    }
    json_close_list(out);
}

void json_steps(Buffer *out, const char *key, const Steps *steps) {
    json_open_list(out, key);
    for (size_t at = 0; at < steps->count && !out->failed; at++) {
        buffer_string(out, at ? ",\"" : "\"");
        buffer_string(out, step_name(steps->items[at]));
        buffer_char(out, '"');
    }
    json_close_list(out);
}

void json_path(Buffer *out, const char *key, Place start, const Steps *steps, bool with_level) {
    json_open_list(out, key);
    Place place = start;
    json_place(out, NULL, place, with_level);
    for (size_t at = 0; at < steps->count && !out->failed; at++) {
        place = place_after(place, steps->items[at], 1);
        json_place(out, NULL, place, with_level);
    }
    json_close_list(out);
}

static void write_level(Buffer *out, const char *key, const Grid *grid, int level) {
    size_t cols = (size_t)grid->cols;
    json_open_list(out, key);
    for (int row = 0; row < grid->rows; row++) {
        buffer_string(out, row ? ",\"" : "\"");
        char *restrict marks = buffer_room(out, cols);
        if (!marks) {
            return;
        }
        const uint8_t *restrict walls = grid->walls + grid_cell_at(grid, (Place){level, row, 0});
        for (size_t col = 0; col < cols; col++) {
            marks[col] = walls[col] ? '#' : '.';
        }
        out->size += cols;
        buffer_char(out, '"');
    }
    json_close_list(out);
}

void json_grid(Buffer *out, const char *key, const Grid *grid, bool with_level) {
    if (!with_level) {
        write_level(out, key, grid, 0);
        return;
    }
    json_open_list(out, key);
    for (int level = 0; level < grid->levels; level++) {
        write_level(out, NULL, grid, level);
    }
    json_close_list(out);
}
