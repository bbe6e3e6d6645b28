// Pictures of perfect square mazes from seeds, spoiled as scanners and cameras spoil them.
#pragma once

#include "solver/picture/drawing/sides.h"
#include "solver/picture/image.h"

enum { SKETCH_MOST_ROOMS = 64, SKETCH_SIDE = 2 * SKETCH_MOST_ROOMS + 1 };

typedef enum { SKETCH_OPENINGS, SKETCH_MARKS, SKETCH_MARK_AND_OPENING, SKETCH_CLOSED } SketchEnds;

typedef struct {
    uint64_t seed;
    int rooms_across, rooms_down;
    int width, height; // of the picture, of which the maze takes about two thirds
    double wall;       // as a share of a room
    SketchEnds ends;
    double degrees, skew; // the skew is how far a corner may move, as a share of the side
    Rgb paper, ink;
    double shadow; // the share of the light that the far corner loses
    int noise;     // the most that a pixel is off
    bool has_caption, has_frame;
    bool is_cut; // one passage of the solution is walled up
} SketchPlan;

// Black on white and upright, with two openings.
SketchPlan sketch_plan(uint64_t seed, int rooms, int side);

typedef struct {
    SketchPlan plan;
    Image image; // free its pixels
    int rows, cols;
    char cells[SKETCH_SIDE][SKETCH_SIDE + 1]; // '#', '.', and '*' along the solution
    Pixel start, goal;                        // cells
    Homography to_picture, to_square;         // the unit square joins the corner posts' middles
} Sketch;

// Changing `cells` between the two changes the picture: 'p' is a pale wall, and 'c' a cracked one.
void sketch_carve(SketchPlan plan, Sketch *sketch);
void sketch_paint(Sketch *sketch);

// A point of the picture, in cells of the grid, and back.
Vector sketch_cell_at(const Sketch *sketch, Vector point);
Pixel sketch_pixel_of(const Sketch *sketch, Vector cell);
