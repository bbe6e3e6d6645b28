// Finds the lines that hold the grid, and reads what stands above and below them.
#include "solver/grid/text/parse.h"

#include "solver/core/array.h"
#include "solver/grid/text/forms.h"
#include "solver/grid/text/heading.h"
#include "solver/input/guess.h"

enum { MOST_FOOTER_LINES = 10, ENDS_HEADER_LINES = 3 };

static void begin(Context *context, const Text *lines, size_t count, CellKey *key,
                  GridText *source) {
    *source = (GridText){
        .context = context, .written = lines, .count = count, .end = count, .fault_line = NO_LINE};
    alphabet_init(&source->alphabet, key, DEFAULTS_ANY);
}

static void note_skipped(const GridText *source, size_t first, size_t last, const char *what) {
    excerpt_note_skipped(source->context, source->file, source->written[first].data,
                         source->written[last].data, what);
}

static bool drop_empty_ends(GridText *source) {
    while (source->first < source->end) {
        if (grid_text_is_empty(source, source->first)) {
            source->first++;
        } else if (grid_text_is_empty(source, source->end - 1)) {
            source->end--;
        } else {
            break;
        }
        if (!context_work(source->context, 1)) {
            return false;
        }
    }
    return source->context->stop == STOP_NONE;
}

// A drawing's first row may have lost its trailing spaces, so the last is measured too.
static bool looks_like_row(const GridText *source, size_t line) {
    Text text = source->written[line];
    size_t width = heading_width(text);
    return !heading_has_space_between_words(text) &&
           (width == heading_width(source->written[source->first]) ||
            width == heading_width(source->written[source->end - 1]));
}

// Where all lines look like words, they are rather rows of unknown letters, to be refused as such.
// So is a line directly above the rows that looks like one of them.
static bool drop_title(GridText *source) {
    size_t top = source->first;
    while (source->first < source->end && !FORM_MOVINGAI.fits(source)) {
        Text line = source->written[source->first];
        bool is_last = source->first + 1 == source->end;
        if (!heading_is_title(&source->alphabet, line,
                              is_last ? line : source->written[source->first + 1])) {
            break;
        }
        source->first++;
        source->has_path_legend |= text_is(text_trim(line), GRID_PATH_LEGEND);
        if (!context_work(source->context, 1 + line.size) || !drop_empty_ends(source)) {
            return false;
        }
    }
    source->first = source->first == source->end ? top : source->first;
    while (source->first > top && !grid_text_is_empty(source, source->first - 1) &&
           !FORM_MOVINGAI.fits(source) && looks_like_row(source, source->first - 1)) {
        source->first--;
    }
    size_t end = source->first;
    while (end > top && (grid_text_is_empty(source, end - 1) ||
                         text_is(text_trim(source->written[end - 1]), GRID_PATH_LEGEND))) {
        end--;
    }
    if (end > top) {
        note_skipped(source, top, end - 1, "a title");
    }
    return source->context->stop == STOP_NONE;
}

// A few lines of words or coordinates, after an empty line, and unlike the row above that.
static bool drop_footer(GridText *source) {
    size_t top = source->end;
    while (top > source->first && source->end - top <= MOST_FOOTER_LINES &&
           !grid_text_is_empty(source, top - 1)) {
        top--;
    }
    size_t end = top;
    while (end > source->first && grid_text_is_empty(source, end - 1)) {
        end--;
    }
    Place place;
    if (end == top || end == source->first || heading_is_cell(source->written[end - 1], &place)) {
        return source->context->stop == STOP_NONE;
    }
    for (size_t line = top; line < source->end; line++) {
        Text text = source->written[line];
        if (!heading_is_cell(text, &place) &&
            (!heading_is_title(&source->alphabet, text, text_of("")) ||
             (!heading_has_space_between_words(text) &&
              heading_width(text) == heading_width(source->written[end - 1])))) {
            return true;
        }
    }
    note_skipped(source, top, source->end - 1, "notes below the grid");
    source->end = end;
    return true;
}

// Line art is measured in rooms as often as in cells.
static bool counts_rooms(const GridText *source, const SizeLine *size, const Grid *grid) {
    return source->alphabet.key->saw_line_art &&
           heading_size_fits(size, grid->rows / 2, grid->cols / 2);
}

static bool size_fits(const GridText *source, const SizeLine *size, const Grid *grid) {
    bool is_a_row = size->could_be_row && (size_t)grid->cols == size->count;
    return (heading_size_fits(size, grid->rows, grid->cols) && !is_a_row) ||
           counts_rooms(source, size, grid);
}

static bool read_below(const GridText *source, size_t skipped, MarkedGrid *marked) {
    GridText below = *source;
    below.first += skipped;
    return drop_empty_ends(&below) && grid_form_read(&below, marked);
}

// The header's end gives way to a mark.
static bool take_end(GridText *source, size_t line, bool in_rooms, Role role, MarkedGrid *marked) {
    Place place;
    heading_is_cell(source->written[line], &place);
    place = in_rooms ? (Place){0, 2 * place.row + 1, 2 * place.col + 1} : place;
    if (!grid_contains(&marked->grid, place)) {
        return GRID_TEXT_FAIL(source, line, NO_COLUMN,
                              "the %s, %s, is outside the grid below, which is %d by %d. Write "
                              "its row and then its column, counted from 0.",
                              role == ROLE_START ? "start" : "goal",
                              text_quote(text_trim(source->written[line])).string,
                              marked->grid.rows, marked->grid.cols);
    }
    Cell cell = grid_cell_at(&marked->grid, place);
    if (role == ROLE_START) {
        marked->start = marked->start == NO_CELL ? cell : marked->start;
        return true;
    }
    return marked->goals.count || cell_list_push(source->context, &marked->goals, cell);
}

// A size, a start and a goal. Above rows of two numbers they might be rows themselves.
static bool has_ends_header(const GridText *source, const SizeLine *size) {
    const Text *lines = source->written + source->first;
    int64_t rows = (int64_t)(source->end - source->first) - ENDS_HEADER_LINES;
    Place place;
    if (rows < 1 || !heading_is_cell(lines[1], &place) || !heading_is_cell(lines[2], &place)) {
        return false;
    }
    bool has_two_columns = heading_is_cell(lines[3], &place) || heading_width(lines[3]) == 2;
    return !has_two_columns || (!size->could_be_row && heading_size_fits(size, (int)rows, 2));
}

static bool fail_size(GridText *source, const Grid *grid) {
    return GRID_TEXT_FAIL(source, source->first, NO_COLUMN,
                          "%s is neither a row of cells nor the size of the grid below, which is "
                          "%d by %d.",
                          text_quote(text_trim(source->written[source->first])).string, grid->rows,
                          grid->cols);
}

static bool read_below_ends(GridText *source, const SizeLine *size, MarkedGrid *marked) {
    size_t first = source->first;
    note_skipped(source, first, first + 2,
                 "the size, the start and the goal, each as row and column");
    if (!read_below(source, ENDS_HEADER_LINES, marked)) {
        return false;
    }
    bool in_rooms = counts_rooms(source, size, &marked->grid);
    if (!in_rooms && !heading_size_fits(size, marked->grid.rows, marked->grid.cols)) {
        return fail_size(source, &marked->grid);
    }
    return take_end(source, first + 1, in_rooms, ROLE_START, marked) &&
           take_end(source, first + 2, in_rooms, ROLE_GOAL, marked);
}

static bool read_below_title(GridText *source, MarkedGrid *marked) {
    Context *context = source->context;
    SizeLine size;
    int64_t lines = (int64_t)(source->end - source->first) - 1;
    if (lines < 1 || !heading_is_size(&source->alphabet, source->written[source->first], &size)) {
        return grid_form_read(source, marked);
    }
    if (has_ends_header(source, &size)) {
        return read_below_ends(source, &size, marked);
    }
    // "11 10" may be a size or cells. It is a size only if a grid of that many lines follows.
    if (size.could_be_row && lines < size.extents[0] && lines < size.extents[1]) {
        return grid_form_read(source, marked);
    }
    ArenaMark memory = arena_mark(context);
    GuessMark guesses = guess_mark(context);
    if (!read_below(source, 1, marked)) {
        return false;
    }
    if (size_fits(source, &size, &marked->grid)) {
        note_skipped(source, source->first, source->first, "the size");
        return true;
    }
    if (!size.could_be_row) {
        return fail_size(source, &marked->grid);
    }
    arena_release(context, memory);
    guess_go_back(context, guesses);
    return grid_form_read(source, marked);
}

typedef ARRAY(Text) Lines;

static bool split_lines(Context *context, Text rest, Lines *lines) {
    for (Text line; text_next_line(&rest, &line);) {
        // Text that went through a conversion to CRLF twice ends its lines in CR CR LF.
        if (rest.size >= 2 && rest.data[-1] == '\r' && memcmp(rest.data, "\r\n", 2) == 0) {
            rest = text_skip(rest, 2);
        }
        if (!ARRAY_PUSH(context, lines, line) || !context_work(context, 1 + line.size / 256)) {
            return false;
        }
    }
    return true;
}

bool grid_parse_text(Context *context, const Excerpt *text, CellKey *key, MarkedGrid *marked) {
    Lines lines = {0};
    if (!split_lines(context, text->part, &lines)) {
        return false;
    }
    GridText source;
    begin(context, lines.items, lines.count, key, &source);
    source.file = text;
    bool is_read = drop_empty_ends(&source) && drop_title(&source) && drop_footer(&source) &&
                   read_below_title(&source, marked);
    ARRAY_FREE(context, &lines);
    return is_read;
}

bool grid_parse_rows(Context *context, const Text *rows, size_t count, CellKey *key,
                     MarkedGrid *marked, size_t *fault_row) {
    GridText source;
    begin(context, rows, count, key, &source);
    bool is_read = grid_form_read(&source, marked);
    *fault_row = source.fault_line == NO_LINE ? count : source.fault_line;
    return is_read;
}

bool grid_skips_title(Text line) {
    CellKey key = {0};
    Alphabet alphabet;
    alphabet_init(&alphabet, &key, DEFAULTS_ANY);
    return heading_is_title(&alphabet, line, text_of(""));
}
