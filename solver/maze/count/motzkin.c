#include "solver/maze/count/motzkin.h"

void motzkin_init(MotzkinCode *code, int plugs, int outer_ends) {
    *code = (MotzkinCode){.plugs = plugs, .outer_ends = outer_ends, .endings[0][0] = 1};
    for (int length = 1; length <= plugs; length++) {
        for (int height = 0; height <= length; height++) {
            code->endings[length][height] = motzkin_before(code, length - 1, height, PLUG_CLOSES) +
                                            motzkin_endings(code, length - 1, height - 1);
        }
    }
}

uint32_t motzkin_rank(const MotzkinCode *code, const uint8_t *plugs, int count) {
    uint32_t rank = 0;
    for (int at = 0, height = code->outer_ends; at < count; height += plug_rise(plugs[at++])) {
        rank += motzkin_before(code, code->plugs - at - 1, height, plugs[at]);
    }
    return rank;
}

void motzkin_unrank(const MotzkinCode *code, uint32_t rank, uint8_t *plugs) {
    for (int at = 0, height = code->outer_ends; at < code->plugs; at++) {
        int length = code->plugs - at - 1;
        Plug plug = (rank >= motzkin_before(code, length, height, PLUG_OPENS)) +
                    (rank >= motzkin_before(code, length, height, PLUG_CLOSES));
        rank -= motzkin_before(code, length, height, plug);
        height += plug_rise(plug);
        plugs[at] = (uint8_t)plug;
    }
}

int motzkin_partner(const uint8_t *plugs, int at) {
    int direction = plug_rise(plugs[at]);
    for (int depth = direction; depth && (at += direction) >= 0;) {
        depth += plug_rise(plugs[at]);
    }
    return at;
}

// Both walks below recurse no deeper than MOST_PLUGS.
typedef struct {
    Context *context;
    const MotzkinCode *code;
    int column;
    ColumnPlan *plan;
    uint8_t plugs[MOST_PLUGS];
} Planner;

static bool add_prefix(Planner *planner, uint32_t first, int height) {
    HeightPlan *plan = &planner->plan->heights[height];
    Prefix prefix = {.first = first};
    planner->plugs[planner->column] = PLUG_CLOSES;
    int open = height < 2 ? -1 : motzkin_partner(planner->plugs, planner->column);
    if (open >= 0) {
        planner->plugs[open] = PLUG_CLOSES;
        prefix.joined = motzkin_rank(planner->code, planner->plugs, planner->column);
        planner->plugs[open] = PLUG_OPENS;
    }
    return ARRAY_PUSH(planner->context, &plan->prefixes, prefix) &&
           context_work(planner->context, 1);
}

static bool list_prefixes(Planner *planner, int at, uint32_t first, int height) {
    int length = planner->code->plugs - at;
    if (!motzkin_endings(planner->code, length, height)) {
        return true;
    }
    if (at == planner->column) {
        return add_prefix(planner, first, height);
    }
    for (Plug plug = PLUG_EMPTY; plug < PLUG_KINDS; plug++) {
        planner->plugs[at] = (uint8_t)plug;
        uint32_t before = motzkin_before(planner->code, length - 1, height, plug);
        if (!list_prefixes(planner, at + 1, first + before, height + plug_rise(plug))) {
            return false;
        }
    }
    return true;
}

static bool add_run(Planner *planner, HeightPlan *plan, Run run) {
    return ARRAY_PUSH(planner->context, &plan->runs, run) && context_work(planner->context, 1);
}

// An ending is followed at `height`, and its image 2 lower, until it first falls below `base`.
static bool list_runs(Planner *planner, int length, int height, int base, Run run) {
    const MotzkinCode *code = planner->code;
    for (Plug plug = PLUG_EMPTY; plug < PLUG_KINDS && height <= length; plug++) {
        int next_height = height + plug_rise(plug);
        Plug image = next_height < base ? PLUG_OPENS : plug;
        Run next = {run.from + motzkin_before(code, length - 1, height, plug),
                    run.to + motzkin_before(code, length - 1, height - 2, image),
                    motzkin_endings(code, length - 1, next_height)};
        if (!(next_height < base ? add_run(planner, &planner->plan->heights[base - 2], next)
                                 : list_runs(planner, length - 1, next_height, base, next))) {
            return false;
        }
    }
    return true;
}

bool motzkin_plan(Context *context, const MotzkinCode *code, int column, ColumnPlan *plan) {
    Planner planner = {context, code, column, plan, {0}};
    for (int height = 0; height <= MOST_PLUGS; height++) {
        plan->heights[height].prefixes.count = plan->heights[height].runs.count = 0;
        if (height <= column + code->outer_ends &&
            !list_runs(&planner, code->plugs - column - 2, height + 2, height + 2, (Run){0})) {
            return false;
        }
    }
    plan->is_made = list_prefixes(&planner, 0, 0, code->outer_ends);
    return plan->is_made;
}
