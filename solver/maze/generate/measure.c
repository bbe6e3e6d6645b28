#include "solver/maze/generate/measure.h"

#include "solver/maze/rooms/bfs.h"

// Flags beside a room's passages: a deep branch has been filled up to it; it is an end, and so no
// dead end.
enum { HAS_DEEP_BRANCH = 1 << DIRECTION_COUNT, IS_END = 2 << DIRECTION_COUNT };

enum { LEAVES_PER_BATCH = 64 };

// What filling in a room does, by its set of passages.
typedef struct {
    const MazeGraph *graph;
    int offsets[256];   // to the square room behind its one passage
    uint8_t keeps[256]; // the passages of that room that stay
    uint8_t is_dead_end[256];
} FillTables;

static void prepare_tables(const MazeGraph *graph, FillTables *tables) {
    *tables = (FillTables){.graph = graph};
    for (RoomDirection direction = 0; direction < DIRECTION_COUNT; direction++) {
        for (unsigned set = 1U << direction; set < IS_END; set += HAS_DEEP_BRANCH) {
            tables->offsets[set] = graph->offsets[direction];
            tables->keeps[set] = (uint8_t) ~(1U << direction_reverse(direction));
            tables->is_dead_end[set] = true;
        }
    }
}

// Fills in each of the leaves, and lists the rooms that this makes leaves. In separate loops no
// store's address waits for a load, so the processor works on many rooms at once.
static size_t fill_leaves(const FillTables *tables, uint8_t *restrict passages, const Cell *leaves,
                          size_t count, uint8_t flag, Cell *new_leaves) {
    Cell nexts[LEAVES_PER_BATCH];
    uint8_t keeps[LEAVES_PER_BATCH];
    for (size_t index = 0; index < count; index++) {
        uint8_t passage = passages[leaves[index]];
        nexts[index] = tables->graph->kinds
                           ? graph_next(tables->graph, leaves[index], directions_first(passage))
                           : leaves[index] + tables->offsets[passage];
        keeps[index] = tables->keeps[passage];
    }
    uint64_t are_leaves = 0;
    for (size_t index = count; index--;) {
        uint8_t left = (passages[nexts[index]] & keeps[index]) | flag;
        passages[nexts[index]] = left;
        are_leaves = 2 * are_leaves + tables->is_dead_end[left];
    }
    size_t kept = 0;
    for (; are_leaves; are_leaves &= are_leaves - 1) {
        new_leaves[kept++] = nexts[__builtin_ctzll(are_leaves)];
    }
    return kept;
}

// Dead-end filling, all dead ends a room at a time, so that the rounds count the deepest. What is
// left of a tree is its solution.
static bool fill_dead_ends(Context *context, const MazeGraph *graph, uint8_t *passages,
                           MazeMeasures *measures) {
    FillTables tables;
    prepare_tables(graph, &tables);
    Cell *leaves = graph_list_dead_ends(context, graph, passages, &measures->dead_ends);
    if (!leaves) {
        return false;
    }
    for (size_t count = (size_t)measures->dead_ends; count; measures->deepest++) {
        size_t kept = 0;
        uint8_t flag = measures->deepest >= SHALLOW_DEPTH ? HAS_DEEP_BRANCH : 0;
        for (size_t from = 0; from < count; from += LEAVES_PER_BATCH) {
            size_t batch = count - from < LEAVES_PER_BATCH ? count - from : LEAVES_PER_BATCH;
            kept += fill_leaves(&tables, passages, leaves + from, batch, flag, leaves + kept);
            if (!context_work(context, 1 + batch / 8)) {
                return false;
            }
        }
        measures->dead_end_rooms += (int32_t)count;
        count = kept;
    }
    return true;
}

// `route` offers each room of the solution one passage, besides the one that it was entered by.
// The graph's scratch is what dead-end filling has left.
static bool walk_solution(Context *context, const MazeGraph *graph, const uint8_t *route,
                          Cell start, Cell goal, MazeMeasures *measures) {
    unsigned ahead = DIRECTION_SET_COUNT - 1;
    for (Cell room = goal; room != start;) {
        RoomDirection direction = directions_first(route[room] & ahead);
        room = graph_next(graph, room, direction);
        ahead = (DIRECTION_SET_COUNT - 1) & ~(1U << direction_reverse(direction));
        measures->steps += graph_steps(graph, direction);
        measures->hard_decisions += (graph->scratch[room] & HAS_DEEP_BRANCH) != 0;
        measures->decisions += graph->set_sizes[graph->passages[room]] > (room == start ? 1 : 2);
        if (!context_work(context, 1)) {
            return false;
        }
    }
    return true;
}

bool measure_maze(Context *context, const MazeGraph *graph, Cell start, Cell goal, bool is_tree,
                  bool counts_searched, MazeMeasures *measures) {
    *measures = (MazeMeasures){0};
    uint8_t *passages = graph_scratch_copy(graph, graph->passages);
    const uint8_t *route = passages;
    if (!is_tree || counts_searched) {
        RoomSearch search;
        if (!search_rooms(context, graph, graph->passages, start, goal, &search)) {
            return false;
        }
        route = search.parents;
        measures->searched = search.nearer;
        for (Cell room = 0, size = graph->shape.size; room < size; room++) {
            passages[room] &= (uint8_t) - (route[room] != 0);
        }
    }
    passages[start] |= IS_END;
    // The goal counts for no decision. With both flags, a lone room is no dead end either.
    passages[goal] |= IS_END | HAS_DEEP_BRANCH;
    return fill_dead_ends(context, graph, passages, measures) &&
           walk_solution(context, graph, route, start, goal, measures);
}
