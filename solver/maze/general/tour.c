#include "solver/maze/general/tour.h"

// The edges from a waypoint in a facing.
typedef struct {
    uint32_t first, end;
    bool is_searched;
} EdgeRange;

// The cheapest tour so far to a waypoint, with a certain Progress and facing.
typedef struct {
    double cost; // INFINITY where there is none
    uint32_t parent, edge;
} Entry;

static const uint32_t NO_ENTRY = UINT32_MAX;

// The entries of one Progress are a row: a slot for each checkpoint, and one more for the last cell
// of `via` that was passed, or else the start. A slot has an entry for each facing.
struct Tour {
    Context *context;
    const Maze *maze;
    Edges edges;
    size_t checkpoint_count, facing_count, set_count;
    Cell start;
    EdgeRange *ranges; // by checkpoint or count of `via`, and then by facing
    uint32_t **rows;   // by count of `via`: NULL, or by checkpoints 0 or where the row ends
    ARRAY(Entry) entries;
    size_t open_count; // of the entries that have a cost, and are yet to be extended
    Entry best;
};

// Where an edge begins.
typedef struct {
    size_t slot, via_count;
    Facing facing;
} Source;

static size_t row_size(const Tour *tour) {
    return (tour->checkpoint_count + 1) * tour->facing_count;
}

// So that NO_FACING is the first, and where turns are free the only one.
static size_t facing_index(Facing facing) {
    return (size_t)(NO_FACING - facing);
}

static Source source_in_row(const Tour *tour, size_t index, size_t via_count) {
    return (Source){index / tour->facing_count, via_count,
                    (Facing)(NO_FACING - index % tour->facing_count)};
}

static bool is_checkpoint(const Tour *tour, Source source) {
    return source.slot < tour->checkpoint_count;
}

// From a checkpoint the tour may go on to any cell of `via`, and from the other slot to the next.
static EdgeSource edge_source(const Tour *tour, Source source) {
    const MazeRules *rules = &tour->maze->rules;
    if (is_checkpoint(tour, source)) {
        return (EdgeSource){.cell = tour->maze->index.checkpoints[source.slot],
                            .facing = source.facing,
                            .via = rules->via,
                            .via_count = rules->via_count,
                            .may_finish = true};
    }
    bool has_next = source.via_count < rules->via_count;
    return (EdgeSource){.cell = source.via_count ? rules->via[source.via_count - 1] : tour->start,
                        .facing = source.facing,
                        .via = has_next ? &rules->via[source.via_count] : NULL,
                        .via_count = has_next,
                        .may_finish = !has_next};
}

Tour *tour_create(Edges edges) {
    const StateSearch *search = edges.search;
    Context *context = search->context;
    const Maze *maze = search->movement.maze;
    Tour *tour = ARENA_RESIZE(context, Tour, NULL, 1);
    if (!tour) {
        return NULL;
    }
    *tour = (Tour){.context = context,
                   .maze = maze,
                   .edges = edges,
                   .checkpoint_count = (size_t)maze->index.checkpoint_count,
                   .facing_count = search->movement.has_turns ? FACING_COUNT : 1,
                   .set_count = (size_t)1 << maze->index.checkpoint_count};
    size_t stages = maze->rules.via_count + 1;
    tour->ranges = ARENA_RESIZE(context, EdgeRange, NULL,
                                (tour->checkpoint_count + stages) * tour->facing_count);
    tour->rows = ARENA_RESIZE(context, uint32_t *, NULL, stages);
    return tour->ranges && tour->rows && context_work(context, stages) ? tour : NULL;
}

static void free_rows(Tour *tour) {
    for (size_t stage = 0; stage <= tour->maze->rules.via_count; stage++) {
        arena_free(tour->context, tour->rows[stage]);
        tour->rows[stage] = NULL;
    }
    tour->entries.count = tour->open_count = 0;
}

void tour_free(Tour *tour) {
    if (!tour) {
        return;
    }
    Context *context = tour->context;
    free_rows(tour);
    arena_free(context, (void *)tour->rows);
    arena_free(context, tour->ranges);
    edges_free(&tour->edges);
    ARRAY_FREE(context, &tour->entries);
    arena_free(context, tour);
}

// The index of the row's first entry, or NO_ENTRY at a limit.
static uint32_t need_row(Tour *tour, Progress progress) {
    uint32_t **ends = &tour->rows[progress.via_count];
    *ends = *ends ? *ends : ARENA_RESIZE(tour->context, uint32_t, NULL, tour->set_count);
    size_t size = row_size(tour);
    if (tour->entries.count + size >= NO_ENTRY) {
        context_stop(tour->context, STOP_MEMORY);
        return NO_ENTRY;
    }
    if (*ends && !(*ends)[progress.checkpoints]) {
        if (!ARRAY_RESERVE(tour->context, &tour->entries, size)) {
            return NO_ENTRY;
        }
        for (size_t at = 0; at < size; at++) {
            tour->entries.items[tour->entries.count++].cost = INFINITY;
        }
        (*ends)[progress.checkpoints] = (uint32_t)tour->entries.count;
    }
    return *ends ? (*ends)[progress.checkpoints] - (uint32_t)size : NO_ENTRY;
}

static bool relax(Tour *tour, Progress progress, Checkpoints on, Facing facing, Entry entry) {
    uint32_t row = need_row(tour, progress);
    if (row == NO_ENTRY) {
        return false;
    }
    size_t slot = on ? (size_t)__builtin_ctz(on) : tour->checkpoint_count;
    Entry *known = &tour->entries.items[row + slot * tour->facing_count + facing_index(facing)];
    tour->open_count += isinf(known->cost) != 0;
    *known = entry.cost < known->cost ? entry : *known;
    return true;
}

// Whether the same slot has a facing from which it is cheaper to turn.
static bool is_dominated(const Tour *tour, uint32_t entry, Facing facing) {
    const Entry *slot = &tour->entries.items[entry - facing_index(facing)];
    for (size_t other = 0; other < tour->facing_count; other++) {
        if (slot[other].cost + tour->edges.search->movement.turns[NO_FACING - other][facing] <
            tour->entries.items[entry].cost) {
            return true;
        }
    }
    return false;
}

static bool extend(Tour *tour, Progress progress, uint32_t entry, Source source) {
    const MazeRules *rules = &tour->maze->rules;
    size_t waypoint = source.slot + (is_checkpoint(tour, source) ? 0 : source.via_count);
    EdgeRange *known = &tour->ranges[waypoint * tour->facing_count + facing_index(source.facing)];
    EdgeRange range = *known;
    if (!range.is_searched) {
        // All later entries extend the only open one, so no other needs these edges. Its search
        // can then stop at the doors that are shut.
        EdgeSource from = edge_source(tour, source);
        from.is_exact = rules->door_count && tour->open_count == 1;
        from.been_on = from.is_exact ? progress.checkpoints : 0;
        from.expects_flood = rules->door_count && !from.is_exact && isinf(tour->best.cost);
        range.first = (uint32_t)tour->edges.list.count;
        if (!edges_add_from(&tour->edges, from)) {
            return false;
        }
        range.end = (uint32_t)tour->edges.list.count;
        *known = (EdgeRange){range.first, range.end, !from.is_exact};
    }
    double cost = tour->entries.items[entry].cost;
    Cell next_via =
        progress.via_count < rules->via_count ? rules->via[progress.via_count] : NO_CELL;
    bool is_complete = maze_progress_is_complete(tour->maze, progress);
    for (uint32_t at = range.first; at < range.end; at++) {
        const Edge *edge = &tour->edges.list.items[at];
        Entry longer = {cost + edge->cost, entry, at};
        if (edge->keys & ~progress.checkpoints || longer.cost > tour->edges.most_cost ||
            longer.cost >= tour->best.cost) {
            continue;
        }
        if (edge->is_final) {
            tour->best = is_complete ? longer : tour->best;
            continue;
        }
        Progress after = {progress.checkpoints | edge->checkpoint, progress.via_count};
        after = edge->to == next_via ? maze_progress_on(tour->maze, after, next_via) : after;
        if ((after.checkpoints != progress.checkpoints || edge->to == next_via) &&
            !relax(tour, after, edge->checkpoint, edge->facing, longer)) {
            return false;
        }
    }
    return context_work(tour->context, 1 + (range.end - range.first) / 4);
}

static bool extend_row(Tour *tour, Progress progress) {
    uint32_t end = tour->rows[progress.via_count][progress.checkpoints];
    for (size_t index = 0, size = row_size(tour); end && index < size; index++) {
        uint32_t entry = end - (uint32_t)(size - index);
        if (tour->entries.items[entry].cost < tour->best.cost) {
            Source source = source_in_row(tour, index, progress.via_count);
            if (!is_dominated(tour, entry, source.facing) &&
                !extend(tour, progress, entry, source)) {
                return false;
            }
        }
        tour->open_count -= !isinf(tour->entries.items[entry].cost);
    }
    return context_work(tour->context, 1);
}

// Each edge adds to the Progress, so in this order a row is complete before it is extended.
bool tour_solve(Tour *tour, Cell start, Facing facing, double *cost) {
    free_rows(tour);
    tour->start = start;
    tour->best.cost = INFINITY;
    Progress first = maze_progress_on(tour->maze, (Progress){0}, start);
    if (!relax(tour, first, first.checkpoints, facing, (Entry){.parent = NO_ENTRY})) {
        return false;
    }
    for (size_t stage = 0; stage <= tour->maze->rules.via_count; stage++) {
        for (size_t set = 0; tour->rows[stage] && set < tour->set_count; set++) {
            if (!extend_row(tour, (Progress){(Checkpoints)set, stage})) {
                return false;
            }
        }
    }
    *cost = tour->best.cost;
    return true;
}

bool tour_trace(const Tour *tour, Steps *steps, Cell *goal) {
    for (Entry entry = tour->best; entry.parent != NO_ENTRY;
         entry = tour->entries.items[entry.parent]) {
        const Edge *edge = &tour->edges.list.items[entry.edge];
        uint8_t *room = steps_extend(tour->context, steps, edge->step_count);
        if (!room) {
            return false;
        }
        if (edge->step_count) {
            memcpy(room, tour->edges.steps.items + edge->first_step, edge->step_count);
        }
    }
    steps_reverse_order(steps);
    *goal = tour->edges.list.items[tour->best.edge].to;
    return true;
}

// By set of keys: the least cost of an entry at this index of a row, with those keys or more.
static bool find_least_with_keys(const Tour *tour, size_t index, double *least) {
    for (size_t set = 0; set < tour->set_count; set++) {
        uint32_t end = tour->rows[0][set];
        least[set] = end ? tour->entries.items[end - row_size(tour) + index].cost : INFINITY;
    }
    for (size_t key = 1; key < tour->set_count; key *= 2) {
        for (size_t set = 0; set < tour->set_count; set++) {
            least[set] = least[set | key] < least[set] ? least[set | key] : least[set];
        }
    }
    return context_work(tour->context, tour->set_count);
}

static bool reach_from(Tour *tour, Source source, const double *with_keys, StateTable *least) {
    StateSearch *search = tour->edges.search;
    EdgeSource from = edge_source(tour, source);
    if (!edges_reset_search(&tour->edges, from) ||
        !state_search_add_source(search, from.cell, from.facing, 0)) {
        return false;
    }
    search->most_cost -= with_keys[0];
    for (size_t key = 1; key < tour->set_count; key *= 2) {
        search->absent |= isinf(with_keys[key]) ? key : 0;
    }
    search->gives_all = true;
    for (Settled settled; state_search_next(search, &settled);) {
        double cost = with_keys[settled.label.keys] + settled.label.cost;
        if (isinf(cost) || cost > tour->edges.most_cost) {
            continue;
        }
        StateRecord *record = state_table_at(tour->context, least, settled.label.cell);
        if (record && cost < record->cost) {
            record->cost = cost;
        }
    }
    return !tour->context->stop;
}

// A cheapest path to a cell is a tour to the last key that it takes, and one more piece.
bool tour_reach(Tour *tour, StateTable *least) {
    double *with_keys = ARENA_RESIZE(tour->context, double, NULL, tour->set_count);
    bool is_going = with_keys != NULL;
    for (size_t index = 0; is_going && index < row_size(tour); index++) {
        is_going = find_least_with_keys(tour, index, with_keys) &&
                   (isinf(with_keys[0]) ||
                    reach_from(tour, source_in_row(tour, index, 0), with_keys, least));
    }
    arena_free(tour->context, with_keys);
    return is_going;
}
