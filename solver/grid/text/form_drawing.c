// Character drawings. The work is in telling a space that is a cell from one that is layout.
#include "solver/grid/text/forms.h"

#include "solver/grid/text/drawn_path.h"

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
} CellColumns;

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

static bool measure(const GridText *source, Spacing *spacing) {
    *spacing = (Spacing){.is_even = true, .indents_all = true};
    for (size_t line = source->first; line < source->end; line++) {
        spacing->is_even &= source->lines[line].size == source->lines[source->first].size;
        measure_line(source->lines[line], spacing);
        if (!context_work(source->context, 1 + source->lines[line].size / 256)) {
            return false;
        }
    }
    return true;
}

// Of the characters that it has, other than the space.
static size_t count_with_role(const GridText *source, Role role) {
    size_t count = 0;
    for (size_t byte = 0; byte < sizeof source->has; byte++) {
        count += source->has[byte] & (source->alphabet.roles[byte] == role);
    }
    return count - (source->has[' '] && alphabet_role(&source->alphabet, ' ') == role);
}

static bool is_row_of_spaces(Text line, size_t width) {
    return line.size == width && !size_without_trailing(line);
}

// A line of spaces at either end looks empty, but one exactly as wide as the drawing is a row.
static void take_rows_of_spaces(GridText *source, size_t width) {
    while (source->first && is_row_of_spaces(source->lines[source->first - 1], width)) {
        source->first--;
    }
    while (source->end < source->count && is_row_of_spaces(source->lines[source->end], width)) {
        source->end++;
    }
}

static bool is_mostly_drawn(size_t blanks, size_t length) {
    return length >= 3 && 4 * blanks <= length;
}

// Whether the top, the bottom and the right side of the first `width` columns are an outer wall.
// All lines are at least that long.
static bool has_outer_wall(const GridText *source, size_t width) {
    size_t top = 0, bottom = 0, side = 0;
    for (size_t column = 0; column < width; column++) {
        top += source->lines[source->first].data[column] == ' ';
        bottom += source->lines[source->end - 1].data[column] == ' ';
    }
    for (size_t line = source->first; width && line < source->end; line++) {
        side += source->lines[line].data[width - 1] == ' ';
    }
    return is_mostly_drawn(top, width) && is_mostly_drawn(bottom, width) &&
           is_mostly_drawn(side, source->end - source->first);
}

// Spaces that end every line are cells, unless they are padding outside a maze's outer wall.
static size_t width_with_spaces(const GridText *source, const Spacing *spacing) {
    size_t size = source->lines[source->first].size;
    bool are_cells = spacing->is_even && size > spacing->width &&
                     (!source->file || !has_outer_wall(source, spacing->width));
    return are_cells ? size : spacing->width;
}

static CellColumns find_cell_columns(GridText *source, const Spacing *spacing) {
    size_t full_width = width_with_spaces(source, spacing);
    // Of two unknown characters, one may well be open.
    bool has_other_open =
        count_with_role(source, ROLE_OPEN) ||
        (source->alphabet.key->census &&
         count_with_role(source, ROLE_UNKNOWN) + count_with_role(source, ROLE_WALL) > 1 &&
         spacing->uses[0] != spacing->uses[1]);
    if (has_other_open && source->has[' '] && spacing->uses[0] != spacing->uses[1]) {
        return (CellColumns){spacing->indent, spacing->width, 2, false};
    }
    if (has_other_open && !spacing->has_inner) {
        // Open cells have a character of their own, so spaces around the whole are a margin.
        bool has_margin = source->file && spacing->indents_all;
        return has_margin ? (CellColumns){spacing->indent, spacing->width, 1, false}
                          : (CellColumns){0, full_width, 1, false};
    }
    if (alphabet_role(&source->alphabet, ' ') != ROLE_UNKNOWN) {
        take_rows_of_spaces(source, full_width);
    }
    return (CellColumns){0, full_width, 1,
                         source->has[' '] && alphabet_role(&source->alphabet, ' ') == ROLE_OPEN};
}

static size_t cells_before(CellColumns columns, size_t column) {
    return column > columns.left ? (column - columns.left + columns.pitch - 1) / columns.pitch : 0;
}

static size_t cells_in(const GridText *source, CellColumns columns, size_t line) {
    size_t size = source->lines[line].size;
    return cells_before(columns, size < columns.right ? size : columns.right);
}

static bool check_lengths(GridText *source, CellColumns columns) {
    size_t cols = cells_in(source, columns, source->first);
    for (size_t line = source->first; !columns.pads && line < source->end; line++) {
        if (cells_in(source, columns, line) != cols) {
            return grid_text_fail_length(source, line, cells_in(source, columns, line), cols);
        }
    }
    return true;
}

static bool read_row(GridText *source, CellColumns columns, size_t line, MarkedGrid *marked) {
    Cell first = grid_cell(&marked->grid, (int)(line - source->first), 0);
    size_t cells = cells_in(source, columns, line);
    if (columns.pitch == 1) {
        return grid_text_read_cells(source, line, columns.left, cells, first, marked);
    }
    for (size_t col = 0; col < cells; col++) {
        if (!grid_text_put(source, line, columns.left + col * columns.pitch, first + (Cell)col,
                           marked) ||
            !context_work(source->context, 1)) {
            return false;
        }
    }
    return true;
}

// Stars are walls in many files, so they are never open ground unless they are a solution.
static bool read_drawn_path(GridText *source, CellColumns columns, MarkedGrid *marked) {
    Cell off_path = NO_CELL;
    if (!drawn_path_open(source->context, marked, count_with_role(source, ROLE_WALL) > 0,
                         &off_path)) {
        return false;
    }
    if (off_path == NO_CELL) {
        return true;
    }
    Place place = grid_place(&marked->grid, off_path);
    return grid_text_fail_unknown(source, source->first + (size_t)place.row,
                                  columns.left + (size_t)place.col * columns.pitch);
}

static bool fits(const GridText *source) {
    (void)source;
    return true;
}

static bool read_drawing(GridText *source, MarkedGrid *marked) {
    Spacing spacing;
    if (!measure(source, &spacing)) {
        return false;
    }
    CellColumns columns = find_cell_columns(source, &spacing);
    bool has_stars = grid_text_has_unknown(source, '*') && !source->alphabet.key->census;
    if (has_stars) {
        source->alphabet.roles['*'] = source->has_path_legend ? ROLE_OPEN : ROLE_PATH;
    }
    if (!check_lengths(source, columns) ||
        !grid_text_create_grid(source, cells_before(columns, columns.right), marked)) {
        return false;
    }
    for (size_t line = source->first; line < source->end; line++) {
        if (!read_row(source, columns, line, marked)) {
            return false;
        }
    }
    return !has_stars || read_drawn_path(source, columns, marked);
}

const GridForm FORM_DRAWING = {"drawing", fits, read_drawing};
