#include "solver/picture/drawing/layout.h"

#include "solver/core/macros.h"

// How well a layout passes for a maze. The wrong ink has the corridors for walls, and those lie
// open all round.
typedef enum { FIT_NONE, FIT_OPEN, FIT_CLOSED, FIT_ENTERED, FIT_COMPLETE } Fit;

static const OutlineRule RULES[] = {
    {.radius = 1.5},
    {.radius = 1.5, .takes_surround = true},
    {.radius = 1.5, .takes_islands = true},
    {.radius = 0.9},
};

// The share of corridors that must be of one width, unless a green and a red mark vouch for them.
static const double LEAST_EVENNESS = 0.6, LEAST_MARKED_EVENNESS = 0.4;

// One choice of ink.
typedef struct {
    InkKind kind;
    Plane shades;
    Strokes strokes;
    ColourMarks marks;
} Ink;

static Fit fit_of(const Layout *layout) {
    if (layout->doubt) {
        return FIT_NONE;
    }
    if (layout->opening_count > 2) {
        return FIT_OPEN;
    }
    if (!layout->opening_count) {
        return FIT_CLOSED;
    }
    bool is_complete = layout->opening_count + layout->marks.count == 2 && layout->are_joined;
    return is_complete ? FIT_COMPLETE : FIT_ENTERED;
}

static int area_at(const Regions *ground, Pixel pixel) {
    int region = regions_at(ground, pixel);
    return region == NO_REGION ? 0 : ground->list.items[region].area;
}

// Where two of several marks are in the main ground, the others belong to what surrounds the maze.
static void keep_marks(const Regions *ground, int main_area, ColourMarks *marks) {
    ColourMarks inner = {0};
    for (int index = 0; index < marks->count; index++) {
        if (area_at(ground, marks->items[index].middle) == main_area) {
            inner.items[inner.count++] = marks->items[index];
        }
    }
    *marks = inner.count == 2 ? inner : *marks;
}

static bool is_at_a_mark(const Layout *layout, Pixel pixel) {
    for (int index = 0; index < layout->marks.count; index++) {
        const ColourMark *mark = &layout->marks.items[index];
        if (pixel_distance(pixel, mark->middle) <
            box_extent(mark->box) / 2.0 + layout_pitch(layout)) {
            return true;
        }
    }
    return false;
}

// An opening leads to a good part of the ground, which a dent in the outer wall does not. Mouths
// within `merging` of an opening are part of it.
static void keep_openings(const Outline *outline, const Regions *ground, double least_area,
                          double merging, Layout *layout) {
    layout->opening_count = 0;
    for (size_t index = 0; index < outline->mouths.count; index++) {
        Mouth mouth = outline->mouths.items[index];
        bool is_new = mouth.width >= 0.35 * layout->corridor &&
                      area_at(ground, mouth.middle) >= least_area &&
                      !is_at_a_mark(layout, mouth.middle);
        for (int other = 0; other < least(layout->opening_count, MOST_OPENINGS); other++) {
            is_new &= pixel_distance(mouth.middle, layout->openings[other]) >= merging;
        }
        if (is_new) {
            layout->openings[least(layout->opening_count++, MOST_OPENINGS - 1)] = mouth.middle;
        }
    }
}

// Of three or four mouths, one may be a decoy, and a figure before an opening makes two of it.
static void find_openings(const Outline *outline, const Regions *ground, int main_area,
                          Layout *layout) {
    double least_area = fmax(0.1 * main_area, 3 * layout->corridor * layout->corridor);
    keep_openings(outline, ground, least_area, 0, layout);
    if (layout->opening_count > 2 && layout->opening_count <= 4 && layout->main_share > 0.6) {
        Layout fewer = *layout;
        keep_openings(outline, ground, main_area, 0, &fewer);
        if (fewer.opening_count > 2) {
            double merging = fmin(4 * layout_pitch(layout), sqrt((double)outline->area) / 5);
            keep_openings(outline, ground, main_area, merging, &fewer);
        }
        *layout = fewer.opening_count == 2 ? fewer : *layout;
    }
    layout->are_joined = layout->main_share > 0.6;
    for (int index = 0; index < least(layout->opening_count, MOST_OPENINGS); index++) {
        layout->are_joined &= area_at(ground, layout->openings[index]) == main_area;
    }
    for (int index = 0; index < layout->marks.count; index++) {
        layout->are_joined &= area_at(ground, layout->marks.items[index].middle) == main_area;
    }
    layout->is_bounded = layout->opening_count <= 2;
}

// A photo of something else has every shade, where a drawing has paper, ink and their edges.
static double muddy_share(const Plane *shades) {
    size_t inside = 1, muddy = 0, step = 1 + plane_size(shades) / 100003;
    for (size_t at = 0; at < plane_size(shades); at += step) {
        inside += shades->bytes[at] < SHADE_OUTSIDE;
        muddy += shades->bytes[at] == SHADE_PALE || shades->bytes[at] == SHADE_INK;
    }
    return (double)muddy / (double)inside;
}

static bool survey_ground(Context *context, const Outline *outline, Layout *layout) {
    Regions ground;
    if (!regions_find(context, &layout->shades, SHADE_PAPER, SHADE_PALE, JOIN_SIDES, &ground)) {
        return false;
    }
    double total = 0;
    int main_area = 1;
    for (size_t index = 0; index < ground.list.count; index++) {
        total += ground.list.items[index].area;
        main_area = most(main_area, ground.list.items[index].area);
    }
    double room = layout->corridor * layout->corridor, muddy = muddy_share(&layout->shades);
    layout->rooms = total / room;
    layout->main_share = main_area / fmax(total, 1);
    layout->marks = outline->marks;
    keep_marks(&ground, main_area, &layout->marks);
    find_openings(outline, &ground, main_area, layout);
    if (layout->rooms < 7 || total < 0.15 * (double)outline->area || muddy > 0.25) {
        layout->doubt = DOUBT_NO_MAZE;
    } else if (layout->corridor < 4 && muddy > 0.1) {
        layout->doubt = DOUBT_TOO_FINE;
    } else if (outline->has_rival) {
        layout->doubt = DOUBT_SEVERAL_MAZES;
    }
    regions_free(context, &ground);
    return true;
}

// With no outer wall, a maze that fills the picture has corridors along the picture's edge.
static void take_whole_picture(Layout *layout) {
    uint8_t *shades = layout->shades.bytes;
    for (size_t at = 0, size = plane_size(&layout->shades); at < size; at++) {
        shades[at] %= SHADE_OUTSIDE;
    }
    layout->is_bounded = true;
}

static bool has_green_and_red(const ColourMarks *marks) {
    return marks->count == 2 &&
           colour_mark_greenness(&marks->items[0]) * colour_mark_greenness(&marks->items[1]) < 0;
}

static bool try_rule(Context *context, const Ink *ink, OutlineRule rule, Layout *layout,
                     bool *has_surround) {
    Outline outline;
    *layout = (Layout){.is_ink_light = ink->kind.is_light,
                       .needs_surround = rule.takes_surround,
                       .corridor = ink->strokes.corridor,
                       .wall = ink->strokes.wall};
    if (!plane_copy(context, &ink->shades, &layout->shades) ||
        !outline_find(context, &ink->strokes, &ink->marks, rule, &layout->shades, &outline) ||
        !survey_ground(context, &outline, layout)) {
        return false;
    }
    bool is_marked_blocks =
        ink->marks.count == 2 && layout_has_thick_walls(layout) && layout->opening_count > 0;
    if (outline.fills_picture && (!layout->is_bounded || is_marked_blocks)) {
        take_whole_picture(layout);
        layout->marks = ink->marks;
    }
    if (!layout->doubt && ink->strokes.evenness < LEAST_EVENNESS &&
        !(has_green_and_red(&layout->marks) && layout->are_joined)) {
        layout->doubt = DOUBT_NO_MAZE;
    }
    *has_surround = outline.has_surround;
    ARRAY_FREE(context, &outline.mouths);
    return true;
}

static bool shows_its_ends(const Layout *layout) {
    return fit_of(layout) == FIT_COMPLETE ||
           (!layout->doubt && layout->is_bounded && layout->marks.count == 2);
}

// Keeps one of two layouts, and frees the other.
static void choose(Context *context, bool takes_next, Layout *kept, Layout *next) {
    plane_free(context, takes_next ? &kept->shades : &next->shades);
    *kept = takes_next ? *next : *kept;
}

static bool try_rules(Context *context, const Ink *ink, Layout *layout) {
    bool has_surround = false;
    if (!try_rule(context, ink, RULES[0], layout, &has_surround)) {
        return false;
    }
    for (size_t index = 1; index < COUNT_OF(RULES) && !shows_its_ends(layout); index++) {
        Layout next;
        OutlineRule rule = RULES[index];
        if (rule.takes_surround ? !has_surround : fit_of(layout) != FIT_OPEN) {
            continue;
        }
        if (!try_rule(context, ink, rule, &next, &has_surround)) {
            return false;
        }
        bool is_mended = rule.takes_islands && fit_of(&next) > FIT_OPEN;
        choose(context, shows_its_ends(&next) || is_mended, layout, &next);
    }
    return true;
}

// A ring round a mark, or a letter on it, is part of it.
static void erase_trimmings(Ink *ink, const ColourMark *mark) {
    const Regions *pieces = &ink->strokes.pieces;
    Box box = box_grown(mark->box, 2 + box_extent(mark->box) / 4, &ink->shades);
    EACH_RUN (run, pieces) {
        if (run->y >= box.top && run->y <= box.bottom && run->region != ink->strokes.main &&
            box_holds(box, pieces->list.items[run->region].box)) {
            run_paint(run, &ink->shades, SHADE_PAPER);
        }
    }
}

static bool take_out_marks(Context *context, const Image *image, Ink *ink) {
    Strokes *strokes = &ink->strokes;
    Box near = box_grown(outline_bounds(strokes), (int)strokes->corridor, &ink->shades);
    if (!colour_marks_find(context, image, strokes, near, &ink->marks)) {
        return false;
    }
    for (int index = 0; index < ink->marks.count; index++) {
        erase_trimmings(ink, &ink->marks.items[index]);
        if (!colour_mark_erase(context, image, strokes, &ink->marks.items[index], &ink->shades)) {
            return false;
        }
    }
    return !ink->marks.count || strokes_find_pieces(context, &ink->shades, strokes);
}

static Doubt doubt_of_strokes(const Strokes *strokes) {
    if (strokes->main == NO_REGION) {
        return DOUBT_BLANK;
    }
    Box box = outline_bounds(strokes);
    if (strokes->corridor == 0 || strokes->evenness < LEAST_MARKED_EVENNESS ||
        least(box_width(box), box_height(box)) < 2 * strokes->corridor) {
        return DOUBT_NO_MAZE;
    }
    return strokes->corridor < 2 ? DOUBT_TOO_FINE : DOUBT_NONE;
}

static bool find_ink(Context *context, const Image *image, const Brightness *brightness, Ink *ink) {
    return ink->shades.bytes || (shades_find(context, brightness, ink->kind, &ink->shades) &&
                                 strokes_find_pieces(context, &ink->shades, &ink->strokes) &&
                                 strokes_measure(context, image, &ink->strokes));
}

// Uses up the ink.
static bool lay_out(Context *context, const Image *image, Ink *ink, Layout *layout) {
    *layout = (Layout){.doubt = doubt_of_strokes(&ink->strokes)};
    if (!layout->doubt && !take_out_marks(context, image, ink)) {
        return false;
    }
    layout->doubt = doubt_of_strokes(&ink->strokes);
    if (!layout->doubt && !try_rules(context, ink, layout)) {
        return false;
    }
    plane_free(context, &ink->shades);
    regions_free(context, &ink->strokes.pieces);
    return true;
}

// The other ink must do better, and have ground that is all of a piece. Lines that are far thinner
// than the space between them are corridors only where they are light and lead through.
static bool is_better(const Layout *other, const Layout *first) {
    bool is_thin = other->wall > 1.6 * other->corridor;
    bool is_plainer = fit_of(other) == fit_of(first) && first->needs_surround &&
                      !other->needs_surround && !other->doubt;
    if ((fit_of(other) <= fit_of(first) && !is_plainer) || other->main_share < 0.85 ||
        (is_thin && other->is_ink_light)) {
        return false;
    }
    return fit_of(other) == FIT_COMPLETE || fit_of(first) == FIT_OPEN ||
           ((fit_of(first) == FIT_NONE || is_plainer) && !is_thin);
}

static bool try_both_inks(Context *context, const Image *image, const Brightness *brightness,
                          Layout *layout) {
    Ink inks[2] = {{.kind.is_light = false}, {.kind.is_light = true}};
    if (!find_ink(context, image, brightness, &inks[0])) {
        return false;
    }
    // Walls are seldom wider than corridors.
    bool is_light_likelier = inks[0].strokes.wall > 1.6 * fmax(inks[0].strokes.corridor, 1);
    Ink *first = &inks[is_light_likelier], *second = &inks[!is_light_likelier];
    if (!find_ink(context, image, brightness, first) || !lay_out(context, image, first, layout)) {
        return false;
    }
    bool is_settled = fit_of(layout) == FIT_COMPLETE ||
                      (fit_of(layout) > FIT_OPEN && !layout_has_thick_walls(layout));
    if (!is_settled) {
        Layout other;
        if (!find_ink(context, image, brightness, second) ||
            !lay_out(context, image, second, &other)) {
            return false;
        }
        choose(context, is_better(&other, layout), layout, &other);
    }
    plane_free(context, &second->shades);
    regions_free(context, &second->strokes.pieces);
    return true;
}

// An outline with many gaps may have faded there, as on a screen that is seen from the side.
static bool try_faded_ink(Context *context, const Image *image, const Brightness *brightness,
                          Layout *layout) {
    Ink ink = {.kind = {.is_light = layout->is_ink_light, .is_faded = true}};
    Layout faded;
    if (!find_ink(context, image, brightness, &ink) || !lay_out(context, image, &ink, &faded)) {
        return false;
    }
    choose(context, fit_of(&faded) > FIT_OPEN && faded.main_share > 0.6, layout, &faded);
    return true;
}

static bool try_measure(Context *context, const Image *image, Measure measure, Layout *layout) {
    Brightness brightness;
    if (!brightness_of(context, image, measure, &brightness) ||
        !try_both_inks(context, image, &brightness, layout) ||
        (fit_of(layout) == FIT_OPEN && !try_faded_ink(context, image, &brightness, layout))) {
        return false;
    }
    layout->measure = measure;
    plane_free(context, &brightness.plane);
    return true;
}

bool layout_find(Context *context, const Image *image, Layout *layout) {
    if (!try_measure(context, image, MEASURE_LUMA, layout)) {
        return false;
    }
    if (fit_of(layout) > FIT_OPEN || shows_its_ends(layout) || image->channels == 1 ||
        layout->doubt == DOUBT_SEVERAL_MAZES) {
        return true;
    }
    Layout coloured;
    if (!try_measure(context, image, MEASURE_COLOUR, &coloured)) {
        return false;
    }
    choose(context,
           fit_of(&coloured) > FIT_OPEN && coloured.main_share > 0.85 && coloured.rooms > 50,
           layout, &coloured);
    return true;
}
