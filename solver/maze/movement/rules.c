#include "solver/maze/movement/rules.h"

#include "solver/core/arena.h"

#include <stdlib.h>
#include <string.h>

const char *rule_name(RuleSet rules) {
    static const char *const names[] = {"diagonal", "costs",     "levels",       "unit_size", "hex",
                                        "wrap",     "one_way",   "portals",      "doors",     "via",
                                        "visit",    "turn_cost", "fewest_turns", "max_cost"};
    return names[__builtin_ctz(rules)];
}

int compare_first_cells(const void *one, const void *other) {
    Cell first = *(const Cell *)one, second = *(const Cell *)other;
    return (first > second) - (first < second);
}

static const void *find(Cell cell, const void *items, size_t count, size_t size) {
    return count ? bsearch(&cell, items, count, size, compare_first_cells) : NULL;
}

const Portal *rules_portal(const MazeRules *rules, Cell from) {
    return find(from, rules->portals, rules->portal_count, sizeof(Portal));
}

const Door *rules_door(const MazeRules *rules, Cell cell) {
    return find(cell, rules->doors, rules->door_count, sizeof(Door));
}

static const void *copy_of(Context *context, const void *items, size_t count, size_t size,
                           bool *is_copied) {
    void *copy = count ? arena_alloc(context, count, size) : NULL;
    *is_copied &= copy || !count;
    return copy ? memcpy(copy, items, count * size) : NULL;
}

bool maze_rules_copy(Context *context, MazeRules *rules) {
    bool is_copied = true;
    rules->one_way =
        copy_of(context, rules->one_way, rules->one_way_count, sizeof(OneWay), &is_copied);
    rules->portals =
        copy_of(context, rules->portals, rules->portal_count, sizeof(Portal), &is_copied);
    rules->doors = copy_of(context, rules->doors, rules->door_count, sizeof(Door), &is_copied);
    rules->via = copy_of(context, rules->via, rules->via_count, sizeof(Cell), &is_copied);
    rules->visit = copy_of(context, rules->visit, rules->visit_count, sizeof(Cell), &is_copied);
    return is_copied;
}

Checkpoints rule_index_checkpoint(const RuleIndex *index, Cell cell) {
    if (!index->flags || !(index->flags[cell] & CELL_IS_CHECKPOINT)) {
        return 0;
    }
    int at = 0;
    while (index->checkpoints[at] != cell) {
        at++;
    }
    return (Checkpoints)(1U << at);
}

static bool add_checkpoint(Context *context, RuleIndex *index, uint16_t *flags, Cell cell) {
    if (flags[cell] & CELL_IS_CHECKPOINT) {
        return true;
    }
    if (index->checkpoint_count == MOST_CHECKPOINTS) {
        return CONTEXT_FAIL(context, ERROR_TOO_LARGE,
                            "The keys of 'doors' and the cells of 'visit' are more than %d "
                            "together, which is the most. Doors may share a key, and 'via' takes "
                            "more cells, in a fixed order.",
                            MOST_CHECKPOINTS);
    }
    flags[cell] |= CELL_IS_CHECKPOINT;
    index->checkpoints[index->checkpoint_count++] = cell;
    return true;
}

bool rule_index_create(Context *context, const Grid *grid, const MazeRules *rules,
                       RuleIndex *index) {
    *index = (RuleIndex){0};
    size_t count =
        rules->one_way_count + rules->portal_count + rules->door_count + rules->visit_count;
    if (!count) {
        return true;
    }
    uint16_t *flags = ARENA_NEW(context, uint16_t, (size_t)grid->size);
    if (!flags) {
        return false;
    }
    index->flags = flags;
    for (size_t at = 0; at < rules->one_way_count; at++) {
        flags[rules->one_way[at].cell] |= ~rules->one_way[at].moves & (CELL_HAS_PORTAL - 1);
    }
    for (size_t at = 0; at < rules->portal_count; at++) {
        flags[rules->portals[at].from] |= CELL_HAS_PORTAL;
    }
    for (size_t at = 0; at < rules->visit_count; at++) {
        if (!add_checkpoint(context, index, flags, rules->visit[at])) {
            return false;
        }
    }
    index->to_visit = (Checkpoints)((1U << index->checkpoint_count) - 1);
    for (size_t at = 0; at < rules->door_count; at++) {
        flags[rules->doors[at].cell] |= CELL_IS_DOOR;
        if (!add_checkpoint(context, index, flags, rules->doors[at].key)) {
            return false;
        }
    }
    return true;
}
