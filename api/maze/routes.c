#include "api/maze/solution.h"
#include "api/reply/json.h"
#include "api/reply/reply.h"
#include "api/request/cells.h"
#include "api/request/names.h"
#include "solver/maze/routes/router.h"

static bool read_end(const Field *query, const char *name, const MazePuzzle *puzzle, Cell *cell) {
    Field field = field_member(query, name);
    return field_require(field, "a cell") &&
           field_cell(field, &puzzle->maze.grid, puzzle->with_level, cell);
}

static RouteQuery *read_queries(Call *call, const MazePuzzle *puzzle, size_t *count) {
    Field list = field_of(call, "queries");
    if (!field_require(list, "a list such as [{\"start\": [0, 0], \"goal\": [2, 3]}]") ||
        !field_list(&list, MAZE_MOST_QUERIES, count)) {
        return NULL;
    }
    RouteQuery *queries = ARENA_NEW(call->context, RouteQuery, *count);
    FIELD_EACH (item, list) {
        if (!queries || !names_check_members(&item, NAMES("start", "goal")) ||
            !read_end(&item, "start", puzzle, &queries[item.index].start) ||
            !read_end(&item, "goal", puzzle, &queries[item.index].goal)) {
            return NULL;
        }
    }
    return queries;
}

// Each result has the `stats` of its own query.
static bool write_result(Call *call, Router *router, MazePuzzle puzzle, RouteQuery query,
                         unsigned parts) {
    Context *context = call->context;
    Call item = *call;
    item.algorithm = "none";
    item.started_ns = monotonic_ns();
    uint64_t earlier_nodes = context->nodes;
    MazeSolution solution = router ? router_solve(router, query) : (MazeSolution){.end = NO_CELL};
    puzzle.maze.start = query.start;
    puzzle.maze.goals = &query.goal;
    puzzle.maze.goal_count = 1;
    json_open_object(call->out, NULL);
    if (!maze_write_solution(&item, &puzzle, &solution, parts)) {
        return false;
    }
    context->nodes -= earlier_nodes;
    reply_stats(&item);
    context->nodes += earlier_nodes;
    json_close_object(call->out);
    call->algorithm = solution.end != NO_CELL ? item.algorithm : call->algorithm;
    // The next query sees a limit that the writing has reached.
    context_work(context, solution.steps.count / 4);
    maze_solution_free(context, &solution);
    return context_is_wanted(context);
}

static bool run(Call *call) {
    MazePuzzle puzzle;
    SolveOptions options;
    size_t count = 0;
    if (!maze_read(call, 0, &puzzle) || !maze_read_solve_options(call, &puzzle.maze, &options)) {
        return false;
    }
    RouteQuery *queries = read_queries(call, &puzzle, &count);
    if (!queries) {
        return false;
    }
    Router *router = router_create(call->context, &puzzle.maze, puzzle.prepared, options.options,
                                   queries, count);
    json_open_list(call->out, "results");
    for (size_t at = 0; at < count; at++) {
        if (!write_result(call, router, puzzle, queries[at], options.parts)) {
            return false;
        }
    }
    json_close_list(call->out);
    return true;
}

const Operation maze_routes_operation = {
    .name = "maze/routes",
    .reply = REPLY_JSON,
    .bare_field = "grid",
    .takes_grid_file = true,
    .fields = {MAZE_FIELDS, MAZE_SOLVER_FIELDS, NAMES("queries", "include")},
    .run = run};
