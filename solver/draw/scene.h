// A picture as a list of shapes: each family draws it once, and each format writes it once.
//
// Later shapes cover earlier ones. Coordinates are whole units of the family's choice, with y
// downwards. A failure sticks in `failed`, so a drawing need not check each call.
#pragma once

#include "solver/core/array.h"
#include "solver/draw/color.h"

enum { RASTER_MAX_PIXELS = 100000000, RASTER_MAX_SIDE = 1000000 };

// The pixels to an inch of SVG and CSS, for which the usual sizes are chosen.
enum { SCREEN_DPI = 96 };

// How far a text's baseline lies below the middle of its capitals, in font sizes.
#define TEXT_BASELINE 0.36

typedef struct {
    int32_t x, y;
} Point;

static inline Point point_add(Point point, int32_t x, int32_t y) {
    return (Point){point.x + x, point.y + y};
}

typedef struct {
    double x, y;
} PointF;

// What the reader has asked for.
typedef struct {
    Palette palette;
    Text title;
    double title_width; // in font sizes; 0 where it is not shown
    int dpi;            // of a raster; 0 where it is not stated
    int cell_size;      // in pixels; 0 for the canvas's choice
    double wall_width;  // as a share of a room; 0 for the usual one
    bool is_animated;
    bool is_raster;
    PointF frame;       // in a book: about the room that it gets, in points; otherwise zero
    double frame_scale; // scene_begin sets it: the points to a unit that fill the frame
} Style;

// The width of a thin wall, for rooms of that many units. Call it after scene_begin.
double style_wall_width(const Style *style, int room);

// The room that a drawing takes, from (0, 0).
typedef struct {
    int64_t width, height;
    int margin;                           // around that
    int cell;                             // the units that `cell_size` measures
    int usual_cell_size, least_cell_size; // a large picture shrinks from the one towards the other
} Canvas;

typedef enum {
    SHAPE_BARS,    // strokes of two points each, top or left first; square ends unless slanted
    SHAPE_LINE,    // strokes along its subpaths, with round ends and corners
    SHAPE_POLYGON, // fills its subpaths, which must not overlap
    SHAPE_BOX,     // filled between two corners, which are rounded
    SHAPE_TEXT,    // one line, whose capitals are centred on one point
} ShapeKind;

// What a point means to the path that it is part of.
typedef enum {
    VERB_MOVE, // starts a subpath
    VERB_LINE,
    VERB_CLOCKWISE, // the centre of an arc, which ends at the next point
    VERB_COUNTERCLOCKWISE,
    VERB_ARC_END,
} PathVerb;

// Angles are in radians, clockwise from east.
typedef struct {
    Point center;
    double radius, start, sweep;
} Arc;

// How a piece is filled and outlined.
typedef struct {
    Color fill, outline;
    int outline_width; // 0 for none
} Paint;

// One moment of an animation. Between two keyframes each value changes evenly.
typedef struct {
    double time; // in moves made
    Point shift;
    bool is_hidden;
    double slide; // how far the dash has run along its line
} Keyframe;

typedef struct {
    size_t first_keyframe, keyframe_count;
    double dash, gap; // 0, or the one stretch of a line that shows and the rest that does not
} Motion;

enum { RULES_SIZE = 512, NO_MOTION = -1 };

typedef struct {
    ShapeKind kind;
    Paint paint;
    double size; // a stroke's width, a corner's radius or a font's size
    int motion;  // an index, or NO_MOTION
    size_t first_point, point_count;
    size_t first_char; // of a text, which has a NUL after it
} Shape;

// A picture that fills the canvas, under all the shapes.
typedef struct {
    int width, height;
    const Color *pixels; // row by row; NULL for none
    Text file; // optional: the same picture as a PNG or a JPEG, which SVG then holds as it is
    const char *media_type; // of the file
} SceneImage;

// The canvas with its margin and its title, in whole pixels from the canvas's origin.
typedef struct {
    double left, top, width, height;
    double title_size, title_y; // 0 without one
} Page;

typedef struct {
    Context *context;
    Style style;
    bool failed;

    Canvas canvas;
    double scale; // pixels a unit
    Page page;

    SceneImage image;
    char rules[RULES_SIZE]; // what to do, for a book to print with the puzzle; or empty
    bool hides_moves;       // they cannot all be made out from the picture
    ARRAY(Shape) shapes;
    ARRAY(Point) points;
    ARRAY(uint8_t) verbs; // a PathVerb for each point
    ARRAY(char) chars;
    ARRAY(Motion) motions;
    ARRAY(Keyframe) keyframes;

    bool is_moving;        // between scene_begin_motion and scene_end_motion
    double moves, seconds; // of the animation
} Scene;

// The points to a unit at which the canvas and its margin just fill a box.
double canvas_scale_to_fit(const Canvas *canvas, PointF box);

// Comes first, and refuses a raster that would be too large before anything is allocated.
bool scene_begin(Scene *scene, Canvas canvas);

// For a scene that is to outlast an arena mark: starts its lists, which may then grow under it.
bool scene_reserve(Scene *scene);

// Gives back the spare room of a finished scene.
bool scene_trim(Scene *scene);

// Adds a sentence to the rules.
void scene_add_rule(Scene *scene, const char *format, ...) PRINTF_LIKE(2, 3);

// As context_output_work, but false after any failure too.
bool scene_work(Scene *scene, uint64_t units);

// Starts a shape of bars, a line or a polygon, which takes the points that follow.
void scene_start(Scene *scene, ShapeKind kind, Color color, double width);
void scene_move_to(Scene *scene, Point point);

// Adds a corner. A shape's first point starts its first subpath.
void scene_point(Scene *scene, Point point);

// The same, but in place of the last corner where the line runs straight on.
void scene_line_to(Scene *scene, Point point);

// From the last point, which sets the radius. One that ends where it starts is a whole circle.
void scene_arc_to(Scene *scene, Point center, Point end, bool is_clockwise);

// The arc whose centre is the point at `index`.
Arc scene_arc_at(const Scene *scene, size_t index);

static inline void scene_bar(Scene *scene, Point from, Point to) {
    scene_move_to(scene, from);
    scene_point(scene, to);
}

void scene_box(Scene *scene, Point top_left, Point bottom_right, int radius, Paint paint);
void scene_disc(Scene *scene, Point center, int radius, Paint paint);

void scene_text(Scene *scene, Point center, int size, Color color, Text text);
void scene_number(Scene *scene, Point center, int size, Color color, int64_t number);

static inline Text scene_text_of(const Scene *scene, const Shape *shape) {
    return text_of(scene->chars.items + shape->first_char);
}

// Speeds the moves up where they would take more than `most_seconds` in all.
void scene_set_duration(Scene *scene, size_t moves, double seconds_a_move, double most_seconds);

// The shapes added until scene_end_motion follow the keyframes added until then. A viewer that
// cannot animate shows them unshifted, hidden if they start so, and a dash at the start of its
// line.
void scene_begin_motion(Scene *scene, double dash, double gap);
void scene_keyframe(Scene *scene, Keyframe key);
void scene_end_motion(Scene *scene);

// Makes the last shape, one subpath without arcs, grow from its start between those times.
void scene_grow_last_line(Scene *scene, double from_time, double to_time);
