// The frontier DP with a count for every state, in one array that each cell updates in place: after
// Iwashita, Nakazawa, Kawahara, Uno and Minato (2013), with the numbering of motzkin.h for their
// perfect hash. A cell turns the plugs on its left and top into those on its bottom and right. For
// each prefix, the states with the same two plugs there are one range of the array.
//
// It sweeps all open cells of the block's box. Those outside the block change nothing, since no
// simple path leaves a block and comes back. An end at a side of the box has no plugs on one side
// of it, so its piece is never inside a bracket.
#include "solver/maze/count/transfer.h"

#include "solver/maze/always_inline.h"
#include "solver/maze/count/count_array.h"
#include "solver/maze/count/motzkin.h"

enum { FEWEST_JUNCTIONS = 16 };

typedef struct {
    Context *context;
    MotzkinCode code;
    CountArray counts;
    ColumnPlan *plans;
    Natural *total;
} Sweep;

// Where a path may go on from a cell.
typedef struct {
    bool down, right;
} OpenSides;

ALWAYS_INLINE void put(uint64_t *to, const uint64_t *from, bool is_kept, size_t words) {
    for (size_t at = 0; at < words; at++) {
        to[at] = is_kept ? from[at] : 0;
    }
}

ALWAYS_INLINE void move_counts(uint64_t *to, uint64_t *from, size_t count, size_t limbs) {
    for (size_t at = 0; at < count * limbs; at += limbs) {
        limbs_add(to + at, from + at, limbs);
        put(from + at, from + at, false, limbs);
    }
}

// A piece that comes in by either plug goes on by either.
ALWAYS_INLINE void pass_on(uint64_t *down, uint64_t *right, size_t count, OpenSides onward,
                           size_t limbs) {
    for (size_t at = 0; at < count * limbs; at += limbs) {
        limbs_add(down + at, right + at, limbs);
        put(right + at, down + at, onward.right, limbs);
        put(down + at, down + at, onward.down, limbs);
    }
}

// The lengths of a prefix's ranges, by how much its two plugs raise the height.
typedef struct {
    size_t two_below, below, level, above, two_above;
} RangeLengths;

// The ranges are named for their two plugs.
ALWAYS_INLINE void update(Sweep *sweep, const HeightPlan *plan, Prefix prefix, RangeLengths lengths,
                          OpenSides onward, size_t limbs) {
    uint64_t *empty = sweep->counts.entries + prefix.first * limbs;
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
    for (size_t at = 0; lengths.two_above && at < plan->runs.count; at++) {
        Run run = plan->runs.items[at];
        move_counts(empty + run.to * limbs, both_open + run.from * limbs, run.count, limbs);
    }
    if (lengths.below) {
        pass_on(closes_empty, empty_closes, lengths.below, onward, limbs);
        move_counts(empty, closes_opens, lengths.level, limbs);
    }
    if (prefix.joined) {
        move_counts(sweep->counts.entries + prefix.joined * limbs, both_close, lengths.two_below,
                    limbs);
    } else if (lengths.two_below) {
        // The two outer pieces meet. That is a path only in the first state, which has no other.
        if (prefix.first == 0) {
            natural_add(sweep->context, sweep->total, both_close, limbs);
        }
        put(both_close, both_close, false, lengths.two_below * limbs);
    }
}

// From the lowest prefixes up, since a prefix adds only to lower ones, which are then done.
ALWAYS_INLINE bool update_all(Sweep *sweep, int column, OpenSides onward, size_t limbs) {
    const MotzkinCode *code = &sweep->code;
    int length = code->plugs - column - 2;
    for (int height = 0; height <= length + 2; height++) {
        const HeightPlan *plan = &sweep->plans[column].heights[height];
        RangeLengths lengths = {
            motzkin_endings(code, length, height - 2), motzkin_endings(code, length, height - 1),
            motzkin_endings(code, length, height), motzkin_endings(code, length, height + 1),
            motzkin_endings(code, length, height + 2)};
        uint64_t work = 1 + motzkin_endings(code, length + 2, height) * limbs / 16;
        for (size_t at = 0; at < plan->prefixes.count; at++) {
            update(sweep, plan, plan->prefixes.items[at], lengths, onward, limbs);
            if (!context_work(sweep->context, work)) {
                return false;
            }
        }
    }
    return true;
}

static bool need_plan(Sweep *sweep, int column) {
    ColumnPlan *plan = &sweep->plans[column];
    return plan->is_made || motzkin_plan(sweep->context, &sweep->code, column, plan);
}

static bool take_cell(Sweep *sweep, int column, OpenSides onward) {
    size_t limbs = sweep->counts.limbs;
    if (!need_plan(sweep, column) || !context_expand(sweep->context, sweep->counts.count)) {
        return false;
    }
    return limbs == 1   ? update_all(sweep, column, onward, 1)
           : limbs == 2 ? update_all(sweep, column, onward, 2)
                        : update_all(sweep, column, onward, limbs);
}

static bool create_counts(Sweep *sweep, int plugs, int outer_ends, size_t limbs) {
    motzkin_init(&sweep->code, plugs, outer_ends);
    for (int column = 0; column < plugs; column++) {
        sweep->plans[column].is_made = false;
    }
    sweep->counts = (CountArray){.count = sweep->code.endings[plugs][outer_ends], .limbs = limbs};
    return count_array_reserve(sweep->context, &sweep->counts, sweep->counts.count);
}

static void add_state(Sweep *sweep, const uint8_t *plugs, const uint64_t *count) {
    uint32_t rank = motzkin_rank(&sweep->code, plugs, sweep->code.plugs);
    limbs_add(count_array_entry(&sweep->counts, rank), count, sweep->counts.limbs);
}

// An end has one edge: it starts a piece that leads outside, or makes one that comes in do so.
static void end_piece(Sweep *sweep, uint8_t *plugs, int column, OpenSides onward,
                      const uint64_t *count) {
    if (!plugs[column] && !plugs[column + 1]) {
        for (int side = !onward.down; side <= onward.right; side++) {
            plugs[column + side] = PLUG_CLOSES;
            add_state(sweep, plugs, count);
            plugs[column + side] = PLUG_EMPTY;
        }
    } else if (!plugs[column] || !plugs[column + 1]) {
        int at = column + !plugs[column], partner = motzkin_partner(plugs, at);
        plugs[at] = PLUG_EMPTY;
        if (partner >= 0) {
            plugs[partner] = PLUG_CLOSES;
            add_state(sweep, plugs, count);
        } else if (memcmp(plugs, (uint8_t[MOST_PLUGS]){0}, (size_t)sweep->code.plugs) == 0) {
            natural_add(sweep->context, sweep->total, count, sweep->counts.limbs);
        }
    }
}

static bool is_zero(const uint64_t *count, size_t limbs) {
    return !count[0] && (limbs == 1 || memcmp(count, count + 1, (limbs - 1) * sizeof *count) == 0);
}

// The states after an end begin one higher, so they are numbered afresh.
static bool take_end(Sweep *sweep, int column, OpenSides onward) {
    MotzkinCode code = sweep->code;
    CountArray old = sweep->counts;
    if (!create_counts(sweep, code.plugs, code.outer_ends + 1, old.limbs)) {
        return false;
    }
    for (uint32_t rank = 0; rank < old.count && context_work(sweep->context, rank % 8 == 0);
         rank++) {
        if (!is_zero(count_array_entry(&old, rank), old.limbs)) {
            uint8_t plugs[MOST_PLUGS];
            motzkin_unrank(&code, rank, plugs);
            end_piece(sweep, plugs, column, onward, count_array_entry(&old, rank));
        }
    }
    arena_free(sweep->context, old.entries);
    return !sweep->context->stop;
}

// The last plug is empty, and moves to the front. The states keep their order, and come first.
static bool start_row(Sweep *sweep) {
    int column = sweep->code.plugs - 2;
    if (!need_plan(sweep, column)) {
        return false;
    }
    // Those states are the first of a prefix of height 0, and the second of one of height 1.
    const HeightPlan *plans = sweep->plans[column].heights;
    CountArray *counts = &sweep->counts;
    size_t kept = 0, taken[2] = {0};
    for (; kept < plans[0].prefixes.count + plans[1].prefixes.count &&
           context_work(sweep->context, kept % 8 == 0);
         kept++) {
        size_t low =
            taken[0] < plans[0].prefixes.count ? plans[0].prefixes.items[taken[0]].first : SIZE_MAX;
        size_t high = taken[1] < plans[1].prefixes.count
                          ? plans[1].prefixes.items[taken[1]].first + 1
                          : SIZE_MAX;
        put(count_array_entry(counts, kept), count_array_entry(counts, low < high ? low : high),
            true, counts->limbs);
        taken[0] += low < high;
        taken[1] += high < low;
    }
    memset(count_array_entry(counts, kept), 0,
           (counts->count - kept) * counts->limbs * sizeof(uint64_t));
    // Each state has at most two successors a cell.
    return !sweep->context->stop &&
           count_array_make_headroom(sweep->context, counts, UINT64_C(1) << sweep->code.plugs);
}

// The block's box, turned so that its rows are the short way.
typedef struct {
    int rows, cols;
    int down, right; // offsets
} SweepBox;

static SweepBox sweep_box_of(const Grid *grid, PlaceBox box) {
    int rows = box.high.row - box.low.row + 1, cols = box.high.col - box.low.col + 1;
    return cols <= rows ? (SweepBox){rows, cols, grid->stride, 1}
                        : (SweepBox){cols, rows, 1, grid->stride};
}

static bool is_at_side(const JunctionGraph *block, int32_t vertex) {
    Place place = block->places.items[vertex];
    return place.row == block->box.low.row || place.row == block->box.high.row ||
           place.col == block->box.low.col || place.col == block->box.high.col;
}

bool transfer_suits(const Maze *maze, const JunctionGraph *block) {
    SweepBox box = sweep_box_of(&maze->grid, block->box);
    size_t junctions = block->cells.count;
    return !maze->diagonal && maze->goal_count == 1 &&
           block->box.low.level == block->box.high.level && box.cols < MOST_PLUGS &&
           junctions >= FEWEST_JUNCTIONS && junctions * 2 >= (size_t)box.rows * (size_t)box.cols &&
           is_at_side(block, block->entrance) && is_at_side(block, block->exit);
}

double transfer_work(const Grid *grid, const JunctionGraph *block) {
    SweepBox box = sweep_box_of(grid, block->box);
    MotzkinCode code;
    motzkin_init(&code, box.cols + 1, 1);
    return (double)box.rows * box.cols * code.endings[code.plugs][code.outer_ends];
}

bool transfer_count(Context *context, const Grid *grid, const JunctionGraph *block,
                    Natural *total) {
    SweepBox box = sweep_box_of(grid, block->box);
    Sweep sweep = {.context = context,
                   .plans = ARENA_NEW(context, ColumnPlan, (size_t)box.cols + 1),
                   .total = total};
    if (!sweep.plans || !create_counts(&sweep, box.cols + 1, 0, 1)) {
        return false;
    }
    sweep.counts.entries[0] = 1;
    for (int row = 0; row < box.rows; row++) {
        Cell cell = grid_cell_at(grid, block->box.low) + row * box.down;
        for (int col = 0; col < box.cols; col++, cell += box.right) {
            OpenSides onward = {row + 1 < box.rows && grid_is_open(grid, cell + box.down),
                                col + 1 < box.cols && grid_is_open(grid, cell + box.right)};
            bool is_end = cell == block->cells.items[block->entrance] ||
                          cell == block->cells.items[block->exit];
            if (grid_is_open(grid, cell) && !(is_end ? take_end : take_cell)(&sweep, col, onward)) {
                return false;
            }
        }
        if (row + 1 < box.rows && !start_row(&sweep)) {
            return false;
        }
    }
    return true;
}
