// Mazes that give a number for each room, whose bits are its four walls.
#pragma once

#include "solver/grid/marks.h"
#include "solver/input/symbols.h"

// The walls that the bits 1, 2, 4 and 8 stand for, as in "NESW".
typedef struct {
    char string[5];
} WallOrder;

// In any letter case.
bool wall_order_parse(Text text, WallOrder *order);

// Names the hexadecimal digits and the numbers to 15.
extern const Terrain WALL_BITS_TERRAIN;

// From 0 to 15, or -1.
int wall_bits_of(Symbol symbol);

// A grid of one level, with a cell a room. `bits` has the value for each label in its `terrain`.
typedef struct {
    const MarkedGrid *marked;
    const int8_t *bits;
} Rooms;

// Fails where two neighbours disagree about the wall between them.
bool wall_bits_expand(Context *context, Rooms rooms, WallOrder order, MarkedGrid *marked);

// The order in which all neighbours agree and the most of the outer wall stands. It stays empty
// where there is none that builds half of that. False only at a limit.
bool wall_bits_find_order(Context *context, Rooms rooms, WallOrder *order);
