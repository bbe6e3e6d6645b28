// A packed body is its head's cell, and for each other part two bits: the side of the part before
// on which it lies.
#include "tests/bench/snake/baselines.h"

#include "solver/core/hash.h"
#include "solver/snake/bounds/bounds.h"
#include "tests/bench/report.h"

#include <stdlib.h>

typedef unsigned __int128 Links;

static void *checked(void *memory) {
    if (!memory) {
        abort();
    }
    return memory;
}

static Links pack(const SnakePuzzle *puzzle) {
    Links links = 0;
    for (int part = puzzle->length - 1; part > 0; part--) {
        int side = snake_side_towards(&puzzle->grid, puzzle->body[part - 1], puzzle->body[part]);
        links = links << 2 | (Links)side;
    }
    return links;
}

// A bit for each side to which the head may go.
static unsigned open_sides(const SnakePuzzle *puzzle, Cell head, Links links) {
    const Grid *grid = &puzzle->grid;
    const int offsets[SNAKE_SIDES] = {1, grid->stride, -1, -grid->stride};
    unsigned sides = 0;
    for (int side = 0; side < SNAKE_SIDES; side++) {
        sides |= (unsigned)grid_is_open(grid, head + offsets[side]) << side;
    }
    for (int part = 1, from_head = 0; part < puzzle->length; part++, links >>= 2) {
        from_head += offsets[links & 3];
        for (int side = 0; side < SNAKE_SIDES; side++) {
            sides &= ~((unsigned)(from_head == offsets[side]) << side);
        }
    }
    return sides;
}

static Links after_step(const SnakePuzzle *puzzle, Links links, int side) {
    return (links << 2 | (Links)(side ^ 2)) & (((Links)1 << 2 * (puzzle->length - 1)) - 1);
}

typedef struct {
    Links links;
    Cell head; // 0, which is in the frame, for none
    int steps, estimate;
} Node;

typedef struct {
    Node *heap, *closed;
    size_t heap_count, heap_capacity, closed_count, closed_size;
} AStar;

// Of equals, the deeper first.
static bool is_before(const Node *one, const Node *other) {
    return one->estimate != other->estimate ? one->estimate < other->estimate
                                            : one->steps > other->steps;
}

static void push(AStar *search, Node node) {
    if (search->heap_count == search->heap_capacity) {
        search->heap_capacity = 2 * search->heap_capacity + 256;
        search->heap = checked(realloc(search->heap, search->heap_capacity * sizeof node));
    }
    size_t at = search->heap_count++;
    for (; at && is_before(&node, &search->heap[(at - 1) / 2]); at = (at - 1) / 2) {
        search->heap[at] = search->heap[(at - 1) / 2];
    }
    search->heap[at] = node;
}

static Node pop(AStar *search) {
    Node *heap = search->heap, first = heap[0], last = heap[--search->heap_count];
    size_t at = 0;
    for (size_t child = 1; child < search->heap_count; at = child, child = 2 * at + 1) {
        child += child + 1 < search->heap_count && is_before(&heap[child + 1], &heap[child]);
        if (!is_before(&heap[child], &last)) {
            break;
        }
        heap[at] = heap[child];
    }
    heap[at] = last;
    return first;
}

static Node *slot_for(Node *table, size_t size, const Node *node) {
    size_t at = hash_add(hash_add((uint64_t)node->head, (uint64_t)(node->links >> 64)),
                         (uint64_t)node->links);
    for (at &= size - 1; table[at].head; at = (at + 1) & (size - 1)) {
        if (table[at].head == node->head && table[at].links == node->links) {
            break;
        }
    }
    return &table[at];
}

// False where it was closed before.
static bool close_node(AStar *search, const Node *node) {
    if (2 * search->closed_count >= search->closed_size) {
        size_t size = search->closed_size ? 2 * search->closed_size : 512;
        Node *table = checked(calloc(size, sizeof *table));
        for (size_t at = 0; at < search->closed_size; at++) {
            if (search->closed[at].head) {
                *slot_for(table, size, &search->closed[at]) = search->closed[at];
            }
        }
        free(search->closed);
        search->closed = table;
        search->closed_size = size;
    }
    Node *slot = slot_for(search->closed, search->closed_size, node);
    if (slot->head) {
        return false;
    }
    *slot = *node;
    search->closed_count++;
    return true;
}

// 1 more than each cell's distance from the goal, and 0 where there is no way.
static int *distances_from_goal(const SnakePuzzle *puzzle) {
    const Grid *grid = &puzzle->grid;
    int *distances = checked(calloc((size_t)grid->size, sizeof *distances));
    Cell *queue = checked(malloc((size_t)grid->size * sizeof *queue));
    queue[0] = puzzle->goal;
    distances[puzzle->goal] = 1;
    for (Cell done = 0, count = 1; done < count; done++) {
        for (int side = 0; side < SNAKE_SIDES; side++) {
            Cell cell = queue[done] + snake_side_offset(grid, side);
            if (grid_is_open(grid, cell) && !distances[cell]) {
                distances[cell] = distances[queue[done]] + 1;
                queue[count++] = cell;
            }
        }
    }
    free(queue);
    return distances;
}

int body_astar_steps(const SnakePuzzle *puzzle, double most_seconds) {
    double deadline = bench_seconds() + most_seconds;
    int *distances = distances_from_goal(puzzle), result = BASELINE_NO_PATH;
    AStar search = {0};
    if (distances[puzzle->body[0]]) {
        push(&search, (Node){.links = pack(puzzle), .head = puzzle->body[0]});
    }
    while (search.heap_count && result == BASELINE_NO_PATH) {
        Node node = pop(&search);
        unsigned sides = close_node(&search, &node) ? open_sides(puzzle, node.head, node.links) : 0;
        for (; sides; sides &= sides - 1) {
            int side = __builtin_ctz(sides);
            Cell head = node.head + snake_side_offset(&puzzle->grid, side);
            push(&search, (Node){after_step(puzzle, node.links, side), head, node.steps + 1,
                                 node.steps + distances[head]});
        }
        if (node.head == puzzle->goal) {
            result = node.steps;
        } else if (search.closed_count % 4096 == 0 && bench_seconds() > deadline) {
            result = BASELINE_CUT_OFF;
        }
    }
    free(search.heap);
    free(search.closed);
    free(distances);
    return result;
}
