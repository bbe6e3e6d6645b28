// One iteration of IDA*: a depth-first search under a bound, which can pause.
#pragma once

#include "solver/sliding/bounds/additive_pdb.h"

typedef enum { DFS_PAUSED, DFS_EXHAUSTED, DFS_SOLVED, DFS_STOPPED } DfsResult;

// The caller has ruled out all solutions shorter than `bound`, which is at least 1. It stays the
// same until the search is exhausted; the next run then starts again.
typedef struct {
    int bound;
    int64_t nodes_left; // it pauses once this is used up
    Moves solution;
} DfsRun;

// Each constructor is for a solvable board, and gives its estimate. NULL at a limit.

// Under Manhattan distance with linear conflicts, on a board of any size.
typedef struct ConflictDfs ConflictDfs;
ConflictDfs *conflict_dfs_new(Context *context, const Board *board, int *estimate);
DfsResult conflict_dfs_run(ConflictDfs *search, DfsRun *run);

// Under a pattern database, on all idle cores.
typedef struct PdbDfs PdbDfs;
PdbDfs *pdb_dfs_new(Context *context, const Board *board, const AdditivePdb *pdb, int *estimate);
DfsResult pdb_dfs_run(PdbDfs *search, DfsRun *run);
