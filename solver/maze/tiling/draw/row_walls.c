// The walls of hexagons, triangles and weaves.
#include "solver/maze/tiling/draw/walls.h"

// The corners of a tiling of rows lie on a lattice. Its edges are the walls, each recorded at both
// ends by a direction, so that they can be followed into long lines.
typedef struct {
    int x, y;
} Corner;

typedef struct {
    const RoomMaze *maze;
    int cols, rows;
    const Corner *steps; // by direction, with opposites differing in the lowest bit
    uint8_t *edges;      // a set of directions for each corner
} Lattice;

static const Corner SQUARE_STEPS[DIRECTION_COUNT] = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};
static const Corner TRIANGLE_STEPS[DIRECTION_COUNT] = {{2, 0},   {-2, 0}, {1, 1},
                                                       {-1, -1}, {-1, 1}, {1, -1}};

typedef struct {
    Corner from;
    RoomDirection direction;
} Edge;

// By the side's direction, from the top left of the room's box.
static const Edge HEX_SIDES[] = {{{2, 0}, 2}, {{0, 0}, 2}, {{1, 1}, 0},
                                 {{0, 0}, 0}, {{0, 1}, 0}, {{1, 0}, 0}};
static const Edge UP_SIDES[] = {{{1, 0}, 2}, {{1, 0}, 4}, {{0, 1}, 0}, {{0, 0}, 0}};
static const Edge DOWN_SIDES[] = {{{2, 0}, 4}, {{0, 0}, 2}, {{0, 0}, 0}, {{0, 0}, 0}};
static const Edge WEAVE_SIDES[] = {{{1, 0}, 2}, {{0, 0}, 2}, {{0, 1}, 0}, {{0, 0}, 0}};

static Lattice lattice_of(const RoomMaze *maze) {
    int width = maze->geometry.width, height = maze->geometry.height;
    switch (maze->geometry.tiling) {
    case TILING_HEX:
        return (Lattice){maze, 2 * width + 2, height + 1, SQUARE_STEPS, NULL};
    case TILING_TRIANGLE:
        return (Lattice){maze, width + 2, height + 1, TRIANGLE_STEPS, NULL};
    default:
        return (Lattice){maze, 2 * width, 2 * height, SQUARE_STEPS, NULL};
    }
}

static Edge side_of(const Geometry *geometry, int row, int col, RoomDirection side) {
    Corner box = {2 * col, 2 * row};
    const Edge *sides = WEAVE_SIDES;
    if (geometry->tiling == TILING_HEX) {
        box = (Corner){2 * col + row % 2, row};
        sides = HEX_SIDES;
    } else if (geometry->tiling == TILING_TRIANGLE) {
        box = (Corner){col, row};
        sides = triangle_points_up(row, col) ? UP_SIDES : DOWN_SIDES;
    }
    return (Edge){{box.x + sides[side].from.x, box.y + sides[side].from.y}, sides[side].direction};
}

static double weave_line(int index) {
    int room = index / 2;
    return room + (index % 2 ? 1 - WEAVE_INSET : WEAVE_INSET);
}

static PointF point_of(const Lattice *lattice, Corner corner) {
    Tiling tiling = lattice->maze->geometry.tiling;
    PointF spacing = tiling_spacing(tiling);
    if (tiling == TILING_HEX) {
        double dip = (corner.x + corner.y) % 2 ? 0 : spacing.y / 3;
        return (PointF){corner.x * spacing.x / 2, corner.y * spacing.y + dip};
    }
    return tiling == TILING_TRIANGLE ? (PointF){corner.x * spacing.x, corner.y * spacing.y}
                                     : (PointF){weave_line(corner.x), weave_line(corner.y)};
}

static Corner corner_after(const Lattice *lattice, Corner corner, RoomDirection direction) {
    return (Corner){corner.x + lattice->steps[direction].x, corner.y + lattice->steps[direction].y};
}

static uint8_t *edges_at(const Lattice *lattice, Corner corner) {
    return lattice->edges + (size_t)corner.y * (size_t)lattice->cols + (size_t)corner.x;
}

static void add_edge(const Lattice *lattice, Corner from, RoomDirection direction) {
    Corner to = corner_after(lattice, from, direction);
    if (to.x >= 0 && to.x < lattice->cols && to.y >= 0 && to.y < lattice->rows) {
        *edges_at(lattice, from) |= 1U << direction;
        *edges_at(lattice, to) |= 1U << direction_reverse(direction);
    }
}

// The first gap faces up or left where it can, and the second down or right. A hexagon has no
// level side, so there left and right come first.
static RoomDirection gap_side(const RoomMaze *maze, int index) {
    static const RoomDirection usual[DIRECTION_COUNT] = {ROOM_NORTH, ROOM_WEST, ROOM_EAST,
                                                         ROOM_SOUTH};
    static const RoomDirection hex[] = {ROOM_WEST,
                                        (RoomDirection)HEX_NORTH_WEST,
                                        (RoomDirection)HEX_NORTH_EAST,
                                        (RoomDirection)HEX_SOUTH_WEST,
                                        (RoomDirection)HEX_SOUTH_EAST,
                                        ROOM_EAST};
    const RoomDirection *order = maze->geometry.tiling == TILING_HEX ? hex : usual;
    unsigned outer = tiling_outer_sides(maze, maze->gaps[index]);
    while (!(outer >> (*order ^ (unsigned)index) & 1)) {
        order++;
    }
    return *order ^ (unsigned)index;
}

PointF row_walls_gap(const RoomMaze *maze, int index) {
    const Geometry *geometry = &maze->geometry;
    Cell room = maze->gaps[index];
    Lattice lattice = lattice_of(maze);
    Edge edge =
        side_of(geometry, room / geometry->width, room % geometry->width, gap_side(maze, index));
    PointF from = point_of(&lattice, edge.from);
    PointF to = point_of(&lattice, corner_after(&lattice, edge.from, edge.direction));
    return (PointF){(from.x + to.x) / 2, (from.y + to.y) / 2};
}

// In a weave, each passage has two walls of its own, as far as the next room. Where that is a
// bridge, they end at its wall.
static void add_room(const Lattice *lattice, int row, int col) {
    const RoomMaze *maze = lattice->maze;
    Cell room = row * maze->geometry.width + col;
    unsigned passages = maze->graph.passages[room], open = passages;
    for (int index = 0; index < maze->gap_count; index++) {
        open |= maze->gaps[index] == room ? 1U << gap_side(maze, index) : 0;
    }
    for (unsigned sides = geometry_sides(&maze->geometry, row, col); sides; sides &= sides - 1) {
        RoomDirection side = directions_first(sides);
        Edge edge = side_of(&maze->geometry, row, col, side);
        if (!(open >> side & 1)) {
            add_edge(lattice, edge.from, edge.direction);
        } else if (maze->geometry.tiling == TILING_WEAVE && passages >> side & 1) {
            add_edge(lattice, edge.from, side);
            add_edge(lattice, corner_after(lattice, edge.from, edge.direction), side);
        }
    }
}

// Follows walls from the corner, straight on where it can, and takes them out of the lattice. A
// line keeps within a few rows, so that a painter of bands can pass over most.
static void trace(Scene *scene, const Lattice *lattice, Corner corner) {
    enum { MOST_ROWS = 32 };
    RoomDirection direction = 0;
    int last_row = corner.y + MOST_ROWS;
    scene_move_to(scene, tiling_point(point_of(lattice, corner)));
    while (*edges_at(lattice, corner) && corner.y < last_row && scene_work(scene, 1)) {
        uint8_t *edges = edges_at(lattice, corner);
        direction = *edges >> direction & 1 ? direction : directions_first(*edges);
        do {
            *edges_at(lattice, corner) &= ~(1U << direction);
            corner = corner_after(lattice, corner, direction);
            *edges_at(lattice, corner) &= ~(1U << direction_reverse(direction));
        } while (lattice->maze->geometry.tiling != TILING_HEX &&
                 *edges_at(lattice, corner) >> direction & 1);
        scene_point(scene, tiling_point(point_of(lattice, corner)));
    }
}

void row_walls_draw(Scene *scene, const RoomMaze *maze) {
    Lattice lattice = lattice_of(maze);
    lattice.edges = ARENA_NEW(scene->context, uint8_t, (size_t)lattice.rows * (size_t)lattice.cols);
    scene->failed |= !lattice.edges;
    for (Cell room = 0; lattice.edges && room < maze->geometry.count && scene_work(scene, 2);
         room++) {
        if (tiling_has_room(maze, room)) {
            add_room(&lattice, room / maze->geometry.width, room % maze->geometry.width);
        }
    }
    for (int y = 0; lattice.edges && y < lattice.rows && !scene->failed; y++) {
        for (int x = 0; x < lattice.cols && scene_work(scene, 1); x++) {
            while (*edges_at(&lattice, (Corner){x, y}) && !scene->failed) {
                trace(scene, &lattice, (Corner){x, y});
            }
        }
    }
}
