// Character drawings. The work is in telling a space that is a cell from one that is layout.
#include "solver/grid/text/forms.h"

#include "solver/grid/text/trail.h"

// Where the spaces stand.
typedef struct {
    size_t indent;    // that all rows share
    size_t width;     // of the longest row, without its trailing spaces
    bool is_even;     // all lines are equally long
    bool has_inner;   // some space lies between two other characters of its row
    bool uses[2];     // some other character is in an even column; in an odd one
    bool indents_all; // every row has the shared indent and no more
} Spacing;

// The cells stand in every `pitch`th column from `left`, before `right`.
typedef struct {
    size_t left, right, pitch;
    bool pads; // a short row has lost its trailing spaces
} Layout;

static size_t size_without_trailing(Text line) {
    while (line.size && line.data[line.size - 1] == ' ') {
        line.size--;
    }
    return line.size;
}

static void measure_line(Text line, Spacing *spacing) {
    size_t left = 0, right = size_without_trailing(line);
    if (!right) {
        return;
    }
    while (line.data[left] == ' ') {
        left++;
    }
    spacing->indents_all &= !spacing->width || left == spacing->indent;
    spacing->indent = !spacing->width || left < spacing->indent ? left : spacing->indent;
    spacing->width = right > spacing->width ? right : spacing->width;
    spacing->has_inner = spacing->has_inner || memchr(line.data + left, ' ', right - left);
    for (size_t at = left; at < right && !(spacing->uses[0] && spacing->uses[1]); at++) {
        spacing->uses[at % 2] |= line.data[at] != ' ';
    }
}

static bool measure(const GridText *sheet, Spacing *spacing) {
    *spacing = (Spacing){.is_even = true, .indents_all = true};
    for (size_t line = sheet->first; line < sheet->end; line++) {
        spacing->is_even &= sheet->lines[line].size == sheet->lines[sheet->first].size;
        measure_line(sheet->lines[line], spacing);
        if (!context_work(sheet->context, 1 + sheet->lines[line].size / 256)) {
            return false;
        }
    }
    return true;
}

static bool has_role(const GridText *sheet, Role role) {
    for (size_t byte = 0; byte < sizeof sheet->has; byte++) {
        if (sheet->has[byte] && byte != ' ' && sheet->alphabet.roles[byte] == role) {
            return true;
        }
    }
    return false;
}

static bool is_row_of_spaces(Text line, size_t width) {
    return line.size == width && !size_without_trailing(line);
}

// A line of spaces at either end looks empty, but one exactly as wide as the drawing is a row.
static void take_rows_of_spaces(GridText *sheet, size_t width) {
    while (sheet->first && is_row_of_spaces(sheet->lines[sheet->first - 1], width)) {
        sheet->first--;
    }
    while (sheet->end < sheet->count && is_row_of_spaces(sheet->lines[sheet->end], width)) {
        sheet->end++;
    }
}

static bool is_mostly_drawn(size_t blanks, size_t length) {
    return length >= 3 && 4 * blanks <= length;
}

// Whether the top, the bottom and the right side of the first `width` columns are an outer wall.
// All lines are at least that long.
static bool has_outer_wall(const GridText *sheet, size_t width) {
    size_t top = 0, bottom = 0, side = 0;
    for (size_t column = 0; column < width; column++) {
        top += sheet->lines[sheet->first].data[column] == ' ';
        bottom += sheet->lines[sheet->end - 1].data[column] == ' ';
    }
    for (size_t line = sheet->first; width && line < sheet->end; line++) {
        side += sheet->lines[line].data[width - 1] == ' ';
    }
    return is_mostly_drawn(top, width) && is_mostly_drawn(bottom, width) &&
           is_mostly_drawn(side, sheet->end - sheet->first);
}

// Spaces that end every line are cells, unless they are padding outside a maze's outer wall.
static size_t width_with_spaces(const GridText *sheet, const Spacing *spacing) {
    size_t size = sheet->lines[sheet->first].size;
    bool are_cells = spacing->is_even && size > spacing->width &&
                     (sheet->is_list || !has_outer_wall(sheet, spacing->width));
    return are_cells ? size : spacing->width;
}

static Layout lay_out(GridText *sheet, const Spacing *spacing) {
    size_t full_width = width_with_spaces(sheet, spacing);
    bool has_other_open = has_role(sheet, ROLE_OPEN);
    if (has_other_open && sheet->has[' '] && spacing->uses[0] != spacing->uses[1]) {
        return (Layout){spacing->indent, spacing->width, 2, false};
    }
    if (has_other_open && !spacing->has_inner) {
        // Open cells have a character of their own, so spaces around the whole are a margin.
        bool has_margin = !sheet->is_list && spacing->indents_all;
        return has_margin ? (Layout){spacing->indent, spacing->width, 1, false}
                          : (Layout){0, full_width, 1, false};
    }
    if (alphabet_role(&sheet->alphabet, ' ') != ROLE_UNKNOWN) {
        take_rows_of_spaces(sheet, full_width);
    }
    return (Layout){0, full_width, 1,
                    sheet->has[' '] && alphabet_role(&sheet->alphabet, ' ') == ROLE_OPEN};
}

static size_t cells_before(Layout layout, size_t column) {
    return column > layout.left ? (column - layout.left + layout.pitch - 1) / layout.pitch : 0;
}

static size_t cells_in(const GridText *sheet, Layout layout, size_t line) {
    size_t size = sheet->lines[line].size;
    return cells_before(layout, size < layout.right ? size : layout.right);
}

static bool check_lengths(GridText *sheet, Layout layout) {
    size_t cols = cells_in(sheet, layout, sheet->first);
    for (size_t line = sheet->first; !layout.pads && line < sheet->end; line++) {
        if (cells_in(sheet, layout, line) != cols) {
            return sheet_fail_length(sheet, line, cells_in(sheet, layout, line), cols);
        }
    }
    return true;
}

static bool read_row(GridText *sheet, Layout layout, size_t line, MarkedGrid *marked) {
    Cell first = grid_cell(&marked->grid, (int)(line - sheet->first), 0);
    size_t cells = cells_in(sheet, layout, line);
    if (layout.pitch == 1) {
        return sheet_read_cells(sheet, line, layout.left, cells, first, marked);
    }
    for (size_t col = 0; col < cells; col++) {
        if (!sheet_put(sheet, line, layout.left + col * layout.pitch, first + (Cell)col, marked) ||
            !context_work(sheet->context, 1)) {
            return false;
        }
    }
    return true;
}

// Stars are walls in many files, so they are never open ground unless they are a solution.
static bool read_trail(GridText *sheet, Layout layout, MarkedGrid *marked) {
    Cell stray = NO_CELL;
    if (!trail_open(sheet->context, marked, has_role(sheet, ROLE_WALL), &stray)) {
        return false;
    }
    if (stray == NO_CELL) {
        return true;
    }
    Place place = grid_place(&marked->grid, stray);
    return sheet_fail_unknown(sheet, sheet->first + (size_t)place.row,
                              layout.left + (size_t)place.col * layout.pitch);
}

bool form_drawing_read(GridText *sheet, MarkedGrid *marked) {
    Spacing spacing;
    if (!measure(sheet, &spacing)) {
        return false;
    }
    Layout layout = lay_out(sheet, &spacing);
    bool has_trail = sheet->has['*'] && sheet->alphabet.roles['*'] == ROLE_UNKNOWN;
    if (has_trail) {
        sheet->alphabet.roles['*'] = sheet->has_path_legend ? ROLE_OPEN : ROLE_TRAIL;
    }
    if (!check_lengths(sheet, layout) ||
        !marked_grid_create(sheet->context, 1, (int64_t)(sheet->end - sheet->first),
                            (int64_t)cells_before(layout, layout.right), false, marked)) {
        return false;
    }
    for (size_t line = sheet->first; line < sheet->end; line++) {
        if (!read_row(sheet, layout, line, marked)) {
            return false;
        }
    }
    return !has_trail || read_trail(sheet, layout, marked);
}
