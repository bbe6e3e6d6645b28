#include "solver/sliding/search/anytime.h"

#include "solver/core/arena.h"
#include "solver/sliding/search/beam.h"
#include "solver/sliding/search/crop.h"
#include "solver/sliding/search/ida_star.h"
#include "solver/sliding/search/reduce.h"

enum {
    FIRST_PROOF_NODES = 1 << 10,
    FIRST_WIDTH = 4,
    NARROW_GAP = 6,
    FAST_PROOF_NODES = 1 << 15,
    FAST_BEAM_NODES = 1 << 21,
    FAST_MOST_WIDTH = 1 << 10,
    NODES_BEFORE_IMPROVISING = 1 << 19,
    MOST_BEAM_BYTES = 192 << 20,
};

// The best solution so far is the opening and then the ending. The opening reduces a large crop
// to a core that a beam can hold, and is empty for any other. The proof is of the whole board.
typedef struct {
    Context *context;
    const SlidingTables *tables;
    const Board *board;
    const Partition *partition;
    Deepening *proof;
    Crop crop;
    Route opening, ending; // on the crop
    Route way_back;        // from the goal that the core is aimed at
    Board core;
    const char *algorithm; // that found the ending, or NULL while there is none
} Anytime;

static int64_t best_length(const Anytime *search) {
    return search->algorithm ? (int64_t)(search->opening.count + search->ending.count) : INT64_MAX;
}

static bool is_proven(const Anytime *search) {
    return deepening_solution(search->proof) ||
           deepening_floor(search->proof) >= best_length(search);
}

// A beam on what is left of the core, whose moves it makes.
static bool follow_beam(Context *context, BeamPlan plan, Board *board, Route *route) {
    Route more;
    if (!beam_search(context, board, &plan, &more)) {
        return false;
    }
    for (size_t at = 0; at < more.count; at++) {
        board_slide(board, more.items[at]);
    }
    return route_extend(context, route, &more);
}

// Whenever the beam stalls, reduction takes a line off the board, down to a corner that has a full
// table. A plan of width 0 leaves it all to reduction.
static bool find_ending(Anytime *search, BeamPlan plan, Route *route) {
    Context *context = search->context;
    Board board;
    Route last;
    if (!board_copy(context, &search->core, &board)) {
        return false;
    }
    while (board.cells > FULL_TABLE_MOST_CELLS) {
        if (plan.width && !follow_beam(context, plan, &board, route)) {
            return false;
        }
        plan.width = plan.partition ? 0 : plan.width; // the patterns fit only the whole core
        int most_cells = plan.width ? board.cells - 1 : FULL_TABLE_MOST_CELLS;
        Board whole = board;
        if (!reduce_board(context, &whole, most_cells, route, &board)) {
            return false;
        }
    }
    return full_table_solve(context, sliding_full_table(search->tables, &board), &board, &last) &&
           route_extend(context, route, &last) && route_extend(context, route, &search->way_back);
}

static bool open_up(Anytime *search) {
    Board aimed;
    search->crop = crop_nothing(search->board);
    bool fits_patterns = search->board->cells <= PATTERN_MOST_CELLS;
    if ((!fits_patterns && !crop_disorder(search->context, search->board, &search->crop)) ||
        !board_aim_at_corner(search->context, &search->crop.board, &aimed, &search->way_back) ||
        !reduce_board(search->context, &aimed, PROMISE_MOST_CELLS, &search->opening,
                      &search->core) ||
        !find_ending(search, (BeamPlan){0}, &search->ending)) {
        return false;
    }
    search->algorithm = "reduction";
    return true;
}

// A route to the core's goal may be longer than the ending, since the way back may undo its end.
static BeamPlan plan_beam(const Anytime *search, uint32_t width) {
    int most_moves = (int)(search->ending.count + search->way_back.count) - 2;
    return (BeamPlan){search->partition, width, most_moves > 0 ? most_moves : 1};
}

static bool try_beam(Anytime *search, uint32_t width) {
    ArenaMark mark = arena_mark(search->context);
    Route route = {0};
    bool is_done = find_ending(search, plan_beam(search, width), &route);
    if (is_done && route.count < search->ending.count) {
        memcpy(search->ending.items, route.items, route.count);
        search->ending.count = route.count;
        search->algorithm = "beam";
    }
    arena_release(search->context, mark);
    return is_done;
}

static bool prove(Anytime *search, uint64_t nodes) {
    return deepening_run(search->proof, nodes, best_length(search));
}

static void work_briefly(Anytime *search) {
    size_t width = FAST_BEAM_NODES / (2 * search->ending.count + 1);
    if (prove(search, FAST_PROOF_NODES) && !is_proven(search)) {
        try_beam(search, width < FAST_MOST_WIDTH ? (uint32_t)width + 1 : FAST_MOST_WIDTH);
    }
}

// Where there is too little memory for the tables, the search goes on without.
static bool improvise_patterns(Anytime *search) {
    Context *context = search->context;
    const Board *board = search->board;
    ArenaMark mark = arena_mark(context);
    const Partition *partition = partition_improvise(context, board->rows, board->cols);
    Deepening *proof =
        partition ? deepening_new(context, board, partition, deepening_floor(search->proof)) : NULL;
    if (!proof) {
        arena_release(context, mark);
        return context_recover_memory(context);
    }
    search->partition = partition;
    search->proof = proof;
    return true;
}

// A wider beam is a luxury: it must not cost this request, or another, an answer for want of
// memory.
static bool beam_fits(const Anytime *search, uint32_t width) {
    const MemoryPool *pool = search->context->arena.pool;
    BeamPlan plan = plan_beam(search, width);
    size_t bytes = width * beam_bytes_per_width(&search->core, &plan);
    return bytes <= MOST_BEAM_BYTES && bytes <= arena_available(search->context) / 4 &&
           (!pool || bytes <= (pool->total - atomic_load(&pool->used)) / 4);
}

// The nearer the floor is to the best solution, the likelier a proof, and the more IDA* gets.
static uint64_t proof_share(const Anytime *search, uint64_t beam_nodes) {
    int64_t gap = best_length(search) - deepening_floor(search->proof);
    return gap <= NARROW_GAP ? 4 * beam_nodes : beam_nodes / 4;
}

static void work_until_proven(Anytime *search) {
    Context *context = search->context;
    uint64_t first_node = context->nodes;
    bool may_improvise = !search->partition && search->board->cells <= PATTERN_MOST_CELLS;
    for (uint32_t width = FIRST_WIDTH; !is_proven(search) && beam_fits(search, width); width *= 2) {
        if (!try_beam(search, width) ||
            !prove(search, proof_share(search, 2 * search->ending.count * width))) {
            return;
        }
        if (may_improvise && context->nodes - first_node > NODES_BEFORE_IMPROVISING &&
            !is_proven(search)) {
            may_improvise = false;
            if (!improvise_patterns(search)) {
                return;
            }
        }
    }
    prove(search, UINT64_MAX);
}

static Verdict conclude(Anytime *search, Route *route) {
    int floor = deepening_floor(search->proof);
    if (deepening_solution(search->proof)) {
        *route = *deepening_solution(search->proof);
        return verdict_optimal("ida_star");
    }
    if (!search->algorithm || !route_extend(search->context, &search->opening, &search->ending)) {
        return verdict_gave_up("reduction", floor);
    }
    *route = search->opening;
    route_rename(route, search->crop.ways);
    bool is_optimal = route->count <= (size_t)floor;
    return verdict_solved(is_optimal ? "ida_star" : search->algorithm, (double)route->count, floor);
}

Verdict anytime_solve(Context *context, const SlidingTables *tables, const Board *board,
                      bool until_proven, Route *route) {
    Anytime search = {.context = context, .tables = tables, .board = board};
    search.partition = until_proven ? sliding_partition(tables, board) : NULL;
    search.proof = deepening_new(context, board, search.partition, 0);
    if (!search.proof) {
        return verdict_gave_up("ida_star", 0);
    }
    if (open_up(&search) && prove(&search, FIRST_PROOF_NODES) && !is_proven(&search)) {
        (until_proven ? work_until_proven : work_briefly)(&search);
    }
    return conclude(&search, route);
}
