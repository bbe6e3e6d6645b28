// The algorithm of Aldous and of Broder: one random walk, which opens the door by which it first
// enters each room. Every spanning tree is equally likely, but the walk must cover every room.
#include "solver/maze/generate/algorithms/carve.h"
#include "solver/maze/generate/algorithms/random_walk.h"

enum { STEPS_A_POLL = 64 };

bool carve_aldous_broder(Context *context, const Rooms *rooms, Rng *rng) {
    Cell room = rooms_random(rooms, rng, 0), left = rooms->count - 1;
    Coins coins = coins_from(rng);
    while (left) {
        int steps = 0;
        for (; steps < STEPS_A_POLL && left; steps++) {
            RoomDirection way = random_walk_way(rooms, &coins, room);
            Cell next = room + rooms->offsets[way];
            if (!rooms->doors[next]) {
                rooms_open(rooms, room, way);
                left--;
            }
            room = next;
        }
        if (!context_expand(context, (uint64_t)steps)) {
            return false;
        }
    }
    return true;
}
