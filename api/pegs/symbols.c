#include "api/pegs/symbols.h"

#include "api/request/symbols.h"
#include "solver/input/census.h"
#include "solver/pegs/layout.h"

static bool is_row_end(const LayoutText *layout, size_t at, int direction) {
    size_t beside = at + (size_t)direction;
    return beside >= layout->cells.count ||
           layout->cells.items[beside].row != layout->cells.items[at].row;
}

// `on_border` counts the four corners, and `gaps` the spaces within rows.
static bool take_census(const LayoutText *layout, Census *census, int *gaps) {
    const LayoutCell *cells = layout->cells.items;
    size_t count = layout->cells.count;
    for (size_t at = 0; at < count; at++) {
        CensusEntry *entry =
            census_enter(census, cells[at].symbol, (int)peg_role_of(layout->own, cells[at].symbol));
        if (!entry) {
            return false;
        }
        entry->count++;
        if (cells[at].row == cells[0].row || cells[at].row == cells[count - 1].row) {
            entry->on_border += (size_t)is_row_end(layout, at, -1) + is_row_end(layout, at, 1);
        }
        *gaps += is_row_end(layout, at, -1) ? 0 : cells[at].col - cells[at - 1].col - 1;
    }
    return count > 0;
}

// By custom, and else the commoner is the peg.
static double peg_likeness(const CensusEntry *entry) {
    uint32_t code = symbol_character(entry->symbol);
    double by_count = -0.5 / (double)(1 + entry->count);
    if (entry->symbol == SYMBOL_TRUE || (code && code < 128 && strchr("Xx*1Pp+@I", (int)code))) {
        return 1 + by_count;
    }
    bool is_hollow =
        entry->symbol == SYMBOL_FALSE || (code && code < 128 && strchr("0._-EeHh", (int)code));
    return is_hollow ? by_count - 1 : by_count;
}

// Rows that a filler pads to a rectangle hide the triangle that they are.
static bool makes_triangle(Call *call, const LayoutText *layout, const PegSymbols *symbols) {
    LayoutText read = *layout;
    LayoutReader reader = {0};
    int fault_row = 0;
    read.own = symbols;
    return !field_is_given(field_of(call, "lattice")) &&
           layout_place(call->context, &read, &reader, &fault_row) &&
           layout_shape(&reader.board) == SHAPE_TRIANGLE;
}

static void offer(Call *call, const LayoutText *layout, const PegSymbols *symbols) {
    Names meanings = NAMES("a peg", "an empty hole", "no hole");
    if (!makes_triangle(call, layout, symbols)) {
        symbols_suggest(call, SUGGEST_IF_READ, PEGS_ROLE_NAMES, meanings, symbols->of);
        return;
    }
    char fields[SUGGESTION_TEXT_SIZE];
    Buffer out = buffer_over(fields, sizeof fields);
    buffer_string(&out, "{\"lattice\":\"triangle\"");
    json_symbols(&out, PEGS_ROLE_NAMES, symbols->of);
    buffer_append(&out, "}", sizeof "}");
    if (!out.failed) {
        suggest(call, SUGGEST_IF_READ, fields, "Read %s, on a triangle.",
                symbols_phrase(meanings, symbols->of).string);
    }
}

// The symbol least like a peg is the hole, and the others pegs; then the other way round.
static void offer_both_ways(Call *call, const LayoutText *layout, const Census *census,
                            const CensusEntry *none) {
    PegSymbols symbols = {0};
    const CensusEntry *hole = NULL, *end = census->entries + census->count;
    for (const CensusEntry *entry = census->entries; entry < end; entry++) {
        hole = entry != none && (!hole || peg_likeness(entry) < peg_likeness(hole)) ? entry : hole;
    }
    for (const CensusEntry *entry = census->entries; entry < end; entry++) {
        PegRole role = entry == none                        ? PEG_ROLE_NONE
                       : entry == hole && census->count > 1 ? PEG_ROLE_HOLE
                                                            : PEG_ROLE_PEG;
        symbol_set_add(&symbols.of[role], entry->symbol);
    }
    offer(call, layout, &symbols);
    if (symbols.of[PEG_ROLE_HOLE].count) {
        offer(call, layout,
              &(PegSymbols){{symbols.of[PEG_ROLE_HOLE], symbols.of[PEG_ROLE_PEG],
                             symbols.of[PEG_ROLE_NONE]}});
    }
}

// What all four corners hold; or else, as round a triangle, what is least like a peg in any.
static const CensusEntry *find_filler(const Census *census) {
    const CensusEntry *filler = NULL;
    for (const CensusEntry *entry = census->entries; entry < census->entries + census->count;
         entry++) {
        if (entry->on_border && entry->count > 1 &&
            (!filler || peg_likeness(entry) < peg_likeness(filler))) {
            filler = entry;
        }
    }
    return filler;
}

void pegs_suggest_symbols(Call *call, const LayoutText *layout) {
    Census census = {0};
    int gaps = 0;
    if (!take_census(layout, &census, &gaps)) {
        return;
    }
    const CensusEntry *filler = find_filler(&census);
    if (census.count == 2 && filler && filler->on_border == 4 && gaps == 1) {
        PegSymbols symbols = {0};
        symbol_set_add(&symbols.of[PEG_ROLE_PEG], census.entries[filler == census.entries].symbol);
        symbol_set_add(&symbols.of[PEG_ROLE_HOLE],
                       layout->form == LAYOUT_DRAWING ? symbol_of_character(' ') : SYMBOL_EMPTY);
        symbol_set_add(&symbols.of[PEG_ROLE_NONE], filler->symbol);
        offer(call, layout, &symbols);
    }
    if (census.count <= 2 || filler) {
        offer_both_ways(call, layout, &census, census.count > 2 ? filler : NULL);
    }
    for (size_t at = 0; census.count > 2 && at < census.count && at < MOST_SUGGESTIONS; at++) {
        if (&census.entries[at] != filler) {
            offer_both_ways(call, layout, &census, &census.entries[at]);
        }
    }
}
