// Figures that several families draw.
#pragma once

#include "solver/draw/scene.h"

// The point `length` units from `from` in the direction of `to`.
Point point_towards(Point from, Point to, double length);

// A bar along each side.
void figure_frame(Scene *scene, Point top_left, Point bottom_right, int width, Color color);

void figure_star(Scene *scene, Point center, int radius, Color color);

// A triangle of that length, which points away from `from`.
void figure_arrowhead(Scene *scene, Point from, Point tip, int length, Color color);

void figure_arrow(Scene *scene, Point from, Point tip, int width, Color color);

// With an edge of the background's colour, so that it stands out on dark pieces, in grey too.
void figure_cased_arrow(Scene *scene, Point from, Point tip, int width, Color color);

// The rule of any maze. Each end is an arrow at a gap, or else a disc for the start and a star for
// the goal.
void figure_add_maze_rule(Scene *scene, bool starts_at_gap, bool ends_at_gap);
