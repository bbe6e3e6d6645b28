#include "api/maze/terrain.h"

#include <stdlib.h>

static int compare_entries(const void *one, const void *other) {
    Symbol first = ((const TerrainEntry *)one)->symbol;
    Symbol second = ((const TerrainEntry *)other)->symbol;
    return (first > second) - (first < second);
}

static bool read_entry(Field member, TerrainEntry *entry) {
    entry->symbol = symbol_of_text(text_of(member.name));
    if (entry->symbol == SYMBOL_NONE) {
        return FIELD_FAIL(member, ERROR_INVALID_FIELD,
                          "'terrain' names %s, but each name must be one character or a whole "
                          "number, as in {\"~\": 3, \"17\": null}.",
                          text_quote(text_of(member.name)).string);
    }
    if (cJSON_IsNull(member.json) ||
        field_number(member, MAZE_LEAST_COST, MAZE_MOST_COST, &entry->cost)) {
        return true;
    }
    member.call->context->error = (Error){0};
    return field_expected(member, "a cost from %g to %g, or null for a wall", MAZE_LEAST_COST,
                          MAZE_MOST_COST);
}

bool maze_read_terrain(Call *call, Terrain *terrain) {
    Field field = field_of(call, "terrain");
    *terrain = (Terrain){0};
    if (!field_is_given(field)) {
        return true;
    }
    if (field_is_given(field_of(call, "costs"))) {
        return FIELD_FAIL(field, ERROR_UNSUITABLE_OPTION,
                          "'terrain' does not go with 'costs'; leave one out.");
    }
    size_t count = (size_t)cJSON_GetArraySize(field.json);
    if (!cJSON_IsObject(field.json) || count > TERRAIN_MOST_ENTRIES) {
        return field_expected(field,
                              "an object such as {\"~\": 3, \"T\": null}, of at most %d names",
                              TERRAIN_MOST_ENTRIES);
    }
    TerrainEntry *entries = ARENA_NEW(call->context, TerrainEntry, count);
    if (!entries) {
        return false;
    }
    FIELD_EACH (member, field) {
        member.name = member.json->string;
        if (!read_entry(member, &entries[member.index]) || !context_work(call->context, 8)) {
            return false;
        }
    }
    qsort(entries, count, sizeof *entries, compare_entries);
    for (size_t at = 1; at < count; at++) {
        if (entries[at].symbol == entries[at - 1].symbol) {
            return FIELD_FAIL(field, ERROR_INVALID_FIELD, "'terrain' names %s twice.",
                              symbol_quote(entries[at].symbol).string);
        }
    }
    *terrain = (Terrain){entries, count};
    return true;
}

static bool has_costs(const Terrain *terrain) {
    for (size_t at = 0; at < terrain->count; at++) {
        if (terrain->entries[at].cost != 0 && terrain->entries[at].cost != 1) {
            return true;
        }
    }
    return false;
}

bool maze_apply_terrain(Call *call, const Terrain *terrain, const MarkedGrid *marked, Maze *maze) {
    enum { BLOCK = 4096 };
    if (terrain->count && !marked->terrain) {
        return FIELD_FAIL(field_of(call, "terrain"), ERROR_UNSUITABLE_OPTION,
                          "'terrain' needs a grid with a character or a number for each cell. "
                          "For this form, give 'costs'.");
    }
    if (!has_costs(terrain)) {
        return true;
    }
    double *costs = ARENA_NEW(call->context, double, (size_t)maze->grid.size);
    for (Cell cell = 0; costs && cell < maze->grid.size; cell++) {
        uint16_t named = marked->terrain[cell];
        costs[cell] = named ? terrain->entries[named - 1].cost : 1;
        if (cell % BLOCK == 0 && !context_work(call->context, BLOCK / 16)) {
            return false;
        }
    }
    return costs && maze_set_costs(call->context, maze, costs);
}
