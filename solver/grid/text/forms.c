#include "solver/grid/text/forms.h"

#include "solver/core/macros.h"
#include "solver/input/guess.h"

// Walls as lines. Their characters have no other meaning, so they are asked for first.
static const GridForm *const LINE_FORMS[] = {&FORM_LINE_ART, &FORM_BOX_DRAWING, &FORM_POSTLESS_ART};

// A symbol a cell. The last fits any text.
static const GridForm *const CELL_FORMS[] = {&FORM_SPREADSHEET, &FORM_SEPARATED, &FORM_DRAWING};

static const GridForm *first_that_fits(const GridForm *const *forms, size_t count,
                                       const GridText *source) {
    for (size_t index = 0; index < count; index++) {
        if (forms[index]->fits(source)) {
            return forms[index];
        }
    }
    return NULL;
}

static bool has_unnamed(const GridText *source, char byte) {
    return source->has[(uint8_t)byte] &&
           !cell_key_names(source->alphabet.key, alphabet_symbol(&source->alphabet, byte));
}

// Digits and drawn characters do not mix: a 1 in a drawing may be a label, and "0.1" a number. The
// first wall or open character says which the grid has. Where any number may be a cell, a '#'
// anywhere makes it a drawing, and without such a sign it is numbers.
static bool choose_defaults(GridText *source) {
    const CellKey *key = source->alphabet.key;
    bool has_numbers = memchr(source->has + '0', true, 10) && cell_key_takes_numbers(key);
    bool has_digits = has_numbers ? !has_unnamed(source, '#')
                                  : has_unnamed(source, '0') || has_unnamed(source, '1');
    DefaultSymbols defaults = has_digits && has_numbers ? DEFAULTS_DIGITS : DEFAULTS_DRAWING;
    bool tells[256] = {0}, is_told = !has_digits || key->is_drawing;
    for (int byte = '!'; !is_told && byte <= UINT8_MAX; byte++) {
        tells[byte] = has_unnamed(source, (char)byte) && source->alphabet.roles[byte] <= ROLE_WALL;
    }
    for (size_t line = source->first; !is_told && line < source->end; line++) {
        for (Text rest = source->lines[line]; !is_told && rest.size; rest = text_skip(rest, 1)) {
            is_told = tells[(uint8_t)rest.data[0]];
            if (is_told) {
                defaults = is_digit(rest.data[0]) ? DEFAULTS_DIGITS : DEFAULTS_DRAWING;
            }
            if (!context_work(source->context, 1)) {
                return false;
            }
        }
    }
    grid_text_use_defaults(source, key->is_drawing ? DEFAULTS_DRAWING : defaults);
    return true;
}

// NULL at a limit.
static const GridForm *choose_form(GridText *source) {
    if (FORM_MOVINGAI.fits(source)) {
        return &FORM_MOVINGAI;
    }
    if (!grid_text_scan(source)) {
        return NULL;
    }
    bool has_cells = source->alphabet.key->is_drawing || FORM_SPREADSHEET.fits(source);
    const GridForm *form =
        has_cells ? NULL : first_that_fits(LINE_FORMS, COUNT_OF(LINE_FORMS), source);
    if (form) {
        grid_text_use_defaults(source, DEFAULTS_DRAWING);
        return form;
    }
    if (!choose_defaults(source)) {
        return NULL;
    }
    form = first_that_fits(CELL_FORMS, COUNT_OF(CELL_FORMS), source);
    bool may_be_spaced = form == &FORM_SEPARATED ||
                         (form == &FORM_DRAWING && source->alphabet.defaults == DEFAULTS_DIGITS) ||
                         source->alphabet.key->has_only_terrain;
    return !may_be_spaced || grid_text_drop_empty_lines(source) ? form : NULL;
}

bool grid_form_read(GridText *source, MarkedGrid *marked) {
    if (source->first == source->end) {
        return CONTEXT_FAIL(source->context, ERROR_INVALID_PUZZLE,
                            "The grid has no rows; it needs at least one.");
    }
    const GridForm *form = choose_form(source);
    if (!form || !form->read(source, marked)) {
        return false;
    }
    guess_form(source->context, form->name);
    source->alphabet.key->saw_separators |= form == &FORM_SEPARATED;
    source->alphabet.key->saw_movingai |= form == &FORM_MOVINGAI;
    if (form != &FORM_MOVINGAI) {
        alphabet_note_seen(&source->alphabet, source->has);
    }
    return true;
}
