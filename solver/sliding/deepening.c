#include "solver/sliding/deepening.h"

#include "solver/core/arena.h"
#include "solver/sliding/conflicts.h"

typedef struct {
    union {
        ReadingChange patterns;
        ConflictsChange conflicts;
    };
    int estimate;
    Way way;
} Branch;

// The branches of one board that are within the bound. The one at `left` has been taken.
typedef struct {
    Branch branches[WAY_COUNT];
    int left;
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
    enum { CIRCLE = 5 };
    if (search->depth == 0) {
        return 0;
    }
    const Level *level = &search->levels[search->depth - 1];
    Way last = level->branches[level->left].way;
    unsigned ways = 1U << way_reverse(last);
    if (search->depth < CIRCLE || !(last & 1)) {
        return ways;
    }
    Way earlier[CIRCLE];
    for (int back = 0; back < CIRCLE; back++) {
        earlier[back] = level[-back].branches[level[-back].left].way;
    }
    bool is_circling = earlier[2] == way_reverse(last) && earlier[4] == last &&
                       earlier[3] == way_reverse(earlier[1]);
    return ways | (unsigned)is_circling << way_reverse(earlier[1]);
}

// Looks at all the branches before it takes one, so that their reads from memory overlap.
// Returns how many it has looked at.
static inline unsigned expand(Deepening *search) {
    Board *board = &search->board;
    Level *level = &search->levels[search->depth];
    int allowed = search->bound - search->depth - 1, kept = 0;
    unsigned ways = allowed < 0 ? 0 : search->exits[board->blank] & ~useless_ways(search);
    unsigned tried = 0;
    for (; ways; ways &= ways - 1, tried++) {
        Branch *branch = &level->branches[kept];
        Way way = branch->way = (Way)__builtin_ctz(ways);
        if (search->partition) {
            int from = board->blank + way_offset(way, board->cols);
            partition_try(search->partition, &search->reading, board->homes[from],
                          (Slide){(uint8_t)from, (uint8_t)board->blank}, &branch->patterns);
            branch->estimate = reading_estimate(branch->patterns.sums) - search->slack;
        } else {
            branch->conflicts = conflicts_try(&search->conflicts, board, way);
            branch->estimate = branch->conflicts.estimate;
        }
        kept += branch->estimate <= allowed;
    }
    level->left = kept;
    return tried;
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
        if (!route_add(search->context, &search->solution, level->branches[level->left].way)) {
            return false;
        }
    }
    search->is_solved = true;
    return true;
}

// Moves to the next board of the search, and returns the branch that leads there. NULL at its end.
static inline const Branch *advance(Deepening *search) {
    Level *level = &search->levels[search->depth];
    while (level->left == 0) {
        if (--search->depth < 0) {
            return NULL;
        }
        level--;
        Branch *taken = &level->branches[level->left];
        cross(search, taken, way_reverse(taken->way));
    }
    Branch *branch = &level->branches[--level->left];
    cross(search, branch, branch->way);
    search->depth++;
    return branch;
}

static bool make_room(Deepening *search) {
    Level *levels = arena_reserve(search->context, search->levels, &search->capacity,
                                  (size_t)search->depth + 1, sizeof(Level));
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
        if ((size_t)search->depth == search->capacity && !make_room(search)) {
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
