#include "solver/maze/generate/ends.h"

#include "solver/core/arena.h"
#include "solver/maze/rooms/bfs.h"

bool ends_move_apart(Context *context, const MazeGraph *graph, const uint8_t *passages, Cell *start,
                     Cell *goal) {
    Cell one = *start, other = one;
    for (int32_t steps = -1;;) {
        ArenaMark mark = arena_mark(context);
        RoomSearch search;
        if (!search_rooms(context, graph, passages, other, NO_CELL, &search)) {
            return false;
        }
        arena_release(context, mark);
        if (search.farthest_steps == steps) {
            break;
        }
        steps = search.farthest_steps;
        one = other;
        other = search.farthest;
    }
    *start = one < other ? one : other;
    *goal = one < other ? other : one;
    return true;
}

static Cell random_room(const MazeGraph *graph, Rng *rng) {
    int level = (int)rng_below(rng, (uint32_t)graph->shape.levels);
    return graph_random_room(graph, rng, level);
}

void ends_choose_random(const MazeGraph *graph, Rng *rng, Cell *start, Cell *goal) {
    *start = random_room(graph, rng);
    do {
        *goal = random_room(graph, rng);
    } while (*goal == *start);
}

// Reservoir sampling.
Cell ends_choose_in_range(const MazeGraph *graph, Rng *rng, const int32_t *distances, int stride,
                          Range steps, Cell fallback) {
    Cell goal = fallback;
    uint32_t count = 0;
    for (Cell room = 0; room < graph->shape.size; room++) {
        if (distances[room] && steps_first_in_range(distances[room], stride, steps) <= steps.most &&
            !rng_below(rng, ++count)) {
            goal = room;
        }
    }
    return goal;
}
