// Each node is a byte that holds its exits. They index a table of its children, which go into the
// queue by one vector addition, so the loop has no branch that a maze could make hard to predict.
//
// Most mazes are built of rooms: a wall stands at every second cell of every second row. The cells
// between those are doors, which lead only straight on. There the nodes are the rooms alone, a
// quarter of the cells, and each edge is two steps.
#include "solver/maze/search/packed_bfs.h"

#include "solver/maze/search/estimate.h"
#include "solver/maze/steps.h"

// Direction d is Step 2d. An expanded node has no exits left, and holds the direction that led to
// it.
enum { DIRECTIONS = 4, NODE_EXITS = 0x0f, ARRIVAL_SHIFT = 4, NODE_SOURCE = 0x40, NODE_GOAL = 0x80 };
enum { BATCH_SIZE = 1024, NO_NODE = -1 };

// A queued item is a node times 4, plus the direction that leads to it.
typedef int32_t Children __attribute__((vector_size(DIRECTIONS * sizeof(int32_t))));

typedef struct {
    const Grid *grid;
    int pitch;     // cells from a node to the next: 1, or 2 for rooms
    int top, left; // the first node's row and column
    int rows, cols;
    uint8_t *nodes; // framed as a Grid is
    int offsets[DIRECTIONS];
    // By exits times 4 plus the direction of arrival, which is not gone back along.
    Children children[(NODE_EXITS + 1) * DIRECTIONS];
    uint8_t child_counts[(NODE_EXITS + 1) * DIRECTIONS];
} Lattice;

static bool has_pillars(const Grid *grid, int top, int left) {
    for (int row = 1 - top; row < grid->rows; row += 2) {
        const uint8_t *walls = grid->walls + grid_cell(grid, row, 1 - left);
        uint8_t all = 1;
        for (size_t at = 0, count = (size_t)(grid->cols + left) / 2; at < count; at++) {
            all &= walls[2 * at];
        }
        if (!all) {
            return false;
        }
    }
    return true;
}

static void find_rooms(Lattice *lattice) {
    const Grid *grid = lattice->grid;
    lattice->pitch = 1;
    for (int parities = 3; parities >= 0 && lattice->pitch == 1; parities--) {
        if (has_pillars(grid, parities / 2, parities % 2)) {
            lattice->pitch = 2;
            lattice->top = parities / 2;
            lattice->left = parities % 2;
        }
    }
    lattice->rows = (grid->rows - lattice->top + lattice->pitch - 1) / lattice->pitch;
    lattice->cols = (grid->cols - lattice->left + lattice->pitch - 1) / lattice->pitch;
}

static void list_children(Lattice *lattice) {
    for (int direction = 0; direction < DIRECTIONS; direction++) {
        Step step = (Step)(2 * direction);
        lattice->offsets[direction] = step_rows(step) * (lattice->cols + 1) + step_cols(step);
    }
    for (int index = 0; index < (NODE_EXITS + 1) * DIRECTIONS; index++) {
        int onward = index / DIRECTIONS & ~(1 << (index % DIRECTIONS ^ 2));
        for (; onward; onward &= onward - 1) {
            int direction = __builtin_ctz((unsigned)onward);
            lattice->children[index][lattice->child_counts[index]++] =
                lattice->offsets[direction] * DIRECTIONS + direction;
        }
    }
}

static inline void pack_row(uint8_t *restrict nodes, size_t count, const uint8_t *restrict walls,
                            ptrdiff_t stride, size_t pitch) {
    for (size_t node = 0; node < count; node++) {
        const uint8_t *at = walls + node * pitch;
        uint8_t shut = at[1] | at[stride] << 1 | at[-1] << 2 | at[-stride] << 3;
        nodes[node] = (shut ^ NODE_EXITS) & (uint8_t)(at[0] - 1);
    }
}

static int32_t node_at(const Lattice *lattice, int row, int col) {
    return (row + 1) * (lattice->cols + 1) + col + 1;
}

static bool pack(Context *context, Lattice *lattice) {
    const Grid *grid = lattice->grid;
    size_t count = (size_t)lattice->cols;
    lattice->nodes =
        ARENA_RESIZE(context, uint8_t, NULL, (size_t)node_at(lattice, lattice->rows + 1, 0));
    for (int row = 0; lattice->nodes && row < lattice->rows; row++) {
        uint8_t *nodes = lattice->nodes + node_at(lattice, row, 0);
        const uint8_t *walls =
            grid->walls + grid_cell(grid, lattice->top + row * lattice->pitch, lattice->left);
        if (lattice->pitch == 1) {
            pack_row(nodes, count, walls, grid->stride, 1);
        } else {
            pack_row(nodes, count, walls, grid->stride, 2);
        }
        if (!context_work(context, 1 + count / 64)) {
            return false;
        }
    }
    return lattice->nodes != NULL;
}

// The node on a cell, where that is an open room.
static int32_t node_of(const Lattice *lattice, Cell cell) {
    if (!grid_is_open(lattice->grid, cell)) {
        return NO_NODE;
    }
    Place place = grid_place(lattice->grid, cell);
    int row = place.row - lattice->top, col = place.col - lattice->left, pitch = lattice->pitch;
    return row % pitch || col % pitch ? NO_NODE : node_at(lattice, row / pitch, col / pitch);
}

// The rooms where a way to or from a cell begins: the cell itself, or those on each side of a door.
typedef struct {
    int32_t nodes[DIRECTIONS]; // by the direction from the cell, or NO_NODE
    bool is_door;
} Access;

static Access access_of(const Lattice *lattice, Cell cell) {
    Access access = {.is_door = node_of(lattice, cell) == NO_NODE};
    for (int direction = 0; direction < DIRECTIONS; direction++) {
        int offset = access.is_door * grid_offset(lattice->grid, (Step)(2 * direction));
        access.nodes[direction] = node_of(lattice, cell + offset);
    }
    return access;
}

// Expands up to `most` items from `*head` on. Returns a goal's node where it meets one.
static int32_t expand_batch(const Lattice *lattice, CellList *queue, size_t *head, size_t most,
                            uint64_t *expanded) {
    uint8_t *nodes = lattice->nodes;
    int32_t *next = queue->items + *head, *end = queue->items + queue->count, goal = NO_NODE;
    size_t fresh = 0;
    for (const int32_t *last = next + most; next < end && next < last; next++) {
        uint32_t item = (uint32_t)*next, direction = item % DIRECTIONS;
        uint32_t node = nodes[item / DIRECTIONS], exits = node & NODE_EXITS;
        uint32_t is_fresh = exits != 0, index = exits * DIRECTIONS + direction;
        nodes[item / DIRECTIONS] =
            (uint8_t)(node - exits + (direction << ARRIVAL_SHIFT & -is_fresh));
        fresh += is_fresh;
        if (node & NODE_GOAL) {
            goal = (int32_t)(item / DIRECTIONS);
            break;
        }
        Children children = lattice->children[index] + (int32_t)(item - direction);
        memcpy(end, &children, sizeof children);
        end += lattice->child_counts[index];
    }
    *head = (size_t)(next - queue->items);
    queue->count = (size_t)(end - queue->items);
    *expanded = fresh;
    return goal;
}

// A source has no way back to leave out, so it is expanded here. It may be a goal itself.
static bool queue_sources(Context *context, const Lattice *lattice, Access from, CellList *queue,
                          int32_t *goal) {
    for (int side = 0; side < DIRECTIONS; side++) {
        int32_t source = from.nodes[side];
        if (source == NO_NODE) {
            continue;
        }
        uint8_t node = lattice->nodes[source];
        *goal = node & NODE_GOAL ? source : *goal;
        lattice->nodes[source] = NODE_SOURCE;
        for (unsigned exits = node & NODE_EXITS; exits; exits &= exits - 1) {
            int direction = __builtin_ctz(exits);
            if (!cell_list_push(context, queue,
                                (source + lattice->offsets[direction]) * DIRECTIONS + direction)) {
                return false;
            }
        }
    }
    return true;
}

static int32_t find_goal(Context *context, const Lattice *lattice, Access from) {
    CellList queue = {0};
    int32_t goal = NO_NODE;
    bool is_going = queue_sources(context, lattice, from, &queue, &goal);
    for (size_t head = 0; is_going && goal == NO_NODE && head < queue.count;) {
        if (head >= queue.count / 2) {
            queue.count -= head;
            memmove(queue.items, queue.items + head, queue.count * sizeof *queue.items);
            head = 0;
        }
        uint64_t expanded = 0, nodes_left = context->node_limit - context->nodes;
        size_t most = nodes_left < BATCH_SIZE ? nodes_left + 1 : BATCH_SIZE;
        is_going = cell_list_reserve(context, &queue, most * DIRECTIONS);
        goal = is_going ? expand_batch(lattice, &queue, &head, most, &expanded) : NO_NODE;
        is_going = is_going && context_expand(context, expanded);
    }
    arena_free(context, queue.items);
    return is_going ? goal : NO_NODE;
}

static int side_of(Access access, int32_t node) {
    int side = 0;
    while (side + 1 < DIRECTIONS && access.nodes[side] != node) {
        side++;
    }
    return side;
}

static bool trace(Context *context, const Lattice *lattice, Access from, Access to, int32_t node,
                  Steps *steps) {
    if (to.is_door && !steps_push(context, steps, step_reverse((Step)(2 * side_of(to, node))))) {
        return false;
    }
    const uint8_t *nodes = lattice->nodes;
    size_t pitch = (size_t)lattice->pitch;
    while (!(nodes[node] & NODE_SOURCE)) {
        uint8_t *room = steps_extend(context, steps, BATCH_SIZE + 1), *end = room;
        if (!room) {
            return false;
        }
        for (; end < room + BATCH_SIZE && !(nodes[node] & NODE_SOURCE); end += pitch) {
            int direction = nodes[node] >> ARRIVAL_SHIFT & (DIRECTIONS - 1);
            node -= lattice->offsets[direction];
            end[0] = end[1] = (uint8_t)(2 * direction);
        }
        steps->count = (size_t)(end - steps->items);
    }
    if (from.is_door && !steps_push(context, steps, (Step)(2 * side_of(from, node)))) {
        return false;
    }
    steps_reverse_order(steps);
    return true;
}

bool packed_bfs_suits(const Search *search) {
    enum { SMALLEST_GRID = 1024, CELLS_PER_SEARCHED_CELL = 64 };
    const Maze *maze = search->maze;
    double distance = estimate_from_start(maze) / maze->least_cost;
    return !maze->diagonal && maze->grid.levels == 1 && maze->goal_count == 1 && !search->visited &&
           maze->grid.size >= SMALLEST_GRID &&
           distance * distance * CELLS_PER_SEARCHED_CELL >= maze->grid.size;
}

Cell packed_bfs(Search *search) {
    Context *context = search->context;
    const Maze *maze = search->maze;
    Lattice lattice = {.grid = &maze->grid};
    find_rooms(&lattice);
    list_children(&lattice);
    bool is_found = false;
    if (pack(context, &lattice)) {
        Access from = access_of(&lattice, maze->start), to = access_of(&lattice, maze->goals[0]);
        for (int side = 0; side < DIRECTIONS; side++) {
            if (to.nodes[side] != NO_NODE) {
                lattice.nodes[to.nodes[side]] |= NODE_GOAL;
            }
        }
        int32_t goal = find_goal(context, &lattice, from);
        is_found = goal != NO_NODE && trace(context, &lattice, from, to, goal, &search->steps);
    }
    arena_free(context, lattice.nodes);
    return is_found ? maze->goals[0] : NO_CELL;
}
