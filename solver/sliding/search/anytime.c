#include "solver/sliding/search/anytime.h"

#include "solver/core/arena.h"
#include "solver/sliding/search/beam.h"
#include "solver/sliding/search/crop.h"
#include "solver/sliding/search/optional_memory.h"
#include "solver/sliding/search/proof/ida_star.h"
#include "solver/sliding/search/reduction/reduce.h"
#include "solver/sliding/search/shuffled/unshuffle.h"

enum {
    FIRST_PROOF_NODES = 1 << 10,
    FIRST_WIDTH = 4,
    NARROW_GAP = 6,
    FAST_PROOF_NODES = 1 << 15,
    FAST_BEAM_NODES = 1 << 21,
    FAST_MOST_WIDTH = 1 << 10,
    NODES_BEFORE_PDB = 1 << 19,
    MOST_BEAM_BYTES = 192 << 20,
};

// The best solution so far is the prefix and then the suffix. The prefix reduces a large crop
// to a core that a beam can hold, and is empty for any other. The proof is of the whole board.
typedef struct {
    Context *context;
    const SlidingTables *tables;
    const Board *board;
    const AdditivePdb *pdb;
    IdaStar *proof;
    Crop crop;
    Moves prefix, suffix; // on the crop
    Moves goal_path;      // from the core's goal to the crop's
    Board core;
    const char *algorithm; // that found the suffix, or NULL while there is none
    Moves unshuffled;      // another solution on the crop, or empty
} Anytime;

static bool is_unshuffled_best(const Anytime *search) {
    return search->unshuffled.count &&
           search->unshuffled.count < search->prefix.count + search->suffix.count;
}

static int64_t best_length(const Anytime *search) {
    if (is_unshuffled_best(search)) {
        return (int64_t)search->unshuffled.count;
    }
    return search->algorithm ? (int64_t)(search->prefix.count + search->suffix.count) : INT64_MAX;
}

static bool is_proven(const Anytime *search) {
    return ida_star_solution(search->proof) ||
           ida_star_lower_bound(search->proof) >= best_length(search);
}

// A beam on what is left of the core, whose moves it makes.
static bool follow_beam(Context *context, BeamOptions options, Board *board, Moves *moves) {
    Moves more;
    if (!beam_search(context, board, &options, &more)) {
        return false;
    }
    for (size_t at = 0; at < more.count; at++) {
        board_slide(board, more.items[at]);
    }
    return moves_extend(context, moves, &more);
}

// Whenever the beam stalls, reduction takes a line off the board, down to a corner that has a full
// table. A width of 0 leaves it all to reduction.
static bool find_suffix(Anytime *search, BeamOptions options, Moves *moves) {
    Context *context = search->context;
    Board board;
    Moves last;
    if (!board_copy(context, &search->core, &board)) {
        return false;
    }
    while (board.cells > FULL_TABLE_MOST_CELLS) {
        if (options.width && !follow_beam(context, options, &board, moves)) {
            return false;
        }
        options.width = options.pdb ? 0 : options.width; // the patterns fit only the whole core
        int most_cells = options.width ? board.cells - 1 : FULL_TABLE_MOST_CELLS;
        Board whole = board;
        if (!reduce_board(context, &whole, most_cells, moves, &board)) {
            return false;
        }
    }
    const FullTable *table = sliding_full_table(context, search->tables, &board);
    return table && full_table_solve(context, table, &board, &last) &&
           moves_extend(context, moves, &last) && moves_extend(context, moves, &search->goal_path);
}

static bool find_first_solution(Anytime *search) {
    Board cornered;
    search->crop = crop_nothing(search->board);
    bool fits_patterns = search->board->cells <= PATTERN_MOST_CELLS;
    if ((!fits_patterns && !crop_to_misplaced(search->context, search->board, &search->crop)) ||
        !board_with_corner_goal(search->context, &search->crop.board, &cornered,
                                &search->goal_path) ||
        !reduce_board(search->context, &cornered, BEAM_MOST_CELLS, &search->prefix,
                      &search->core) ||
        !find_suffix(search, (BeamOptions){0}, &search->suffix)) {
        return false;
    }
    search->algorithm = "reduction";
    return true;
}

// A path to the core's goal may be longer than the suffix, since `goal_path` may undo its end.
static BeamOptions beam_options(const Anytime *search, uint32_t width) {
    int most_moves = (int)(search->suffix.count + search->goal_path.count) - 2;
    return (BeamOptions){search->pdb, width, most_moves > 0 ? most_moves : 1};
}

static bool try_beam(Anytime *search, uint32_t width) {
    ArenaMark mark = arena_mark(search->context);
    Moves moves = {0};
    bool is_done = find_suffix(search, beam_options(search, width), &moves);
    if (is_done && moves.count < search->suffix.count) {
        memcpy(search->suffix.items, moves.items, moves.count);
        search->suffix.count = moves.count;
        search->algorithm = "beam";
    }
    arena_release(search->context, mark);
    return is_done;
}

// It shortens only the suffix.
static bool may_beam_win(const Anytime *search) {
    return (int64_t)search->prefix.count < best_length(search);
}

static bool prove(Anytime *search, int64_t nodes) {
    return ida_star_run(search->proof, nodes, best_length(search));
}

// After a short try for a proof, which settles a light shuffle sooner.
static bool try_unshuffling(Anytime *search) {
    Context *context = search->context;
    if (!prove(search, FAST_PROOF_NODES)) {
        return false;
    }
    return is_proven(search) || search->board->cells <= PATTERN_MOST_CELLS ||
           unshuffle(context, &search->crop.board, (size_t)best_length(search),
                     &search->unshuffled) ||
           context_recover_memory(context);
}

static void work_briefly(Anytime *search) {
    size_t width = FAST_BEAM_NODES / (2 * search->suffix.count + 1);
    if (try_unshuffling(search) && !is_proven(search) && may_beam_win(search)) {
        try_beam(search, width < FAST_MOST_WIDTH ? (uint32_t)width + 1 : FAST_MOST_WIDTH);
    }
}

// A shared one if it can be had by now, else a small one of its own. Where there is too little
// memory for the tables, the search goes on without.
static bool obtain_pdb(Anytime *search) {
    Context *context = search->context;
    const Board *board = search->board;
    ArenaMark mark = arena_mark(context);
    const AdditivePdb *pdb = sliding_demand_pdb(context, search->tables, board);
    pdb = pdb ? pdb : pdb_build_small(context, board->rows, board->cols);
    IdaStar *proof =
        pdb ? ida_star_new(context, board, pdb, ida_star_lower_bound(search->proof)) : NULL;
    if (!proof) {
        arena_release(context, mark);
        return context_recover_memory(context);
    }
    search->pdb = pdb;
    search->proof = proof;
    return true;
}

static bool beam_fits(const Anytime *search, uint32_t width) {
    BeamOptions options = beam_options(search, width);
    size_t bytes = width * beam_bytes_per_width(&search->core, &options);
    return bytes <= MOST_BEAM_BYTES && bytes <= optional_memory(search->context);
}

// The nearer the lower bound is to the best solution, the likelier a proof, and the more IDA* gets.
static int64_t proof_share(const Anytime *search, uint32_t width) {
    int64_t beam_nodes = 2 * (int64_t)search->suffix.count * width;
    int64_t gap = best_length(search) - ida_star_lower_bound(search->proof);
    return gap <= NARROW_GAP ? 32 * beam_nodes : beam_nodes / 4;
}

static void work_until_proven(Anytime *search) {
    Context *context = search->context;
    uint64_t first_node = context->nodes;
    bool may_build_pdb = !search->pdb && search->board->cells <= PATTERN_MOST_CELLS;
    if (search->board->cells > PATTERN_MOST_CELLS && !try_unshuffling(search)) {
        return;
    }
    for (uint32_t width = FIRST_WIDTH;
         !is_proven(search) && may_beam_win(search) && beam_fits(search, width); width *= 2) {
        if (!try_beam(search, width) || !prove(search, proof_share(search, width))) {
            return;
        }
        if (may_build_pdb && context->nodes - first_node > NODES_BEFORE_PDB && !is_proven(search)) {
            may_build_pdb = false;
            if (!obtain_pdb(search)) {
                return;
            }
        }
    }
    prove(search, INT64_MAX);
}

static Verdict conclude(Anytime *search, Moves *moves) {
    int lower_bound = ida_star_lower_bound(search->proof);
    if (ida_star_solution(search->proof)) {
        *moves = *ida_star_solution(search->proof);
        return verdict_optimal("ida_star");
    }
    if (is_unshuffled_best(search)) {
        search->prefix = search->unshuffled;
        search->algorithm = "unshuffle";
    } else if (!search->algorithm ||
               !moves_extend(search->context, &search->prefix, &search->suffix)) {
        return verdict_gave_up("reduction", lower_bound);
    }
    *moves = search->prefix;
    moves_rename(moves, search->crop.directions);
    bool is_optimal = moves->count <= (size_t)lower_bound;
    return verdict_solved(is_optimal ? "ida_star" : search->algorithm, (double)moves->count,
                          lower_bound);
}

Verdict anytime_solve(Context *context, const SlidingTables *tables, const Board *board,
                      bool until_proven, Moves *moves) {
    Anytime search = {.context = context, .tables = tables, .board = board};
    search.pdb = until_proven ? sliding_pdb(tables, board) : NULL;
    search.proof = ida_star_new(context, board, search.pdb, 0);
    if (!search.proof) {
        return verdict_gave_up("ida_star", 0);
    }
    if (find_first_solution(&search) && prove(&search, FIRST_PROOF_NODES) && !is_proven(&search)) {
        (until_proven ? work_until_proven : work_briefly)(&search);
    }
    return conclude(&search, moves);
}
