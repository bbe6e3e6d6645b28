// A label is dropped where another at its cell dominates it: the other needs no more keys, and
// could turn to the same facing at no greater cost. By the triangle inequality of turns, whatever
// follows the one can then follow the other as cheaply. So of the nine facings, few are ever
// expanded.
#include "solver/maze/general/state_search.h"

enum { STEP_BITS = 4, MOST_LABELS = 1 << (32 - STEP_BITS) };

bool state_search_reset(StateSearch *search) {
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

// The cell's record for the label's keys, which may be new. NULL where a record for fewer keys
// dominates the label, and at a limit.
static StateRecord *record_for_keys(StateSearch *search, StateRecord *first, const Label *label) {
    StateTable *table = &search->table;
    StateRecord *own = NULL;
    for (StateRecord *record = first; record; record = state_table_next(table, record)) {
        if (record->keys == label->keys) {
            own = record;
        } else if (!(record->keys & ~label->keys) &&
                   cost_facing(search, record, label->facing) <= label->cost) {
            return NULL;
        }
        context_work(search->context, record != first);
    }
    if (own || !ARRAY_PUSH(search->context, &table->extras,
                           (StateRecord){.next = first->next, .keys = label->keys})) {
        return own;
    }
    first->next = (uint32_t)table->extras.count;
    return state_table_next(table, first);
}

static inline StateRecord *record_for(StateSearch *search, StateRecord *first, const Label *label) {
    return !first->is_seen || (first->keys == label->keys && !first->next)
               ? first
               : record_for_keys(search, first, label);
}

// A failure shows in the context.
ALWAYS_INLINE void relax(StateSearch *search, Label label, Place place) {
    StateRecord *record = state_table_at(search->context, &search->table, label.cell);
    record = record ? record_for(search, record, &label) : NULL;
    if (!record || (record->is_seen && (cost_facing(search, record, label.facing) <= label.cost ||
                                        record->closed >> label.facing & 1))) {
        return;
    }
    if (!record->is_seen || label.cost < record->cost) {
        record->is_seen = true;
        record->cost = label.cost;
        record->keys = label.keys;
        record->facing = label.facing;
    }
    label.key = label.cost + state_heuristic_at(&search->heuristic, place, label.facing);
    if (label.key <= search->most_cost) {
        radix_heap_push(search->context, &search->open, label);
    }
}

bool state_search_add_source(StateSearch *search, Cell cell, Facing facing, double cost) {
    relax(search, (Label){.cost = cost, .cell = cell, .facing = facing, .step = NO_STEP},
          grid_place(&search->movement.maze->grid, cell));
    return context_work(search->context, 1) && !search->context->stop;
}

ALWAYS_INLINE void relax_moves(StateSearch *search, const Label *label, uint32_t number,
                               const Move *moves, int count) {
    for (const Move *move = moves; move < moves + count; move++) {
        if (!(move->key & search->absent)) {
            relax(search,
                  (Label){.cost = label->cost + move->cost,
                          .cell = move->to,
                          .parent = number,
                          .keys = label->keys | (move->key & ~search->held),
                          .facing = move->facing,
                          .step = move->step},
                  move->place);
        }
    }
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
static void expand_backwards(StateSearch *search, const Label *label, uint32_t number) {
    const Maze *maze = search->movement.maze;
    if (maze->index.flags && maze->index.flags[label->cell] & CELL_IS_DOOR) {
        return;
    }
    Move moves[MOST_MOVES];
    int count = movement_steps_into(&search->movement, label->cell,
                                    grid_place(&maze->grid, label->cell), label->facing, moves);
    relax_moves(search, label, number, moves, count);
    const Portal *portals = search->portals_in;
    size_t end = maze->rules.portal_count;
    for (size_t at = first_portal_from(portals, end, label->cell);
         at < end && portals[at].from == label->cell; at++) {
        Move move = {.place = grid_place(&maze->grid, portals[at].to),
                     .to = portals[at].to,
                     .step = STEP_PORTAL,
                     .facing = label->facing,
                     .cost = portals[at].cost};
        relax_moves(search, label, number, &move, grid_is_open(&maze->grid, move.to));
    }
}

static inline void expand(StateSearch *search, const Label *label, uint32_t number) {
    if (search->portals_in) {
        expand_backwards(search, label, number);
        return;
    }
    Move moves[MOST_MOVES];
    Place place = grid_place(&search->movement.maze->grid, label->cell);
    int count = movement_moves(&search->movement, label->cell, place, label->facing, moves);
    relax_moves(search, label, number, moves, count);
}

bool state_search_next(StateSearch *search, Settled *settled) {
    Context *context = search->context;
    Label label;
    while (!context->stop && radix_heap_pop(context, &search->open, &label)) {
        StateRecord *first = state_table_find(&search->table, label.cell);
        StateRecord *record = record_for(search, first, &label);
        if (!record || record->closed >> label.facing & 1 ||
            cost_facing(search, record, label.facing) < label.cost) {
            continue;
        }
        unsigned marks = first->marks;
        bool is_first = !record->closed;
        record->closed |= 1U << label.facing;
        uint32_t number = (uint32_t)search->trail.count;
        if (number == MOST_LABELS) {
            context_stop(context, STOP_MEMORY);
        }
        if (!context_expand(context, 1) ||
            !ARRAY_PUSH(context, &search->trail, label.parent << STEP_BITS | label.step) ||
            (search->visited && !cell_list_push(context, search->visited, label.cell))) {
            return false;
        }
        expand(search, &label, number);
        if (marks || search->gives_all) {
            *settled = (Settled){label, number, marks, is_first};
            return !context->stop;
        }
    }
    return false;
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
