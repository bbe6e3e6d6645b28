// Hill climbing by swaps. The cost is how far the hard decisions are from their range, and the
// rooms from which a wrong branch goes deeper than the grade should have. The second part keeps an
// easy maze from having a few vast dead ends, and draws the solution into every part of a large
// one.
#include "solver/maze/generate/shaping/grade.h"

#include "solver/maze/generate/measure.h"
#include "solver/maze/generate/shaping/focus.h"

enum { PATIENCE = 50, DECISION_WEIGHT = 4 };

static const uint8_t DEEPEST_BRANCH[HIGHEST_GRADE] = {
    SHALLOW_DEPTH, 6, 8, 10, 12, 14, 16, 20, 24, 32};

typedef struct {
    int32_t decisions, too_deep;
} Tally;

typedef struct {
    Cell room;
    TreeRoom before;
} JournalEntry;

typedef struct {
    RootedTree *tree;
    Range wanted;
    Focus focus; // the rooms that are too deep
    bool minds_depth;
    Tally tally;
    ARRAY(JournalEntry) journal; // the rooms that the last swap changed
} Grader;

Range grade_decisions(int grade, Cell rooms) {
    enum { FEWEST_COUNTED = 34 }; // so that three grades make at least one decision
    int64_t counted = rooms < FEWEST_COUNTED ? FEWEST_COUNTED : rooms;
    int32_t least = (int32_t)((counted * (grade - 1) + 50) / 100);
    return (Range){least, least + rooms / 200};
}

static bool is_too_deep(const RootedTree *tree, Cell room) {
    return tree->rooms[room].depth > tree->deepest;
}

static void watch_room(Grader *grader, Cell room) {
    if (is_too_deep(grader->tree, room)) {
        focus_add(&grader->focus, room);
    }
}

static void count_room(Grader *grader, Cell room, int sign) {
    TreeRoom state = grader->tree->rooms[room];
    bool is_hard =
        state.is_on_solution && state.depth > SHALLOW_DEPTH && room != grader->tree->goal;
    grader->tally.decisions += sign * is_hard;
    grader->tally.too_deep += sign * is_too_deep(grader->tree, room);
}

// From the depths of its children.
static void settle_room(Grader *grader, Cell room) {
    const RootedTree *tree = grader->tree;
    unsigned children = tree->graph->passages[room] & ~(1U << tree->rooms[room].parent);
    int depth = 0;
    for (; children; children &= children - 1) {
        TreeRoom child = tree->rooms[graph_next(tree->graph, room, directions_first(children))];
        int below = child.is_on_solution ? 0 : child.depth + 1;
        depth = below > depth ? below : depth;
    }
    tree->rooms[room].depth =
        (uint8_t)(depth > grader->tree->deepest ? grader->tree->deepest + 1 : depth);
    count_room(grader, room, 1);
}

// Children before parents, which is breadth-first order backwards.
static bool settle_all(Grader *grader) {
    const RootedTree *tree = grader->tree;
    Cell *order = ARENA_NEW(tree->context, Cell, (size_t)tree->graph->count), count = 1;
    if (!order) {
        return false;
    }
    order[0] = tree->goal;
    for (Cell at = 0; at < count && context_work(tree->context, 1); at++) {
        unsigned children =
            tree->graph->passages[order[at]] & ~(1U << tree->rooms[order[at]].parent);
        for (; children; children &= children - 1) {
            order[count++] = graph_next(tree->graph, order[at], directions_first(children));
        }
    }
    while (count && context_work(tree->context, 1)) {
        settle_room(grader, order[--count]);
        watch_room(grader, order[count]);
    }
    return !tree->context->stop;
}

static void unsettle_room(Grader *grader, Cell room) {
    grader->journal.items[grader->journal.count++] =
        (JournalEntry){room, grader->tree->rooms[room]};
    count_room(grader, room, -1);
}

// Only the rooms of the loop change their children, and they are settled from the bottom up.
static void apply(Grader *grader, const Swap *swap) {
    RootedTree *tree = grader->tree;
    for (size_t at = 0; at < swap->near_count; at++) {
        unsettle_room(grader, swap->near[at]);
    }
    for (size_t at = 0; at < swap->far_count; at++) {
        unsettle_room(grader, swap->far[at]);
    }
    tree_apply(tree, swap);
    for (size_t at = 0; at < swap->near_count; at++) {
        settle_room(grader, swap->near[at <= swap->cut ? swap->cut - at : at]);
    }
    for (size_t at = 0; at < swap->far_count; at++) {
        settle_room(grader, swap->far[at]);
    }
    for (Cell room = swap->top;; room = tree_parent(tree, room)) {
        TreeRoom before = tree->rooms[room];
        unsettle_room(grader, room);
        settle_room(grader, room);
        if (before.is_on_solution || tree->rooms[room].depth == before.depth) {
            break;
        }
    }
}

static void undo(Grader *grader, const Swap *swap) {
    const RootedTree *tree = grader->tree;
    for (size_t at = 0; at < grader->journal.count; at++) {
        tree->rooms[grader->journal.items[at].room] = grader->journal.items[at].before;
    }
    Cell closed = swap->near[swap->cut];
    graph_close(tree->graph, swap->near[0], swap->wall);
    graph_open(tree->graph, closed, tree->rooms[closed].parent);
}

static int64_t cost_of(const Grader *grader) {
    return (int64_t)DECISION_WEIGHT * range_miss(grader->wanted, grader->tally.decisions) +
           (grader->minds_depth ? grader->tally.too_deep : 0);
}

static bool climb(Grader *grader, Rng *rng) {
    RootedTree *tree = grader->tree;
    int64_t cost = cost_of(grader);
    for (int64_t idle = 0;
         cost && idle < focus_patience(&grader->focus, PATIENCE) && !tree->context->stop; idle++) {
        Swap swap;
        grader->journal.count = 0;
        if (!tree_propose(tree, rng, focus_choose(&grader->focus, rng, is_too_deep), &swap) ||
            !ARRAY_RESERVE(tree->context, &grader->journal,
                           swap.near_count + swap.far_count + (size_t)grader->tree->deepest + 3)) {
            continue;
        }
        Tally tally = grader->tally;
        int32_t steps = tree->steps;
        apply(grader, &swap);
        int64_t next_cost = cost_of(grader);
        if (next_cost > cost) {
            undo(grader, &swap);
            grader->tally = tally;
            tree->steps = steps;
            continue;
        }
        for (size_t at = 0; at < grader->journal.count; at++) {
            watch_room(grader, grader->journal.items[at].room);
        }
        idle = next_cost < cost ? 0 : idle;
        cost = next_cost;
    }
    return !tree->context->stop;
}

// A mask may force a deep branch, so in the end the decisions alone must be right.
bool shape_grade(RootedTree *tree, Rng *rng, int grade, int32_t *decisions) {
    Grader grader = {
        .tree = tree, .wanted = grade_decisions(grade, tree->graph->count), .minds_depth = true};
    tree->deepest = DEEPEST_BRANCH[grade - 1];
    if (!focus_create(tree, &grader.focus) || !settle_all(&grader) || !climb(&grader, rng)) {
        return false;
    }
    grader.minds_depth = false;
    bool is_done = climb(&grader, rng);
    *decisions = grader.tally.decisions;
    return is_done;
}
