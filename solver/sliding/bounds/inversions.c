#include "solver/sliding/bounds/inversions.h"

#include "solver/core/macros.h"

void inversion_table_init(InversionTable *table, int rows, int cols) {
    *table = (InversionTable){.passed = {rows - 1, cols - 1}};
    for (int cell = 0; cell < rows * cols; cell++) {
        int by_columns = cell % cols * rows + cell / cols;
        table->ranks[0][cell] = (uint8_t)by_columns;
        table->cells[0][by_columns] = table->ranks[1][cell] = table->cells[1][cell] = (uint8_t)cell;
    }
    for (int axis = 0; axis < 2; axis++) {
        int passed = table->passed[axis];
        for (int count = 0, moves = 0; count < (int)COUNT_OF(table->moves[axis]); count++) {
            moves += moves * passed < count;
            table->moves[axis][count] = (uint16_t)(moves + (passed & (moves ^ count) & 1));
        }
    }
}

Inversions inversions_count(const InversionTable *table, const Board *board) {
    Inversions inversions = {{0}};
    for (int axis = 0; axis < 2; axis++) {
        const uint8_t *ranks = table->ranks[axis], *cells = table->cells[axis];
        for (int later = 0; later < board->cells; later++) {
            int rank = ranks[board->homes[cells[later]]];
            for (int earlier = 0; rank && earlier < later; earlier++) {
                inversions.counts[axis] += ranks[board->homes[cells[earlier]]] > rank;
            }
        }
    }
    return inversions;
}
