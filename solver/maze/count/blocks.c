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

static Exits exits_within(const BlockSearch *search, const Block *block, Cell cell) {
    Exits within = 0;
    for (Exits exits = maze_exits(search->maze, cell); exits; exits &= exits - 1) {
        int32_t rank = search->ranks[cell + search->offsets.of[exits_first(exits)]];
        within |= rank < 0 || rank == block->exit_rank ? exits & -exits : 0;
    }
    return within;
}

// The vertex at the other end of a corridor.
static int32_t follow(const BlockSearch *search, const Block *block, Cell cell, Step step) {
    for (cell += search->offsets.of[step]; search->ranks[cell] == CORRIDOR;
         cell += search->offsets.of[step]) {
        step = exits_first(exits_within(search, block, cell) & ~(1U << step_reverse(step)));
        if (!context_work(search->context, 1)) {
            break;
        }
    }
    int32_t rank = search->ranks[cell];
    return rank <= FIRST_JUNCTION ? FIRST_JUNCTION - rank : search->graph.exit;
}

static bool find_junctions(BlockSearch *search, const Block *block, Cell exit) {
    JunctionGraph *graph = &search->graph;
    graph->cells.count = graph->first_edge.count = graph->neighbours.count = 0;
    const Grid *grid = &search->maze->grid;
    graph->box = place_box_of(grid_place(grid, exit));
    for (size_t at = 0; at < block->count && context_work(search->context, 1); at++) {
        search->ranks[block->cells[at]] = CORRIDOR;
        place_box_widen(&graph->box, grid_place(grid, block->cells[at]));
    }
    for (size_t at = 0; at < block->count && context_work(search->context, 1); at++) {
        Cell cell = block->cells[at];
        if (cell == search->entrance ||
            __builtin_popcount(exits_within(search, block, cell)) != 2) {
            search->ranks[cell] = FIRST_JUNCTION - (int32_t)graph->cells.count;
            cell_list_push(search->context, &graph->cells, cell);
        }
    }
    graph->entrance = FIRST_JUNCTION - search->ranks[search->entrance];
    graph->exit = (int32_t)graph->cells.count;
    return !search->context->stop && cell_list_push(search->context, &graph->cells, exit);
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
            cell_list_push(context, neighbours, follow(search, block, cell, exits_first(exits)));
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
    Frame frame = {cell, search->ranks[cell], maze_exits(search->maze, cell)};
    return ARRAY_PUSH(search->context, &search->stack, frame);
}

static bool try_exit(BlockSearch *search, Frame *top) {
    Cell next = top->cell + search->offsets.of[exits_first(top->untried)];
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

bool blocks_visit(Context *context, const Maze *maze, BlockVisitor *visit, void *visitor,
                  bool *is_connected) {
    BlockSearch search = {.context = context,
                          .maze = maze,
                          .offsets = maze_offsets(maze),
                          .visit = visit,
                          .visitor = visitor,
                          .ranks = ARENA_NEW(context, int32_t, (size_t)maze->grid.size),
                          .last_rank = ROOT,
                          .entrance = maze->start};
    if (!search.ranks) {
        return false;
    }
    for (size_t at = 0; at < maze->goal_count; at++) {
        search.ranks[maze->goals[at]] = ROOT;
    }
    bool is_going = true;
    for (size_t at = 0; at < maze->goal_count && is_going; at++) {
        if (grid_is_open(&maze->grid, maze->goals[at])) {
            is_going = push_frame(&search, maze->goals[at]) && context_work(context, 1);
        }
        while (is_going && search.stack.count) {
            Frame *top = &search.stack.items[search.stack.count - 1];
            is_going = top->untried ? try_exit(&search, top) : backtrack(&search);
        }
    }
    *is_connected = search.ranks[maze->start] != UNSEEN;
    return is_going;
}
