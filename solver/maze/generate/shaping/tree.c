#include "solver/maze/generate/shaping/tree.h"

#include "solver/maze/rooms/bfs.h"

enum { USUAL_CLIMB = 12 };

bool tree_create(RootedTree *tree) {
    Context *context = tree->context;
    const MazeGraph *graph = tree->graph;
    RoomSearch search;
    tree->rooms = ARENA_NEW(context, TreeRoom, (size_t)graph->shape.size);
    if (!tree->rooms ||
        !search_rooms(context, graph, graph->passages, tree->goal, NO_CELL, &search)) {
        return false;
    }
    for (Cell room = 0; room < graph->shape.size; room++) {
        tree->rooms[room].parent = directions_first(search.parents[room] | SEARCH_SOURCE);
    }
    tree->steps = 0;
    for (Cell room = tree->start; room != tree->goal; room = tree_parent(tree, room)) {
        tree->rooms[room].is_on_solution = true;
        tree->steps += graph_steps(graph, tree->rooms[room].parent);
        if (!context_work(context, 1)) {
            return false;
        }
    }
    tree->rooms[tree->goal].is_on_solution = true;
    return true;
}

// Climbs from both rooms by turns, until one comes where the other has been. Or NO_CELL.
static Cell find_common_ancestor(RootedTree *tree, Cell one, Cell other, size_t most_climbed) {
    Cell tips[2] = {one, other}, top = NO_CELL;
    for (size_t turn = 0; top == NO_CELL && turn < 2 * most_climbed; turn++) {
        Cell room = tips[turn % 2];
        if (room == NO_CELL) {
            continue;
        }
        if (tree->rooms[room].is_marked) {
            top = room;
        } else if (cell_list_push(tree->context, &tree->sides[turn % 2], room)) {
            tree->rooms[room].is_marked = true;
            tips[turn % 2] = room == tree->goal ? NO_CELL : tree_parent(tree, room);
        } else {
            break;
        }
    }
    for (CellList *side = tree->sides; side < tree->sides + 2; side++) {
        for (size_t at = side->count; at--;) {
            tree->rooms[side->items[at]].is_marked = false;
            side->count = side->items[at] == top ? at : side->count;
        }
    }
    return top;
}

// One try in 2^k may climb 2^k times as far. So loops of every scale are found, while the mean cost
// of a try grows only with the logarithm of the maze.
bool tree_propose(RootedTree *tree, Rng *rng, Cell room, Swap *swap) {
    enum { MOST_DOUBLINGS = 20 };
    const MazeGraph *graph = tree->graph;
    unsigned walls = graph->adjacent[room] & ~graph->passages[room];
    if (!context_expand(tree->context, 1) || !walls) {
        return false;
    }
    RoomDirection wall = graph_choose(graph, rng, walls);
    size_t most_climbed = (size_t)USUAL_CLIMB
                          << __builtin_ctzll(rng_next(rng) | UINT64_C(1) << MOST_DOUBLINGS);
    CellList *sides = tree->sides;
    sides[0].count = sides[1].count = 0;
    Cell top = find_common_ancestor(tree, room, graph_next(graph, room, wall), most_climbed);
    size_t length = sides[0].count + sides[1].count;
    if (!context_work(tree->context, length / 2) || top == NO_CELL) {
        return false;
    }
    size_t cut = rng_below(rng, (uint32_t)length), near = cut >= sides[0].count;
    *swap = (Swap){.near = sides[near].items,
                   .far = sides[!near].items,
                   .near_count = sides[near].count,
                   .far_count = sides[!near].count,
                   .cut = near ? cut - sides[0].count : cut,
                   .top = top,
                   .wall = near ? direction_reverse(wall) : wall};
    Cell closing = swap->near[swap->cut];
    return !tree->fixed || !(tree->fixed[closing] >> tree->rooms[closing].parent & 1);
}

// The solution came into the near side at its lowest room that is on it, and went up. Now it goes
// down from there, through the wall, and up the far side.
int32_t swap_steps(const RootedTree *tree, const Swap *swap) {
    if (!swap_moves_solution(tree, swap)) {
        return tree->steps;
    }
    int32_t steps = tree->steps + graph_steps(tree->graph, swap->wall);
    for (size_t at = 0; at < swap->near_count; at++) {
        TreeRoom room = tree->rooms[swap->near[at]];
        steps += (room.is_on_solution ? -1 : 1) * graph_steps(tree->graph, room.parent);
    }
    for (size_t at = 0; at < swap->far_count; at++) {
        steps += graph_steps(tree->graph, tree->rooms[swap->far[at]].parent);
    }
    return steps;
}

static void move_solution(RootedTree *tree, const Swap *swap) {
    tree->steps = swap_steps(tree, swap);
    bool is_above_entry = false;
    for (size_t at = 0; at < swap->near_count; at++) {
        TreeRoom *room = &tree->rooms[swap->near[at]];
        bool was_on_solution = room->is_on_solution;
        room->is_on_solution = !is_above_entry;
        is_above_entry |= was_on_solution;
    }
    for (size_t at = 0; at < swap->far_count; at++) {
        tree->rooms[swap->far[at]].is_on_solution = true;
    }
}

void tree_apply(RootedTree *tree, const Swap *swap) {
    if (swap_moves_solution(tree, swap)) {
        move_solution(tree, swap);
    }
    Cell closing = swap->near[swap->cut];
    graph_close(tree->graph, closing, tree->rooms[closing].parent);
    graph_open(tree->graph, swap->near[0], swap->wall);
    RoomDirection parent = swap->wall;
    for (size_t at = 0; at <= swap->cut; at++) {
        TreeRoom *room = &tree->rooms[swap->near[at]];
        RoomDirection next_parent = direction_reverse(room->parent);
        room->parent = parent;
        parent = next_parent;
    }
}
