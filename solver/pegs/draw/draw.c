#include "solver/pegs/draw/draw.h"

#include "solver/draw/figures.h"
#include "solver/draw/strip.h"
#include "solver/pegs/instructions.h"

// Rows of the triangular lattice are sqrt(3) / 2 spacings apart.
enum { SPACING = 120, TRIANGLE_ROW = 104, RIM = 76, PEG_RADIUS = 43, NUMBER_SIZE = 44 };

// One board of the picture.
typedef struct {
    Scene *scene;
    const PegsPuzzle *puzzle;
    Point corner;
} Panel;

static Point center_at(const Panel *panel, HolePlace place) {
    bool is_triangle = panel->puzzle->board.lattice == LATTICE_TRIANGLE;
    return point_add(panel->corner, RIM + place.col * (is_triangle ? SPACING / 2 : SPACING),
                     RIM + place.row * (is_triangle ? TRIANGLE_ROW : SPACING));
}

static Point center_of(const Panel *panel, int hole) {
    return center_at(panel, panel->puzzle->board.places[hole]);
}

static Canvas canvas_for(const Panel *panel, int usual_cell_size) {
    const PegsBoard *board = &panel->puzzle->board;
    Point last = center_at(panel, (HolePlace){board->rows - 1, board->cols - 1});
    return (Canvas){.width = last.x + RIM,
                    .height = last.y + RIM,
                    .margin = SPACING / 4,
                    .cell = SPACING,
                    .usual_cell_size = usual_cell_size,
                    .least_cell_size = 24};
}

// Broad strokes along every line of holes merge into the board's own shape.
static void draw_plate(const Panel *panel, int radius, Color color) {
    const PegsBoard *board = &panel->puzzle->board;
    for (int hole = 0; hole < board->hole_count; hole++) {
        bool is_alone = true;
        for (int direction = 0; direction < board->direction_count; direction++) {
            int last = hole;
            while (board->next[last][direction] != PEGS_NO_HOLE) {
                last = (uint8_t)board->next[last][direction];
            }
            is_alone &= last == hole;
            if (last > hole && board->next[hole][direction ^ 1] == PEGS_NO_HOLE) {
                scene_start(panel->scene, SHAPE_LINE, color, 2 * radius);
                scene_bar(panel->scene, center_of(panel, hole), center_of(panel, last));
            }
        }
        if (is_alone) {
            scene_disc(panel->scene, center_of(panel, hole), radius, (Paint){.fill = color});
        }
    }
}

static void draw_peg(const Panel *panel, int hole, Color color, bool has_number) {
    Scene *scene = panel->scene;
    Point center = center_of(panel, hole);
    scene_disc(scene, center, PEG_RADIUS, (Paint){color, scene->style.palette.wall, 2});
    if (has_number) {
        scene_number(scene, center, NUMBER_SIZE, color_readable_on(color), hole + 1);
    }
}

static void draw_board(const Panel *panel, Holes empty) {
    Scene *scene = panel->scene;
    const Palette *palette = &scene->style.palette;
    draw_plate(panel, RIM, palette->wall);
    draw_plate(panel, RIM - 7, palette_tint(palette, palette->wall, 7));
    if (panel->puzzle->finish != PEGS_ANYWHERE) {
        scene_disc(scene, center_of(panel, panel->puzzle->finish), PEG_RADIUS + 10,
                   (Paint){palette->background, palette->goal, 8});
    }
    Color faint = palette_tint(palette, palette->wall, 66);
    while (empty) {
        int hole = holes_take(&empty);
        Point center = center_of(panel, hole);
        scene_disc(scene, center, PEG_RADIUS - 1, (Paint){palette->background, faint, 3});
        scene_number(scene, center, NUMBER_SIZE, faint, hole + 1);
    }
}

// `next` is the jump to mark, or NULL.
static void draw_position(const Panel *panel, Holes pegs, const Jump *next) {
    const Palette *palette = &panel->scene->style.palette;
    draw_board(panel, panel->puzzle->board.all & ~pegs);
    // The arrow would cross out the numbers of the pegs that it takes.
    Holes numbered = next ? pegs_after(panel->puzzle, pegs, *next) | holes_of(next->from) : pegs;
    while (pegs) {
        int hole = holes_take(&pegs);
        draw_peg(panel, hole, next && hole == next->from ? palette->path : palette->piece,
                 holes_have(numbered, hole));
    }
    if (next) {
        Point from = center_of(panel, next->from), to = center_of(panel, next->to);
        figure_cased_arrow(panel->scene, point_towards(from, to, PEG_RADIUS),
                           point_towards(to, from, PEG_RADIUS - 14), 14, palette->path);
    }
}

static Buffer write_captions(const Panel *panel, const Jumps *jumps) {
    const PegsPuzzle *puzzle = panel->puzzle;
    Buffer captions;
    buffer_init(&captions, panel->scene->context, SIZE_MAX);
    Holes pegs = puzzle->pegs;
    for (size_t at = 0; at < jumps->count; at++) {
        Jump jump = jumps->items[at];
        buffer_format(&captions, "%zu. %s\n", at + 1, pegs_instruction(&puzzle->board, jump).text);
        pegs = pegs_after(puzzle, pegs, jump);
    }
    strip_write_last_caption(&captions, jumps->count,
                             holes_count(pegs) == 1 && (pegs & pegs_allowed_finishes(puzzle)));
    return captions;
}

static void draw_strip(Panel *panel, const Jumps *jumps) {
    Buffer captions = write_captions(panel, jumps);
    Strip strip = strip_choose(jumps->count, PEGS_MAX_HOLES);
    if (!strip_begin(&strip, panel->scene, canvas_for(panel, jumps->count ? 34 : 64), &captions)) {
        return;
    }
    Holes pegs = panel->puzzle->pegs;
    for (size_t made = 0; made <= jumps->count; made++) {
        const Jump *next = made < jumps->count ? &jumps->items[made] : NULL;
        panel->corner = strip_corner(&strip, made);
        draw_position(panel, pegs, next);
        pegs = next ? pegs_after(panel->puzzle, pegs, *next) : pegs;
    }
}

// Within a jump's own time: the peg lifts, flies and lands, and then those that it passed fade.
static const double LIFTED = 0.1, LANDED = 0.65, SETTLED = 0.9;

static void fade(Scene *scene, double from_time, double to_time, Point shift, bool hides) {
    scene_keyframe(scene, (Keyframe){.time = from_time, .shift = shift, .is_hidden = !hides});
    scene_keyframe(scene, (Keyframe){.time = to_time, .shift = shift, .is_hidden = hides});
}

// A number belongs to its hole, so each hole has a peg of its own that comes and goes.
static void animate_hole(const Panel *panel, const Jumps *jumps, int hole) {
    Scene *scene = panel->scene;
    Holes pegs = panel->puzzle->pegs;
    scene_begin_motion(scene, 0, 0);
    scene_keyframe(scene, (Keyframe){.is_hidden = !holes_have(pegs, hole)});
    for (size_t at = 0; at < jumps->count; at++) {
        Holes after = pegs_after(panel->puzzle, pegs, jumps->items[at]);
        bool lifts = hole == jumps->items[at].from;
        if (holes_have(pegs ^ after, hole)) {
            fade(scene, (double)at + (lifts ? 0 : LANDED), (double)at + (lifts ? LIFTED : SETTLED),
                 (Point){0, 0}, !holes_have(after, hole));
        }
        pegs = after;
    }
    draw_peg(panel, hole, scene->style.palette.piece, true);
    scene_end_motion(scene);
}

static void draw_animation(const Panel *panel, const Jumps *jumps) {
    Scene *scene = panel->scene;
    if (!scene_begin(scene, canvas_for(panel, 64))) {
        return;
    }
    scene_set_duration(scene, jumps->count, 1, 120);
    draw_board(panel, panel->puzzle->board.all);
    for (int hole = 0; hole < panel->puzzle->board.hole_count; hole++) {
        animate_hole(panel, jumps, hole);
    }
    for (size_t at = 0; at < jumps->count; at++) {
        Point from = center_of(panel, jumps->items[at].from);
        Point shift = point_add(center_of(panel, jumps->items[at].to), -from.x, -from.y);
        scene_begin_motion(scene, 0, 0);
        fade(scene, (double)at, (double)at + LIFTED, (Point){0, 0}, false);
        fade(scene, (double)at + LANDED, (double)at + SETTLED, shift, true);
        scene_disc(scene, from, PEG_RADIUS + 3, (Paint){.fill = scene->style.palette.path});
        scene_end_motion(scene);
    }
}

void pegs_draw(Scene *scene, const PegsPuzzle *puzzle, const Jumps *jumps) {
    Panel panel = {.scene = scene, .puzzle = puzzle};
    scene_add_rule(scene, "Jump a peg over %s into an empty hole, and take off what it has passed.",
                   puzzle->jumps == JUMPS_LONG ? "one or more in a line" : "its neighbour");
    scene_add_rule(scene, "Leave one peg%s.",
                   puzzle->finish == PEGS_ANYWHERE ? "" : ", in the ringed hole");
    if (scene->style.is_animated && jumps->count) {
        draw_animation(&panel, jumps);
    } else {
        draw_strip(&panel, jumps);
    }
}
