#include "solver/maze/tiling/draw/draw.h"

#include "solver/draw/figures.h"
#include "solver/maze/tiling/draw/walls.h"

enum {
    PATH_WIDTH = ROOM_UNITS / 4,
    MARK_RADIUS = ROOM_UNITS * 26 / 100,
    ARROW_LENGTH = ROOM_UNITS,
    ARROW_WIDTH = ROOM_UNITS / 6,
    NO_GAP = -1,
};

enum { USUAL_SIDE_PIXELS = 720, SMALLEST_USUAL_ROOM = 14, LARGEST_USUAL_ROOM = 64, LEAST_ROOM = 4 };

// In a maze this many rooms across, a mark is too small to find without a halo.
enum { HALO_FROM_ROOMS = 60, HALO_TINT = 55 };

// Draws the path, or only measures it, which an animation needs first.
typedef struct {
    Scene *scene; // NULL to measure
    PointF at;
    double length;
} Pen;

static Point center_of(const RoomMaze *maze, Cell room) {
    return tiling_point(geometry_center(&maze->geometry, room));
}

// Where both gaps are in one room, the start has the first and the goal the second.
static int gap_of(const RoomMaze *maze, Cell room, bool is_goal) {
    int found = NO_GAP;
    for (int index = 0; index < maze->gap_count; index++) {
        found = maze->gaps[index] == room && (is_goal || found == NO_GAP) ? index : found;
    }
    return found;
}

static PointF gap_middle(const RoomMaze *maze, int index) {
    return (maze->geometry.tiling == TILING_CIRCLE ? ring_walls_gap : row_walls_gap)(maze, index);
}

static void draw_walls(Scene *scene, const RoomMaze *maze) {
    if (maze->geometry.tiling == TILING_WEAVE) {
        weave_shade(scene, maze);
    }
    scene_start(scene, SHAPE_LINE, scene->style.palette.wall,
                style_wall_width(&scene->style, ROOM_UNITS));
    (maze->geometry.tiling == TILING_CIRCLE ? ring_walls_draw : row_walls_draw)(scene, maze);
}

static void pen_move(Pen *pen, PointF to) {
    pen->at = to;
    if (pen->scene) {
        scene_move_to(pen->scene, tiling_point(to));
    }
}

static void pen_line(Pen *pen, PointF to) {
    pen->length += hypot(to.x - pen->at.x, to.y - pen->at.y);
    pen->at = to;
    if (pen->scene) {
        scene_line_to(pen->scene, tiling_point(to));
    }
}

// Along the middle of a ring. Angles are in turns, and do not wrap. A walk may go round more than
// once, so it is drawn in parts.
static void pen_arc(Pen *pen, const Geometry *geometry, int ring, double from, double to) {
    double radius = ring ? ring + 0.5 : 0, length = 2 * M_PI * radius * fabs(to - from);
    int parts = length < 0.01 ? 0 : 1 + (int)(2 * fabs(to - from));
    pen->length += length;
    for (int part = 1; part <= parts; part++) {
        pen->at = geometry_polar(geometry, radius, from + (to - from) * part / parts);
        if (pen->scene) {
            scene_arc_to(pen->scene, tiling_point(geometry_polar(geometry, 0, 0)),
                         tiling_point(pen->at), to > from);
        }
    }
}

static double turns_of(RingPlace place) {
    return (place.index + 0.5) / place.count;
}

// The angle that means the same as `turns` and is nearest to `near`.
static double unwrap(double turns, double near) {
    return turns + round(near - turns);
}

// One arc for each run along a ring. The path changes ring in the middle of the outer room, which
// is the middle of the opening.
static void follow_rings(Pen *pen, Scene *scene, const RoomMaze *maze, const Cell *moves,
                         size_t count) {
    const Geometry *geometry = &maze->geometry;
    RingPlace place = geometry_ring_place(geometry, maze->start);
    double entered = turns_of(place), reached = entered, last_step = 0;
    for (size_t at = 0; at < count && scene_work(scene, 2); at++) {
        RingPlace next = geometry_ring_place(geometry, moves[at]);
        double turns = unwrap(turns_of(next.ring >= place.ring ? next : place), reached);
        if (next.ring != place.ring) {
            pen_arc(pen, geometry, place.ring, entered, turns);
            pen_line(pen, geometry_polar(geometry, next.ring ? next.ring + 0.5 : 0, turns));
            entered = turns;
        } else if ((turns - reached) * last_step < 0) {
            pen_arc(pen, geometry, place.ring, entered, reached);
            entered = reached;
        }
        last_step = next.ring == place.ring ? turns - reached : 0;
        reached = turns;
        place = next;
    }
    pen_arc(pen, geometry, place.ring, entered, unwrap(turns_of(place), reached));
}

// The line stops short of a bridge's walls, so that it is seen to go under.
static void follow_rows(Pen *pen, Scene *scene, const RoomMaze *maze, const Cell *moves,
                        size_t count) {
    const double share = (0.5 + WEAVE_INSET - 0.25) / 2;
    for (size_t at = 0; at < count && scene_work(scene, 1); at++) {
        PointF from = pen->at, to = geometry_center(&maze->geometry, moves[at]);
        PointF stub = {(to.x - from.x) * share, (to.y - from.y) * share};
        if (hypot(to.x - from.x, to.y - from.y) > 1.5 && !scene->style.is_animated) {
            pen_line(pen, (PointF){from.x + stub.x, from.y + stub.y});
            pen_move(pen, (PointF){to.x - stub.x, to.y - stub.y});
        }
        pen_line(pen, to);
    }
}

static void follow(Pen *pen, Scene *scene, const RoomMaze *maze, const Cell *moves, size_t count) {
    int way_in = gap_of(maze, maze->start, false);
    int way_out = moves[count - 1] == maze->goal ? gap_of(maze, maze->goal, true) : NO_GAP;
    PointF first = geometry_center(&maze->geometry, maze->start);
    pen_move(pen, way_in == NO_GAP ? first : gap_middle(maze, way_in));
    if (way_in != NO_GAP) {
        pen_line(pen, first);
    }
    (maze->geometry.tiling == TILING_CIRCLE ? follow_rings : follow_rows)(pen, scene, maze, moves,
                                                                          count);
    if (way_out != NO_GAP) {
        pen_line(pen, gap_middle(maze, way_out));
    }
}

static void draw_path(Scene *scene, const RoomMaze *maze, const Cell *moves, size_t count,
                      int width) {
    scene_set_duration(scene, count, 0.16, 20);
    if (scene->style.is_animated) {
        Pen ruler = {0};
        follow(&ruler, scene, maze, moves, count);
        double length = 1.01 * ruler.length * ROOM_UNITS + 2; // points are rounded
        scene_begin_motion(scene, length, length + ROOM_UNITS);
        scene_keyframe(scene, (Keyframe){.slide = -length - 2});
        scene_keyframe(scene, (Keyframe){.time = (double)count});
    }
    scene_start(scene, SHAPE_LINE, scene->style.palette.path, width);
    follow(&(Pen){.scene = scene}, scene, maze, moves, count);
    scene_end_motion(scene);
}

// The ends differ in shape, so they need no colour: an arrow in or out, or else a disc and a star.
static void draw_end(Scene *scene, const RoomMaze *maze, Cell room, bool is_goal) {
    Color color = is_goal ? scene->style.palette.goal : scene->style.palette.start;
    Point center = center_of(maze, room);
    int gap = gap_of(maze, room, is_goal);
    if (gap != NO_GAP) {
        Point middle = tiling_point(gap_middle(maze, gap));
        Point inner = point_towards(middle, center, is_goal ? -ARROW_WIDTH : -ARROW_WIDTH / 2.0);
        Point outer = point_towards(middle, center, -ARROW_LENGTH - ARROW_WIDTH);
        figure_arrow(scene, is_goal ? inner : outer, is_goal ? outer : inner, ARROW_WIDTH, color);
    } else if (is_goal) {
        figure_star(scene, center, MARK_RADIUS * 4 / 3, color);
    } else {
        scene_disc(scene, center, MARK_RADIUS, (Paint){.fill = color});
    }
}

static void draw_halo(Scene *scene, const RoomMaze *maze, Cell room, Color color, int radius) {
    if (radius && room != NO_CELL) {
        scene_disc(scene, center_of(maze, room), radius,
                   (Paint){.fill = palette_tint(&scene->style.palette, color, HALO_TINT)});
    }
}

static Canvas canvas_of(PointF extent, int margin) {
    Point corner = tiling_point(extent);
    int size = (int)(USUAL_SIDE_PIXELS / fmax(extent.x, extent.y));
    size = size < SMALLEST_USUAL_ROOM ? SMALLEST_USUAL_ROOM : size;
    return (Canvas){.width = corner.x,
                    .height = corner.y,
                    .margin = margin,
                    .cell = ROOM_UNITS,
                    .usual_cell_size = size > LARGEST_USUAL_ROOM ? LARGEST_USUAL_ROOM : size,
                    .least_cell_size = LEAST_ROOM};
}

void tiling_draw(Scene *scene, const RoomMaze *maze, const Cell *moves, size_t count) {
    PointF extent = geometry_extent(&maze->geometry);
    int side = (int)fmin(extent.x, extent.y);
    int halo = side >= HALO_FROM_ROOMS ? side * ROOM_UNITS / 50 : 0;
    int margin = maze->gap_count ? 3 * ROOM_UNITS / 2 : ROOM_UNITS / 2;
    if (!scene_begin(scene, canvas_of(extent, halo > margin ? halo : margin))) {
        return;
    }
    figure_add_maze_rule(scene, gap_of(maze, maze->start, false) != NO_GAP,
                         gap_of(maze, maze->goal, true) != NO_GAP);
    if (maze->geometry.tiling == TILING_WEAVE) {
        scene_add_rule(scene, "A passage may go straight under another.");
    }
    draw_halo(scene, maze, maze->start, scene->style.palette.start, halo);
    draw_halo(scene, maze, maze->goal, scene->style.palette.goal, halo);
    if (count) {
        draw_path(scene, maze, moves, count, halo ? 3 * PATH_WIDTH / 2 : PATH_WIDTH);
    }
    draw_walls(scene, maze);
    if (maze->start != NO_CELL) {
        draw_end(scene, maze, maze->start, false);
    }
    if (maze->goal != NO_CELL) {
        draw_end(scene, maze, maze->goal, true);
    }
}
