#include "solver/grid/ends.h"

#include "solver/core/arena.h"

typedef struct {
    Cell start, goal;
} Pair;

// The outermost cells of one level's box, clockwise from the top left.
typedef struct {
    const Grid *grid;
    Cell corner;
    int across, down; // steps along the top and along a side
    int length;
    bool is_closed; // a box of one row or one column is a line
} Rim;

typedef struct {
    Cell middles[2];
    int count;
} Gaps;

static Rim rim_of(const MarkedGrid *marked, int level) {
    Box box = marked->box;
    Rim rim = {.grid = &marked->grid,
               .corner = grid_cell_at(&marked->grid, (Place){level, box.top, box.left}),
               .across = box.right - box.left,
               .down = box.bottom - box.top};
    rim.is_closed = rim.across && rim.down;
    rim.length = rim.is_closed ? 2 * (rim.across + rim.down) : rim.across + rim.down + 1;
    return rim;
}

static Cell rim_cell(const Rim *rim, int index) {
    int half = rim->across + rim->down, stride = rim->grid->stride;
    index -= index < rim->length ? 0 : rim->length;
    int along = index <= half ? index : index - half;
    int offset = along <= rim->across ? along : rim->across + (along - rim->across) * stride;
    return rim->corner + (index <= half ? offset : rim->across + rim->down * stride - offset);
}

static bool rim_is_open(const Rim *rim, int index) {
    return grid_is_open(rim->grid, rim_cell(rim, index));
}

// Of two middles, the later in reading order.
static void add_gap(Gaps *gaps, const Rim *rim, int first, int length) {
    if (gaps->count < 2) {
        Cell one = rim_cell(rim, first + (length - 1) / 2),
             other = rim_cell(rim, first + length / 2);
        gaps->middles[gaps->count] = one > other ? one : other;
    }
    gaps->count++;
}

static bool find_gaps(Context *context, const Rim *rim, Gaps *gaps) {
    // A closed rim is walked from a wall, so that no gap is cut in two.
    int first = 0, run = 0;
    while (rim->is_closed && first < rim->length - 1 && rim_is_open(rim, first)) {
        first++;
    }
    int end = first + rim->length;
    for (int index = first; index <= end; index++) {
        if (index < end && rim_is_open(rim, index)) {
            run++;
        } else if (run) {
            add_gap(gaps, rim, index - run, run);
            run = 0;
        }
        if (!context_work(context, 1)) {
            return false;
        }
    }
    return true;
}

static bool find_open_extremes(Context *context, const Grid *grid, const char *name, Pair *pair) {
    const uint8_t *first = memchr(grid->walls, 0, (size_t)grid->size);
    if (!first) {
        return CONTEXT_FAIL(context, ERROR_MISSING_FIELD,
                            "'%s' is missing, and the grid has no open cell to take for it.", name);
    }
    *pair = (Pair){(Cell)(first - grid->walls), grid->size - 1};
    while (!grid_is_open(grid, pair->goal)) {
        pair->goal--;
    }
    return true;
}

static bool find_unmarked(Context *context, const MarkedGrid *marked, const char *name,
                          Pair *pair) {
    const Grid *grid = &marked->grid;
    Box box = marked->box;
    *pair = (Pair){grid_cell(grid, box.top, box.left),
                   grid_cell_at(grid, (Place){grid->levels - 1, box.bottom, box.right})};
    if (grid_is_open(grid, pair->start) || grid_is_open(grid, pair->goal)) {
        return true;
    }
    Gaps gaps = {0};
    for (int level = 0; level < grid->levels; level++) {
        Rim rim = rim_of(marked, level);
        if (!find_gaps(context, &rim, &gaps)) {
            return false;
        }
    }
    if (gaps.count == 0) {
        return find_open_extremes(context, grid, name, pair);
    }
    if (gaps.count != 2) {
        return CONTEXT_FAIL(context, ERROR_MISSING_FIELD,
                            "'%s' is missing, and the grid does not show it: it has no mark for "
                            "it, its top-left and bottom-right cells are wall, and its outer wall "
                            "has %d gap%s, not two. Give '%s', or mark the ends with S and G.",
                            name, gaps.count, gaps.count == 1 ? "" : "s", name);
    }
    bool in_order = gaps.middles[0] < gaps.middles[1];
    *pair = (Pair){gaps.middles[!in_order], gaps.middles[in_order]};
    return true;
}

static bool starts_at_a_goal(const Ends *ends) {
    for (size_t index = 0; index < ends->goal_count; index++) {
        if (ends->goals[index] == ends->start) {
            return true;
        }
    }
    return false;
}

// Takes `found` for `ends`, unless what it adds falls on the end that was known.
static bool adopt(Context *context, const Grid *grid, Ends found, Ends *ends) {
    bool new_start = found.start != ends->start, new_goal = found.goal_count != ends->goal_count;
    if (new_start != new_goal && starts_at_a_goal(&found)) {
        const char *name = new_start ? "start" : "goal";
        return CONTEXT_FAIL(context, ERROR_MISSING_FIELD,
                            "'%s' is missing, and the cell that the grid suggests for it, %s, is "
                            "already the %s. Give '%s' too.",
                            name, cell_label(grid, found.start).string,
                            new_start ? "goal" : "start", name);
    }
    *ends = found;
    return true;
}

static unsigned absent_ends(const Ends *ends) {
    return (ends->start == NO_CELL ? END_START : 0) | (ends->goal_count ? 0 : END_GOAL);
}

static bool take_marks(Context *context, const MarkedGrid *marked, unsigned absent, Ends *ends) {
    Ends found = *ends;
    if (absent & END_START) {
        found.start = marked->start;
    }
    if (absent & END_GOAL) {
        found.goals = marked->goals;
        found.goal_count = marked->goal_count;
    }
    return adopt(context, &marked->grid, found, ends);
}

bool ends_complete(Context *context, const MarkedGrid *marked, unsigned wanted, Ends *ends) {
    if (!take_marks(context, marked, wanted & absent_ends(ends), ends)) {
        return false;
    }
    unsigned absent = wanted & absent_ends(ends);
    if (!absent) {
        return true;
    }
    Pair *pair = ARENA_NEW(context, Pair, 1);
    if (!pair || !find_unmarked(context, marked, absent & END_START ? "start" : "goal", pair)) {
        return false;
    }
    Ends found = *ends;
    if (absent & END_START) {
        found.start = pair->start;
    }
    if (absent & END_GOAL) {
        found.goals = &pair->goal;
        found.goal_count = 1;
    }
    return adopt(context, &marked->grid, found, ends);
}
