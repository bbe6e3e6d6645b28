#include "solver/maze/count/brackets.h"

#include "solver/core/arena.h"

void brackets_init(Brackets *brackets, int plugs, int outer_ends) {
    *brackets = (Brackets){.plugs = plugs, .outer_ends = outer_ends, .endings[0][0] = 1};
    for (int length = 1; length <= plugs; length++) {
        for (int height = 0; height <= length; height++) {
            brackets->endings[length][height] =
                brackets_before(brackets, length - 1, height, PLUG_CLOSES) +
                brackets_endings(brackets, length - 1, height - 1);
        }
    }
}

uint32_t brackets_rank(const Brackets *brackets, const uint8_t *plugs, int count) {
    uint32_t rank = 0;
    for (int at = 0, height = brackets->outer_ends; at < count; height += plug_rise(plugs[at++])) {
        rank += brackets_before(brackets, brackets->plugs - at - 1, height, plugs[at]);
    }
    return rank;
}

void brackets_unrank(const Brackets *brackets, uint32_t rank, uint8_t *plugs) {
    for (int at = 0, height = brackets->outer_ends; at < brackets->plugs; at++) {
        int length = brackets->plugs - at - 1;
        Plug plug = (rank >= brackets_before(brackets, length, height, PLUG_OPENS)) +
                    (rank >= brackets_before(brackets, length, height, PLUG_CLOSES));
        rank -= brackets_before(brackets, length, height, plug);
        height += plug_rise(plug);
        plugs[at] = (uint8_t)plug;
    }
}

int brackets_partner(const uint8_t *plugs, int at) {
    int direction = plug_rise(plugs[at]);
    for (int depth = direction; depth && (at += direction) >= 0;) {
        depth += plug_rise(plugs[at]);
    }
    return at;
}

// Both walks below recurse no deeper than MOST_PLUGS.
typedef struct {
    Context *context;
    const Brackets *brackets;
    int column;
    ColumnPlan *plan;
    uint8_t plugs[MOST_PLUGS];
} Planner;

static bool add_prefix(Planner *planner, uint32_t first, int height) {
    HeightPlan *plan = &planner->plan->heights[height];
    Prefix *prefixes = arena_reserve(planner->context, plan->prefixes, &plan->prefix_capacity,
                                     plan->prefix_count + 1, sizeof *prefixes);
    if (!prefixes) {
        return false;
    }
    plan->prefixes = prefixes;
    Prefix *prefix = &prefixes[plan->prefix_count++];
    *prefix = (Prefix){.first = first};
    planner->plugs[planner->column] = PLUG_CLOSES;
    int open = height < 2 ? -1 : brackets_partner(planner->plugs, planner->column);
    if (open >= 0) {
        planner->plugs[open] = PLUG_CLOSES;
        prefix->joined = brackets_rank(planner->brackets, planner->plugs, planner->column);
        planner->plugs[open] = PLUG_OPENS;
    }
    return context_work(planner->context, 1);
}

static bool list_prefixes(Planner *planner, int at, uint32_t first, int height) {
    int length = planner->brackets->plugs - at;
    if (!brackets_endings(planner->brackets, length, height)) {
        return true;
    }
    if (at == planner->column) {
        return add_prefix(planner, first, height);
    }
    for (Plug plug = PLUG_EMPTY; plug < PLUG_KINDS; plug++) {
        planner->plugs[at] = (uint8_t)plug;
        uint32_t before = brackets_before(planner->brackets, length - 1, height, plug);
        if (!list_prefixes(planner, at + 1, first + before, height + plug_rise(plug))) {
            return false;
        }
    }
    return true;
}

static bool add_run(Planner *planner, HeightPlan *plan, Run run) {
    Run *runs = arena_reserve(planner->context, plan->runs, &plan->run_capacity,
                              plan->run_count + 1, sizeof run);
    if (runs) {
        plan->runs = runs;
        runs[plan->run_count++] = run;
    }
    return runs && context_work(planner->context, 1);
}

// An ending is followed at `height`, and its image 2 lower, until it first falls below `base`.
static bool list_runs(Planner *planner, int length, int height, int base, Run run) {
    const Brackets *brackets = planner->brackets;
    for (Plug plug = PLUG_EMPTY; plug < PLUG_KINDS && height <= length; plug++) {
        int next_height = height + plug_rise(plug);
        Plug image = next_height < base ? PLUG_OPENS : plug;
        Run next = {run.from + brackets_before(brackets, length - 1, height, plug),
                    run.to + brackets_before(brackets, length - 1, height - 2, image),
                    brackets_endings(brackets, length - 1, next_height)};
        if (!(next_height < base ? add_run(planner, &planner->plan->heights[base - 2], next)
                                 : list_runs(planner, length - 1, next_height, base, next))) {
            return false;
        }
    }
    return true;
}

bool brackets_plan(Context *context, const Brackets *brackets, int column, ColumnPlan *plan) {
    Planner planner = {context, brackets, column, plan, {0}};
    for (int height = 0; height <= MOST_PLUGS; height++) {
        plan->heights[height].prefix_count = plan->heights[height].run_count = 0;
        if (height <= column + brackets->outer_ends &&
            !list_runs(&planner, brackets->plugs - column - 2, height + 2, height + 2, (Run){0})) {
            return false;
        }
    }
    plan->is_made = list_prefixes(&planner, 0, 0, brackets->outer_ends);
    return plan->is_made;
}
