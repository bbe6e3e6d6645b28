// The forms of a grid in text, a file each. forms.c asks each in turn whether a text is its own.
#pragma once

#include "solver/grid/text/grid_text.h"

// Both functions see the lines from `first` to `end`.
typedef struct {
    const char *name;
    bool (*fits)(const GridText *source);
    bool (*read)(GridText *source, MarkedGrid *marked);
} GridForm;

// It alone is asked before the lines are scanned, and starts at the map's header.
extern const GridForm FORM_MOVINGAI;

extern const GridForm FORM_SPREADSHEET;  // separated values, of which the empty ones count
extern const GridForm FORM_LINE_ART;     // `+--+` and `o---o`
extern const GridForm FORM_BOX_DRAWING;  // `┌─┬╴`
extern const GridForm FORM_POSTLESS_ART; // ` - -` or `|_ _|`
extern const GridForm FORM_SEPARATED;    // cells between spaces, tabs, commas or semicolons
extern const GridForm FORM_DRAWING;      // a character a cell, or one in every second column

// Reads the lines in the first form that they fit.
bool grid_form_read(GridText *source, MarkedGrid *marked);
