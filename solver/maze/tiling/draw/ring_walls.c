// The walls of a circle: an arc for each run along a ring, and a line for each run outwards.
#include "solver/maze/tiling/draw/walls.h"

static bool is_joined(const RoomMaze *maze, Cell one, Cell other) {
    return graph_direction_to(&maze->graph, maze->graph.passages[one], one, other) != NO_DIRECTION;
}

// On the circle of that radius, which has as many parts as the ring outside it has rooms, or for
// the outermost, the ring inside.
static bool has_arc(const RoomMaze *maze, int radius, Cell index, Cell count) {
    const Geometry *geometry = &maze->geometry;
    if (radius <= geometry->rings) {
        return !is_joined(maze, geometry->ring_starts[radius] + index,
                          geometry_inward(geometry, (RingPlace){radius, index, count}));
    }
    bool is_gap = false;
    for (int gap = 0; gap < maze->gap_count; gap++) {
        is_gap |= maze->gaps[gap] == geometry->ring_starts[geometry->rings] + index;
    }
    return !is_gap;
}

static void draw_arcs(Scene *scene, const RoomMaze *maze, int radius) {
    const Geometry *geometry = &maze->geometry;
    Cell count = geometry_ring_size(geometry, radius > geometry->rings ? radius - 1 : radius);
    Point center = tiling_point(geometry_polar(geometry, 0, 0));
    for (Cell first = 0, end = 0; first < count && !scene->failed; first = ++end) {
        while (end < count && has_arc(maze, radius, end, count) && scene_work(scene, 1)) {
            end++;
        }
        if (end > first) {
            double from = (double)first / count, to = (double)(end % count) / count;
            scene_move_to(scene, tiling_point(geometry_polar(geometry, radius, from)));
            scene_arc_to(scene, center, tiling_point(geometry_polar(geometry, radius, to)), true);
        }
    }
}

// Whether a wall runs outwards through that ring, `index` of `count` parts round from the top.
static bool has_spoke(const RoomMaze *maze, int ring, Cell index, Cell count) {
    const Geometry *geometry = &maze->geometry;
    if (ring < 1 || ring > geometry->rings) {
        return false;
    }
    Cell size = geometry_ring_size(geometry, ring), first = geometry->ring_starts[ring];
    Cell after = index * size / count;
    return index * size % count == 0 &&
           !is_joined(maze, first + after, first + (after ? after : size) - 1);
}

static void draw_spokes(Scene *scene, const RoomMaze *maze, int ring) {
    const Geometry *geometry = &maze->geometry;
    Cell count = geometry_ring_size(geometry, ring);
    for (Cell index = 0; index < count && scene_work(scene, 2); index++) {
        int end = ring;
        bool is_drawn = has_spoke(maze, ring - 1, index, count);
        while (!is_drawn && has_spoke(maze, end, index, count)) {
            end++;
        }
        if (end > ring) {
            double turns = (double)index / count;
            scene_move_to(scene, tiling_point(geometry_polar(geometry, ring, turns)));
            scene_point(scene, tiling_point(geometry_polar(geometry, end, turns)));
        }
    }
}

void ring_walls_draw(Scene *scene, const RoomMaze *maze) {
    for (int ring = 1; ring <= maze->geometry.rings; ring++) {
        draw_arcs(scene, maze, ring);
        draw_spokes(scene, maze, ring);
    }
    draw_arcs(scene, maze, maze->geometry.rings + 1);
}

PointF ring_walls_gap(const RoomMaze *maze, int index) {
    RingPlace place = geometry_ring_place(&maze->geometry, maze->gaps[index]);
    return geometry_polar(&maze->geometry, place.ring + 1, (place.index + 0.5) / place.count);
}
