// The maps of Nathan Sturtevant's MovingAI benchmarks: "type", "height", "width", "map", the rows.
#include "solver/grid/text/forms.h"

#include <inttypes.h>

enum { HEADER_LINES = 4 };

static bool starts_with_word(Text line, const char *word, Text *rest) {
    Text token;
    *rest = line;
    return text_next_token(rest, "", &token) && text_is(token, word);
}

static bool fits(const GridText *source) {
    const Text *header = source->written + source->first;
    Text rest;
    return source->end - source->first >= 2 && starts_with_word(header[0], "type", &rest) &&
           (starts_with_word(header[1], "height", &rest) ||
            starts_with_word(header[1], "width", &rest));
}

static bool read_extent(GridText *source, const char *name, int64_t *extent) {
    for (size_t line = source->first + 1; line < source->first + HEADER_LINES - 1; line++) {
        Text rest;
        if (starts_with_word(source->written[line], name, &rest)) {
            return (text_to_int(text_trim(rest), extent) && *extent > 0) ||
                   GRID_TEXT_FAIL(source, line, NO_COLUMN,
                                  "the map's %s is %s, but must be a whole number from 1.", name,
                                  text_quote(text_trim(rest)).string);
        }
    }
    return GRID_TEXT_FAIL(source, source->first + 2, NO_COLUMN, "the map's header lacks its '%s'.",
                          name);
}

static bool read_header(GridText *source, int64_t *height, int64_t *width) {
    size_t last = source->first + HEADER_LINES - 1;
    if (last >= source->end || !text_is(text_trim(source->written[last]), "map")) {
        return GRID_TEXT_FAIL(
            source, source->first, NO_COLUMN,
            "a MovingAI map starts with four lines: 'type', 'height', 'width' and "
            "'map'. This one does not.");
    }
    if (!read_extent(source, "height", height) || !read_extent(source, "width", width)) {
        return false;
    }
    source->first = last + 1;
    size_t rows = source->end - source->first;
    return (int64_t)rows == *height || GRID_TEXT_FAIL(source, last, NO_COLUMN,
                                                      "the header gives a height of %" PRId64
                                                      ", but the rows below number %zu.",
                                                      *height, rows);
}

static bool read_map(GridText *source, MarkedGrid *marked) {
    int64_t height = 0, width = 0;
    if (!read_header(source, &height, &width) || !grid_text_scan(source) ||
        !grid_text_create_grid(source, (size_t)width, marked)) {
        return false;
    }
    grid_text_use_defaults(source, DEFAULTS_MOVINGAI);
    size_t cols = (size_t)width;
    for (size_t line = source->first; line < source->end; line++) {
        Text row = source->lines[line];
        if (row.size < cols || text_trim(text_skip(row, cols)).size) {
            return GRID_TEXT_FAIL(source, line, NO_COLUMN,
                                  "the row has %zu cells, but the header gives a width of %zu.",
                                  row.size, cols);
        }
        Cell first = grid_cell(&marked->grid, (int)(line - source->first), 0);
        if (!grid_text_read_cells(source, line, 0, cols, first, marked)) {
            return false;
        }
    }
    return true;
}

const GridForm FORM_MOVINGAI = {"movingai", fits, read_map};
