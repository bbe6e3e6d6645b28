// The maps of Nathan Sturtevant's MovingAI benchmarks: "type", "height", "width", "map", the rows.
#include "solver/grid/text/forms.h"

#include <inttypes.h>

enum { HEADER_LINES = 4 };

static bool starts_with_word(Text line, const char *word, Text *rest) {
    Text token;
    *rest = line;
    return text_next_token(rest, "", &token) && text_is(token, word);
}

bool form_movingai_fits(const GridText *sheet) {
    const Text *header = sheet->written + sheet->first;
    Text rest;
    return sheet->end - sheet->first >= 2 && starts_with_word(header[0], "type", &rest) &&
           (starts_with_word(header[1], "height", &rest) ||
            starts_with_word(header[1], "width", &rest));
}

static bool read_extent(GridText *sheet, const char *name, int64_t *extent) {
    for (size_t line = sheet->first + 1; line < sheet->first + HEADER_LINES - 1; line++) {
        Text rest;
        if (starts_with_word(sheet->written[line], name, &rest)) {
            return (text_to_int(text_trim(rest), extent) && *extent > 0) ||
                   SHEET_FAIL(sheet, line, NO_COLUMN,
                              "the map's %s is %s, but must be a whole number from 1.", name,
                              text_quote(text_trim(rest)).string);
        }
    }
    return SHEET_FAIL(sheet, sheet->first + 2, NO_COLUMN, "the map's header lacks its '%s'.", name);
}

static bool read_header(GridText *sheet, int64_t *height, int64_t *width) {
    size_t last = sheet->first + HEADER_LINES - 1;
    if (last >= sheet->end || !text_is(text_trim(sheet->written[last]), "map")) {
        return SHEET_FAIL(sheet, sheet->first, NO_COLUMN,
                          "a MovingAI map starts with four lines: 'type', 'height', 'width' and "
                          "'map'. This one does not.");
    }
    if (!read_extent(sheet, "height", height) || !read_extent(sheet, "width", width)) {
        return false;
    }
    sheet->first = last + 1;
    size_t rows = sheet->end - sheet->first;
    return (int64_t)rows == *height ||
           SHEET_FAIL(sheet, last, NO_COLUMN,
                      "the header gives a height of %" PRId64 ", but the rows below number %zu.",
                      *height, rows);
}

bool form_movingai_read(GridText *sheet, MarkedGrid *marked) {
    int64_t height = 0, width = 0;
    if (!read_header(sheet, &height, &width) || !sheet_survey(sheet) ||
        !marked_grid_create(sheet->context, 1, height, width, false, marked)) {
        return false;
    }
    sheet_use(sheet, USUAL_MOVINGAI);
    size_t cols = (size_t)width;
    for (size_t line = sheet->first; line < sheet->end; line++) {
        Text row = sheet->lines[line];
        if (row.size < cols || text_trim(text_skip(row, cols)).size) {
            return SHEET_FAIL(sheet, line, NO_COLUMN,
                              "the row has %zu cells, but the header gives a width of %zu.",
                              row.size, cols);
        }
        Cell first = grid_cell(&marked->grid, (int)(line - sheet->first), 0);
        if (!sheet_read_cells(sheet, line, 0, cols, first, marked)) {
            return false;
        }
    }
    return true;
}
