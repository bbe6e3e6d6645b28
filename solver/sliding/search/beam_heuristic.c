#include "solver/sliding/search/beam_heuristic.h"

void promise_init(Promise *promise, const Board *board, const Partition *partition) {
    *promise = (Promise){{board->rows, board->cols}, {board->cols, 1}, .partition = partition};
    for (int cell = 0; cell < board->cells; cell++) {
        promise->lines[0][cell] = (uint8_t)(cell % board->cols);
        promise->lines[1][cell] = (uint8_t)(cell / board->cols);
    }
}

int promise_score(const Promise *promise, const uint8_t *homes, const Reading *reading) {
    int score = 0, crossings = 0;
    for (int cell = 0; cell < promise->lengths[0] * promise->lengths[1]; cell++) {
        for (int in_row = 0; in_row < 2 && homes[cell]; in_row++) {
            const uint8_t *lines = promise->lines[in_row];
            score += promise_offset_price(promise, lines[cell] - lines[homes[cell]]);
            crossings += promise_crossings(promise, homes, homes[cell], cell, in_row);
        }
    }
    return score + (promise->partition ? promise_pattern_price(promise, reading->sums)
                                       : PRICE_OF_CROSSING * (crossings / 2));
}
