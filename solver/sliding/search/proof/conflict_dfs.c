// Makes and unmakes moves on one board, since a large one is too costly to copy.
#include "solver/core/array.h"
#include "solver/sliding/bounds/conflicts.h"
#include "solver/sliding/search/proof/dfs.h"

// A board on the current path.
typedef struct {
    ConflictsChange children[BLANK_DIRECTIONS];
    unsigned waiting; // a bit for each child that is within the bound, and not yet taken
    unsigned history; // the moves that led here, two bits each with the last lowest
} Frame;

struct ConflictDfs {
    Context *context;
    Board board;
    uint8_t *exits;
    Conflicts conflicts;
    int depth;           // -1 between two iterations
    ARRAY(Frame) frames; // a stack, with `depth` in place of its count
};

ConflictDfs *conflict_dfs_new(Context *context, const Board *board, int *estimate) {
    ConflictDfs *search = ARENA_NEW(context, ConflictDfs, 1);
    if (!search) {
        return NULL;
    }
    *search = (ConflictDfs){.context = context, .exits = board_exits(context, board), .depth = -1};
    if (!search->exits || !board_copy(context, board, &search->board) ||
        !conflicts_init(context, board, &search->conflicts)) {
        return NULL;
    }
    *estimate = search->conflicts.estimate;
    return search;
}

// Two kinds of move are pruned, and a shortest solution always remains.
// 1. The reverse of the last move: no shortest solution has one.
// 2. The sixth move of a circuit round a 2x2 block that began with a vertical move. Twelve moves
//    round a block restore it, so six clockwise and six anticlockwise give the same board, and one
//    of the two begins sideways. Sort the shortest solutions like words, with sideways moves before
//    vertical ones. The first has no such circuit, or the other circuit would give an earlier one.
// Five moves circle where each is the reverse of the one two before; the fifth equals the first.
static unsigned redundant_directions(const ConflictDfs *search) {
    enum { CIRCLE = 5, TWO_APART_ARE_OPPOSITE = 0x2a };
    unsigned history = search->frames.items[search->depth].history;
    BlankDirection last = history % BLANK_DIRECTIONS,
                   before = history / BLANK_DIRECTIONS % BLANK_DIRECTIONS;
    unsigned is_circling = (search->depth >= CIRCLE) & last &
                           (((history ^ history >> 4) & 0x3f) == TWO_APART_ARE_OPPOSITE);
    return (unsigned)(search->depth > 0) << blank_reverse(last) | is_circling
                                                                      << blank_reverse(before);
}

// Returns how many children it has looked at.
static inline int expand(ConflictDfs *search, int bound) {
    Frame *frame = &search->frames.items[search->depth];
    unsigned directions = search->exits[search->board.blank] & ~redundant_directions(search);
    int count = 0;
    frame->waiting = 0;
    for (; directions; directions &= directions - 1, count++) {
        BlankDirection direction = (BlankDirection)__builtin_ctz(directions);
        frame->children[direction] = conflicts_try(&search->conflicts, &search->board, direction);
        frame->waiting |= (unsigned)(search->depth + frame->children[direction].estimate < bound)
                          << direction;
    }
    return count;
}

// Moves to the next board of the search. False at its end.
static inline bool advance(ConflictDfs *search) {
    Frame *frame = &search->frames.items[search->depth];
    while (!frame->waiting) {
        if (--search->depth < 0) {
            return false;
        }
        BlankDirection taken = frame->history % BLANK_DIRECTIONS;
        frame--;
        board_slide(&search->board, blank_reverse(taken));
        conflicts_exchange(&search->conflicts, &frame->children[taken]);
    }
    BlankDirection direction = (BlankDirection)(31 - __builtin_clz(frame->waiting));
    frame->waiting ^= 1U << direction;
    board_slide(&search->board, direction);
    conflicts_exchange(&search->conflicts, &frame->children[direction]);
    frame[1].history = frame->history << 2 | direction;
    search->depth++;
    return true;
}

static DfsResult record_solution(const ConflictDfs *search, Moves *solution) {
    for (int depth = 1; depth <= search->depth; depth++) {
        if (!moves_add(search->context, solution,
                       search->frames.items[depth].history % BLANK_DIRECTIONS)) {
            return DFS_STOPPED;
        }
    }
    return DFS_SOLVED;
}

DfsResult conflict_dfs_run(ConflictDfs *search, DfsRun *run) {
    Context *context = search->context;
    // A node may have to read a whole line of a large board.
    int64_t extra_work = search->board.rows / 16;
    while (run->nodes_left > 0) {
        if (search->depth < 0) {
            search->depth = 0;
        } else if (!advance(search)) {
            return DFS_EXHAUSTED;
        } else if (search->conflicts.estimate == 0) {
            return record_solution(search, &run->solution);
        }
        if (!ARRAY_RESERVE(context, &search->frames, search->depth + 2)) {
            return DFS_STOPPED;
        }
        int tried = expand(search, run->bound);
        run->nodes_left -= tried + tried * extra_work;
        context->fuel -= tried * extra_work;
        if (!context_expand(context, (uint64_t)tried)) {
            return DFS_STOPPED;
        }
    }
    return DFS_PAUSED;
}
