#include "solver/maze/routes/subgoals.h"

#include "solver/maze/search/legs.h"

#include <limits.h>

enum { MOST_SUBGOALS = 1 << 21, MOST_LINKS = 1 << 25 };

// 47321/33461 is a convergent of the root of 2: no fraction with a smaller denominator lies between
// the two. So it ranks all paths of fewer than 33461 diagonals rightly, and those that cost less
// than SUBGOAL_FAR are such.
static const StepCosts OCTILE_COSTS = {33461, 47321};

bool subgoals_step_costs(const Maze *maze, StepCosts *costs) {
    enum { THOUSANDTHS = 1000 };
    double cost = maze->diagonal ? maze->diagonal_cost : 2;
    if (!legs_suit(maze) || cost < 1 || cost > 2) {
        return false;
    }
    StepCosts decimal = {THOUSANDTHS, (int32_t)lround(cost * THOUSANDTHS)};
    *costs = cost == M_SQRT2 ? OCTILE_COSTS : decimal;
    return cost == M_SQRT2 || (double)decimal.diagonal / THOUSANDTHS == cost;
}

typedef struct {
    Context *context;
    const SubgoalGraph *graph;
    Links *links;
} Linker;

// A failure stops the context.
static void add_link(const Linker *linker, int32_t vertex, uint32_t cost) {
    Links *links = linker->links;
    if (links_reserve(linker->context, links, 1)) {
        links->items[links->count++] = (Link){vertex, cost};
    }
}

// Looks along a straight line from a cell that is `diagonals` steps out. A subgoal within `reach`
// steps is linked. Returns the reach of the next line, which must not pass behind what stopped
// this.
static inline int look(const Linker *linker, Place place, Cell cell, Step step, int diagonals,
                       int reach) {
    const SubgoalGraph *graph = linker->graph;
    int distance = bitmaps_distance(&graph->stop_maps, place, step);
    if (distance > reach) {
        return reach;
    }
    Cell stop = cell + distance * graph->offsets.of[step];
    if (grid_is_open(graph->grid, stop)) {
        add_link(linker, graph->vertices[stop], subgoals_cost(graph->costs, distance, diagonals));
    }
    return distance - 1;
}

static void link_quadrant(const Linker *linker, Place place, Step diagonal, const int *reaches) {
    const SubgoalGraph *graph = linker->graph;
    Step left = step_turned(diagonal, -1), right = step_turned(diagonal, 1);
    int left_reach = reaches[left / 2], right_reach = reaches[right / 2];
    Cell cell = grid_cell(graph->grid, place.row, place.col);
    for (int out = 1; legs_may_go_diagonally(graph->grid->walls, &graph->offsets, cell, diagonal) &&
                      context_work(linker->context, 1);
         out++) {
        cell += graph->offsets.of[diagonal];
        place = place_after(place, diagonal, 1);
        if (graph->stops[cell]) {
            add_link(linker, graph->vertices[cell], subgoals_cost(graph->costs, 0, out));
            return;
        }
        left_reach = left_reach ? look(linker, place, cell, left, out, left_reach) : 0;
        right_reach = right_reach ? look(linker, place, cell, right, out, right_reach) : 0;
    }
}

static bool add_links(Context *context, const SubgoalGraph *graph, Place place, Links *links) {
    Linker linker = {context, graph, links};
    Cell cell = grid_cell(graph->grid, place.row, place.col);
    int reaches[PLANAR_STEP_COUNT / 2];
    for (Step step = STEP_R; step <= STEP_U; step += 2) {
        reaches[step / 2] = look(&linker, place, cell, step, 0, INT_MAX);
    }
    for (Step step = STEP_DR; step <= STEP_UR; step += 2) {
        link_quadrant(&linker, place, step, reaches);
    }
    return context_work(context, 2);
}

bool subgoals_link(Context *context, const SubgoalGraph *graph, Place place, Links *links) {
    Cell cell = grid_cell(graph->grid, place.row, place.col);
    links->count = 0;
    if (!graph->stops[cell]) {
        return add_links(context, graph, place, links);
    }
    add_link(&(Linker){context, graph, links}, graph->vertices[cell], 0);
    return !context->stop;
}

// Marks the subgoals alone, and returns their number.
static int32_t mark_corners(const Grid *grid, uint8_t *restrict stops) {
    const uint8_t *restrict walls = grid->walls;
    ptrdiff_t stride = grid->stride, end = grid->size - stride - 1;
    int32_t count = 0;
    for (ptrdiff_t cell = stride + 1; cell < end; cell++) {
        stops[cell] = legs_is_corner(walls + cell, stride) & ~walls[cell];
        count += stops[cell];
    }
    return count;
}

static void number_corners(SubgoalGraph *graph) {
    const uint8_t *corner = graph->stops, *end = corner + graph->grid->size;
    for (int32_t vertex = 0; vertex < graph->count; vertex++, corner++) {
        corner = memchr(corner, 1, (size_t)(end - corner));
        Cell cell = (Cell)(corner - graph->stops);
        Place place = grid_place(graph->grid, cell);
        graph->vertices[cell] = vertex;
        graph->subgoals[vertex] = (Subgoal){.row = place.row, .col = place.col};
    }
}

static void mark_walls(const Grid *grid, uint8_t *restrict stops) {
    const uint8_t *restrict walls = grid->walls;
    for (Cell cell = 0, size = grid->size; cell < size; cell++) {
        stops[cell] |= walls[cell];
    }
}

bool subgoals_build(Context *context, const Maze *maze, StepCosts costs, SubgoalGraph *graph) {
    const Grid *grid = &maze->grid;
    *graph = (SubgoalGraph){.grid = grid,
                            .offsets = maze_offsets(maze),
                            .costs = costs,
                            .stops = ARENA_NEW(context, uint8_t, (size_t)grid->size)};
    if (!graph->stops || (graph->count = mark_corners(grid, graph->stops)) > MOST_SUBGOALS) {
        return false;
    }
    graph->vertices = ARENA_NEW(context, int32_t, (size_t)grid->size);
    graph->subgoals = ARENA_NEW(context, Subgoal, (size_t)graph->count + 1);
    if (!graph->vertices || !graph->subgoals || !context_poll(context)) {
        return false;
    }
    number_corners(graph);
    mark_walls(grid, graph->stops);
    if (!bitmaps_create(context, grid, graph->stops, &graph->stop_maps) ||
        !links_reserve(context, &graph->links, (size_t)graph->count)) {
        return false;
    }
    for (int32_t vertex = 0; vertex < graph->count; vertex++) {
        if (!add_links(context, graph, subgoal_place(graph, vertex), &graph->links) ||
            graph->links.count > MOST_LINKS) {
            return false;
        }
        graph->subgoals[vertex + 1].first_link = (uint32_t)graph->links.count;
    }
    return true;
}
