// A grid is first read as the request says, so a clean one pays nothing. Only where that fails is
// it read again, for a census of its symbols.
#include "api/request/grid/guessing.h"

#include "api/guesses/grid_symbols.h"
#include "api/request/symbols.h"
#include "solver/grid/ends.h"
#include "solver/grid/wall_bits.h"

#include <stdio.h>

typedef struct {
    Census census;
    CellKey key;
    MarkedGrid marked; // its `terrain` has the labels of the census
} Survey;

static bool count_cells(Context *context, const MarkedGrid *marked, Census *census) {
    const Grid *grid = &marked->grid;
    size_t counts[CENSUS_MOST_SYMBOLS + 1] = {0}, on_border[CENSUS_MOST_SYMBOLS + 1] = {0};
    for (int line = 0; line < grid->levels * grid->rows; line++) {
        int row = line % grid->rows;
        const uint16_t *labels =
            marked->terrain + grid_cell_at(grid, (Place){line / grid->rows, row, 0});
        for (int col = 0; col < grid->cols; col++) {
            counts[labels[col]]++;
            if (!row || !col || row == grid->rows - 1 || col == grid->cols - 1) {
                on_border[labels[col]]++;
            }
        }
        if (!context_work(context, 1 + (uint64_t)grid->cols / 8)) {
            return false;
        }
    }
    for (size_t at = 0; at < census->count; at++) {
        census->entries[at].count = counts[at + 1];
        census->entries[at].on_border = on_border[at + 1];
    }
    return true;
}

// A file that fails for its empty cells, or looks like another form, gets a second and a third try.
// Leaves no error and no guess behind.
static bool take_survey(GridSource *source, const CellKey *key, Survey *survey) {
    enum { AS_IT_IS, WITH_EMPTY_CELLS, AS_DRAWING, WAYS };
    Context *context = source->field.call->context;
    GuessMark guesses = guess_mark(context);
    ArenaMark memory = arena_mark(context);
    for (int way = 0; way < WAYS && context->stop == STOP_NONE; way++) {
        survey->census.count = 0;
        survey->key =
            (CellKey){.own = key->own,
                      .terrain = key->terrain,
                      .census = &survey->census,
                      .counts_empty_cells = key->counts_empty_cells || way == WITH_EMPTY_CELLS,
                      .is_drawing = way == AS_DRAWING};
        context->error = (Error){0};
        bool is_read = grid_read_cells(source, &survey->key, &survey->marked);
        context->error = (Error){0};
        guess_go_back(context, guesses);
        if (is_read) {
            return survey->marked.terrain && count_cells(context, &survey->marked, &survey->census);
        }
        arena_release(context, memory);
    }
    return false;
}

static bool suggest_wall_bits(Call *call, Rooms rooms) {
    WallOrder order;
    if (!wall_bits_find_order(call->context, rooms, &order)) {
        return false;
    }
    if (order.string[0]) {
        char fields[32];
        snprintf(fields, sizeof fields, "{\"wall_bits\":\"%s\"}", order.string);
        suggest(call, SUGGEST_IF_READ, fields,
                "Read each number as a room, whose bits 1, 2, 4 and 8 are the walls %s.",
                order.string);
    }
    return true;
}

static bool suggest_rooms(Call *call, const Survey *survey) {
    enum { FEWEST_KINDS = 2 };
    const Census *census = &survey->census;
    int8_t bits[CENSUS_MOST_SYMBOLS + 1] = {0};
    size_t cells = 0;
    for (size_t at = 0; at < census->count; at++) {
        bits[at + 1] = (int8_t)wall_bits_of(census->entries[at].symbol);
        cells += bits[at + 1] >= 0 ? census->entries[at].count : 0;
    }
    const Grid *grid = &survey->marked.grid;
    bool fits = grid->levels == 1 && census->count >= FEWEST_KINDS &&
                cells == (size_t)grid->rows * (size_t)grid->cols;
    return !fits || suggest_wall_bits(call, (Rooms){&survey->marked, bits});
}

static bool read_rooms(GridSource *source, Field field, MarkedGrid *marked) {
    Call *call = field.call;
    WallOrder order;
    if (!wall_order_parse(field_trimmed(field), &order)) {
        return field_expected(field,
                              "the letters N, E, S and W, in the order of the bits 1, 2, 4 and 8");
    }
    CellKey key = {.terrain = &WALL_BITS_TERRAIN, .has_only_terrain = true};
    GuessMark guesses = guess_mark(call->context);
    MarkedGrid read;
    guess_form(call->context, "wall_bits");
    if (!field_exclude(field_of(call, "levels"), field) ||
        !field_exclude(field_of(call, "symbols"), field) || !grid_read_cells(source, &key, &read)) {
        guess_go_back(call->context, guesses);
        return false;
    }
    if (source->has_file || !read.terrain) {
        return FIELD_FAIL(field, ERROR_UNSUITABLE_OPTION,
                          "'wall_bits' needs a number for each room, but the grid has none.");
    }
    int8_t bits[CENSUS_MOST_SYMBOLS + 1] = {0};
    for (size_t at = 0; at < WALL_BITS_TERRAIN.count; at++) {
        bits[at + 1] = (int8_t)wall_bits_of(WALL_BITS_TERRAIN.entries[at].symbol);
    }
    Rooms rooms = {&read, bits};
    if (wall_bits_expand(call->context, rooms, order, marked)) {
        return true;
    }
    if (!suggest_wall_bits(call, rooms)) {
        call->context->error = (Error){0};
    }
    return field_blame(source->field);
}

// A letter that marks an end by default stays a mark beside its cost, if it stands only once.
static bool keep_lone_marks(Context *context, const CellKey *key, MarkedGrid *marked) {
    for (const char *letter = "SGE"; *letter; letter++) {
        Role role = *letter == 'S' ? ROLE_START : ROLE_GOAL;
        uint16_t label = terrain_find(key->terrain, symbol_of_character((uint32_t)*letter));
        if (!label || key->own.of[role].count || (role == ROLE_START && marked->start != NO_CELL)) {
            continue;
        }
        Cell found = NO_CELL, count = 0;
        for (Cell cell = 0; cell < marked->grid.size && count < 2; cell++) {
            found = marked->terrain[cell] == label ? cell : found;
            count += marked->terrain[cell] == label;
        }
        if (!context_work(context, (uint64_t)marked->grid.size / 16) ||
            (count == 1 && grid_is_open(&marked->grid, found) &&
             !marked_grid_put(context, marked, found, role))) {
            return false;
        }
    }
    return true;
}

static unsigned ends_to_find(Call *call, const MarkedGrid *marked) {
    bool has_goal = marked->goals.count || field_is_given(field_of(call, "goal")) ||
                    field_is_given(field_of(call, "goals"));
    bool has_start = marked->start != NO_CELL || field_is_given(field_of(call, "start")) ||
                     field_is_given(field_of(call, "body"));
    return (has_start ? 0 : END_START) | (has_goal ? 0 : END_GOAL);
}

// The other ordinary readings of a grid that could be read.
static bool look_for_others(GridSource *source, const CellKey *key, MarkedGrid *marked) {
    Call *call = source->field.call;
    Context *context = call->context;
    const SymbolSet *own = key->own.of;
    if (key->terrain && marked->terrain && !key->saw_movingai &&
        !keep_lone_marks(context, key, marked)) {
        return false;
    }
    bool has_own_ground = own[ROLE_WALL].count || own[ROLE_OPEN].count;
    marked->may_be_inverted =
        key->saw_digits && !key->saw_drawn && !has_own_ground && !key->terrain;
    if (!call->readings || call->readings->is_trial || strcmp(source->field.name, "mask") == 0) {
        return true;
    }
    if (key->saw_separators && !key->counts_empty_cells &&
        !memchr(marked->grid.walls, ROLE_OPEN, (size_t)marked->grid.size)) {
        suggest_empty_as_open(call, &key->own);
    }
    unsigned absent = key->saw_letter_walls ? ends_to_find(call, marked) : 0;
    if (absent && arena_available(context) / 8 > (size_t)marked->grid.size) {
        ArenaMark memory = arena_mark(context);
        Survey survey;
        if (take_survey(source, key, &survey)) {
            suggest_lone_marks(call, &survey.census, &key->own, absent);
        }
        arena_release(context, memory);
    }
    return context->stop == STOP_NONE;
}

static bool read_with_guess(GridSource *source, const Survey *survey, MarkedGrid *marked) {
    Call *call = source->field.call;
    CellKey key = {.own = survey->key.own, .terrain = survey->key.terrain};
    const char *form = NULL;
    if (!guess_grid_symbols(&survey->census, &key.own, &form) || survey->key.counts_empty_cells) {
        return false;
    }
    GuessMark guesses = guess_mark(call->context);
    guess_form(call->context, form);
    if (!grid_read_cells(source, &key, marked)) {
        guess_go_back(call->context, guesses);
        call->context->error = (Error){0};
        return false;
    }
    note_grid_symbols(call, &key.own);
    return look_for_others(source, &key, marked);
}

static bool names_empty_cell(const Symbols *own) {
    bool is_named = false;
    for (int role = 0; role < SYMBOL_ROLE_COUNT; role++) {
        is_named |= symbol_set_has(&own->of[role], SYMBOL_EMPTY);
    }
    return is_named;
}

bool grid_read_guessing(GridSource *source, const Terrain *terrain, MarkedGrid *marked) {
    Call *call = source->field.call;
    Context *context = call->context;
    Field wall_bits = field_of(call, "wall_bits");
    if (field_is_given(wall_bits)) {
        return read_rooms(source, wall_bits, marked);
    }
    CellKey key = {.terrain = terrain};
    if (!field_symbols(call, GRID_ROLE_NAMES, key.own.of)) {
        return false;
    }
    key.counts_empty_cells = names_empty_cell(&key.own) || cell_key_names(&key, SYMBOL_EMPTY);
    ArenaMark memory = arena_mark(context);
    GuessMark guesses = guess_mark(context);
    if (grid_read_cells(source, &key, marked)) {
        return source->has_file || look_for_others(source, &key, marked);
    }
    Error fault = context->error;
    if (source->has_file ||
        (fault.code != ERROR_INVALID_PUZZLE && fault.code != ERROR_INVALID_FIELD)) {
        return false;
    }
    arena_release(context, memory);
    guess_go_back(context, guesses);
    Survey survey;
    if (take_survey(source, &key, &survey)) {
        if (read_with_guess(source, &survey, marked)) {
            return true;
        }
        if (strcmp(source->field.name, "grid") != 0 || suggest_rooms(call, &survey)) {
            suggest_grid_symbols(call, &survey.census, &key.own, survey.key.saw_line_art);
        }
    }
    // At a limit it is not known whether a guess would have read it.
    context->error = context->stop == STOP_NONE ? fault : (Error){0};
    return false;
}
