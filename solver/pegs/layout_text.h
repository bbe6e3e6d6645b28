// The symbols of a layout and their places, before it is known what they mean.
#pragma once

#include "solver/core/array.h"
#include "solver/input/symbols.h"
#include "solver/input/wrapping.h"

typedef enum { PEG_ROLE_PEG, PEG_ROLE_HOLE, PEG_ROLE_NONE, PEG_ROLE_UNKNOWN } PegRole;

// For each role. An empty set keeps the default: 'o', '.' or a space.
typedef struct {
    SymbolSet of[PEG_ROLE_UNKNOWN];
} PegSymbols;

PegRole peg_role_of(const PegSymbols *own, Symbol symbol);

typedef struct {
    Symbol symbol;
    int row, col;
    int line, column; // from 1, for a message
} LayoutCell;

typedef enum { LAYOUT_DRAWING, LAYOUT_WORDS, LAYOUT_SEPARATED } LayoutForm;

// Start from a zeroed one with `own` set. Spaces and empty cells are left out unless it names them.
typedef struct {
    const PegSymbols *own;
    LayoutForm form;
    char separator;
    ARRAY(LayoutCell) cells;
    int rows, skipped_rows; // so far
} LayoutText;

bool layout_text_add_cell(Context *context, LayoutText *layout, Symbol symbol, int col, int column);

// Settles the form from all the rows, or the file's lines.
void layout_text_choose_form(LayoutText *layout, const Text *rows, size_t count);

bool layout_text_add_row(Context *context, LayoutText *layout, Text row);

// A whole file, which may have a title and a size above the rows.
bool layout_text_add_file(Context *context, LayoutText *layout, const Excerpt *text);
