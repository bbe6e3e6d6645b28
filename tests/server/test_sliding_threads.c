// IDA* on the server's real helpers.
#include "server/runtime/helpers.h"
#include "solver/sliding/search/proof/ida_star.h"
#include "tests/solver/sliding/oracle.h"
#include "tests/support/unit.h"

typedef struct {
    int steps;
    uint64_t nodes_to_bound; // of the iterations that fail
} Proof;

static Proof prove(const AdditivePdb *pdb, const SlidingPuzzle *puzzle, int cores, int steps) {
    Helpers *helpers = helpers_start(cores);
    helpers_claim_core(helpers);
    Context context;
    context_init(&context);
    context.budget->parallel_for = helpers_parallel_for(helpers);
    Board board;
    Orientation orientation;
    assert_true(board_from_puzzle(&context, puzzle, &board, &orientation));
    IdaStar *search = ida_star_new(&context, &board, pdb, 0);
    Proof proof = {0};
    while (!ida_star_solution(search)) {
        bool is_below = ida_star_lower_bound(search) < steps;
        assert_true(ida_star_run(search, 100000, is_below ? steps : INT64_MAX));
        proof.nodes_to_bound = is_below ? context.nodes : proof.nodes_to_bound;
    }
    Moves moves = *ida_star_solution(search);
    moves_rename(&moves, orientation.steps);
    assert_solves(puzzle, &moves);
    proof.steps = (int)moves.count;
    context_free(&context);
    helpers_release_core(helpers);
    helpers_stop(helpers);
    return proof;
}

// The threads repeat the top of the tree, and nothing else; a batch that was lost would show too.
TEST(threads_search_the_same_tree_and_find_the_same_optimum) {
    Context memory;
    context_init(&memory);
    const AdditivePdb *pdb = pdb_build(&memory, &(TilePartition){4, 4, ".aabcaabcabbccbc"});
    // Instances 5 and 6 of Korf (1985).
    Tile boards[][16] = {{4, 7, 14, 13, 10, 3, 9, 12, 11, 5, 6, 15, 1, 2, 8, 0},
                         {14, 7, 1, 9, 12, 3, 6, 15, 8, 11, 2, 5, 10, 0, 4, 13}};
    const int optima[] = {56, 52};
    bool was_shared = false;
    for (int at = 0; at < 2; at++) {
        SlidingPuzzle puzzle = {4, 4, boards[at],
                                sliding_ordered(&memory, 16, SLIDING_BLANK_FIRST)};
        Proof alone = prove(pdb, &puzzle, 1, optima[at]),
              shared = prove(pdb, &puzzle, 3, optima[at]);
        assert_int_equal(alone.steps, optima[at]);
        assert_int_equal(shared.steps, optima[at]);
        assert_in_range(shared.nodes_to_bound, alone.nodes_to_bound, alone.nodes_to_bound * 5 / 4);
        was_shared |= shared.nodes_to_bound > alone.nodes_to_bound;
    }
    assert_true(was_shared);
    context_free(&memory);
}

RUN_TESTS(cmocka_unit_test(threads_search_the_same_tree_and_find_the_same_optimum))
