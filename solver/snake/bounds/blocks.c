// The region is the head's cell and the free cells that it can reach. A path stays in the region,
// and repeats no cell, until the first of these events. Each gives a least length for the path:
//
//  1. It reaches the goal: the goal's distance within the region.
//  2. It enters a cell of the body: the step at which that comes free, plus its distance from the
//     goal. This needs a simple path in the region that is long enough to use up the wait.
//  3. It returns to a cell: the distance to that cell, plus `gap`, plus its distance from the goal.
//     This needs a cycle of at least `gap` cells.
//
// A cycle lies within one biconnected block, and a simple path crosses just the blocks between its
// ends. Both alternate in chessboard colour, so a block's count of each colour bounds their length
// in it, which rules some events out. Every path has a first event, so the least length among those
// that remain is a lower bound. Where none remains, there is no path.
#include "solver/snake/bounds/blocks.h"

#include "solver/core/arena.h"

// One for each visit. The search for blocks is Hopcroft and Tarjan's.
typedef struct {
    int32_t parent, order, low;
    int32_t entrance; // the cell by which the head enters this one's block
    int32_t longest;  // no simple path to here is longer: from the entrance, and later the head
    uint8_t next_side;
} Vertex;

typedef struct {
    SnakePosition *position;
    Vertex *vertices;
    int32_t *by_order;
    int32_t *pending; // found, but not yet in a block
    int32_t found_count, pending_count;
    int least_bound;
} BlockSearch;

static int lesser(int one, int other) {
    return one < other ? one : other;
}

// Stops early past `most` cells.
static bool flood_region(SnakePosition *position, size_t most) {
    snake_forget_visits(position);
    if (!snake_visit(position, (SnakeVisit){.cell = snake_part(position, 0)})) {
        return false;
    }
    for (size_t done = 0; done < position->visits.count && position->visits.count <= most; done++) {
        SnakeVisit from = position->visits.items[done];
        for (int side = 0; side < SNAKE_SIDES; side++) {
            SnakeVisit to = {.cell = from.cell + position->offsets[side], .step = from.step + 1};
            bool is_new = snake_is_free(position, to.cell) && !position->visit_of[to.cell];
            if (is_new && !snake_visit(position, to)) {
                return false;
            }
        }
        if (!snake_work(position, 1)) {
            return false;
        }
    }
    return true;
}

static void consider_cycle_at(BlockSearch *search, int32_t vertex) {
    const SnakePosition *position = search->position;
    SnakeVisit visit = position->visits.items[vertex];
    search->least_bound = lesser(search->least_bound,
                                 visit.step + position->gap + snake_distance(position, visit.cell));
}

// The block is `entrance`, and the pending vertices from `first` on.
static void close_block(BlockSearch *search, int32_t entrance, int32_t first) {
    const SnakeVisit *visits = search->position->visits.items;
    int colour = visits[entrance].step & 1, alike = 1, unlike = 0;
    int32_t start = search->pending_count;
    do {
        bool is_alike = (visits[search->pending[--start]].step & 1) == colour;
        alike += is_alike;
        unlike += !is_alike;
    } while (search->pending[start] != first);

    int longest_cycle = 2 * lesser(alike, unlike);
    bool can_turn = longest_cycle >= search->position->gap;
    for (int32_t at = start; at < search->pending_count; at++) {
        int32_t vertex = search->pending[at];
        bool is_alike = (visits[vertex].step & 1) == colour;
        search->vertices[vertex].entrance = entrance;
        // Colours alternate: 2k steps need k more cells of each, and 2k - 1 steps k of each in all.
        search->vertices[vertex].longest =
            is_alike ? 2 * lesser(alike - 1, unlike) : longest_cycle - 1;
        if (can_turn) {
            consider_cycle_at(search, vertex);
        }
    }
    if (can_turn) {
        consider_cycle_at(search, entrance);
    }
    search->pending_count = start;
}

static void discover(BlockSearch *search, int32_t vertex, int32_t parent) {
    search->by_order[search->found_count++] = vertex;
    search->pending[search->pending_count++] = vertex;
    search->vertices[vertex] =
        (Vertex){.parent = parent, .order = search->found_count, .low = search->found_count};
}

// Goes down to a new neighbour, or else back up, and returns the vertex that it comes to.
static int32_t dfs_step(BlockSearch *search, int32_t at) {
    const SnakePosition *position = search->position;
    Vertex *vertex = &search->vertices[at];
    while (vertex->next_side < SNAKE_SIDES) {
        Cell cell = position->visits.items[at].cell + position->offsets[vertex->next_side++];
        int32_t beside = position->visit_of[cell] - 1;
        if (beside >= 0 && !search->vertices[beside].order) {
            discover(search, beside, at);
            return beside;
        }
        if (beside >= 0) {
            vertex->low = lesser(vertex->low, search->vertices[beside].order);
        }
    }
    if (vertex->parent >= 0) {
        Vertex *parent = &search->vertices[vertex->parent];
        parent->low = lesser(parent->low, vertex->low);
        if (vertex->low >= parent->order) {
            close_block(search, vertex->parent, at);
        }
    }
    return vertex->parent;
}

static void consider_body_beside(BlockSearch *search, int32_t vertex) {
    const SnakePosition *position = search->position;
    SnakeVisit visit = position->visits.items[vertex];
    for (int side = 0; side < SNAKE_SIDES; side++) {
        Cell cell = visit.cell + position->offsets[side];
        int release = snake_release(position, cell);
        bool is_body = release > 0 && release < position->gap; // a return to the head is a cycle
        if (is_body && release <= search->vertices[vertex].longest + 1) {
            int step = release > visit.step ? release : visit.step + 1;
            search->least_bound =
                lesser(search->least_bound, step + snake_distance(position, cell));
        }
    }
}

static bool analyse_blocks(BlockSearch *search) {
    SnakePosition *position = search->position;
    discover(search, 0, -1);
    for (int32_t at = 0; at >= 0; at = dfs_step(search, at)) {
        if (!snake_work(position, 1)) {
            return false;
        }
    }
    // An entrance is found before the rest of its block, so its own sum is ready.
    for (int32_t order = 1; order < search->found_count; order++) {
        Vertex *vertex = &search->vertices[search->by_order[order]];
        vertex->longest += search->vertices[vertex->entrance].longest;
        consider_body_beside(search, search->by_order[order]);
        if (!snake_work(position, 1)) {
            return false;
        }
    }
    return true;
}

bool snake_block_bound(SnakePosition *position, size_t most, int *lower_bound) {
    if (!flood_region(position, most)) {
        return false;
    }
    size_t count = position->visits.count;
    if (count > most) {
        return true;
    }
    Context *context = position->context;
    ArenaMark mark = arena_mark(context);
    const SnakeVisit *goal = snake_visit_at(position, position->goal);
    BlockSearch search = {.position = position, .least_bound = goal ? goal->step : SNAKE_NEVER};
    search.vertices = ARENA_NEW(context, Vertex, count);
    search.by_order = ARENA_NEW(context, int32_t, count);
    search.pending = ARENA_NEW(context, int32_t, count);
    bool analysed = search.vertices && search.by_order && search.pending && analyse_blocks(&search);
    arena_release(context, mark);
    if (analysed && search.least_bound > *lower_bound) {
        *lower_bound = search.least_bound;
    }
    return analysed;
}
