// One level in four directions, packed as a byte of exits a node.
//
// Most mazes are built of rooms: a wall stands at every second cell of every second row. The cells
// between those are passages, which lead only straight on. There the nodes are the rooms alone, a
// quarter of the cells, and each edge is two steps. In any other grid, each cell is a node.
#pragma once

#include "solver/grid/grid.h"

// Direction d is Step 2d, and bit d of a node is set where it has that exit.
enum { DIRECTIONS = 4, NODE_EXITS = 0x0f, NO_NODE = -1 };

typedef struct {
    const Grid *grid;
    int pitch;     // cells from a node to the next: 1, or 2 for rooms
    int top, left; // the first node's row and column
    int rows, cols;
    uint8_t *nodes; // framed as a Grid is; give it to arena_free
    int offsets[DIRECTIONS];
} Lattice;

bool lattice_create(Context *context, const Grid *grid, Lattice *lattice);

// The nodes where a path from a cell begins: its own, or those on each side of a passage.
typedef struct {
    int32_t nodes[DIRECTIONS]; // by the direction from the cell, or NO_NODE
    bool is_passage;
} EndNodes;

EndNodes lattice_end_nodes(const Lattice *lattice, Cell cell);
