// Where the rooms of a tiling lie, and which of them touch. Which rooms touch is decided in
// integers; only centres, which shape no puzzle, are floating point.
#pragma once

#include "solver/draw/scene.h"
#include "solver/maze/rooms/graph.h"

typedef enum { TILING_SQUARE, TILING_HEX, TILING_TRIANGLE, TILING_WEAVE, TILING_CIRCLE } Tiling;

// By Tiling, and ending in NULL.
extern const char *const TILING_NAMES[];

// As many as the largest grid holds.
enum { TILING_MOST_ROOMS = GRID_MAX_CELLS / 4 };

// A hexagon has these sides besides ROOM_EAST and ROOM_WEST. A triangle that points up has no
// ROOM_NORTH, and one that points down no ROOM_SOUTH.
enum { HEX_SOUTH_EAST = ROOM_SOUTH, HEX_NORTH_WEST, HEX_SOUTH_WEST, HEX_NORTH_EAST };

typedef struct {
    Tiling tiling;
    int width, height; // in rooms, except for a circle
    int rings;         // round the centre, which is ring 0
    Cell *ring_starts; // the first room of each ring, and then `count`
    Cell count;
} Geometry;

// Each refuses more than TILING_MOST_ROOMS.
bool geometry_of_rows(Context *context, Tiling tiling, int64_t width, int64_t height,
                      Geometry *geometry);
bool geometry_of_rings(Context *context, int rings, Geometry *geometry);

// All the rooms, adjacent where they share a side.
bool geometry_create_graph(Context *context, const Geometry *geometry, MazeGraph *graph);

static inline bool triangle_points_up(int row, int col) {
    return (row + col) % 2 == 0;
}

// In a tiling of rows: the directions in which a room has a side.
unsigned geometry_sides(const Geometry *geometry, int row, int col);

// A ring's rooms run clockwise from the top.
typedef struct {
    int ring;
    Cell index, count;
} RingPlace;

RingPlace geometry_ring_place(const Geometry *geometry, Cell room);

static inline Cell geometry_ring_size(const Geometry *geometry, int ring) {
    return geometry->ring_starts[ring + 1] - geometry->ring_starts[ring];
}

// The room of the next ring inwards that it touches.
static inline Cell geometry_inward(const Geometry *geometry, RingPlace place) {
    return geometry->ring_starts[place.ring - 1] +
           place.index / (place.count / geometry_ring_size(geometry, place.ring - 1));
}

// The unit is the distance between the centres of two neighbours, or the depth of a ring. The
// picture runs from (0, 0) at the top left to its extent.
PointF geometry_center(const Geometry *geometry, Cell room);
PointF geometry_extent(const Geometry *geometry);

// From one room's centre to the next along a row, and from one row to the next.
PointF tiling_spacing(Tiling tiling);

// The point of a circle that lies `turns` clockwise from the top.
PointF geometry_polar(const Geometry *geometry, double radius, double turns);
