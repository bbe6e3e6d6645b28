// The random walk behind the two uniform algorithms.
#pragma once

#include "solver/maze/generate/algorithms/coins.h"
#include "solver/maze/generate/rooms.h"

// Exactly uniform among the room's ways, by tossing until one of them comes up.
static inline RoomDirection random_walk_way(const Rooms *rooms, Coins *coins, Cell room) {
    int count = rooms->layout.levels > 1 ? 3 : 2;
    unsigned way = 0;
    do {
        way = coins_toss(coins, count);
    } while (!(rooms->ways[room] >> way & 1));
    return (RoomDirection)way;
}
