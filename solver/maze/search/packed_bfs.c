// A node's exits index a table of its children, which go into the queue by one vector addition. So
// the loop has no branch that a maze could make hard to predict.
//
// It is bidirectional, with one queue for both sides. Their layers take turns, so the sum of the
// two depths rises by one at a time, and the first node that both sides reach is on a shortest
// path.
#include "solver/maze/search/packed_bfs.h"

#include "solver/maze/search/heuristic.h"
#include "solver/maze/search/lattice.h"

// An expanded node has no exits left. It holds the direction that led to it, and a bit for its
// side.
enum { ARRIVAL_SHIFT = 4, SIDE_SHIFT = 6, SIDES = 2, BATCH_SIZE = 1024 };

// A queued item is a node, then a bit for its side, then two for the direction that leads to it.
enum { ITEM_SIDE = DIRECTIONS, ITEM_NODE = SIDES * DIRECTIONS, NO_ITEM = -1 };

typedef int32_t Children __attribute__((vector_size(DIRECTIONS * sizeof(int32_t))));

typedef struct {
    Context *context;
    Lattice lattice;
    EndNodes ends[SIDES];
    CellList queue;
    size_t head;
    // By exits times 4 plus the direction of arrival, which is not gone back along.
    Children children[(NODE_EXITS + 1) * DIRECTIONS];
    uint8_t child_counts[(NODE_EXITS + 1) * DIRECTIONS];
} PackedBfs;

static void list_children(PackedBfs *bfs) {
    for (int index = 0; index < (NODE_EXITS + 1) * DIRECTIONS; index++) {
        int onward = index / DIRECTIONS & ~(1 << (index % DIRECTIONS ^ 2));
        for (; onward; onward &= onward - 1) {
            int direction = __builtin_ctz((unsigned)onward);
            bfs->children[index][bfs->child_counts[index]++] =
                bfs->lattice.offsets[direction] * ITEM_NODE + direction;
        }
    }
}

// Takes up to `most` items. Returns one whose node the other side has expanded, or NO_ITEM.
static int32_t expand_batch(PackedBfs *bfs, size_t most, uint64_t *expanded) {
    uint8_t *nodes = bfs->lattice.nodes;
    int32_t *first = bfs->queue.items, *next = first + bfs->head, *end = first + bfs->queue.count;
    int32_t meeting = NO_ITEM;
    uint64_t fresh = 0;
    for (const int32_t *last = next + most; next < end && next < last; next++) {
        static const uint8_t marks[ITEM_NODE] = {0x40, 0x50, 0x60, 0x70, 0x80, 0x90, 0xa0, 0xb0};
        uint32_t item = (uint32_t)*next, direction = item % DIRECTIONS;
        uint32_t node = nodes[item / ITEM_NODE], mark = marks[item % ITEM_NODE];
        if ((node | mark) >> SIDE_SHIFT == (1 << SIDES) - 1) {
            meeting = (int32_t)item;
            break;
        }
        uint32_t exits = node & NODE_EXITS, index = exits * DIRECTIONS + direction;
        uint32_t is_fresh = exits != 0;
        nodes[item / ITEM_NODE] = (uint8_t)(node - exits + (mark & -is_fresh));
        fresh += is_fresh;
        Children children = bfs->children[index] + (int32_t)(item - direction);
        memcpy(end, &children, sizeof children);
        end += bfs->child_counts[index];
    }
    bfs->head = (size_t)(next - first);
    bfs->queue.count = (size_t)(end - first);
    *expanded = fresh;
    return meeting;
}

// A source has no parent to leave out, so it is expanded here. The queue has room.
static void expand_sources(PackedBfs *bfs, int side) {
    const Lattice *lattice = &bfs->lattice;
    for (int at = 0; at < DIRECTIONS; at++) {
        int32_t source = bfs->ends[side].nodes[at];
        if (source == NO_NODE) {
            continue;
        }
        for (unsigned exits = lattice->nodes[source] & NODE_EXITS; exits; exits &= exits - 1) {
            int direction = __builtin_ctz(exits);
            bfs->queue.items[bfs->queue.count++] =
                (source + lattice->offsets[direction]) * ITEM_NODE + side * ITEM_SIDE + direction;
        }
        lattice->nodes[source] = (uint8_t)(1 << (SIDE_SHIFT + side));
    }
}

static int32_t find_meeting(PackedBfs *bfs) {
    Context *context = bfs->context;
    CellList *queue = &bfs->queue;
    if (!cell_list_reserve(context, queue, (size_t)SIDES * DIRECTIONS * DIRECTIONS)) {
        return NO_ITEM;
    }
    expand_sources(bfs, 0);
    expand_sources(bfs, 1);
    int32_t meeting = NO_ITEM;
    while (meeting == NO_ITEM && bfs->head < queue->count) {
        if (bfs->head >= queue->count / 2) {
            queue->count -= bfs->head;
            memmove(queue->items, queue->items + bfs->head, queue->count * sizeof *queue->items);
            bfs->head = 0;
        }
        uint64_t expanded = 0, nodes_left = context->budget->node_limit - context->nodes;
        size_t most = nodes_left < BATCH_SIZE ? nodes_left + 1 : BATCH_SIZE;
        if (!cell_list_reserve(context, queue, most * DIRECTIONS)) {
            return NO_ITEM;
        }
        meeting = expand_batch(bfs, most, &expanded);
        if (!context_expand(context, expanded)) {
            return NO_ITEM;
        }
    }
    return meeting;
}

// The direction from an end to one of its nodes; else DIRECTIONS.
static int direction_to(const EndNodes *end, int32_t node) {
    int direction = 0;
    while (direction < DIRECTIONS && end->nodes[direction] != node) {
        direction++;
    }
    return direction;
}

// Adds the steps that led from a side's end to `node`, the last first; with `turn` 2, reversed.
static bool trace_side(const PackedBfs *bfs, int side, int32_t node, int turn, Steps *steps) {
    const Lattice lattice = bfs->lattice;
    const EndNodes end = bfs->ends[side];
    while (direction_to(&end, node) == DIRECTIONS) {
        uint8_t *room = steps_extend(bfs->context, steps, BATCH_SIZE + 1), *next = room;
        if (!room) {
            return false;
        }
        for (; next < room + BATCH_SIZE && direction_to(&end, node) == DIRECTIONS;
             next += lattice.pitch) {
            int direction = lattice.nodes[node] >> ARRIVAL_SHIFT & (DIRECTIONS - 1);
            node -= lattice.offsets[direction];
            next[0] = next[1] = (uint8_t)(2 * (direction ^ turn));
        }
        steps->count = (size_t)(next - steps->items);
    }
    return !end.is_passage ||
           steps_push(bfs->context, steps, (Step)(2 * (direction_to(&end, node) ^ turn)));
}

static bool trace(const PackedBfs *bfs, int32_t meeting, Steps *steps) {
    int side = meeting % ITEM_NODE / ITEM_SIDE, direction = meeting % DIRECTIONS;
    int32_t lasts[SIDES] = {meeting / ITEM_NODE, meeting / ITEM_NODE};
    lasts[side] -= bfs->lattice.offsets[direction];
    for (int at = 0; at < bfs->lattice.pitch; at++) {
        if (!steps_push(bfs->context, steps, (Step)(2 * (direction ^ 2 * side)))) {
            return false;
        }
    }
    if (!trace_side(bfs, 0, lasts[0], 0, steps)) {
        return false;
    }
    steps_reverse_order(steps);
    return trace_side(bfs, 1, lasts[1], 2, steps);
}

bool packed_bfs_suits(const Search *search) {
    // So the ends are at least 4 steps apart, and have no room in common.
    enum { SMALLEST_GRID = 1024, CELLS_PER_SEARCHED_CELL = 64 };
    const Maze *maze = search->maze;
    double distance = maze_lower_bound(maze) / maze->least_cost;
    return maze_uses_only(maze, RULE_COSTS | RULE_UNIT_SIZE) && maze->goal_count == 1 &&
           !search->visited && maze->grid.size >= SMALLEST_GRID &&
           distance * distance * CELLS_PER_SEARCHED_CELL >= maze->grid.size;
}

Cell packed_bfs(Search *search) {
    const Maze *maze = search->maze;
    PackedBfs bfs = {.context = search->context};
    bool is_found = false;
    if (lattice_create(bfs.context, &maze->grid, &bfs.lattice)) {
        list_children(&bfs);
        bfs.ends[0] = lattice_end_nodes(&bfs.lattice, maze->start);
        bfs.ends[1] = lattice_end_nodes(&bfs.lattice, maze->goals[0]);
        int32_t meeting = find_meeting(&bfs);
        is_found = meeting != NO_ITEM && trace(&bfs, meeting, &search->steps);
    }
    arena_free(bfs.context, bfs.queue.items);
    arena_free(bfs.context, bfs.lattice.nodes);
    return is_found ? maze->goals[0] : NO_CELL;
}
