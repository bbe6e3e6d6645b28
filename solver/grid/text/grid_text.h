// The lines of a grid while they are read, and the errors that name a place in them.
#pragma once

#include "solver/grid/text/alphabet.h"
#include "solver/input/wrapping.h"

typedef struct {
    Context *context;
    const Excerpt *file; // NULL for a list, in which every line is a row, and they count from 0
    Alphabet alphabet;
    const Text *written; // each line as it came
    const Text *lines;   // the same, a byte a character, once scanned
    size_t count;
    size_t first, end; // the lines that hold the grid
    bool has_path_legend;
    size_t fault_line; // or NO_LINE

    // What the scan found.
    bool has[256];
    char common_wall, common_open;
} GridText;

#define NO_LINE SIZE_MAX
#define NO_COLUMN SIZE_MAX

// Narrows the lines to a byte a character, and notes the bytes from `first` to `end`.
bool grid_text_scan(GridText *source);

// Changes the default characters, after the scan.
void grid_text_use_defaults(GridText *source, DefaultSymbols defaults);

// Whether the byte may stand between two cells: white space, a comma, a semicolon or a quote.
static inline bool is_separator(char byte) {
    return is_space(byte) || byte == ',' || byte == ';' || byte == '"' || byte == '\'';
}

// A space past the end of the line.
static inline char grid_text_at(const GridText *source, size_t line, size_t column) {
    return column < source->lines[line].size ? source->lines[line].data[column] : ' ';
}

// Whether the character is there, and stands for no cell.
static inline bool grid_text_has_unknown(const GridText *source, char byte) {
    return source->has[(uint8_t)byte] && alphabet_role(&source->alphabet, byte) == ROLE_UNKNOWN;
}

// Whether it has nothing but separators that stand for no cell. False at a limit too.
bool grid_text_is_empty(const GridText *source, size_t line);

// Leaves out the empty lines between the rows of a file, after the scan.
bool grid_text_drop_empty_lines(GridText *source);

// With a row a line.
bool grid_text_create_grid(const GridText *source, size_t cols, MarkedGrid *marked);

// For so many rooms, with a cell for each post and for each place of a wall.
bool grid_text_create_rooms(const GridText *source, size_t height, size_t width,
                            MarkedGrid *marked);

// Reads `size` characters from `column` on into as many cells. A path is left as ROLE_PATH.
bool grid_text_read_cells(GridText *source, size_t line, size_t column, size_t size, Cell first,
                          MarkedGrid *marked);

// Sets one cell from the character at this place, and refuses an unknown one.
bool grid_text_put(GridText *source, size_t line, size_t column, Cell cell, MarkedGrid *marked);

// The same for a value between separators, which lies in this line.
bool grid_text_put_value(GridText *source, size_t line, Text value, Cell cell, MarkedGrid *marked);

// The same between drawn lines, where there may be only open ground and marks.
bool grid_text_put_ground(GridText *source, size_t line, size_t column, Cell cell,
                          MarkedGrid *marked);

// "line 3", or in a list "row 2".
typedef struct {
    char string[32];
} LineLabel;

LineLabel grid_text_label(const GridText *source, size_t line);

// The characters at this place as they were written, for a message.
Quoted grid_text_quote(const GridText *source, size_t line, size_t column, size_t size);

// Puts the place before the error's detail. The column may be NO_COLUMN.
void grid_text_locate_error(GridText *source, size_t line, size_t column);

#define GRID_TEXT_FAIL(source, line, column, ...)                                                  \
    (error_set(&(source)->context->error, ERROR_INVALID_PUZZLE, __VA_ARGS__),                      \
     grid_text_locate_error(source, line, column), false)

// These are false.
bool grid_text_fail_expecting(GridText *source, size_t line, size_t column, const char *expected);
bool grid_text_fail_unknown(GridText *source, size_t line, size_t column);
bool grid_text_fail_length(GridText *source, size_t line, size_t cells, size_t first_cells);
