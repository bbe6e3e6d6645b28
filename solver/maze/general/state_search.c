// A label is dropped where another at its cell dominates it: the other needs no more keys, and
// could turn to the same facing at no greater cost. By the triangle inequality of turns, whatever
// follows the one can then follow the other as cheaply. So of the nine facings, few are ever
// expanded.
#include "solver/maze/general/state_search.h"

enum { STEP_BITS = 4, MOST_LABELS = 1 << (32 - STEP_BITS) };

// A step back to the parent's cell is dominated by the parent. So is a step to either hexagon
// beside the parent, which could enter it at the same price, unless turns or one-way cells matter.
static void list_pruned_steps(StateSearch *search) {
    const Maze *maze = search->movement.maze;
    HexLayout hex = maze->rules.hex;
    bool prunes_sides =
        hex && maze_uses_only(maze, RULE_HEX | RULE_COSTS | RULE_LEVELS | RULE_PORTALS |
                                        RULE_DOORS | RULE_VIA | RULE_VISIT | RULE_MAX_COST);
    for (Step step = 0; step < STEP_COUNT; step++) {
        Step back = step_reverse(step);
        search->pruned[step] = 1U << back;
        for (int side = -1; prunes_sides && step < STEP_NEXT_LEVEL && side <= 1; side += 2) {
            Step beside = step_turned(back, side);
            beside = hex_steps(hex) >> beside & 1 ? beside : step_turned(beside, side);
            search->pruned[step] |= 1U << beside;
        }
    }
}

bool state_search_reset(StateSearch *search) {
    list_pruned_steps(search);
    search->heuristic.box_count = 0;
    search->heuristic.cap = 0;
    search->heuristic.has_turns = false;
    search->most_cost = INFINITY;
    search->held = search->absent = 0;
    search->gives_all = false;
    search->portals_in = NULL;
    search->trail.count = 0;
    radix_heap_clear(&search->open);
    return state_table_reset(search->context, &search->table, &search->movement.maze->grid);
}

void state_search_free(StateSearch *search) {
    radix_heap_free(search->context, &search->open);
    state_table_free(search->context, &search->table);
    ARRAY_FREE(search->context, &search->trail);
}

bool state_search_mark(StateSearch *search, Cell cell, unsigned marks, bool *is_new) {
    StateRecord *record = state_table_at(search->context, &search->table, cell);
    if (!record) {
        return false;
    }
    if (is_new) {
        *is_new = marks & ~(unsigned)record->marks;
    }
    record->marks |= marks;
    return context_work(search->context, 1);
}

static inline double cost_facing(const StateSearch *search, const StateRecord *record,
                                 Facing facing) {
    return record->cost + search->movement.turns[record->facing][facing];
}

// The cell's record for these keys, which may be new. NULL where a record for fewer keys dominates
// the path, and at a limit.
static StateRecord *record_for_keys(StateSearch *search, StateRecord *first, Checkpoints keys,
                                    Facing facing, double cost) {
    StateTable *table = &search->table;
    StateRecord *own = NULL;
    for (StateRecord *record = first; record; record = state_table_next(table, record)) {
        if (record->keys == keys) {
            own = record;
        } else if (!(record->keys & ~keys) && cost_facing(search, record, facing) <= cost) {
            return NULL;
        }
        context_work(search->context, record != first);
    }
    if (own || !ARRAY_PUSH(search->context, &table->extras,
                           (StateRecord){.cost = INFINITY, .next = first->next, .keys = keys})) {
        return own;
    }
    first->next = (uint32_t)table->extras.count;
    return state_table_next(table, first);
}

ALWAYS_INLINE StateRecord *record_for(StateSearch *search, StateRecord *first, Checkpoints keys,
                                      Facing facing, double cost) {
    return (first->keys == keys && !first->next) || isinf(first->cost)
               ? first
               : record_for_keys(search, first, keys, facing, cost);
}

// Extends a label by a move. A failure shows in the context. `has_turns` and `has_doors` are
// constants, and true serves any maze.
ALWAYS_INLINE void relax(StateSearch *search, const Label *label, uint32_t number, Move move,
                         bool has_turns, bool has_doors) {
    double cost = label->cost + move.cost;
    Checkpoints keys = has_doors ? label->keys | (move.key & ~search->held) : 0;
    StateRecord *record = state_table_at(search->context, &search->table, move.to);
    if (!record || move.key & search->absent) {
        return;
    }
    record = has_doors ? record_for(search, record, keys, move.facing, cost) : record;
    if (!record || (has_turns ? cost_facing(search, record, move.facing) : record->cost) <= cost ||
        record->closed >> move.facing & 1) {
        return;
    }
    if (cost < record->cost) {
        record->cost = cost;
        record->keys = keys;
        record->facing = move.facing;
    }
    double key = cost + state_heuristic_at(&search->heuristic, move.place, move.facing);
    Label *room =
        key <= search->most_cost ? radix_heap_add(search->context, &search->open, key) : NULL;
    if (room) {
        room->cost = cost;
        room->cell = move.to;
        room->parent = number;
        room->keys = keys;
        room->facing = move.facing;
        room->step = move.step;
    }
}

bool state_search_add_source(StateSearch *search, Cell cell, Facing facing, double cost) {
    Place place = grid_place(&search->movement.maze->grid, cell);
    relax(search, &(Label){0}, 0, (Move){place, cell, NO_STEP, facing, 0, cost}, true, true);
    return context_work(search->context, 1) && !search->context->stop;
}

static size_t first_portal_from(const Portal *portals, size_t count, Cell cell) {
    size_t low = 0;
    while (low < count) {
        size_t middle = low + (count - low) / 2;
        if (portals[middle].from < cell) {
            low = middle + 1;
        } else {
            count = middle;
        }
    }
    return low;
}

// A path may begin on a shut door, but none leads into one.
static void expand_backwards(StateSearch *search, Label label, uint32_t number) {
    const Maze *maze = search->movement.maze;
    if (maze->index.flags && maze->index.flags[label.cell] & CELL_IS_DOOR) {
        return;
    }
    Move moves[STEP_COUNT];
    int count = movement_steps_into(&search->movement, label.cell, label.facing, moves);
    for (int at = 0; at < count; at++) {
        relax(search, &label, number, moves[at], true, true);
    }
    const Portal *portals = search->portals_in;
    size_t end = maze->rules.portal_count;
    for (size_t at = first_portal_from(portals, end, label.cell);
         at < end && portals[at].from == label.cell; at++) {
        Move move = {.place = grid_place(&maze->grid, portals[at].to),
                     .to = portals[at].to,
                     .step = STEP_PORTAL,
                     .facing = label.facing,
                     .cost = portals[at].cost};
        if (grid_is_open(&maze->grid, move.to)) {
            relax(search, &label, number, move, true, true);
        }
    }
}

ALWAYS_INLINE void expand(StateSearch *search, const Label *label, uint32_t number, bool has_turns,
                          bool has_doors) {
    const Movement *movement = &search->movement;
    Origin from =
        movement_origin(movement, label->cell, grid_place(&movement->maze->grid, label->cell),
                        has_turns ? label->facing : NO_FACING);
    from.has_turns = has_turns;
    from.has_doors = has_doors;
    for (Exits exits = from.exits & ~search->pruned[label->step]; exits; exits &= exits - 1) {
        relax(search, label, number, movement_move(movement, &from, exits_first(exits)), has_turns,
              has_doors);
    }
}

// Gives the label its number, and counts it.
static inline bool settle(StateSearch *search, const Label *label) {
    Context *context = search->context;
    if (search->trail.count == MOST_LABELS) {
        context_stop(context, STOP_MEMORY);
        return false;
    }
    return context_expand(context, 1) &&
           ARRAY_PUSH(context, &search->trail, label->parent << STEP_BITS | label->step) &&
           (!search->visited || cell_list_push(context, search->visited, label->cell));
}

ALWAYS_INLINE bool next(StateSearch *search, Settled *settled, bool has_turns, bool has_doors) {
    Context *context = search->context;
    Label label;
    while (!context->stop && radix_heap_pop(context, &search->open, &label)) {
        StateRecord *first = state_table_find(&search->table, label.cell);
        StateRecord *record =
            has_doors ? record_for(search, first, label.keys, label.facing, label.cost) : first;
        if (!record || record->closed >> label.facing & 1 ||
            (has_turns ? cost_facing(search, record, label.facing) : record->cost) < label.cost) {
            continue;
        }
        unsigned marks = first->marks;
        bool is_first = !record->closed;
        record->closed |= 1U << label.facing;
        uint32_t number = (uint32_t)search->trail.count;
        if (!settle(search, &label)) {
            return false;
        }
        if (search->portals_in) {
            expand_backwards(search, label, number);
        } else {
            expand(search, &label, number, has_turns, has_doors);
        }
        if (marks || search->gives_all) {
            *settled = (Settled){label, number, marks, is_first};
            return !context->stop;
        }
    }
    return false;
}

bool state_search_next(StateSearch *search, Settled *settled) {
    bool has_doors = search->movement.maze->rules.door_count > 0;
    if (search->movement.has_turns) {
        return has_doors ? next(search, settled, true, true) : next(search, settled, true, false);
    }
    return has_doors ? next(search, settled, false, true) : next(search, settled, false, false);
}

bool state_search_trace(const StateSearch *search, uint32_t number, Steps *steps) {
    const uint32_t *trail = search->trail.items;
    for (uint32_t link = trail[number]; (link & NO_STEP) != NO_STEP;
         link = trail[link >> STEP_BITS]) {
        if (!steps_push(search->context, steps, (Step)(link & NO_STEP)) ||
            !context_work(search->context, 1)) {
            return false;
        }
    }
    return true;
}
