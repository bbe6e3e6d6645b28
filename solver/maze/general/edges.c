#include "solver/maze/general/edges.h"

#include "solver/maze/query.h"

enum { MARK_WAYPOINT = 1, MARK_FINISH = 2 };

static const Maze *maze_of_edges(const Edges *edges) {
    return edges->search->movement.maze;
}

void edges_free(Edges *edges) {
    ARRAY_FREE(edges->search->context, &edges->list);
    ARRAY_FREE(edges->search->context, &edges->steps);
}

// Its steps are those from `first_step` on.
static bool add_edge(Edges *edges, Edge edge) {
    edge.checkpoint = rule_index_checkpoint(&maze_of_edges(edges)->index, edge.to);
    edge.step_count = edges->steps.count - edge.first_step;
    return ARRAY_PUSH(edges->search->context, &edges->list, edge);
}

bool edges_reset_search(Edges *edges, EdgeSource source) {
    StateSearch *search = edges->search;
    bool is_reset = state_search_reset(search);
    search->most_cost = edges->most_cost;
    search->held =
        source.been_on | rule_index_checkpoint(&maze_of_edges(edges)->index, source.cell);
    search->absent = source.is_exact ? (Checkpoints)~search->held : 0;
    return is_reset;
}

// One general search for all edges from a source.
typedef struct {
    Edges *edges;
    EdgeSource source;
    size_t first_edge;
    size_t pending;   // targets that no path without keys has reached; all goals count as one
    bool is_last_leg; // nothing but keys can lie between the source and a goal
    bool has_free_goal;
} OneToMany;

static bool mark_targets(StateSearch *search, const Cell *cells, size_t count, unsigned mark,
                         size_t *marked) {
    for (size_t at = 0; at < count; at++) {
        bool is_new = false;
        if (grid_is_open(&search->movement.maze->grid, cells[at]) &&
            !state_search_mark(search, cells[at], mark, &is_new)) {
            return false;
        }
        *marked += is_new;
    }
    return true;
}

// A heuristic leads to where every tour from the source must go.
static bool set_targets(OneToMany *run) {
    StateSearch *search = run->edges->search;
    const Maze *maze = search->movement.maze;
    EdgeSource source = run->source;
    size_t checkpoints = (size_t)maze->index.checkpoint_count, goals = 0;
    run->is_last_leg = !source.via_count && !maze->index.to_visit;
    if (run->edges->is_guided && !source.expects_flood && (run->is_last_leg || !checkpoints)) {
        state_heuristic_init(&search->heuristic, &search->movement,
                             source.via_count ? source.via : maze->goals,
                             source.via_count ? source.via_count : maze->goal_count);
    }
    bool is_marked = context_work(search->context, 1 + maze->rules.portal_count);
    for (size_t at = 0; is_marked && at < checkpoints; at++) {
        is_marked = search->held >> at & 1 || mark_targets(search, &maze->index.checkpoints[at], 1,
                                                           MARK_WAYPOINT, &run->pending);
    }
    is_marked = is_marked &&
                mark_targets(search, source.via, source.via_count, MARK_WAYPOINT, &run->pending) &&
                mark_targets(search, maze->goals, source.may_finish ? maze->goal_count : 0,
                             MARK_FINISH, &goals);
    run->pending += goals > 0;
    return is_marked;
}

static bool add_settled(OneToMany *run, const Settled *settled, bool is_final) {
    Edges *edges = run->edges;
    const Label *label = &settled->label;
    Edge edge = {.from = run->source.cell,
                 .to = label->cell,
                 .keys = label->keys,
                 .facing = label->facing,
                 .is_final = is_final,
                 .cost = label->cost,
                 .first_step = edges->steps.count};
    return state_search_trace(edges->search, settled->number, &edges->steps) &&
           add_edge(edges, edge);
}

// Goals are reached in order of cost, so a later one matters only if it needs other keys.
static bool add_finish(OneToMany *run, const Settled *settled) {
    const Edges *edges = run->edges;
    for (size_t at = run->first_edge; at < edges->list.count; at++) {
        const Edge *edge = &edges->list.items[at];
        if (edge->is_final && !(edge->keys & ~settled->label.keys)) {
            return context_work(edges->search->context, 1 + (at - run->first_edge) / 16);
        }
    }
    run->has_free_goal = !settled->label.keys;
    run->pending -= run->has_free_goal;
    return add_settled(run, settled, true);
}

// Once each target has a path without keys, a later path matters only for its facing, and so only
// until it is dearer by the dearest turn. The heuristic's turn may add as much again to its key.
static bool search_one_to_many(Edges *edges, EdgeSource source) {
    StateSearch *search = edges->search;
    OneToMany run = {.edges = edges, .source = source, .first_edge = edges->list.count};
    if (!edges_reset_search(edges, source) || !set_targets(&run) ||
        !state_search_add_source(search, source.cell, source.facing, 0)) {
        return false;
    }
    double dearest_turn = search->movement.turns[STEP_R][NO_FACING];
    bool is_wanted = run.pending > 0;
    for (Settled settled; is_wanted && state_search_next(search, &settled);) {
        if ((settled.marks & MARK_WAYPOINT && !add_settled(&run, &settled, false)) ||
            (settled.marks & MARK_FINISH && !run.has_free_goal && !add_finish(&run, &settled))) {
            return false;
        }
        run.pending -= settled.marks & MARK_WAYPOINT && settled.is_first && !settled.label.keys;
        if (!run.pending) {
            search->most_cost = fmin(search->most_cost, settled.label.key + 2 * dearest_turn);
        }
        is_wanted = (run.pending || dearest_turn > 0) && !(run.is_last_leg && run.has_free_goal);
    }
    return !search->context->stop;
}

// The fast path: a search for each pair of waypoints. It pays where there are few pairs, and jump
// points or breadth-first search can serve.
static bool may_search_pairs(const Edges *edges) {
    const Maze *maze = maze_of_edges(edges);
    size_t waypoints = maze->rules.visit_count + maze->rules.via_count;
    return edges->cell_search && maze_uses_only(maze, CELL_GRAPH_RULES | RULE_VIA | RULE_VISIT) &&
           (!maze->rules.visit_count ||
            (maze->least_cost == maze->most_cost && maze->diagonal <= DIAGONAL_NO_CORNER_CUTTING &&
             maze->grid.levels == 1 && waypoints <= MOST_CHECKPOINTS));
}

static bool search_pair(Edges *edges, Cell from, const Cell *targets, size_t count, bool is_final) {
    Search *search = edges->cell_search;
    const Maze *whole = search->maze;
    Maze leg = *whole;
    leg.rules.via_count = leg.rules.visit_count = 0;
    leg.index = (RuleIndex){0};
    leg.start = from;
    leg.goals = targets;
    leg.goal_count = count;
    search->maze = &leg;
    MazeSolution found = maze_query(search, (MazeOptions){0});
    search->maze = whole;
    if (found.end != NO_CELL) {
        Edge edge = {.from = from,
                     .to = found.end,
                     .facing = NO_FACING,
                     .is_final = is_final,
                     .cost = maze_replay(&leg, &found.steps).cost,
                     .first_step = edges->steps.count};
        uint8_t *room = steps_extend(search->context, &edges->steps, found.steps.count);
        for (size_t at = 0; room && at < found.steps.count; at++) {
            room[at] = found.steps.items[found.steps.count - 1 - at];
        }
        add_edge(edges, edge);
    }
    maze_solution_free(search->context, &found);
    search->steps = (Steps){0};
    return context_work(search->context, 1) && !search->context->stop;
}

// With cells to visit, all cells cost alike here, so a path costs the same backwards.
static bool add_pair(Edges *edges, Cell from, Cell to) {
    for (size_t at = 0; maze_of_edges(edges)->rules.visit_count && at < edges->list.count; at++) {
        Edge back = edges->list.items[at];
        if (back.from != to || back.to != from) {
            continue;
        }
        Edge edge = {.from = from,
                     .to = to,
                     .facing = NO_FACING,
                     .cost = back.cost,
                     .first_step = edges->steps.count};
        uint8_t *room = steps_extend(edges->search->context, &edges->steps, back.step_count);
        for (size_t left = back.step_count; room && left; left--) {
            *room++ = (uint8_t)step_reverse(edges->steps.items[back.first_step + left - 1]);
        }
        return room && add_edge(edges, edge);
    }
    return search_pair(edges, from, &to, 1, false);
}

static bool search_pairs(Edges *edges, EdgeSource source) {
    const Maze *maze = maze_of_edges(edges);
    for (int at = 0; at < maze->index.checkpoint_count; at++) {
        Cell to = maze->index.checkpoints[at];
        if (to != source.cell && !add_pair(edges, source.cell, to)) {
            return false;
        }
    }
    for (size_t at = 0; at < source.via_count; at++) {
        if (!add_pair(edges, source.cell, source.via[at])) {
            return false;
        }
    }
    return !source.may_finish ||
           search_pair(edges, source.cell, maze->goals, maze->goal_count, true);
}

bool edges_add_from(Edges *edges, EdgeSource source) {
    return (may_search_pairs(edges) ? search_pairs : search_one_to_many)(edges, source);
}
