// Preparing a map takes time in proportion to its cells, so it is done only once the queries look
// like taking longer without it. A query then leaves the dead ends by the only way there is, and
// crosses the core by its subgoal graph, or where there is none by a plain search.
// Where plain searches stay dear, as with costs, landmarks are measured to guide them.
#include "solver/maze/routes/router.h"

#include "solver/maze/choose.h"
#include "solver/maze/query.h"
#include "solver/maze/routes/dead_ends.h"
#include "solver/maze/routes/subgoal_search.h"
#include "solver/maze/search/heuristic.h"
#include "solver/maze/verdicts.h"

enum { FEWEST_PREPARED_QUERIES = 16 };

// A maze, and a search that is kept for it.
typedef struct {
    Maze maze;
    Cell goal;
    Search search;
    MazeAlgorithm algorithm;
} MazeSearcher;

struct Router {
    Context *context;
    MazeOptions options;
    size_t query_count, queries_left;
    uint64_t first_node;
    bool may_fill, may_label, is_filled;
    MazeSearcher whole, core;
    DeadEnds dead_ends;
    PreparedSearch *indexed; // on a map that came prepared, or on `own`; or NULL
    PreparedMap own;
    bool may_index;
    SubgoalSearch *subgoals; // of the core, or NULL
    // By cell: 0, or the label of its connected component, given when a query fails to leave it.
    // A whole component is labelled at once, so cells with different values are not connected.
    int32_t *components, component_count;
};

static void searcher_init(Context *context, const Maze *maze, MazeAlgorithm algorithm,
                          MazeSearcher *searcher) {
    searcher->maze = *maze;
    searcher->maze.goals = &searcher->goal;
    searcher->maze.goal_count = 1;
    searcher->algorithm = algorithm ? algorithm : maze_choose_algorithm(maze);
    searcher->search = search_of(context, &searcher->maze);
}

static void searcher_set_ends(MazeSearcher *searcher, Cell start, Cell goal) {
    searcher->maze.start = start;
    searcher->goal = goal;
}

// Preparation only saves time, so the queries go on without what does not fit in memory.
static void fill_and_link(Router *router) {
    Context *context = router->context;
    Maze core = router->whole.maze;
    ArenaMark mark = arena_mark(context);
    router->may_fill = false;
    if (dead_ends_fill(context, &core, &router->dead_ends)) {
        core.grid = router->dead_ends.core;
        searcher_init(context, &core, MAZE_AUTO, &router->core);
        router->is_filled = true;
        mark = arena_mark(context);
        router->subgoals = subgoal_search_create(context, &router->core.maze);
    }
    if (!router->subgoals) {
        arena_release(context, mark);
        context_recover_memory(context);
    }
}

// Measuring takes about ten searches of the whole map.
static void index_if_worthwhile(Router *router) {
    enum { SEARCHES_TO_SAVE = 24 };
    Context *context = router->context;
    size_t done = router->query_count - router->queries_left - 1;
    double spent = (double)(context->nodes - router->first_node),
           size = router->whole.maze.grid.size;
    if (spent < size ||
        spent * (double)router->queries_left < SEARCHES_TO_SAVE * size * (double)done) {
        return;
    }
    ArenaMark mark = arena_mark(context);
    router->may_index = false;
    router->own = (PreparedMap){.maze = router->whole.maze};
    if (cell_landmarks_build(context, &router->own.maze, &router->own.landmarks)) {
        router->own.index = INDEX_LANDMARKS;
        router->indexed = prepared_search_create(context, &router->own, &router->whole.maze);
    }
    if (!router->indexed) {
        arena_release(context, mark);
        context_recover_memory(context);
    }
}

// A search covers an area of about the square of the distance, at least.
static bool promises_much_work(Router *router, const RouteQuery *queries, size_t count) {
    double area = 0;
    for (size_t at = 0; at < count; at++) {
        searcher_set_ends(&router->whole, queries[at].start, queries[at].goal);
        double distance = maze_lower_bound(&router->whole.maze) / router->whole.maze.least_cost;
        area += distance * distance;
    }
    return area >= 8.0 * router->whole.maze.grid.size;
}

Router *router_create(Context *context, const Maze *maze, const PreparedMap *prepared,
                      MazeOptions options, const RouteQuery *queries, size_t count) {
    Router *router = ARENA_NEW(context, Router, 1);
    if (!router) {
        return NULL;
    }
    searcher_init(context, maze, options.algorithm, &router->whole);
    router->context = context;
    router->options = options;
    router->query_count = router->queries_left = count;
    router->first_node = context->nodes;
    bool is_free = options.algorithm == MAZE_AUTO && !options.visited;
    router->indexed = is_free && prepared ? prepared_search_create(context, prepared, maze) : NULL;
    // Labels and dead-end filling rest on every step being one that can be taken back.
    router->may_label = is_free && maze_uses_only(maze, CELL_GRAPH_RULES);
    bool has_many = is_free && !router->indexed && count >= FEWEST_PREPARED_QUERIES;
    StepCosts costs;
    router->may_fill = has_many && router->may_label;
    router->may_index = has_many && maze_uses_only(maze, CELL_LANDMARK_RULES) &&
                        !(router->may_label && subgoals_step_costs(maze, &costs));
    if (router->may_fill && promises_much_work(router, queries, count)) {
        fill_and_link(router);
    }
    return router;
}

// Adds the steps of a cheapest path between two cells of the core.
static Verdict cross_core(Router *router, Cell start, Cell goal, Steps *steps) {
    static const char ALGORITHM[] = "subgoal_graph";
    RouteAnswer answer = router->subgoals
                             ? subgoal_search_route(router->subgoals, start, goal, steps)
                             : ROUTE_UNKNOWN;
    if (answer != ROUTE_UNKNOWN) {
        return answer == ROUTE_FOUND ? verdict_optimal(ALGORITHM) : maze_disconnected(ALGORITHM);
    }
    searcher_set_ends(&router->core, start, goal);
    MazeSolution middle =
        maze_query(&router->core.search, (MazeOptions){.algorithm = router->core.algorithm});
    uint8_t *room = steps_extend(router->context, steps, middle.steps.count);
    if (room && middle.steps.count) {
        memcpy(room, middle.steps.items, middle.steps.count);
    }
    Verdict verdict = middle.verdict;
    maze_solution_free(router->context, &middle);
    return verdict;
}

static MazeSolution solve_filled(Router *router, RouteQuery query) {
    Context *context = router->context;
    Cell cells[2] = {query.start, query.goal};
    Steps walks[2] = {0};
    Verdict verdict = verdict_optimal("dead_end_filling");
    if (dead_ends_leave(context, &router->dead_ends, &router->whole.search.offsets, cells, walks) &&
        cells[0] != cells[1]) {
        verdict = cross_core(router, cells[0], cells[1], &walks[0]);
    }
    uint8_t *room = steps_extend(context, &walks[0], walks[1].count);
    for (size_t at = 0; room && at < walks[1].count; at++) {
        room[at] = (uint8_t)step_reverse(walks[1].items[walks[1].count - 1 - at]);
    }
    arena_free(context, walks[1].items);
    if (context->stop) {
        verdict = verdict_gave_up(verdict.algorithm, maze_lower_bound(&router->whole.maze));
    }
    return (MazeSolution){.verdict = verdict,
                          .end = verdict.status == STATUS_SOLVED ? query.goal : NO_CELL,
                          .steps = walks[0]};
}

// The labels only save time, so the queries go on without them where they do not fit in memory.
static void label_component(Router *router, Cell start) {
    Search *search = &router->whole.search;
    if (!router->components) {
        router->components =
            ARENA_RESIZE(router->context, int32_t, NULL, (size_t)search->maze->grid.size);
    }
    if (router->components && search_flood(search, &start, 1)) {
        router->component_count++;
        for (Cell cell = search->lowest; cell <= search->highest; cell++) {
            if (search->marks[cell]) {
                router->components[cell] = router->component_count;
            }
        }
    }
    search_clear(search);
    if (router->context->stop == STOP_MEMORY) {
        arena_free(router->context, router->components);
        router->components = NULL;
        router->may_label = false;
        context_recover_memory(router->context);
    }
}

static MazeSolution solve_without_index(Router *router, RouteQuery query) {
    uint64_t spent = router->context->nodes - router->first_node;
    if (router->may_fill && router->queries_left >= FEWEST_PREPARED_QUERIES &&
        spent > (uint64_t)router->whole.maze.grid.size / 4) {
        fill_and_link(router);
    }
    MazeOptions plain = {.algorithm = router->whole.algorithm, .visited = router->options.visited};
    return router->is_filled ? solve_filled(router, query)
                             : maze_query(&router->whole.search, plain);
}

static MazeSolution solve_open_ends(Router *router, RouteQuery query) {
    if (router->may_index) {
        index_if_worthwhile(router);
    }
    if (router->components && router->components[query.start] != router->components[query.goal]) {
        return (MazeSolution){.verdict = maze_disconnected("components"), .end = NO_CELL};
    }
    MazeSolution solution;
    bool is_indexed =
        router->indexed && prepared_search_solve(router->indexed, &router->whole.maze, &solution);
    if (!is_indexed) {
        solution = solve_without_index(router, query);
    } else if (prepared_search_index(router->indexed) == INDEX_HIERARCHY) {
        return solution;
    }
    if (solution.verdict.status == STATUS_UNSOLVABLE && router->may_label && router->queries_left &&
        !router->context->stop) {
        label_component(router, query.start);
    }
    return solution;
}

MazeSolution router_solve(Router *router, RouteQuery query) {
    MazeSolution solution = {.end = NO_CELL};
    searcher_set_ends(&router->whole, query.start, query.goal);
    router->queries_left--;
    if (!maze_has_blocked_end(&router->whole.maze, NULL, &solution.verdict) &&
        context_work(router->context, 1)) {
        solution = solve_open_ends(router, query);
    }
    if (router->options.closest) {
        maze_add_closest(&router->whole.search, &solution);
    }
    return solution;
}
