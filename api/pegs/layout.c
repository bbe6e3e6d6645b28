#include "api/pegs/layout.h"

#include "api/pegs/symbols.h"
#include "api/request/symbols.h"
#include "api/request/unwrap.h"

static bool add_list_row(Field row, LayoutText *layout) {
    Context *context = row.call->context;
    if (!cJSON_IsArray(row.json)) {
        return field_expected(row, "a list of holes, as the first row is");
    }
    FIELD_EACH (item, row) {
        Symbol symbol = field_as_symbol(item);
        if (symbol == SYMBOL_NONE) {
            return field_expected(item, "one character or whole number");
        }
        if (!layout_text_add_cell(context, layout, symbol, item.index, item.index + 1)) {
            return field_blame(row);
        }
    }
    layout->rows++;
    return context_work(context, 1);
}

static bool add_list(Field list, LayoutText *layout) {
    Context *context = list.call->context;
    bool has_lists = cJSON_IsArray(list.json->child);
    size_t count = (size_t)cJSON_GetArraySize(list.json);
    Text *rows = ARENA_NEW(context, Text, has_lists ? 0 : count);
    FIELD_EACH (row, list) {
        if (!rows || !(has_lists ? add_list_row(row, layout)
                                 : field_text(row, &rows[row.index]) &&
                                       context_work(context, 1 + rows[row.index].size / 4))) {
            return false;
        }
    }
    guess_form(context, has_lists ? "matrix" : NULL);
    if (has_lists || !rows) {
        return rows != NULL;
    }
    layout_text_choose_form(layout, rows, count);
    for (size_t row = 0; row < count; row++) {
        if (!layout_text_add_row(context, layout, rows[row])) {
            return field_blame(field_item(&list, (int)row));
        }
    }
    return true;
}

static bool add_rows(Field *field, LayoutText *layout) {
    Excerpt text = {0};
    if (!cJSON_IsArray(field->json) && !cJSON_IsString(field->json)) {
        return field_expected(*field, "a list of rows, or one string of lines");
    }
    Field given = *field;
    if (cJSON_IsString(field->json) && !field_unwrap(field, false, &text)) {
        return false;
    }
    if (cJSON_IsArray(field->json)) {
        return add_list(*field, layout);
    }
    return field_check_line_ends(given, text.whole, "[\"oo.o\"]") &&
           layout_text_add_file(field->call->context, layout, &text);
}

// A triangle typed as a triangle has no hole below another, so it is no square board.
static void guess_lattice(Call *call, PegsBoard *board) {
    static const char SQUARE[] = "{\"lattice\":\"square\"}",
                      TRIANGLE[] = "{\"lattice\":\"triangle\"}";
    LayoutShape shape = layout_shape(board);
    if (shape == SHAPE_PLAIN) {
        return;
    }
    bool is_triangle = shape == SHAPE_STAGGERED_TRIANGLE;
    board->lattice = is_triangle ? LATTICE_TRIANGLE : LATTICE_SQUARE;
    guess_note(
        call->context, GUESS_LATTICE, "%s",
        is_triangle
            ? "The rows are a staggered triangle, so the lattice is taken to be 'triangle'."
            : "The lattice is taken to be 'square', so pegs jump only along rows and columns.");
    if (shape == SHAPE_CUT) {
        guess_note(call->context, GUESS_LATTICE,
                   "An empty row cuts the board in two, and no jump crosses it.");
    }
    suggest(call, SUGGEST_IF_STRICT, is_triangle ? TRIANGLE : SQUARE, "Use the %s lattice.",
            is_triangle ? "triangular" : "square");
    if (shape == SHAPE_TRIANGLE) {
        suggest(call, SUGGEST_IF_READ, TRIANGLE,
                "Read the rows as a triangle, with jumps in six directions.");
    }
}

bool pegs_read_layout(Field field, LayoutReader *reader) {
    Call *call = field.call;
    Context *context = call->context;
    Field lattice = field_of(call, "lattice");
    int given = LATTICE_SQUARE, fault_row = -1;
    PegSymbols own;
    LayoutText layout = {.own = &own};
    if (!field_choice(lattice, PEGS_LATTICE_NAMES, &given) ||
        !field_symbols(call, PEGS_ROLE_NAMES, own.of)) {
        return false;
    }
    if (!add_rows(&field, &layout)) {
        return field_blame(field);
    }
    guess_form(context, layout.form == LAYOUT_DRAWING ? "drawing" : "separated");
    *reader = (LayoutReader){.board.lattice = (Lattice)given};
    if (!layout_place(context, &layout, reader, &fault_row)) {
        pegs_suggest_symbols(call, &layout);
        return field_blame(cJSON_IsArray(field.json) ? field_item(&field, fault_row) : field);
    }
    if (!field_is_given(lattice)) {
        guess_lattice(call, &reader->board);
    } else if (given == LATTICE_TRIANGLE) {
        suggest(call, SUGGEST_IF_MENDS, "{\"lattice\":\"square\"}", "Use the square lattice.");
    }
    return layout_finish(context, reader) || field_blame(field);
}
