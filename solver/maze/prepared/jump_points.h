// The first jump points from a cell (Harabor and Grastien, 2011), read from bitmaps that are made
// beforehand. Where walls run aslant, they are far fewer than the subgoals that the cell can see.
#pragma once

#include "solver/maze/prepared/packing.h"
#include "solver/maze/search/bitmaps.h"
#include "solver/maze/search/legs.h"

// Where a straight scan ends: at a wall, or where a wall beside it has just ended.
typedef struct {
    Bitmaps by_sense[2]; // for scans to the left or up, and for those to the right or down
    // By cell and diagonal, as in JPS+: the steps to the next cell whose scans find a jump point,
    // or else to the last open one; at most 255, and 0 where no step can be taken.
    uint8_t (*skips)[4];
} JumpStops;

bool jump_stops_build(Context *context, const Grid *grid, JumpStops *stops);
void jump_stops_pack(Packing *packing, const Grid *grid, JumpStops *stops);

typedef struct {
    int row, col;
    int diagonals, straights; // of the leg that leads there
} JumpPoint;

// Start from a zeroed one.
typedef struct {
    Place from;
    int runs[PLANAR_STEP_COUNT]; // by diagonal step: how many can be taken
    ARRAY(JumpPoint) points;
} JumpPoints;

// Scans along each diagonal from an open cell, and straight on from each cell of those.
bool jump_points_find(Context *context, const Grid *grid, const JumpStops *stops, Place from,
                      JumpPoints *jumps);

// Whether those scans have followed this leg, which ends at an open cell.
bool jump_points_pass(const JumpStops *stops, const JumpPoints *jumps, Leg leg);
