#include "solver/sliding/search/beam_heuristic.h"

void heuristic_init(BeamHeuristic *heuristic, const Board *board, const AdditivePdb *pdb) {
    *heuristic = (BeamHeuristic){{board->rows, board->cols}, {board->cols, 1}, .pdb = pdb};
    for (int cell = 0; cell < board->cells; cell++) {
        heuristic->lines[0][cell] = (uint8_t)(cell % board->cols);
        heuristic->lines[1][cell] = (uint8_t)(cell / board->cols);
    }
}

int heuristic_score(const BeamHeuristic *heuristic, const uint8_t *homes, const PdbValues *values) {
    int score = 0, inversions = 0;
    for (int cell = 0; cell < heuristic->lengths[0] * heuristic->lengths[1]; cell++) {
        for (int in_row = 0; in_row < 2 && homes[cell]; in_row++) {
            const uint8_t *lines = heuristic->lines[in_row];
            score += heuristic_offset_cost(heuristic, lines[cell] - lines[homes[cell]]);
            inversions += heuristic_inversions(heuristic, homes, homes[cell], cell, in_row);
        }
    }
    return score + (heuristic->pdb ? heuristic_pdb_cost(heuristic, values->sums)
                                   : INVERSION_WEIGHT * (inversions / 2));
}
