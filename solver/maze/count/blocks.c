// Hopcroft and Tarjan's depth-first search for biconnected components (1973), rooted at the goals.
// A block is on the chain where the start lies in the part of the tree that it closes.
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
    Frame *frames;
    size_t depth, frame_capacity;
    CellList unassigned; // seen, and in no closed block yet
    Cell entrance;       // of the next block on the chain
    Junctions graph;
} Splitter;

typedef struct {
    const Cell *cells; // all but its exit
    size_t count;
    int32_t exit_rank;
} Block;

static Exits exits_within(const Splitter *splitter, const Block *block, Cell cell) {
    Exits within = 0;
    for (Exits exits = maze_exits(splitter->maze, cell); exits; exits &= exits - 1) {
        int32_t rank = splitter->ranks[cell + splitter->offsets.of[exits_first(exits)]];
        within |= rank < 0 || rank == block->exit_rank ? exits & -exits : 0;
    }
    return within;
}

// The vertex at the other end of a corridor.
static int32_t follow(const Splitter *splitter, const Block *block, Cell cell, Step step) {
    for (cell += splitter->offsets.of[step]; splitter->ranks[cell] == CORRIDOR;
         cell += splitter->offsets.of[step]) {
        step = exits_first(exits_within(splitter, block, cell) & ~(1U << step_reverse(step)));
        if (!context_work(splitter->context, 1)) {
            break;
        }
    }
    int32_t rank = splitter->ranks[cell];
    return rank <= FIRST_JUNCTION ? FIRST_JUNCTION - rank : splitter->graph.exit;
}

static bool find_junctions(Splitter *splitter, const Block *block, Cell exit) {
    Junctions *graph = &splitter->graph;
    graph->cells.count = graph->first_edge.count = graph->neighbours.count = 0;
    const Grid *grid = &splitter->maze->grid;
    graph->box = place_box_of(grid_place(grid, exit));
    for (size_t at = 0; at < block->count && context_work(splitter->context, 1); at++) {
        splitter->ranks[block->cells[at]] = CORRIDOR;
        place_box_widen(&graph->box, grid_place(grid, block->cells[at]));
    }
    for (size_t at = 0; at < block->count && context_work(splitter->context, 1); at++) {
        Cell cell = block->cells[at];
        if (cell == splitter->entrance ||
            __builtin_popcount(exits_within(splitter, block, cell)) != 2) {
            splitter->ranks[cell] = FIRST_JUNCTION - (int32_t)graph->cells.count;
            cell_list_push(splitter->context, &graph->cells, cell);
        }
    }
    graph->entrance = FIRST_JUNCTION - splitter->ranks[splitter->entrance];
    graph->exit = (int32_t)graph->cells.count;
    return !splitter->context->stop && cell_list_push(splitter->context, &graph->cells, exit);
}

// The exit may be many goals, so its edges are gathered from their other ends.
static bool find_edges(Splitter *splitter, const Block *block) {
    Context *context = splitter->context;
    Junctions *graph = &splitter->graph;
    CellList *neighbours = &graph->neighbours;
    cell_list_push(context, &graph->first_edge, 0);
    for (int32_t vertex = 0; vertex < graph->exit && context_work(context, 2); vertex++) {
        Cell cell = graph->cells.items[vertex];
        for (Exits exits = exits_within(splitter, block, cell); exits; exits &= exits - 1) {
            cell_list_push(context, neighbours, follow(splitter, block, cell, exits_first(exits)));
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
static bool close_block(Splitter *splitter, Cell first, Cell exit) {
    CellList *unassigned = &splitter->unassigned;
    int32_t *ranks = splitter->ranks;
    Block block = {.count = 1, .exit_rank = ranks[exit]};
    while (unassigned->items[unassigned->count - block.count] != first) {
        block.count++;
    }
    unassigned->count -= block.count;
    block.cells = unassigned->items + unassigned->count;
    if (ranks[splitter->entrance] >= ranks[first]) {
        bool is_single_step = block.count == 1 && block.exit_rank != ROOT;
        if (!is_single_step &&
            !(find_junctions(splitter, &block, exit) && find_edges(splitter, &block) &&
              splitter->visit(splitter->visitor, &splitter->graph))) {
            return false;
        }
        splitter->entrance = exit;
    }
    for (size_t at = 0; at < block.count; at++) {
        ranks[block.cells[at]] = FINISHED;
    }
    return true;
}

static bool push_frame(Splitter *splitter, Cell cell) {
    Frame *frames = arena_reserve(splitter->context, splitter->frames, &splitter->frame_capacity,
                                  splitter->depth + 1, sizeof *frames);
    if (!frames) {
        return false;
    }
    splitter->frames = frames;
    frames[splitter->depth++] =
        (Frame){cell, splitter->ranks[cell], maze_exits(splitter->maze, cell)};
    return true;
}

static bool try_exit(Splitter *splitter, Frame *top) {
    Cell next = top->cell + splitter->offsets.of[exits_first(top->untried)];
    top->untried &= top->untried - 1;
    int32_t rank = splitter->ranks[next];
    if (rank != UNSEEN) {
        top->low = rank < top->low ? rank : top->low;
        return true;
    }
    splitter->ranks[next] = ++splitter->last_rank;
    return cell_list_push(splitter->context, &splitter->unassigned, next) &&
           push_frame(splitter, next) && context_expand(splitter->context, 1);
}

static bool retreat(Splitter *splitter) {
    Frame child = splitter->frames[--splitter->depth];
    if (!splitter->depth) {
        return true;
    }
    Frame *parent = &splitter->frames[splitter->depth - 1];
    parent->low = child.low < parent->low ? child.low : parent->low;
    return context_work(splitter->context, 1) && (child.low < splitter->ranks[parent->cell] ||
                                                  close_block(splitter, child.cell, parent->cell));
}

bool blocks_visit(Context *context, const Maze *maze, BlockVisitor *visit, void *visitor,
                  bool *is_connected) {
    Splitter splitter = {.context = context,
                         .maze = maze,
                         .offsets = maze_offsets(maze),
                         .visit = visit,
                         .visitor = visitor,
                         .ranks = ARENA_NEW(context, int32_t, (size_t)maze->grid.size),
                         .last_rank = ROOT,
                         .entrance = maze->start};
    if (!splitter.ranks) {
        return false;
    }
    for (size_t at = 0; at < maze->goal_count; at++) {
        splitter.ranks[maze->goals[at]] = ROOT;
    }
    bool is_going = true;
    for (size_t at = 0; at < maze->goal_count && is_going; at++) {
        if (grid_is_open(&maze->grid, maze->goals[at])) {
            is_going = push_frame(&splitter, maze->goals[at]) && context_work(context, 1);
        }
        while (is_going && splitter.depth) {
            Frame *top = &splitter.frames[splitter.depth - 1];
            is_going = top->untried ? try_exit(&splitter, top) : retreat(&splitter);
        }
    }
    *is_connected = splitter.ranks[maze->start] != UNSEEN;
    return is_going;
}
