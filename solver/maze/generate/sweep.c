#include "solver/maze/generate/sweep.h"

#include "solver/core/arena.h"

// Someone on the way into a room. A door on one level takes `pitch` steps, and a staircase one.
typedef struct {
    Cell room;
    uint8_t way_back, steps_left;
} Walker;

// Those who have walked equally far.
typedef struct {
    Walker *walkers;
    size_t count, capacity;
} Layer;

static bool make_room(Context *context, Layer *layer, size_t needed) {
    if (!layer->walkers || needed > layer->capacity) {
        Walker *walkers =
            arena_reserve(context, layer->walkers, &layer->capacity, needed, sizeof(Walker));
        if (!walkers) {
            return false;
        }
        layer->walkers = walkers;
    }
    return true;
}

static void send_walkers(const Rooms *rooms, unsigned ways, Cell room, Layer *next) {
    for (; ways; ways &= ways - 1) {
        RoomDirection way = ways_first(ways);
        next->walkers[next->count++] =
            (Walker){room + rooms->offsets[way], (uint8_t)(1U << way_reverse(way)),
                     (uint8_t)(way < WAY_NEXT ? rooms->pitch - 1 : 0)};
    }
}

bool sweep_rooms(Context *context, const Rooms *rooms, const uint8_t *passages, Cell source,
                 Cell target, Sweep *sweep) {
    *sweep = (Sweep){.ways_back = ARENA_NEW(context, uint8_t, (size_t)rooms->layout.size)};
    Layer layer = {0}, next = {0};
    if (!sweep->ways_back || !make_room(context, &layer, 1)) {
        return false;
    }
    layer.walkers[layer.count++] = (Walker){source, 1U << WAY_COUNT, 0};
    for (int32_t steps = 0; layer.count; steps++) {
        Cell reached_before = sweep->reached;
        if (!make_room(context, &next, layer.count * WAY_COUNT) ||
            !context_work(context, layer.count)) {
            return false;
        }
        for (size_t index = 0; index < layer.count; index++) {
            Walker walker = layer.walkers[index];
            if (walker.steps_left) {
                walker.steps_left--;
                next.walkers[next.count++] = walker;
            } else if (!sweep->ways_back[walker.room]) {
                sweep->ways_back[walker.room] = walker.way_back;
                sweep->reached++;
                sweep->nearer = walker.room == target ? reached_before : sweep->nearer;
                sweep->farthest = walker.room;
                sweep->farthest_steps = steps;
                send_walkers(rooms, passages[walker.room] & ~walker.way_back, walker.room, &next);
            }
        }
        Layer spent = {layer.walkers, 0, layer.capacity};
        layer = next;
        next = spent;
    }
    return true;
}
