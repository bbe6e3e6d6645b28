#include "solver/sliding/search/proof/ida_star.h"

#include "solver/core/arena.h"
#include "solver/sliding/search/proof/dfs.h"

struct IdaStar {
    PdbDfs *by_pdb; // or else
    ConflictDfs *by_conflicts;
    DfsRun run;
    bool is_solved;
};

IdaStar *ida_star_new(Context *context, const Board *board, const AdditivePdb *pdb,
                      int lower_bound) {
    IdaStar *search = ARENA_NEW(context, IdaStar, 1);
    int estimate = 0;
    if (search && pdb) {
        search->by_pdb = pdb_dfs_new(context, board, pdb, &estimate);
    } else if (search) {
        search->by_conflicts = conflict_dfs_new(context, board, &estimate);
    }
    if (!search || (!search->by_pdb && !search->by_conflicts)) {
        return NULL;
    }
    search->is_solved = sliding_is_ordered(board->homes, board->cells, SLIDING_BLANK_FIRST);
    estimate += estimate == 0 && !search->is_solved ? 2 : 0;
    search->run.bound = lower_bound > estimate ? lower_bound : estimate;
    return search;
}

bool ida_star_run(IdaStar *search, int64_t nodes, int64_t upper_bound) {
    DfsRun *run = &search->run;
    for (run->nodes_left = nodes;
         run->nodes_left > 0 && !search->is_solved && run->bound < upper_bound;) {
        DfsResult result = search->by_pdb ? pdb_dfs_run(search->by_pdb, run)
                                          : conflict_dfs_run(search->by_conflicts, run);
        if (result == DFS_STOPPED) {
            return false;
        }
        search->is_solved = result == DFS_SOLVED;
        run->bound += result == DFS_EXHAUSTED ? 2 : 0;
    }
    return true;
}

int ida_star_lower_bound(const IdaStar *search) {
    return search->run.bound;
}

const Moves *ida_star_solution(const IdaStar *search) {
    return search->is_solved ? &search->run.solution : NULL;
}
