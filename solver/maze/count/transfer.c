// The frontier DP with a count for every state, in one array that each cell updates in place: after
// Iwashita, Nakazawa, Kawahara, Uno and Minato (2013), with the numbering of brackets.h for their
// perfect hash. A cell turns the plugs on its left and top into those on its bottom and right. For
// each prefix, the states with the same two plugs there are one stretch of the array.
//
// It sweeps all open cells of the block's box. Those outside the block change nothing, since no
// simple path leaves a block and comes back. An end at a side of the box has no plugs on one side
// of it, so its piece is never inside a bracket.
#include "solver/maze/count/transfer.h"

#include "solver/maze/always_inline.h"
#include "solver/maze/count/brackets.h"
#include "solver/maze/count/tallies.h"

enum { FEWEST_JUNCTIONS = 16 };

typedef struct {
    Context *context;
    Brackets brackets;
    Tallies tallies;
    ColumnPlan *plans;
    Natural *total;
} Sweep;

// Where a path may go on from a cell.
typedef struct {
    bool down, right;
} Onward;

ALWAYS_INLINE void put(uint64_t *to, const uint64_t *from, bool is_kept, size_t words) {
    for (size_t at = 0; at < words; at++) {
        to[at] = is_kept ? from[at] : 0;
    }
}

ALWAYS_INLINE void drain(uint64_t *to, uint64_t *from, size_t count, size_t limbs) {
    for (size_t at = 0; at < count * limbs; at += limbs) {
        limbs_add(to + at, from + at, limbs);
        put(from + at, from + at, false, limbs);
    }
}

// A piece that comes in by either plug goes on by either.
ALWAYS_INLINE void pass_on(uint64_t *down, uint64_t *right, size_t count, Onward onward,
                           size_t limbs) {
    for (size_t at = 0; at < count * limbs; at += limbs) {
        limbs_add(down + at, right + at, limbs);
        put(right + at, down + at, onward.right, limbs);
        put(down + at, down + at, onward.down, limbs);
    }
}

// The lengths of a prefix's stretches, by how much its two plugs raise the height.
typedef struct {
    size_t two_below, below, level, above, two_above;
} Stretches;

// The stretches are named for their two plugs.
ALWAYS_INLINE void update(Sweep *sweep, const HeightPlan *plan, Prefix prefix, Stretches lengths,
                          Onward onward, size_t limbs) {
    uint64_t *empty = sweep->tallies.entries + prefix.first * limbs;
    uint64_t *empty_opens = empty + lengths.level * limbs;
    uint64_t *empty_closes = empty_opens + lengths.above * limbs;
    uint64_t *opens_empty = empty_closes + lengths.below * limbs;
    uint64_t *both_open = opens_empty + lengths.above * limbs;
    uint64_t *loop = both_open + lengths.two_above * limbs;
    uint64_t *closes_empty = loop + lengths.level * limbs;
    uint64_t *closes_opens = closes_empty + lengths.below * limbs;
    uint64_t *both_close = closes_opens + lengths.level * limbs;

    // A loop would close here, so its count is lost; a new piece takes its place.
    put(loop, empty, onward.down && onward.right, lengths.level * limbs);
    pass_on(opens_empty, empty_opens, lengths.above, onward, limbs);
    for (size_t at = 0; lengths.two_above && at < plan->run_count; at++) {
        Run run = plan->runs[at];
        drain(empty + run.to * limbs, both_open + run.from * limbs, run.count, limbs);
    }
    if (lengths.below) {
        pass_on(closes_empty, empty_closes, lengths.below, onward, limbs);
        drain(empty, closes_opens, lengths.level, limbs);
    }
    if (prefix.joined) {
        drain(sweep->tallies.entries + prefix.joined * limbs, both_close, lengths.two_below, limbs);
    } else if (lengths.two_below) {
        // The two outer pieces meet. That is a path only in the first state, which has no other.
        if (prefix.first == 0) {
            natural_add(sweep->context, sweep->total, both_close, limbs);
        }
        put(both_close, both_close, false, lengths.two_below * limbs);
    }
}

// From the lowest prefixes up, since a prefix adds only to lower ones, which are then done.
ALWAYS_INLINE bool update_all(Sweep *sweep, int column, Onward onward, size_t limbs) {
    const Brackets *brackets = &sweep->brackets;
    int length = brackets->plugs - column - 2;
    for (int height = 0; height <= length + 2; height++) {
        const HeightPlan *plan = &sweep->plans[column].heights[height];
        Stretches lengths = {brackets_endings(brackets, length, height - 2),
                             brackets_endings(brackets, length, height - 1),
                             brackets_endings(brackets, length, height),
                             brackets_endings(brackets, length, height + 1),
                             brackets_endings(brackets, length, height + 2)};
        uint64_t work = 1 + brackets_endings(brackets, length + 2, height) * limbs / 16;
        for (size_t at = 0; at < plan->prefix_count; at++) {
            update(sweep, plan, plan->prefixes[at], lengths, onward, limbs);
            if (!context_work(sweep->context, work)) {
                return false;
            }
        }
    }
    return true;
}

static bool need_plan(Sweep *sweep, int column) {
    ColumnPlan *plan = &sweep->plans[column];
    return plan->is_made || brackets_plan(sweep->context, &sweep->brackets, column, plan);
}

static bool take_cell(Sweep *sweep, int column, Onward onward) {
    size_t limbs = sweep->tallies.limbs;
    if (!need_plan(sweep, column) || !context_expand(sweep->context, sweep->tallies.count)) {
        return false;
    }
    return limbs == 1   ? update_all(sweep, column, onward, 1)
           : limbs == 2 ? update_all(sweep, column, onward, 2)
                        : update_all(sweep, column, onward, limbs);
}

static bool open_tallies(Sweep *sweep, int plugs, int outer_ends, size_t limbs) {
    brackets_init(&sweep->brackets, plugs, outer_ends);
    for (int column = 0; column < plugs; column++) {
        sweep->plans[column].is_made = false;
    }
    sweep->tallies = (Tallies){.count = sweep->brackets.endings[plugs][outer_ends], .limbs = limbs};
    return tallies_reserve(sweep->context, &sweep->tallies, sweep->tallies.count);
}

static void add_state(Sweep *sweep, const uint8_t *plugs, const uint64_t *count) {
    uint32_t rank = brackets_rank(&sweep->brackets, plugs, sweep->brackets.plugs);
    limbs_add(tallies_entry(&sweep->tallies, rank), count, sweep->tallies.limbs);
}

// An end has one edge: it starts a piece that leads outside, or makes one that comes in do so.
static void end_piece(Sweep *sweep, uint8_t *plugs, int column, Onward onward,
                      const uint64_t *count) {
    if (!plugs[column] && !plugs[column + 1]) {
        for (int side = !onward.down; side <= onward.right; side++) {
            plugs[column + side] = PLUG_CLOSES;
            add_state(sweep, plugs, count);
            plugs[column + side] = PLUG_EMPTY;
        }
    } else if (!plugs[column] || !plugs[column + 1]) {
        int at = column + !plugs[column], partner = brackets_partner(plugs, at);
        plugs[at] = PLUG_EMPTY;
        if (partner >= 0) {
            plugs[partner] = PLUG_CLOSES;
            add_state(sweep, plugs, count);
        } else if (memcmp(plugs, (uint8_t[MOST_PLUGS]){0}, (size_t)sweep->brackets.plugs) == 0) {
            natural_add(sweep->context, sweep->total, count, sweep->tallies.limbs);
        }
    }
}

static bool is_zero(const uint64_t *count, size_t limbs) {
    return !count[0] && (limbs == 1 || memcmp(count, count + 1, (limbs - 1) * sizeof *count) == 0);
}

// The states after an end begin one higher, so they are numbered afresh.
static bool take_end(Sweep *sweep, int column, Onward onward) {
    Brackets brackets = sweep->brackets;
    Tallies old = sweep->tallies;
    if (!open_tallies(sweep, brackets.plugs, brackets.outer_ends + 1, old.limbs)) {
        return false;
    }
    for (uint32_t rank = 0; rank < old.count && context_work(sweep->context, rank % 8 == 0);
         rank++) {
        if (!is_zero(tallies_entry(&old, rank), old.limbs)) {
            uint8_t plugs[MOST_PLUGS];
            brackets_unrank(&brackets, rank, plugs);
            end_piece(sweep, plugs, column, onward, tallies_entry(&old, rank));
        }
    }
    arena_free(sweep->context, old.entries);
    return !sweep->context->stop;
}

// The last plug is empty, and moves to the front. The states keep their order, and come first.
static bool start_row(Sweep *sweep) {
    int column = sweep->brackets.plugs - 2;
    if (!need_plan(sweep, column)) {
        return false;
    }
    // Those states are the first of a prefix of height 0, and the second of one of height 1.
    const HeightPlan *plans = sweep->plans[column].heights;
    Tallies *tallies = &sweep->tallies;
    size_t kept = 0, taken[2] = {0};
    for (; kept < plans[0].prefix_count + plans[1].prefix_count &&
           context_work(sweep->context, kept % 8 == 0);
         kept++) {
        size_t low =
            taken[0] < plans[0].prefix_count ? plans[0].prefixes[taken[0]].first : SIZE_MAX;
        size_t high =
            taken[1] < plans[1].prefix_count ? plans[1].prefixes[taken[1]].first + 1 : SIZE_MAX;
        put(tallies_entry(tallies, kept), tallies_entry(tallies, low < high ? low : high), true,
            tallies->limbs);
        taken[0] += low < high;
        taken[1] += high < low;
    }
    memset(tallies_entry(tallies, kept), 0,
           (tallies->count - kept) * tallies->limbs * sizeof(uint64_t));
    // Each state has at most two successors a cell.
    return !sweep->context->stop &&
           tallies_make_headroom(sweep->context, tallies, UINT64_C(1) << sweep->brackets.plugs);
}

// The block's box, turned so that its rows are the short way.
typedef struct {
    int rows, cols;
    int down, right; // offsets
} Hall;

static Hall hall_of(const Grid *grid, PlaceBox box) {
    int rows = box.high.row - box.low.row + 1, cols = box.high.col - box.low.col + 1;
    return cols <= rows ? (Hall){rows, cols, grid->stride, 1} : (Hall){cols, rows, 1, grid->stride};
}

static bool is_at_side(const Grid *grid, const Junctions *block, int32_t vertex) {
    Place place = grid_place(grid, block->cells.items[vertex]);
    return place.row == block->box.low.row || place.row == block->box.high.row ||
           place.col == block->box.low.col || place.col == block->box.high.col;
}

bool transfer_suits(const Maze *maze, const Junctions *block) {
    Hall hall = hall_of(&maze->grid, block->box);
    size_t junctions = block->cells.count;
    return !maze->diagonal && maze->goal_count == 1 &&
           block->box.low.level == block->box.high.level && hall.cols < MOST_PLUGS &&
           junctions >= FEWEST_JUNCTIONS &&
           junctions * 2 >= (size_t)hall.rows * (size_t)hall.cols &&
           is_at_side(&maze->grid, block, block->entrance) &&
           is_at_side(&maze->grid, block, block->exit);
}

double transfer_work(const Grid *grid, const Junctions *block) {
    Hall hall = hall_of(grid, block->box);
    Brackets brackets;
    brackets_init(&brackets, hall.cols + 1, 1);
    return (double)hall.rows * hall.cols * brackets.endings[brackets.plugs][brackets.outer_ends];
}

bool transfer_count(Context *context, const Grid *grid, const Junctions *block, Natural *total) {
    Hall hall = hall_of(grid, block->box);
    Sweep sweep = {.context = context,
                   .plans = ARENA_NEW(context, ColumnPlan, (size_t)hall.cols + 1),
                   .total = total};
    if (!sweep.plans || !open_tallies(&sweep, hall.cols + 1, 0, 1)) {
        return false;
    }
    sweep.tallies.entries[0] = 1;
    for (int row = 0; row < hall.rows; row++) {
        Cell cell = grid_cell_at(grid, block->box.low) + row * hall.down;
        for (int col = 0; col < hall.cols; col++, cell += hall.right) {
            Onward onward = {row + 1 < hall.rows && grid_is_open(grid, cell + hall.down),
                             col + 1 < hall.cols && grid_is_open(grid, cell + hall.right)};
            bool is_end = cell == block->cells.items[block->entrance] ||
                          cell == block->cells.items[block->exit];
            if (grid_is_open(grid, cell) && !(is_end ? take_end : take_cell)(&sweep, col, onward)) {
                return false;
            }
        }
        if (row + 1 < hall.rows && !start_row(&sweep)) {
            return false;
        }
    }
    return true;
}
