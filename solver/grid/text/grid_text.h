// The lines of a grid while they are read, and the errors that name a place in them.
#pragma once

#include "solver/grid/marks.h"
#include "solver/grid/text/alphabet.h"

typedef struct {
    Context *context;
    const Symbols *own;
    Alphabet alphabet;
    const Text *written; // each line as it came
    const Text *lines;   // the same, a byte a character, once surveyed
    size_t count;
    size_t first, end; // the lines that hold the grid
    bool is_list;      // every line is a row, and they count from 0
    bool has_path_legend;
    size_t fault_line; // or NO_LINE

    // What the survey found.
    bool has[256];
    char common_wall, common_open;
} GridText;

#define NO_LINE SIZE_MAX
#define NO_COLUMN SIZE_MAX

// Narrows the lines to a byte a character, and notes the bytes from `first` to `end`.
bool sheet_survey(GridText *sheet);

// Changes the usual characters, after the survey.
void sheet_use(GridText *sheet, DefaultSymbols usual);

// Whether the byte may stand between two cells: white space, a comma, a semicolon or a quote.
static inline bool is_separator(char byte) {
    return is_space(byte) || byte == ',' || byte == ';' || byte == '"' || byte == '\'';
}

// Reads `size` characters from `column` on into as many cells. A trail is left as ROLE_TRAIL.
bool sheet_read_cells(GridText *sheet, size_t line, size_t column, size_t size, Cell first,
                      MarkedGrid *marked);

// Sets one cell from the character at this place, and refuses an unknown one.
bool sheet_put(GridText *sheet, size_t line, size_t column, Cell cell, MarkedGrid *marked);

// "line 3", or in a list "row 2".
typedef struct {
    char string[32];
} LineLabel;

LineLabel sheet_label(const GridText *sheet, size_t line);

// The characters at this place as they were written, for a message.
Quoted sheet_quote(const GridText *sheet, size_t line, size_t column, size_t size);

// Puts the place before the error's detail. The column may be NO_COLUMN.
void sheet_locate_error(GridText *sheet, size_t line, size_t column);

#define SHEET_FAIL(sheet, line, column, ...)                                                       \
    (error_set(&(sheet)->context->error, ERROR_INVALID_PUZZLE, __VA_ARGS__),                       \
     sheet_locate_error(sheet, line, column), false)

// Both are false.
bool sheet_fail_unknown(GridText *sheet, size_t line, size_t column);
bool sheet_fail_length(GridText *sheet, size_t line, size_t cells, size_t first_cells);
