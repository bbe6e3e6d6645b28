// Hopcroft and Tarjan's depth-first search for biconnected components (1973), rooted at the goals.
// A simple path cannot return through a cut cell, so it crosses just the blocks between the start
// and the root in the tree of blocks. A block closes when the search leaves a subtree, whose cells
// are those ranked since its top; so it is one of them if its top is ranked no later than the cell
// by which the chain so far was left.
#include "solver/maze/count/blocks.h"

// What `ranks` holds for a cell, besides its rank in the search. A junction of the block at hand
// holds FIRST_JUNCTION less its vertex.
enum { UNSEEN = 0, ROOT = 1, FINISHED = INT32_MAX, CORRIDOR = -1, FIRST_JUNCTION = -2 };

typedef struct {
    Cell cell;
    int32_t low; // the least rank that its subtree touches
    Exits untried;
} Frame;

typedef struct {
    Context *context;
    const Maze *maze;
    const PlainGraph *plain; // where there is no maze
    StepOffsets offsets;
    BlockVisitor *visit;
    void *visitor;
    int32_t *ranks, last_rank;
    ARRAY(Frame) stack;
    CellList unassigned; // seen, and in no closed block yet
    Cell entrance;       // of the next block on the chain
    JunctionGraph graph;
} BlockSearch;

typedef struct {
    const Cell *cells; // all but its exit
    size_t count;
    int32_t exit_rank;
} Block;

// In a plain graph, bit k stands for the vertex's edge k.
static inline Exits exits_of(const BlockSearch *search, Cell cell) {
    if (search->maze) {
        return maze_exits(search->maze, cell);
    }
    const int32_t *first = search->plain->first_edge + cell;
    return (1U << (first[1] - first[0])) - 1;
}

static inline Cell first_neighbour(const BlockSearch *search, Cell cell, Exits exits) {
    Step step = exits_first(exits);
    return search->maze ? cell + search->offsets.of[step]
                        : search->plain->neighbours[search->plain->first_edge[cell] + (int)step];
}

static inline Place place_of(const BlockSearch *search, Cell cell) {
    return search->maze ? grid_place(&search->maze->grid, cell) : search->plain->places[cell];
}

static Exits exits_within(const BlockSearch *search, const Block *block, Cell cell) {
    Exits within = 0;
    for (Exits exits = exits_of(search, cell); exits; exits &= exits - 1) {
        int32_t rank = search->ranks[first_neighbour(search, cell, exits)];
        within |= rank < 0 || rank == block->exit_rank ? exits & -exits : 0;
    }
    return within;
}

// The vertex at the other end of a corridor.
static int32_t follow(const BlockSearch *search, const Block *block, Cell previous, Cell cell) {
    while (search->ranks[cell] == CORRIDOR && context_work(search->context, 1)) {
        Exits exits = exits_within(search, block, cell);
        Cell next = first_neighbour(search, cell, exits);
        next = next == previous ? first_neighbour(search, cell, exits & (exits - 1)) : next;
        previous = cell;
        cell = next;
    }
    int32_t rank = search->ranks[cell];
    return rank <= FIRST_JUNCTION ? FIRST_JUNCTION - rank : search->graph.exit;
}

static bool add_junction(BlockSearch *search, Cell cell) {
    return cell_list_push(search->context, &search->graph.cells, cell) &&
           ARRAY_PUSH(search->context, &search->graph.places, place_of(search, cell));
}

static bool find_junctions(BlockSearch *search, const Block *block, Cell exit) {
    JunctionGraph *graph = &search->graph;
    graph->cells.count = graph->first_edge.count = graph->neighbours.count = 0;
    graph->places.count = 0;
    graph->box = place_box_of(place_of(search, exit));
    for (size_t at = 0; at < block->count && context_work(search->context, 1); at++) {
        search->ranks[block->cells[at]] = CORRIDOR;
        place_box_widen(&graph->box, place_of(search, block->cells[at]));
    }
    for (size_t at = 0; at < block->count && context_work(search->context, 1); at++) {
        Cell cell = block->cells[at];
        if (cell == search->entrance ||
            __builtin_popcount(exits_within(search, block, cell)) != 2) {
            search->ranks[cell] = FIRST_JUNCTION - (int32_t)graph->cells.count;
            add_junction(search, cell);
        }
    }
    graph->entrance = FIRST_JUNCTION - search->ranks[search->entrance];
    graph->exit = (int32_t)graph->cells.count;
    return !search->context->stop && add_junction(search, exit);
}

// The exit may be many goals, so its edges are gathered from their other ends.
static bool find_edges(BlockSearch *search, const Block *block) {
    Context *context = search->context;
    JunctionGraph *graph = &search->graph;
    CellList *neighbours = &graph->neighbours;
    cell_list_push(context, &graph->first_edge, 0);
    for (int32_t vertex = 0; vertex < graph->exit && context_work(context, 2); vertex++) {
        Cell cell = graph->cells.items[vertex];
        for (Exits exits = exits_within(search, block, cell); exits; exits &= exits - 1) {
            cell_list_push(context, neighbours,
                           follow(search, block, cell, first_neighbour(search, cell, exits)));
        }
        cell_list_push(context, &graph->first_edge, (int32_t)neighbours->count);
    }
    for (int32_t vertex = 0; vertex < graph->exit && context_work(context, 1); vertex++) {
        const int32_t *first = graph->first_edge.items + vertex;
        for (int32_t edge = first[0]; edge < first[1]; edge++) {
            if (neighbours->items[edge] == graph->exit) {
                cell_list_push(context, neighbours, vertex);
            }
        }
    }
    return !context->stop &&
           cell_list_push(context, &graph->first_edge, (int32_t)neighbours->count);
}

// The block holds `exit`, and the unassigned cells from `first` on.
static bool close_block(BlockSearch *search, Cell first, Cell exit) {
    CellList *unassigned = &search->unassigned;
    int32_t *ranks = search->ranks;
    Block block = {.count = 1, .exit_rank = ranks[exit]};
    while (unassigned->items[unassigned->count - block.count] != first) {
        block.count++;
    }
    unassigned->count -= block.count;
    block.cells = unassigned->items + unassigned->count;
    if (ranks[search->entrance] >= ranks[first]) {
        bool is_single_step = block.count == 1 && block.exit_rank != ROOT;
        if (!is_single_step &&
            !(find_junctions(search, &block, exit) && find_edges(search, &block) &&
              search->visit(search->visitor, &search->graph))) {
            return false;
        }
        search->entrance = exit;
    }
    for (size_t at = 0; at < block.count; at++) {
        ranks[block.cells[at]] = FINISHED;
    }
    return true;
}

static bool push_frame(BlockSearch *search, Cell cell) {
    Frame frame = {cell, search->ranks[cell], exits_of(search, cell)};
    return ARRAY_PUSH(search->context, &search->stack, frame);
}

static bool try_exit(BlockSearch *search, Frame *top) {
    Cell next = first_neighbour(search, top->cell, top->untried);
    top->untried &= top->untried - 1;
    int32_t rank = search->ranks[next];
    if (rank != UNSEEN) {
        top->low = rank < top->low ? rank : top->low;
        return true;
    }
    search->ranks[next] = ++search->last_rank;
    return cell_list_push(search->context, &search->unassigned, next) && push_frame(search, next) &&
           context_expand(search->context, 1);
}

static bool backtrack(BlockSearch *search) {
    Frame child = search->stack.items[--search->stack.count];
    if (!search->stack.count) {
        return true;
    }
    Frame *parent = &search->stack.items[search->stack.count - 1];
    parent->low = child.low < parent->low ? child.low : parent->low;
    return context_work(search->context, 1) && (child.low < search->ranks[parent->cell] ||
                                                close_block(search, child.cell, parent->cell));
}

bool blocks_visit(Context *context, CountedGraph graph, BlockVisitor *visit, void *visitor,
                  bool *is_connected) {
    const Maze *maze = graph.maze;
    Cell start = maze ? maze->start : graph.plain->start;
    const Cell *goals = maze ? maze->goals : &graph.plain->goal;
    size_t goal_count = maze ? maze->goal_count : 1;
    size_t size = (size_t)(maze ? maze->grid.size : graph.plain->count);
    BlockSearch search = {.context = context,
                          .maze = maze,
                          .plain = graph.plain,
                          .offsets = maze ? maze_offsets(maze) : (StepOffsets){{0}},
                          .visit = visit,
                          .visitor = visitor,
                          .ranks = ARENA_NEW(context, int32_t, size),
                          .last_rank = ROOT,
                          .entrance = start};
    if (!search.ranks) {
        return false;
    }
    for (size_t at = 0; at < goal_count; at++) {
        search.ranks[goals[at]] = ROOT;
    }
    bool is_going = true;
    for (size_t at = 0; at < goal_count && is_going; at++) {
        if (!maze || grid_is_open(&maze->grid, goals[at])) {
            is_going = push_frame(&search, goals[at]) && context_work(context, 1);
        }
        while (is_going && search.stack.count) {
            Frame *top = &search.stack.items[search.stack.count - 1];
            is_going = top->untried ? try_exit(&search, top) : backtrack(&search);
        }
    }
    *is_connected = search.ranks[start] != UNSEEN;
    return is_going;
}
