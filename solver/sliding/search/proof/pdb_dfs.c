// Depth first by batches: it takes some of the waiting boards of the greatest depth, and their
// children are the next depth.
//
// A large iteration is shared among workers, one a thread. All of them search alike down to one
// depth, so they meet the same batches there in the same order. Each goes below only those whose
// numbers it draws from a common counter. So every batch is searched exactly once.
#include "solver/core/array.h"
#include "solver/core/parallel.h"
#include "solver/sliding/search/optional_memory.h"
#include "solver/sliding/search/proof/batch.h"
#include "solver/sliding/search/proof/dfs.h"

enum {
    MOST_WORKERS = 64,
    BATCHES_TO_SHARE = 64, // at one depth in the last iteration
    NODES_A_TURN = 4096,   // between two looks at what the workers share
    NEVER = -1,
};

// The boards of one depth.
typedef struct {
    uint32_t start; // in the stack
    uint16_t expanded, count;
    uint64_t batches; // so far in this iteration
} Frame;

typedef struct {
    ARRAY(Frame) frames; // by depth
    ARRAY(char) stack;
    int depth;            // -1 once it is done
    uint64_t drawn_batch; // from 1
    const BatchNode *goal;
    char padding[64]; // so that no two share a cache line
} Worker;

struct PdbDfs {
    Context *context;
    BatchLayout layout;
    const BatchNode *root;
    bool is_symmetric;
    uint8_t goal[PATTERN_MOST_CELLS];
    int goal_offset;
    Worker *workers;
    int most_workers, worker_count; // the count is 0 between two iterations
    int bound, shared_depth;
    _Atomic uint64_t drawn_batches;
    _Atomic int64_t nodes_left;
    atomic_bool is_solved;
};

static bool is_own_mirror_image(const AdditivePdb *pdb, const Board *board) {
    const uint8_t *mirror = pdb->reflected[1];
    bool is_symmetric = pdb->views == 2 && board->blank_home == 0;
    for (int cell = 0; is_symmetric && cell < board->cells; cell++) {
        is_symmetric = board->homes[mirror[cell]] == mirror[board->homes[cell]];
    }
    return is_symmetric;
}

PdbDfs *pdb_dfs_new(Context *context, const Board *board, const AdditivePdb *pdb, int *estimate) {
    int width = parallel_width(context) < MOST_WORKERS ? parallel_width(context) : MOST_WORKERS;
    PdbDfs *search = ARENA_NEW(context, PdbDfs, 1);
    Worker *workers = ARENA_NEW(context, Worker, width);
    Board cornered, goal = {board->rows, board->cols, board->cells,
                            .homes = sliding_ordered(context, board->cells, SLIDING_BLANK_FIRST)};
    Moves goal_path;
    if (!search || !workers || !goal.homes ||
        !board_with_corner_goal(context, board, &cornered, &goal_path)) {
        return NULL;
    }
    search->context = context;
    search->workers = workers;
    search->most_workers = width;
    for (size_t at = 0; at < goal_path.count; at++) {
        board_slide(&goal, goal_path.items[at]);
    }
    for (int cell = 0; cell < board->cells; cell++) {
        search->goal[cell] = (uint8_t)goal.homes[cell];
    }
    // On a symmetric board each solution has a mirror image, and one of the two begins sideways.
    // So does the first in the automaton's order, which is the one that it is sure to keep.
    search->is_symmetric = is_own_mirror_image(pdb, board);
    // The estimates know only the goal with the blank in the corner. That is `goal_offset` moves
    // from the real one, so by the triangle inequality they are lower bounds after taking that off.
    search->goal_offset = (int)goal_path.count;
    search->root = batch_start(context, &cornered, pdb, &search->layout, estimate);
    *estimate -= search->goal_offset;
    *estimate = *estimate >= 0 ? *estimate : -*estimate % 2;
    return search->root ? search : NULL;
}

static BatchNode *nodes_of(const Worker *worker, int depth) {
    return (BatchNode *)(worker->stack.items + worker->frames.items[depth].start);
}

// The least depth that had enough batches, since all the workers repeat what is above it.
static int choose_shared_depth(const PdbDfs *search) {
    const Worker *first = search->workers;
    for (int depth = 0; search->most_workers > 1 && depth < search->bound; depth++) {
        if (first->frames.items[depth].batches >= BATCHES_TO_SHARE) {
            return depth;
        }
    }
    return NEVER;
}

static bool begin_iteration(PdbDfs *search, int bound) {
    Context *context = search->context;
    size_t node_size = search->layout.node_size, depths = (size_t)bound + 1;
    size_t deepest_stack = depths * BATCH_MOST_CHILDREN * node_size;
    size_t fitting = optional_memory(context) / (2 * deepest_stack);
    search->shared_depth = fitting > 1 ? choose_shared_depth(search) : NEVER;
    int count = fitting < (size_t)search->most_workers ? (int)fitting : search->most_workers;
    count = search->shared_depth == NEVER ? 1 : count;
    for (Worker *worker = search->workers; worker < search->workers + count; worker++) {
        // A forked task could not grow the stack.
        if (!ARRAY_RESERVE(context, &worker->frames, depths) ||
            !ARRAY_RESERVE(context, &worker->stack, count > 1 ? deepest_stack : node_size)) {
            return false;
        }
        memset(worker->frames.items, 0, depths * sizeof(Frame));
        memcpy(worker->stack.items, search->root, node_size);
        worker->frames.items[0].count = 1;
        worker->depth = 0;
        worker->drawn_batch = 0;
    }
    search->bound = bound;
    search->worker_count = count;
    search->drawn_batches = 0;
    return true;
}

// Counts the next batch of a depth, and tells whether it is this worker's.
static bool takes_batch(PdbDfs *search, Worker *worker) {
    uint64_t number = ++worker->frames.items[worker->depth].batches;
    if (worker->depth != search->shared_depth) {
        return true;
    }
    if (worker->drawn_batch < number) {
        worker->drawn_batch = ++search->drawn_batches;
    }
    return worker->drawn_batch == number;
}

static const BatchNode *find_goal(const PdbDfs *search, const Batch *batch) {
    size_t cells = (size_t)search->layout.pdb->rows * (size_t)search->layout.pdb->cols;
    for (unsigned at = 0; at < batch->kept; at++) {
        const BatchNode *node = batch_node(&search->layout, batch->children, at);
        if (!memcmp(batch_homes(&search->layout, node), search->goal, cells)) {
            return node;
        }
    }
    return NULL;
}

// Takes one batch. False at a limit.
static bool step(Context *context, PdbDfs *search, Worker *worker) {
    Frame *frame = &worker->frames.items[worker->depth];
    if (frame->expanded == frame->count) {
        worker->depth--;
        return true;
    }
    uint64_t within_limit = (context->budget->node_limit - context->nodes) / 3 + 1;
    unsigned first = frame->expanded;
    unsigned end = first + (within_limit < BATCH_PARENTS ? (unsigned)within_limit : BATCH_PARENTS);
    frame->expanded = end < frame->count ? (uint16_t)end : frame->count;
    if (!takes_batch(search, worker)) {
        return true;
    }
    size_t node_size = search->layout.node_size;
    frame[1].start = frame->start + (uint32_t)(frame->count * node_size);
    if (!ARRAY_RESERVE(context, &worker->stack, frame[1].start + BATCH_MOST_CHILDREN * node_size)) {
        return false;
    }
    int moves_left = search->bound - worker->depth - 1;
    Batch batch = {.parents = nodes_of(worker, worker->depth),
                   .first = first,
                   .end = frame->expanded,
                   .is_sideways_only = search->is_symmetric && !worker->depth,
                   .most_estimate = moves_left + search->goal_offset,
                   .children = nodes_of(worker, worker->depth + 1)};
    batch_expand(&search->layout, &batch);
    if (moves_left) {
        frame[1].expanded = 0;
        frame[1].count = (uint16_t)batch.kept;
        worker->depth++;
    } else {
        worker->goal = find_goal(search, &batch);
    }
    return context_expand(context, batch.generated);
}

static bool work(Context *context, void *shared, size_t index, int thread) {
    (void)thread;
    PdbDfs *search = shared;
    Worker *worker = &search->workers[index];
    while (worker->depth >= 0 && search->nodes_left > 0 && !search->is_solved) {
        uint64_t before = context->nodes;
        uint64_t turn = search->nodes_left < NODES_A_TURN ? NODES_A_TURN / 16 : NODES_A_TURN;
        while (worker->depth >= 0 && !worker->goal && context->nodes - before < turn) {
            if (!step(context, search, worker)) {
                return false;
            }
        }
        search->nodes_left -= (int64_t)(context->nodes - before);
        if (worker->goal) {
            search->is_solved = true;
        }
    }
    return true;
}

static DfsResult record_solution(const PdbDfs *search, const Worker *worker, Moves *solution) {
    uint8_t *moves = steps_extend(search->context, solution, (size_t)search->bound);
    const BatchNode *node = worker->goal;
    for (int depth = search->bound - 1; moves && depth >= 0; depth--) {
        const BatchNode *parent =
            batch_node(&search->layout, nodes_of(worker, depth), node->parent);
        moves[depth] = blank_direction(node->blank - parent->blank);
        node = parent;
    }
    return moves ? DFS_SOLVED : DFS_STOPPED;
}

DfsResult pdb_dfs_run(PdbDfs *search, DfsRun *run) {
    if (!search->worker_count && !begin_iteration(search, run->bound)) {
        return DFS_STOPPED;
    }
    search->nodes_left = run->nodes_left;
    if (!parallel_for(search->context, (size_t)search->worker_count, work, search)) {
        return DFS_STOPPED;
    }
    run->nodes_left = search->nodes_left;
    bool is_exhausted = true;
    for (int at = 0; at < search->worker_count; at++) {
        if (search->workers[at].goal) {
            return record_solution(search, &search->workers[at], &run->solution);
        }
        is_exhausted &= search->workers[at].depth < 0;
    }
    search->worker_count = is_exhausted ? 0 : search->worker_count;
    return is_exhausted ? DFS_EXHAUSTED : DFS_PAUSED;
}
