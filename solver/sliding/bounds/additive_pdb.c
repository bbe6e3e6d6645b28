#include "solver/sliding/bounds/additive_pdb.h"

#include "solver/core/arena.h"

// So the automaton takes a few hundredths of the time that filling the patterns does.
enum { WORDS_A_SEQUENCE = 16 };

// Patterns of one size share an index.
static bool prepare_pattern(Context *context, AdditivePdb *pdb, Pattern *pattern) {
    int tiles = cell_set_size(pattern->homes);
    const Pattern *twin = pdb->patterns;
    while (twin < pattern && twin->index.tiles != tiles) {
        twin++;
    }
    if (twin < pattern) {
        pattern->index = twin->index;
    } else if (!pattern_index_build(context, pdb->rows, pdb->cols, tiles, &pattern->index)) {
        return false;
    }
    pattern->zone_words = (pattern->index.order_count + 63) / 64;
    pattern->bits = ARENA_NEW(context, uint64_t, pattern_words(pattern));
    return pattern->bits != NULL;
}

AdditivePdb *pdb_new(Context *context, const TilePartition *partition) {
    AdditivePdb *pdb = ARENA_NEW(context, AdditivePdb, 1);
    if (!pdb) {
        return NULL;
    }
    pdb->rows = partition->rows;
    pdb->cols = partition->cols;
    pdb->views = partition->rows == partition->cols ? 2 : 1;
    for (int cell = 1; cell < partition->rows * partition->cols; cell++) {
        int group = partition->groups[cell] - 'a';
        int mirrored = cell % partition->cols * partition->rows + cell / partition->cols;
        pdb->patterns[group].homes |= cell_set_of(cell);
        pdb->count = group < pdb->count ? pdb->count : group + 1;
        pdb->reflected[0][cell] = (uint8_t)cell;
        pdb->reflected[1][cell] = (uint8_t)mirrored;
        pdb->pattern_of[0][cell] = pdb->pattern_of[1][mirrored] = (uint8_t)group;
    }
    size_t words = 0;
    for (int at = 0; at < pdb->count; at++) {
        if (!prepare_pattern(context, pdb, &pdb->patterns[at])) {
            return NULL;
        }
        words += pattern_words(&pdb->patterns[at]);
    }
    pdb->automaton = move_automaton_build(context, pdb->rows, pdb->cols, words / WORDS_A_SEQUENCE);
    return pdb->automaton ? pdb : NULL;
}

AdditivePdb *pdb_build(Context *context, const TilePartition *partition) {
    AdditivePdb *pdb = pdb_new(context, partition);
    for (int at = 0; pdb && at < pdb->count; at++) {
        if (!pattern_fill(context, &pdb->patterns[at])) {
            return NULL;
        }
    }
    return pdb;
}

// Tiles whose homes are close get in each other's way the most. So the groups are cut from a walk
// down and up the board, in bands of two columns, or three for the last.
AdditivePdb *pdb_build_small(Context *context, int rows, int cols) {
    enum { MOST_CELLS_FOR_FIVE = 20 };
    int size = rows * cols <= MOST_CELLS_FOR_FIVE ? 5 : 4, later = rows * cols - 1;
    char groups[PATTERN_MOST_CELLS] = "";
    for (int band = 0; band + 1 < cols; band += 2) {
        int end = band + 3 == cols ? cols : band + 2;
        for (int passed = 0; passed < rows; passed++) {
            int row = band % 4 ? rows - 1 - passed : passed;
            for (int col = band; col < end; col++) {
                groups[row * cols + col] = (char)('a' + later-- / size);
            }
        }
    }
    return pdb_build(context, &(TilePartition){rows, cols, groups});
}

void pdb_look_up(const AdditivePdb *pdb, const Board *board, PdbValues *values) {
    memset(values, 0, pdb_values_size(pdb));
    for (int view = 0; view < pdb->views; view++) {
        const uint8_t *reflected = pdb->reflected[view];
        Tile homes[PATTERN_MOST_CELLS] = {0};
        for (int cell = 0; cell < board->cells; cell++) {
            homes[reflected[cell]] = reflected[board->homes[cell]];
        }
        for (int at = 0; at < pdb->count; at++) {
            Placement placement =
                pattern_locate(&pdb->patterns[at], homes, reflected[board->blank]);
            values->placements[at * PDB_MOST_VIEWS + view] = placement;
            values->sums[view] = (int16_t)(values->sums[view] + placement.distance);
        }
    }
}
