// Preparing a map takes time in proportion to its cells, so it is done only once the queries look
// like taking longer without it. A query then leaves the dead ends by the only way there is, and
// crosses the core by the atlas, or where there is none by a plain search.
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
} Venue;

struct Router {
    Context *context;
    MazeOptions options;
    size_t queries_left;
    uint64_t first_node;
    bool may_prepare, is_prepared;
    Venue whole, core;
    DeadEnds dead_ends;
    Atlas *atlas; // of the core, or NULL
    // By cell: 0, or the number of its connected part. A part gets one when a query fails to leave
    // it.
    int32_t *parts, part_count;
};

static void venue_open(Context *context, const Maze *maze, MazeAlgorithm algorithm, Venue *venue) {
    venue->maze = *maze;
    venue->maze.goals = &venue->goal;
    venue->maze.goal_count = 1;
    venue->algorithm = algorithm ? algorithm : maze_choose_algorithm(maze);
    venue->search = search_of(context, &venue->maze);
}

static void venue_pose(Venue *venue, Cell start, Cell goal) {
    venue->maze.start = start;
    venue->goal = goal;
}

// Preparation only saves time, so the queries go on without what does not fit in memory.
static void prepare(Router *router) {
    Context *context = router->context;
    Maze core = router->whole.maze;
    ArenaMark mark = arena_mark(context);
    router->may_prepare = false;
    if (dead_ends_fill(context, &core, &router->dead_ends)) {
        core.grid = router->dead_ends.core;
        venue_open(context, &core, MAZE_AUTO, &router->core);
        router->is_prepared = true;
        mark = arena_mark(context);
        router->atlas = atlas_create(context, &router->core.maze);
    }
    if (!router->atlas) {
        arena_release(context, mark);
        context_recover_memory(context);
    }
}

// A search covers an area of about the square of the distance, at least.
static bool promises_much_work(Router *router, const RouteQuery *queries, size_t count) {
    double area = 0;
    for (size_t at = 0; at < count; at++) {
        venue_pose(&router->whole, queries[at].start, queries[at].goal);
        double distance = maze_lower_bound(&router->whole.maze) / router->whole.maze.least_cost;
        area += distance * distance;
    }
    return area >= 8.0 * router->whole.maze.grid.size;
}

Router *router_create(Context *context, const Maze *maze, MazeOptions options,
                      const RouteQuery *queries, size_t count) {
    Router *router = ARENA_NEW(context, Router, 1);
    if (!router) {
        return NULL;
    }
    venue_open(context, maze, options.algorithm, &router->whole);
    router->context = context;
    router->options = options;
    router->queries_left = count;
    router->first_node = context->nodes;
    router->may_prepare =
        options.algorithm == MAZE_AUTO && !options.visited && count >= FEWEST_PREPARED_QUERIES;
    if (router->may_prepare && promises_much_work(router, queries, count)) {
        prepare(router);
    }
    return router;
}

// Adds the steps of a cheapest path between two cells of the core.
static Verdict cross_core(Router *router, Cell start, Cell goal, Steps *steps) {
    static const char ALGORITHM[] = "subgoal_graph";
    AtlasAnswer answer =
        router->atlas ? atlas_route(router->atlas, start, goal, steps) : ATLAS_UNKNOWN;
    if (answer != ATLAS_UNKNOWN) {
        return answer == ATLAS_FOUND ? verdict_optimal(ALGORITHM) : maze_disconnected(ALGORITHM);
    }
    venue_pose(&router->core, start, goal);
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

static MazeSolution solve_prepared(Router *router, RouteQuery query) {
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

static void number_part(Router *router, Cell start) {
    Search *search = &router->whole.search;
    if (!router->parts) {
        router->parts = ARENA_NEW(router->context, int32_t, (size_t)search->maze->grid.size);
    }
    if (router->parts && search_flood(search, &start, 1)) {
        router->part_count++;
        for (Cell cell = search->lowest; cell <= search->highest; cell++) {
            if (search->marks[cell]) {
                router->parts[cell] = router->part_count;
            }
        }
    }
    search_clear(search);
}

static MazeSolution solve_open_ends(Router *router, RouteQuery query) {
    bool may_skip = router->options.algorithm == MAZE_AUTO && !router->options.visited;
    if (router->parts && router->parts[query.start] != router->parts[query.goal]) {
        return (MazeSolution){.verdict = maze_disconnected("components"), .end = NO_CELL};
    }
    uint64_t spent = router->context->nodes - router->first_node;
    if (router->may_prepare && router->queries_left >= FEWEST_PREPARED_QUERIES &&
        spent > (uint64_t)router->whole.maze.grid.size / 4) {
        prepare(router);
    }
    MazeOptions plain = {.algorithm = router->whole.algorithm, .visited = router->options.visited};
    MazeSolution solution = router->is_prepared ? solve_prepared(router, query)
                                                : maze_query(&router->whole.search, plain);
    if (solution.verdict.status == STATUS_UNSOLVABLE && may_skip && router->queries_left) {
        number_part(router, query.start);
    }
    return solution;
}

MazeSolution router_solve(Router *router, RouteQuery query) {
    MazeSolution solution = {.end = NO_CELL};
    venue_pose(&router->whole, query.start, query.goal);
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
