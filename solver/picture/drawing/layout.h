// What a drawing shows: which ink is the maze, where it ends, and where it can be entered.
#pragma once

#include "solver/picture/drawing/outline.h"

// Why a picture gets no verdict, from the first stage to the last.
typedef enum {
    DOUBT_NONE,
    DOUBT_BLANK,
    DOUBT_TOO_FINE,
    DOUBT_NO_MAZE,
    DOUBT_SEVERAL_MAZES,
    DOUBT_ENDS,       // the marks and openings do not make two
    DOUBT_STRAY_ENDS, // the way between the openings passes most of the maze by
    DOUBT_FAINT_WALL, // the verdict depends on whether a faint line is a wall
    DOUBT_CRACK,      // or on whether a slight gap is a passage
    DOUBT_CUT_APART,  // no way is found, but the picture is not clear enough to prove that
} Doubt;

enum { MOST_OPENINGS = 8 };

typedef struct {
    Doubt doubt; // up to DOUBT_SEVERAL_MAZES; the rest holds only without one
    bool is_ink_light;
    Measure measure;
    double corridor, wall; // their usual widths
    Plane shades;          // with SHADE_OUTSIDE, and without the marks

    ColourMarks marks;
    Pixel openings[MOST_OPENINGS]; // the first few, but none at a mark
    int opening_count;
    bool is_bounded; // the outline is wall but for two openings at most, or is the picture's edge

    bool has_stray_colour; // which may be marks that were not found
    bool needs_surround;   // its outer wall is a frame or a broad area
    bool are_joined;       // the marks and openings all lie in the largest region of ground

    double rooms;      // the ground's area, in squares of a corridor's width
    double main_share; // of the ground, in its largest region
} Layout;

// Tries dark and light ink, and a few rules for the outline. Free `shades` afterwards.
bool layout_find(Context *context, const Image *image, Layout *layout);

// Then ink and ground are much alike, and either could be the walls.
static inline bool layout_has_thick_walls(const Layout *layout) {
    return layout->wall > 0.6 * layout->corridor;
}

static inline double layout_pitch(const Layout *layout) {
    return layout->corridor + layout->wall;
}
