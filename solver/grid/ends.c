#include "solver/grid/ends.h"

#include "solver/core/arena.h"
#include "solver/input/guess.h"

typedef struct {
    Cell start, goal;
} EndPair;

// The outermost cells of one level's box, clockwise from the top left.
typedef struct {
    const Grid *grid;
    Cell corner;
    int across, down; // steps along the top and along a side
    int length;
    bool is_closed; // a box of one row or one column is a line
} Border;

typedef struct {
    Cell middles[MOST_END_CANDIDATES];
    int count;
    Cell known;     // an end that is marked, or NO_CELL
    int free_count; // of the gaps that it is not in
    Cell free_middle;
} Gaps;

static Border border_of(const MarkedGrid *marked, int level) {
    Box box = marked->box;
    Border border = {.grid = &marked->grid,
                     .corner = grid_cell_at(&marked->grid, (Place){level, box.top, box.left}),
                     .across = box.right - box.left,
                     .down = box.bottom - box.top};
    border.is_closed = border.across && border.down;
    border.length =
        border.is_closed ? 2 * (border.across + border.down) : border.across + border.down + 1;
    return border;
}

static Cell border_cell(const Border *border, int index) {
    int half = border->across + border->down, stride = border->grid->stride;
    index -= index < border->length ? 0 : border->length;
    int along = index <= half ? index : index - half;
    int offset =
        along <= border->across ? along : border->across + (along - border->across) * stride;
    return border->corner +
           (index <= half ? offset : border->across + border->down * stride - offset);
}

static bool border_is_open(const Border *border, int index) {
    return grid_is_open(border->grid, border_cell(border, index));
}

// Of two middles, the later in reading order.
static void add_gap(Gaps *gaps, const Border *border, int first, int length) {
    Cell one = border_cell(border, first + (length - 1) / 2),
         other = border_cell(border, first + length / 2);
    Cell middle = one > other ? one : other;
    if (gaps->count < MOST_END_CANDIDATES) {
        gaps->middles[gaps->count] = middle;
    }
    gaps->count++;
    for (int index = first; gaps->known != NO_CELL && index < first + length; index++) {
        if (border_cell(border, index) == gaps->known) {
            return;
        }
    }
    gaps->free_count++;
    gaps->free_middle = middle;
}

static bool find_gaps(Context *context, const Border *border, Gaps *gaps) {
    // A closed border is walked from a wall, so that no gap is cut in two.
    int first = 0, run = 0;
    while (border->is_closed && first < border->length - 1 && border_is_open(border, first)) {
        first++;
    }
    int end = first + border->length;
    for (int index = first; index <= end; index++) {
        if (index < end && border_is_open(border, index)) {
            run++;
        } else if (run) {
            add_gap(gaps, border, index - run, run);
            run = 0;
        }
        if (!context_work(context, 1)) {
            return false;
        }
    }
    return true;
}

static bool find_all_gaps(Context *context, const MarkedGrid *marked, Gaps *gaps) {
    for (int level = 0; level < marked->grid.levels; level++) {
        Border border = border_of(marked, level);
        if (!find_gaps(context, &border, gaps)) {
            return false;
        }
    }
    return true;
}

static bool find_open_extremes(Context *context, const Grid *grid, const char *name,
                               EndPair *pair) {
    const uint8_t *first = memchr(grid->walls, 0, (size_t)grid->size);
    if (!first) {
        return CONTEXT_FAIL(context, ERROR_MISSING_FIELD,
                            "'%s' is missing, and the grid has no open cell to take for it.", name);
    }
    *pair = (EndPair){(Cell)(first - grid->walls), grid->size - 1};
    while (!grid_is_open(grid, pair->goal)) {
        pair->goal--;
    }
    return true;
}

// `known` is the other end where that is a mark, or else NO_CELL.
static bool find_unmarked(Context *context, const MarkedGrid *marked, unsigned absent, Cell known,
                          EndPair *pair) {
    const char *name = absent & END_START ? "start" : "goal";
    const Grid *grid = &marked->grid;
    Box box = marked->box;
    *pair = (EndPair){grid_cell(grid, box.top, box.left),
                      grid_cell_at(grid, (Place){grid->levels - 1, box.bottom, box.right})};
    if (grid_is_open(grid, pair->start) || grid_is_open(grid, pair->goal)) {
        return true;
    }
    Gaps gaps = {.known = known};
    if (!find_all_gaps(context, marked, &gaps)) {
        return false;
    }
    if (gaps.count == 0) {
        return find_open_extremes(context, grid, name, pair);
    }
    if (gaps.count == 1 && known != NO_CELL && gaps.free_count == 1) {
        *pair = (EndPair){gaps.free_middle, gaps.free_middle};
        return true;
    }
    if (gaps.count != 2) {
        return CONTEXT_FAIL(context, ERROR_MISSING_FIELD,
                            "'%s' is missing, and the grid does not show it: it has no mark for "
                            "it, its top-left and bottom-right cells are wall, and its outer wall "
                            "has %d gap%s, not two. Give '%s', or mark the ends with S and G.",
                            name, gaps.count, gaps.count == 1 ? "" : "s", name);
    }
    bool in_order = gaps.middles[0] < gaps.middles[1];
    *pair = (EndPair){gaps.middles[!in_order], gaps.middles[in_order]};
    if (known == (absent & END_START ? pair->start : pair->goal)) {
        *pair = (EndPair){gaps.free_middle, gaps.free_middle};
    }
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
static bool accept_ends(Context *context, const Grid *grid, Ends found, Ends *ends) {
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

unsigned ends_absent(const Ends *ends) {
    return (ends->start == NO_CELL ? END_START : 0) | (ends->goal_count ? 0 : END_GOAL);
}

static bool take_marks(Context *context, const MarkedGrid *marked, unsigned absent, Ends *ends) {
    Ends found = *ends;
    if (absent & END_START) {
        found.start = marked->start;
    }
    if (absent & END_GOAL) {
        found.goals = marked->goals.items;
        found.goal_count = marked->goals.count;
    }
    return accept_ends(context, &marked->grid, found, ends);
}

bool ends_complete(Context *context, const MarkedGrid *marked, unsigned wanted, Ends *ends) {
    if (!take_marks(context, marked, wanted & ends_absent(ends), ends)) {
        return false;
    }
    unsigned absent = wanted & ends_absent(ends);
    if (!absent) {
        return true;
    }
    bool has_goal_mark = ends->goal_count && ends->goals == marked->goals.items;
    Cell known = absent & END_GOAL ? (ends->start == marked->start ? ends->start : NO_CELL)
                                   : (has_goal_mark ? ends->goals[0] : NO_CELL);
    EndPair *pair = ARENA_NEW(context, EndPair, 1);
    if (!pair || !find_unmarked(context, marked, absent, known, pair)) {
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
    if (!accept_ends(context, &marked->grid, found, ends)) {
        return false;
    }
    ends->guessed = absent;
    if (absent & END_START) {
        guess_note(context, GUESS_ENDS, "The start is taken to be %s.",
                   cell_label(&marked->grid, pair->start).string);
    }
    if (absent & END_GOAL) {
        guess_note(context, GUESS_ENDS, "The goal is taken to be %s.",
                   cell_label(&marked->grid, pair->goal).string);
    }
    return true;
}

static void add_candidate(EndCandidates *found, Cell cell) {
    int at = 0;
    while (at < found->count && found->cells[at] < cell) {
        at++;
    }
    if (at == found->count || found->cells[at] != cell) {
        memmove(found->cells + at + 1, found->cells + at,
                (size_t)(found->count++ - at) * sizeof(Cell));
        found->cells[at] = cell;
    }
}

bool ends_find_candidates(Context *context, const MarkedGrid *marked, EndCandidates *found) {
    const Grid *grid = &marked->grid;
    Gaps gaps = {.known = NO_CELL};
    *found = (EndCandidates){0};
    if (!find_all_gaps(context, marked, &gaps)) {
        return false;
    }
    for (int at = 0; gaps.count <= MOST_END_CANDIDATES && at < gaps.count; at++) {
        add_candidate(found, gaps.middles[at]);
    }
    EndPair extremes;
    if (found->count <= 2 && memchr(grid->walls, 0, (size_t)grid->size) &&
        find_open_extremes(context, grid, "start", &extremes)) {
        add_candidate(found, extremes.start);
        add_candidate(found, extremes.goal);
    }
    return true;
}
