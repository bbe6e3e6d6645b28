// Beam search: breadth first, but each level keeps only its most promising boards.
#pragma once

#include "solver/sliding/search/beam_heuristic.h"

typedef struct {
    const AdditivePdb *pdb; // or NULL
    uint32_t width;         // below 2^22
    int most_moves;
} BeamOptions;

// The memory that a search takes for each unit of its width.
size_t beam_bytes_per_width(const Board *board, const BeamOptions *options);

// For a board of at most BEAM_MOST_CELLS whose blank's home is the top left corner. The moves lead
// to the goal or, where the search stalls, to the best board seen. False at a limit.
bool beam_search(Context *context, const Board *board, const BeamOptions *options, Moves *moves);
