// Wilson's algorithm: from each room outside the tree, a random walk until it meets the tree,
// with its loops erased. Every spanning tree is equally likely.
#include "solver/core/arena.h"
#include "solver/maze/generate/algorithms/carve.h"
#include "solver/maze/generate/algorithms/random_walk.h"

enum { IN_TREE = WAY_COUNT };

bool carve_wilson(Context *context, const Rooms *rooms, Rng *rng) {
    // Only the last exit from each room is kept, which is what erases the loops.
    uint8_t *exits = ARENA_NEW(context, uint8_t, (size_t)rooms->layout.size);
    if (!exits) {
        return false;
    }
    exits[rooms_random(rooms, rng, 0)] = IN_TREE;
    Coins coins = coins_from(rng);
    for (Cell first = 0; first < rooms->layout.size; first++) {
        if (!rooms->ways[first]) {
            continue;
        }
        for (Cell room = first; exits[room] != IN_TREE;) {
            RoomDirection way = random_walk_way(rooms, &coins, room);
            exits[room] = (uint8_t)way;
            room += rooms->offsets[way];
            if (!context_expand(context, 1)) {
                return false;
            }
        }
        for (Cell room = first; exits[room] != IN_TREE;) {
            RoomDirection way = exits[room];
            exits[room] = IN_TREE;
            room = rooms_open(rooms, room, way);
        }
    }
    return true;
}
