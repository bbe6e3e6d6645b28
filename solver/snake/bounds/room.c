// The room is the head's cell and the free cells that it can reach. A route stays in it and repeats
// no cell until the first of three things happens:
//
//  1. It reaches the goal.
//  2. It enters a cell of the body, which needs a simple path long enough for that to come free.
//  3. It returns to a cell, which needs a cycle of `gap` cells or more.
//
// A cycle lies within one biconnected block, and a simple path crosses just the blocks between its
// ends. Both alternate in colour, so a block's count of each colour bounds their length in it.
// The floor is the cheapest of the events that these counts leave possible.
#include "solver/snake/bounds/room.h"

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
    int cheapest;
} Room;

static int lesser(int one, int other) {
    return one < other ? one : other;
}

// Stops early past `most` cells.
static bool flood(SnakePosition *position, size_t most) {
    snake_forget_visits(position);
    if (!snake_visit(position, (SnakeVisit){.cell = snake_part(position, 0)})) {
        return false;
    }
    for (size_t done = 0; done < position->visit_count && position->visit_count <= most; done++) {
        SnakeVisit from = position->visits[done];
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

static void consider_cycle_at(Room *room, int32_t vertex) {
    const SnakePosition *position = room->position;
    SnakeVisit visit = position->visits[vertex];
    room->cheapest =
        lesser(room->cheapest, visit.step + position->gap + snake_distance(position, visit.cell));
}

// The block is `entrance`, and the pending vertices from `first` on.
static void close_block(Room *room, int32_t entrance, int32_t first) {
    const SnakeVisit *visits = room->position->visits;
    int colour = visits[entrance].step & 1, alike = 1, unlike = 0;
    int32_t start = room->pending_count;
    do {
        bool is_alike = (visits[room->pending[--start]].step & 1) == colour;
        alike += is_alike;
        unlike += !is_alike;
    } while (room->pending[start] != first);

    int longest_cycle = 2 * lesser(alike, unlike);
    bool can_turn = longest_cycle >= room->position->gap;
    for (int32_t at = start; at < room->pending_count; at++) {
        int32_t vertex = room->pending[at];
        bool is_alike = (visits[vertex].step & 1) == colour;
        room->vertices[vertex].entrance = entrance;
        room->vertices[vertex].longest =
            is_alike ? 2 * lesser(alike - 1, unlike) : longest_cycle - 1;
        if (can_turn) {
            consider_cycle_at(room, vertex);
        }
    }
    if (can_turn) {
        consider_cycle_at(room, entrance);
    }
    room->pending_count = start;
}

static void discover(Room *room, int32_t vertex, int32_t parent) {
    room->by_order[room->found_count++] = vertex;
    room->pending[room->pending_count++] = vertex;
    room->vertices[vertex] =
        (Vertex){.parent = parent, .order = room->found_count, .low = room->found_count};
}

// Goes down to a new neighbour, or else back up, and returns the vertex that it comes to.
static int32_t walk_on(Room *room, int32_t at) {
    const SnakePosition *position = room->position;
    Vertex *vertex = &room->vertices[at];
    while (vertex->next_side < SNAKE_SIDES) {
        Cell cell = position->visits[at].cell + position->offsets[vertex->next_side++];
        int32_t beside = position->visit_of[cell] - 1;
        if (beside >= 0 && !room->vertices[beside].order) {
            discover(room, beside, at);
            return beside;
        }
        if (beside >= 0) {
            vertex->low = lesser(vertex->low, room->vertices[beside].order);
        }
    }
    if (vertex->parent >= 0) {
        Vertex *parent = &room->vertices[vertex->parent];
        parent->low = lesser(parent->low, vertex->low);
        if (vertex->low >= parent->order) {
            close_block(room, vertex->parent, at);
        }
    }
    return vertex->parent;
}

static void consider_body_beside(Room *room, int32_t vertex) {
    const SnakePosition *position = room->position;
    SnakeVisit visit = position->visits[vertex];
    for (int side = 0; side < SNAKE_SIDES; side++) {
        Cell cell = visit.cell + position->offsets[side];
        int release = snake_release(position, cell);
        bool is_body = release > 0 && release < position->gap; // a return to the head is a cycle
        if (is_body && release <= room->vertices[vertex].longest + 1) {
            int step = release > visit.step ? release : visit.step + 1;
            room->cheapest = lesser(room->cheapest, step + snake_distance(position, cell));
        }
    }
}

static bool weigh(Room *room) {
    SnakePosition *position = room->position;
    discover(room, 0, -1);
    for (int32_t at = 0; at >= 0; at = walk_on(room, at)) {
        if (!snake_work(position, 1)) {
            return false;
        }
    }
    // An entrance is found before the rest of its block, so its own sum is ready.
    for (int32_t order = 1; order < room->found_count; order++) {
        Vertex *vertex = &room->vertices[room->by_order[order]];
        vertex->longest += room->vertices[vertex->entrance].longest;
        consider_body_beside(room, room->by_order[order]);
        if (!snake_work(position, 1)) {
            return false;
        }
    }
    return true;
}

bool snake_room_floor(SnakePosition *position, size_t most, int *floor) {
    if (!flood(position, most)) {
        return false;
    }
    size_t count = position->visit_count;
    if (count > most) {
        return true;
    }
    Context *context = position->context;
    ArenaMark mark = arena_mark(context);
    const SnakeVisit *goal = snake_visit_at(position, position->goal);
    Room room = {.position = position, .cheapest = goal ? goal->step : SNAKE_NEVER};
    room.vertices = ARENA_NEW(context, Vertex, count);
    room.by_order = ARENA_NEW(context, int32_t, count);
    room.pending = ARENA_NEW(context, int32_t, count);
    bool weighed = room.vertices && room.by_order && room.pending && weigh(&room);
    arena_release(context, mark);
    if (weighed && room.cheapest > *floor) {
        *floor = room.cheapest;
    }
    return weighed;
}
