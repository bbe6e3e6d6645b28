#include "solver/draw/figures.h"

#include <math.h>

static Point point_near(Point origin, double x, double y) {
    return point_add(origin, (int32_t)lround(x), (int32_t)lround(y));
}

Point point_towards(Point from, Point to, double length) {
    double x = to.x - from.x, y = to.y - from.y, share = length / hypot(x, y);
    return point_near(from, x * share, y * share);
}

void figure_frame(Scene *scene, Point top_left, Point bottom_right, int width, Color color) {
    Point top_right = {bottom_right.x, top_left.y}, bottom_left = {top_left.x, bottom_right.y};
    scene_start(scene, SHAPE_BARS, color, width);
    scene_bar(scene, top_left, top_right);
    scene_bar(scene, top_left, bottom_left);
    scene_bar(scene, top_right, bottom_right);
    scene_bar(scene, bottom_left, bottom_right);
}

void figure_star(Scene *scene, Point center, int radius, Color color) {
    // A star with a point upwards looks centred when it sits a little low.
    Point middle = point_add(center, 0, radius / 12);
    scene_start(scene, SHAPE_POLYGON, color, 0);
    for (int corner = 0; corner < 10; corner++) {
        double angle = corner * M_PI / 5, reach = corner % 2 ? radius * 0.48 : radius;
        scene_point(scene, point_near(middle, reach * sin(angle), -reach * cos(angle)));
    }
}

static void trace_arrowhead(Scene *scene, Point from, Point tip, int length) {
    Point base = point_towards(tip, from, length);
    double across_x = (base.y - tip.y) * 0.55, across_y = (tip.x - base.x) * 0.55;
    scene_move_to(scene, tip);
    scene_point(scene, point_near(base, across_x, across_y));
    scene_point(scene, point_near(base, -across_x, -across_y));
}

void figure_arrowhead(Scene *scene, Point from, Point tip, int length, Color color) {
    scene_start(scene, SHAPE_POLYGON, color, 0);
    trace_arrowhead(scene, from, tip, length);
}

static void draw_shaft(Scene *scene, Point from, Point tip, int width, int stroke, Color color) {
    scene_start(scene, SHAPE_LINE, color, stroke);
    scene_bar(scene, from, point_towards(tip, from, 2.5 * width));
}

void figure_arrow(Scene *scene, Point from, Point tip, int width, Color color) {
    draw_shaft(scene, from, tip, width, width, color);
    figure_arrowhead(scene, from, tip, 3 * width, color);
}

void figure_cased_arrow(Scene *scene, Point from, Point tip, int width, Color color) {
    Color casing = scene->style.palette.background;
    draw_shaft(scene, from, tip, width, 2 * width, casing);
    scene_start(scene, SHAPE_LINE, casing, width);
    trace_arrowhead(scene, from, tip, 3 * width);
    scene_point(scene, tip);
    figure_arrow(scene, from, tip, width, color);
}

void figure_add_maze_rule(Scene *scene, bool starts_at_gap, bool ends_at_gap) {
    scene_add_rule(scene, "Find the way from %s to %s, without crossing a wall.",
                   !starts_at_gap ? "the dot"
                   : ends_at_gap  ? "arrow"
                                  : "the arrow",
                   !ends_at_gap    ? "the star"
                   : starts_at_gap ? "arrow"
                                   : "the arrow");
}
