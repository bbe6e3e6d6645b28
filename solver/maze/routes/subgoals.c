#include "solver/maze/routes/subgoals.h"

#include "solver/maze/always_inline.h"
#include "solver/maze/search/legs.h"

#include <limits.h>

enum { MOST_SUBGOALS = 1 << 21, MOST_LINKS = 1 << 25 };

// 47321/33461 is a convergent of the root of 2: no fraction with a smaller denominator lies between
// the two. So it ranks all paths of fewer than 33461 diagonals rightly, and those that cost less
// than SUBGOAL_FAR are such.
static const StepCosts OCTILE_COSTS = {33461, 47321};

// A diagonal must cost more than a straight step; this does by too little to add up to one.
static const StepCosts CHEBYSHEV_COSTS = {33461, 33462};

bool subgoals_step_costs(const Maze *maze, StepCosts *costs) {
    enum { THOUSANDTHS = 1000 };
    double cost = maze->diagonal ? maze->diagonal_cost : 2;
    if (!legs_suit(maze) || cost < 1 || cost > 2) {
        return false;
    }
    // In whole steps where it can be, since that keeps the longest paths below SUBGOAL_FAR.
    int32_t unit = cost == 2 ? 1 : THOUSANDTHS;
    StepCosts decimal = {unit, (int32_t)lround(cost * unit)};
    *costs = cost == M_SQRT2 ? OCTILE_COSTS : cost == 1 ? CHEBYSHEV_COSTS : decimal;
    return cost == M_SQRT2 || (double)decimal.diagonal / unit == cost;
}

typedef struct {
    Context *context;
    const SubgoalGraph *graph;
    Links *links;
} Linker;

// A failure stops the context.
static inline void add_link(const Linker *linker, Cell cell, unsigned heading, uint32_t cost) {
    Link link = {linker->graph->vertices[cell], heading, cost};
    (void)ARRAY_PUSH(linker->context, linker->links, link);
}

// Links the stop at the end of a leg, if that is a subgoal.
ALWAYS_INLINE void link_stop(const Linker *linker, Cell corner, Leg leg) {
    const SubgoalGraph *graph = linker->graph;
    Cell stop = corner + leg.straights * graph->offsets.of[leg.straight];
    if (grid_is_open(graph->grid, stop)) {
        add_link(linker, stop, leg.diagonals ? leg.diagonal : leg.straight,
                 subgoals_cost(graph->costs, leg.straights, leg.diagonals));
    }
}

// Scans the straight part of a leg for a wall or a subgoal within `reach` steps, and returns the
// reach of the next line. A cell at or beyond that stop on a later line has a shortest unobstructed
// way through the stop, so by the graph's definition it gets no link.
ALWAYS_INLINE int scan_line(const Linker *linker, Place place, Cell cell, Leg leg, int reach) {
    if (!reach) {
        return 0;
    }
    leg.straights = bitmaps_distance(&linker->graph->stop_maps, place, leg.straight);
    if (leg.straights > reach) {
        return reach;
    }
    link_stop(linker, cell, leg);
    return leg.straights - 1;
}

// Adds the links with the heading `left`, and then those with the diagonal one after it.
ALWAYS_INLINE void link_quadrant(const Linker *linker, Subgoal *from, Step left) {
    const SubgoalGraph *graph = linker->graph;
    Step diagonal = step_turned(left, 1), right = step_turned(left, 2);
    Place place = {0, from->row, from->col};
    Cell cell = grid_cell(graph->grid, place.row, place.col);
    int left_reach = scan_line(linker, place, cell, (Leg){.straight = left}, INT_MAX);
    int right_reach = bitmaps_distance(&graph->stop_maps, place, right) - 1, out = 0;
    from->before[diagonal] = (uint16_t)(linker->links->count - from->first_link);
    while (legs_may_go_diagonally(graph->grid->walls, &graph->offsets, cell, diagonal)) {
        cell += graph->offsets.of[diagonal];
        place = place_after(place, diagonal, 1);
        out++;
        if (graph->stops[cell]) {
            add_link(linker, cell, diagonal, subgoals_cost(graph->costs, 0, out));
            break;
        }
        left_reach = scan_line(linker, place, cell, (Leg){diagonal, left, out, 0}, left_reach);
        right_reach = scan_line(linker, place, cell, (Leg){diagonal, right, out, 0}, right_reach);
    }
    from->before[diagonal + 1] = (uint16_t)(linker->links->count - from->first_link);
    context_work(linker->context, 1 + (uint64_t)out);
}

// The links fit the 16 bits of `before`: two at most for each of 10,000 steps on the diagonals.
static bool add_links(Context *context, const SubgoalGraph *graph, Subgoal *from, Links *links) {
    Linker linker = {context, graph, links};
    from->first_link = (uint32_t)links->count;
    link_quadrant(&linker, from, STEP_R);
    link_quadrant(&linker, from, STEP_D);
    link_quadrant(&linker, from, STEP_L);
    link_quadrant(&linker, from, STEP_U);
    return !context->stop;
}

bool subgoals_link(Context *context, const SubgoalGraph *graph, Place place, Links *links) {
    Cell cell = grid_cell(graph->grid, place.row, place.col);
    links->count = 0;
    if (!graph->stops[cell]) {
        return add_links(context, graph, &(Subgoal){.row = place.row, .col = place.col}, links);
    }
    add_link(&(Linker){context, graph, links}, cell, NO_HEADING, 0);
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
    graph->subgoals = ARENA_NEW(context, Subgoal, (size_t)graph->count);
    if (!graph->vertices || !graph->subgoals || !context_poll(context)) {
        return false;
    }
    number_corners(graph);
    mark_walls(grid, graph->stops);
    if (!bitmaps_create(context, grid, graph->stops, &graph->stop_maps) ||
        !ARRAY_RESERVE(context, &graph->links, (size_t)graph->count)) {
        return false;
    }
    for (int32_t vertex = 0; vertex < graph->count; vertex++) {
        if (!add_links(context, graph, &graph->subgoals[vertex], &graph->links) ||
            graph->links.count > MOST_LINKS) {
            return false;
        }
    }
    return true;
}
