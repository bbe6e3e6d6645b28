#include "solver/sliding/search/ida_star.h"

#include "solver/core/array.h"
#include "solver/sliding/bounds/conflicts.h"

typedef struct {
    union {
        PdbChange patterns;
        ConflictsChange conflicts;
    };
    int estimate;
    BlankDirection direction;
} Child;

// The children of one board on the current path.
typedef struct {
    Child children[BLANK_DIRECTIONS];
    unsigned waiting; // a bit for each that is within the bound, and not yet taken
    unsigned taken;
    unsigned history; // the moves that led here, two bits each with the last lowest
} Frame;

struct IdaStar {
    Context *context;
    Board board;
    const Tile *goal;
    uint8_t *exits; // by cell: a bit for each direction that stays on the board
    const AdditivePdb *pdb;
    PdbValues values;
    int goal_offset; // how far the patterns' goal is from the real one
    Conflicts conflicts;
    int bound, depth;    // the depth is -1 between two searches
    ARRAY(Frame) frames; // used as a stack, with `depth` in place of its count
    bool is_solved;
    Moves solution;
};

// The patterns know only the goal with the blank in the corner. That is `goal_offset` moves from
// the real goal, so by the triangle inequality their sum, less that offset, is still a lower bound.
static bool use_patterns(IdaStar *search, const Board *board, Tile *goal) {
    Moves goal_path;
    if (!board_with_corner_goal(search->context, board, &search->board, &goal_path)) {
        return false;
    }
    Board walked = {board->rows, board->cols, board->cells, .homes = goal};
    for (size_t at = 0; at < goal_path.count; at++) {
        board_slide(&walked, goal_path.items[at]);
    }
    search->goal_offset = (int)goal_path.count;
    pdb_look_up(search->pdb, &search->board, &search->values);
    int estimate = pdb_estimate(search->values.sums) - search->goal_offset;
    search->bound = estimate >= 0 ? estimate : -estimate % 2;
    return true;
}

static bool use_conflicts(IdaStar *search, const Board *board) {
    if (!board_copy(search->context, board, &search->board) ||
        !conflicts_init(search->context, board, &search->conflicts)) {
        return false;
    }
    search->bound = search->conflicts.estimate;
    return true;
}

static bool is_at_goal(const IdaStar *search) {
    return !memcmp(search->board.homes, search->goal, search->board.cells * sizeof(Tile));
}

IdaStar *ida_star_new(Context *context, const Board *board, const AdditivePdb *pdb,
                      int lower_bound) {
    IdaStar *search = ARENA_NEW(context, IdaStar, 1);
    Tile *goal = sliding_ordered(context, board->cells, SLIDING_BLANK_FIRST);
    uint8_t *exits = board_exits(context, board);
    if (!search || !goal || !exits) {
        return NULL;
    }
    *search = (IdaStar){.context = context, .goal = goal, .exits = exits, .pdb = pdb, .depth = -1};
    if (!(pdb ? use_patterns(search, board, goal) : use_conflicts(search, board))) {
        return NULL;
    }
    search->bound = lower_bound > search->bound ? lower_bound : search->bound;
    search->is_solved = is_at_goal(search);
    return search;
}

// Two kinds of move are pruned, and a shortest solution always remains.
// 1. The reverse of the last move: no shortest solution has one.
// 2. The sixth move of a circuit round a 2x2 block that began with a vertical move. Twelve moves
//    round a block restore it, so six clockwise and six anticlockwise give the same board, and one
//    of the two begins sideways. Sort the shortest solutions like words, with sideways moves before
//    vertical ones. The first has no such circuit, or the other circuit would give an earlier one.
// Five moves circle where each is the reverse of the one two before; the fifth equals the first.
static unsigned redundant_directions(const IdaStar *search) {
    enum { CIRCLE = 5, TWO_APART_ARE_OPPOSITE = 0x2a };
    unsigned history = search->frames.items[search->depth].history;
    BlankDirection last = history % BLANK_DIRECTIONS,
                   before = history / BLANK_DIRECTIONS % BLANK_DIRECTIONS;
    unsigned is_circling = (search->depth >= CIRCLE) & last &
                           (((history ^ history >> 4) & 0x3f) == TWO_APART_ARE_OPPOSITE);
    return (unsigned)(search->depth > 0) << blank_reverse(last) | is_circling
                                                                      << blank_reverse(before);
}

// Each of these estimates a child in each direction, and returns how many there are.
static inline int children_by_pdb(IdaStar *search, unsigned directions, Child *children) {
    const Board *board = &search->board;
    PdbProbe probes[BLANK_DIRECTIONS];
    int count = 0;
    for (; directions; directions &= directions - 1, count++) {
        BlankDirection direction = children[count].direction =
            (BlankDirection)__builtin_ctz(directions);
        int from = board->blank + blank_offset(direction, board->cols);
        probes[count] = pdb_begin_slide(search->pdb, &search->values, board->homes[from],
                                        (Slide){(uint8_t)from, (uint8_t)board->blank},
                                        &children[count].patterns);
    }
    for (int at = 0; at < count; at++) {
        pdb_end_slide(probes[at], &children[at].patterns);
        children[at].estimate = pdb_estimate(children[at].patterns.sums) - search->goal_offset;
    }
    return count;
}

static inline int children_by_conflicts(IdaStar *search, unsigned directions, Child *children) {
    int count = 0;
    for (; directions; directions &= directions - 1, count++) {
        Child *child = &children[count];
        child->direction = (BlankDirection)__builtin_ctz(directions);
        child->conflicts = conflicts_try(&search->conflicts, &search->board, child->direction);
        child->estimate = child->conflicts.estimate;
    }
    return count;
}

// Returns how many children it has looked at.
static inline unsigned expand(IdaStar *search) {
    Frame *frame = &search->frames.items[search->depth];
    int allowed = search->bound - search->depth - 1;
    unsigned directions =
        allowed < 0 ? 0 : search->exits[search->board.blank] & ~redundant_directions(search);
    int count = search->pdb ? children_by_pdb(search, directions, frame->children)
                            : children_by_conflicts(search, directions, frame->children);
    frame->waiting = 0;
    for (int at = 0; at < count; at++) {
        frame->waiting |= (unsigned)(frame->children[at].estimate <= allowed) << at;
    }
    return (unsigned)count;
}

// Goes to a child, or with the reverse direction back from it.
static inline void make_move(IdaStar *search, Child *child, BlankDirection direction) {
    Board *board = &search->board;
    int blank = board->blank;
    board_slide(board, direction);
    if (search->pdb) {
        pdb_exchange(search->pdb, &search->values, board->homes[blank], &child->patterns);
    } else {
        conflicts_exchange(&search->conflicts, &child->conflicts);
    }
}

static bool record_solution(IdaStar *search) {
    for (int depth = 0; depth < search->depth; depth++) {
        const Frame *frame = &search->frames.items[depth];
        if (!moves_add(search->context, &search->solution,
                       frame->children[frame->taken].direction)) {
            return false;
        }
    }
    search->is_solved = true;
    return true;
}

// Moves to the next board of the search, and returns it. NULL at its end.
static inline const Child *advance(IdaStar *search) {
    Frame *frame = &search->frames.items[search->depth];
    while (!frame->waiting) {
        if (--search->depth < 0) {
            return NULL;
        }
        frame--;
        Child *taken = &frame->children[frame->taken];
        make_move(search, taken, blank_reverse(taken->direction));
    }
    frame->taken = 31U - (unsigned)__builtin_clz(frame->waiting);
    frame->waiting ^= 1U << frame->taken;
    Child *child = &frame->children[frame->taken];
    make_move(search, child, child->direction);
    frame[1].history = frame->history << 2 | child->direction;
    search->depth++;
    return child;
}

bool ida_star_run(IdaStar *search, uint64_t nodes, int64_t upper_bound) {
    Context *context = search->context;
    // A node may have to read a whole line of a large board.
    uint64_t extra_work = search->pdb ? 0 : (uint64_t)search->board.rows / 16;
    for (uint64_t spent = 0; spent < nodes && !search->is_solved && search->bound < upper_bound;) {
        if (search->depth < 0) {
            search->depth = 0;
        } else {
            const Child *child = advance(search);
            if (!child) {
                search->bound += 2;
                continue;
            }
            if (child->estimate <= 0 && is_at_goal(search)) {
                return record_solution(search);
            }
        }
        if (!ARRAY_RESERVE(context, &search->frames, search->depth + 2)) {
            return false;
        }
        unsigned tried = expand(search);
        spent += tried + tried * extra_work;
        context->fuel -= (int64_t)(tried * extra_work);
        if (!context_expand(context, tried)) {
            return false;
        }
    }
    return true;
}

int ida_star_lower_bound(const IdaStar *search) {
    return search->bound;
}

const Moves *ida_star_solution(const IdaStar *search) {
    return search->is_solved ? &search->solution : NULL;
}
