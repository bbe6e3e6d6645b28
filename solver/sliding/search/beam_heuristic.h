// The score by which a beam ranks boards: lower is better, and only the goal has 0. It may
// overestimate, and so proves nothing.
//
// Each tile adds the square of its distance from home, since one that is left behind must later be
// fetched through tiles that are already in place. To that comes a cost for being in each other's
// way: the moves that the patterns need or, without patterns, the pairs of tiles that stand in
// their home line in the wrong order. The weights come from trials on random boards.
#pragma once

#include "solver/sliding/bounds/additive_pdb.h"

#include <stdlib.h>

enum { BEAM_MOST_CELLS = 256, INVERSION_WEIGHT = 5, PDB_WEIGHT = 3 };

typedef struct {
    int lengths[2], strides[2];        // of a column, and of a row
    uint8_t lines[2][BEAM_MOST_CELLS]; // each cell's column, and its row
    const AdditivePdb *pdb;
} BeamHeuristic;

// The tiles are bytes here, and the blank is 0.
void heuristic_init(BeamHeuristic *heuristic, const Board *board, const AdditivePdb *pdb);

// `values` is read only where there is a pattern database.
int heuristic_score(const BeamHeuristic *heuristic, const uint8_t *homes, const PdbValues *values);

// The inversions that this tile would make in its home column or row, standing in that cell.
static inline int heuristic_inversions(const BeamHeuristic *heuristic, const uint8_t *homes,
                                       int tile, int cell, bool in_row) {
    const uint8_t *lines = heuristic->lines[in_row];
    int line = lines[tile], stride = heuristic->strides[in_row], count = 0;
    if (lines[cell] != line) {
        return 0;
    }
    int at = line * heuristic->strides[!in_row];
    for (int left = heuristic->lengths[in_row]; left; left--, at += stride) {
        int other = homes[at];
        count += (lines[other] == line) & (other != 0) & ((other - tile) * (at - cell) < 0);
    }
    return count;
}

static inline int heuristic_pdb_cost(const BeamHeuristic *heuristic, const int16_t *sums) {
    return PDB_WEIGHT * (sums[0] + sums[heuristic->pdb->views - 1]);
}

// The part of the score that depends only on how far one tile is from its home column or row.
// The patterns' sums hold that distance too, and count for more when some of it is taken out.
static inline int heuristic_offset_cost(const BeamHeuristic *heuristic, int offset) {
    return heuristic->pdb ? 2 * offset * offset - PDB_WEIGHT * abs(offset) : offset * offset;
}

// What a slide adds to the score, but for the patterns' cost.
static inline int heuristic_change(const BeamHeuristic *heuristic, const uint8_t *homes,
                                   Slide slide, bool is_vertical) {
    const uint8_t *lines = heuristic->lines[is_vertical];
    int tile = homes[slide.from];
    int change = heuristic_offset_cost(heuristic, lines[slide.to] - lines[tile]) -
                 heuristic_offset_cost(heuristic, lines[slide.from] - lines[tile]);
    if (heuristic->pdb) {
        return change;
    }
    return change + INVERSION_WEIGHT *
                        (heuristic_inversions(heuristic, homes, tile, slide.to, is_vertical) -
                         heuristic_inversions(heuristic, homes, tile, slide.from, is_vertical));
}
