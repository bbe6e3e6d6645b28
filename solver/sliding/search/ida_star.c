#include "solver/sliding/search/ida_star.h"

#include "solver/core/arena.h"
#include "solver/sliding/bounds/conflicts.h"

typedef struct {
    union {
        ReadingChange patterns;
        ConflictsChange conflicts;
    };
    int estimate;
    Way way;
} Branch;

// The branches of one board.
typedef struct {
    Branch branches[WAY_COUNT];
    unsigned waiting; // a bit for each that is within the bound, and not yet taken
    unsigned taken;
    unsigned history; // the ways that led here, two bits each with the last lowest
} Level;

struct Deepening {
    Context *context;
    Board board;
    const Tile *goal;
    uint8_t *exits; // by cell: a bit for each way that stays on the board
    const Partition *partition;
    Reading reading;
    int slack; // how far the patterns' goal is from the real one
    Conflicts conflicts;
    int bound, depth; // the depth is -1 between two searches
    Level *levels;
    size_t capacity;
    bool is_solved;
    Route solution;
};

// The patterns know only the goal with the blank in the corner. That is `slack` moves from the real
// goal, so by the triangle inequality their sum, less the slack, is still a floor.
static bool use_patterns(Deepening *search, const Board *board, Tile *goal) {
    Route way_back;
    if (!board_aim_at_corner(search->context, board, &search->board, &way_back)) {
        return false;
    }
    Board walked = {board->rows, board->cols, board->cells, .homes = goal};
    for (size_t at = 0; at < way_back.count; at++) {
        board_slide(&walked, way_back.items[at]);
    }
    search->slack = (int)way_back.count;
    partition_read(search->partition, &search->board, &search->reading);
    int estimate = reading_estimate(search->reading.sums) - search->slack;
    search->bound = estimate >= 0 ? estimate : -estimate % 2;
    return true;
}

static bool use_conflicts(Deepening *search, const Board *board) {
    if (!board_copy(search->context, board, &search->board) ||
        !conflicts_init(search->context, board, &search->conflicts)) {
        return false;
    }
    search->bound = search->conflicts.estimate;
    return true;
}

static bool is_at_goal(const Deepening *search) {
    return !memcmp(search->board.homes, search->goal, search->board.cells * sizeof(Tile));
}

Deepening *deepening_new(Context *context, const Board *board, const Partition *partition,
                         int floor) {
    Deepening *search = ARENA_NEW(context, Deepening, 1);
    Tile *goal = sliding_ordered(context, board->cells, SLIDING_BLANK_FIRST);
    uint8_t *exits = board_exits(context, board);
    if (!search || !goal || !exits) {
        return NULL;
    }
    *search = (Deepening){
        .context = context, .goal = goal, .exits = exits, .partition = partition, .depth = -1};
    if (!(partition ? use_patterns(search, board, goal) : use_conflicts(search, board))) {
        return NULL;
    }
    search->bound = floor > search->bound ? floor : search->bound;
    search->is_solved = is_at_goal(search);
    return search;
}

// Six moves round a block of four cells end alike in both directions. Of all the shortest
// solutions, the first in an order that puts sideways moves first never makes them starting with a
// vertical move, so that can be left out.
static unsigned useless_ways(const Deepening *search) {
    enum { CIRCLE = 5, TWO_APART_ARE_OPPOSITE = 0x2a };
    unsigned history = search->levels[search->depth].history;
    Way last = history % WAY_COUNT, before = history / WAY_COUNT % WAY_COUNT;
    unsigned is_circling = (search->depth >= CIRCLE) & last &
                           (((history ^ history >> 4) & 0x3f) == TWO_APART_ARE_OPPOSITE);
    return (unsigned)(search->depth > 0) << way_reverse(last) | is_circling << way_reverse(before);
}

// Each of these estimates a branch for each of the ways, and returns how many there are.
static inline int branch_by_patterns(Deepening *search, unsigned ways, Branch *branches) {
    const Board *board = &search->board;
    Probe probes[WAY_COUNT];
    int count = 0;
    for (; ways; ways &= ways - 1, count++) {
        Way way = branches[count].way = (Way)__builtin_ctz(ways);
        int from = board->blank + way_offset(way, board->cols);
        probes[count] = partition_begin_slide(
            search->partition, &search->reading, board->homes[from],
            (Slide){(uint8_t)from, (uint8_t)board->blank}, &branches[count].patterns);
    }
    for (int at = 0; at < count; at++) {
        partition_end_slide(probes[at], &branches[at].patterns);
        branches[at].estimate = reading_estimate(branches[at].patterns.sums) - search->slack;
    }
    return count;
}

static inline int branch_by_conflicts(Deepening *search, unsigned ways, Branch *branches) {
    int count = 0;
    for (; ways; ways &= ways - 1, count++) {
        Branch *branch = &branches[count];
        branch->way = (Way)__builtin_ctz(ways);
        branch->conflicts = conflicts_try(&search->conflicts, &search->board, branch->way);
        branch->estimate = branch->conflicts.estimate;
    }
    return count;
}

// Returns how many branches it has looked at.
static inline unsigned expand(Deepening *search) {
    Level *level = &search->levels[search->depth];
    int allowed = search->bound - search->depth - 1;
    unsigned ways = allowed < 0 ? 0 : search->exits[search->board.blank] & ~useless_ways(search);
    int count = search->partition ? branch_by_patterns(search, ways, level->branches)
                                  : branch_by_conflicts(search, ways, level->branches);
    level->waiting = 0;
    for (int at = 0; at < count; at++) {
        level->waiting |= (unsigned)(level->branches[at].estimate <= allowed) << at;
    }
    return (unsigned)count;
}

// Takes a branch, or with the reverse way takes it back.
static inline void cross(Deepening *search, Branch *branch, Way way) {
    Board *board = &search->board;
    int blank = board->blank;
    board_slide(board, way);
    if (search->partition) {
        partition_exchange(search->partition, &search->reading, board->homes[blank],
                           &branch->patterns);
    } else {
        conflicts_exchange(&search->conflicts, &branch->conflicts);
    }
}

static bool record_solution(Deepening *search) {
    for (int depth = 0; depth < search->depth; depth++) {
        const Level *level = &search->levels[depth];
        if (!route_add(search->context, &search->solution, level->branches[level->taken].way)) {
            return false;
        }
    }
    search->is_solved = true;
    return true;
}

// Moves to the next board of the search, and returns the branch that leads there. NULL at its end.
static inline const Branch *advance(Deepening *search) {
    Level *level = &search->levels[search->depth];
    while (!level->waiting) {
        if (--search->depth < 0) {
            return NULL;
        }
        level--;
        Branch *taken = &level->branches[level->taken];
        cross(search, taken, way_reverse(taken->way));
    }
    level->taken = 31U - (unsigned)__builtin_clz(level->waiting);
    level->waiting ^= 1U << level->taken;
    Branch *branch = &level->branches[level->taken];
    cross(search, branch, branch->way);
    level[1].history = level->history << 2 | branch->way;
    search->depth++;
    return branch;
}

// For the level at hand, and the one below it.
static bool make_room(Deepening *search) {
    Level *levels = arena_reserve(search->context, search->levels, &search->capacity,
                                  (size_t)search->depth + 2, sizeof(Level));
    search->levels = levels ? levels : search->levels;
    return levels != NULL;
}

bool deepening_run(Deepening *search, uint64_t nodes, int64_t ceiling) {
    Context *context = search->context;
    // A node may have to read a whole line of a large board.
    uint64_t extra_work = search->partition ? 0 : (uint64_t)search->board.rows / 16;
    for (uint64_t spent = 0; spent < nodes && !search->is_solved && search->bound < ceiling;) {
        if (search->depth < 0) {
            search->depth = 0;
        } else {
            const Branch *branch = advance(search);
            if (!branch) {
                search->bound += 2;
                continue;
            }
            if (branch->estimate <= 0 && is_at_goal(search)) {
                return record_solution(search);
            }
        }
        if ((size_t)search->depth + 2 > search->capacity && !make_room(search)) {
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

int deepening_floor(const Deepening *search) {
    return search->bound;
}

const Route *deepening_solution(const Deepening *search) {
    return search->is_solved ? &search->solution : NULL;
}
