// A head that may wait loses nothing by being early, so a breadth-first flood finds its best. The
// body frees one cell a step, which joins the flood then if the flood is already beside it. After
// `gap` steps the body has gone, and the distances from the goal tell the rest.
#include "solver/snake/bounds/waiting.h"

typedef struct {
    SnakePosition *position;
    int limit;        // cells that cannot lead to the goal in this many steps are left out
    int least_beyond; // the best that any of those could do
} Flood;

// The distance ignores the body and so never overestimates: no path within `limit` is lost.
static inline bool enter(Flood *flood, Cell cell, int step) {
    int estimate = step + snake_distance(flood->position, cell);
    if (estimate <= flood->limit) {
        return snake_visit(flood->position, (SnakeVisit){.cell = cell, .step = step});
    }
    flood->least_beyond = estimate < flood->least_beyond ? estimate : flood->least_beyond;
    return true;
}

static inline bool spread(Flood *flood, Cell from, int step) {
    SnakePosition *position = flood->position;
    for (int side = 0; side < SNAKE_SIDES; side++) {
        Cell cell = from + position->offsets[side];
        bool is_new = grid_is_open(position->grid, cell) && !position->visit_of[cell] &&
                      snake_release(position, cell) <= step;
        if (is_new && !enter(flood, cell, step)) {
            return false;
        }
    }
    return true;
}

// The neighbour that was reached last before `step`, which leaves the least to wait; or NULL.
static const SnakeVisit *visit_before(const SnakePosition *position, Cell cell, int step) {
    const SnakeVisit *latest = NULL;
    for (int side = 0; side < SNAKE_SIDES; side++) {
        const SnakeVisit *visit = snake_visit_at(position, cell + position->offsets[side]);
        if (visit && visit->step < step && (!latest || visit->step > latest->step)) {
            latest = visit;
        }
    }
    return latest;
}

static bool enter_freed_cell(Flood *flood, int step) {
    const SnakePosition *position = flood->position;
    Cell cell = snake_part(position, position->gap - step);
    return position->visit_of[cell] || !visit_before(position, cell, step) ||
           enter(flood, cell, step);
}

// Sets `*last` to the goal, or to the nearest cell to it at the last step, or to NO_CELL.
static bool run_flood(Flood *flood, Cell *last) {
    SnakePosition *position = flood->position;
    snake_forget_visits(position);
    if (!spread(flood, snake_part(position, 0), 1)) {
        return false;
    }
    size_t done = 0;
    for (int step = 2; step <= position->gap && !position->visit_of[position->goal]; step++) {
        size_t end = position->visits.count;
        if (!snake_work(position, 1 + end - done)) {
            return false;
        }
        for (; done < end; done++) {
            if (!spread(flood, position->visits.items[done].cell, step)) {
                return false;
            }
        }
        if (step > 2 && !enter_freed_cell(flood, step)) {
            return false;
        }
    }
    *last = NO_CELL;
    for (; done < position->visits.count; done++) {
        Cell cell = position->visits.items[done].cell;
        if (*last == NO_CELL || snake_distance(position, cell) < snake_distance(position, *last)) {
            *last = cell;
        }
    }
    return true;
}

// The steps that the way to a visit takes without its waits.
static int count_moves(const SnakePosition *position, const SnakeVisit *visit) {
    int moves = 0;
    for (; visit; visit = visit_before(position, visit->cell, visit->step)) {
        moves++;
    }
    return moves;
}

bool snake_waiting_bound(SnakePosition *position, int lower_bound, int upper_bound,
                         SnakeWaiting *waiting) {
    // A narrow flood is cheap and mostly enough. Each that fails raises the lower bound.
    for (int margin = 0; lower_bound < upper_bound; margin = 4 * margin + 2) {
        int limit = margin < upper_bound - lower_bound ? lower_bound + margin : upper_bound - 1;
        Flood flood = {position, limit, SNAKE_NEVER};
        Cell last;
        if (!run_flood(&flood, &last)) {
            return false;
        }
        if (last != NO_CELL) {
            const SnakeVisit *visit = snake_visit_at(position, last);
            *waiting = (SnakeWaiting){visit->step + snake_distance(position, last), last,
                                      count_moves(position, visit) < visit->step};
            return true;
        }
        lower_bound = flood.least_beyond;
    }
    *waiting = (SnakeWaiting){.steps = upper_bound, .last = NO_CELL};
    return true;
}

static Cell nearer_neighbour(const SnakePosition *position, Cell cell) {
    int side = 0;
    while (position->from_goal[cell + position->offsets[side]] != position->from_goal[cell] - 1) {
        side++;
    }
    return cell + position->offsets[side];
}

// The path is the quickest, so it reaches each of its cells as early as can be, and hence once.
bool snake_waiting_path(SnakePosition *position, const SnakeWaiting *waiting, SnakePath *path) {
    const SnakeVisit *visit = snake_visit_at(position, waiting->last);
    size_t flooded = (size_t)count_moves(position, visit);
    size_t count = 1 + flooded + (size_t)snake_distance(position, waiting->last);
    if (!snake_path_resize(position->context, path, count)) {
        return false;
    }
    path->items[0] = snake_part(position, 0);
    for (size_t at = flooded; visit; visit = visit_before(position, visit->cell, visit->step)) {
        path->items[at--] = visit->cell;
    }
    for (size_t at = flooded + 1; at < count; at++) {
        path->items[at] = nearer_neighbour(position, path->items[at - 1]);
    }
    return snake_work(position, count);
}
