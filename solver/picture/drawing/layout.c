#include "solver/picture/drawing/layout.h"

#include "solver/core/macros.h"

#include <stdlib.h>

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
    const Image *image;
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

static bool are_in_sight(const Plane *shades, Pixel one, Pixel other) {
    int64_t steps = 1 + 2 * (int64_t)pixel_distance(one, other);
    for (int64_t step = 0; step <= steps; step++) {
        int shade = *plane_at(shades, one.x + (int)((other.x - one.x) * step / steps),
                              one.y + (int)((other.y - one.y) * step / steps));
        if (shade % SHADE_OUTSIDE >= SHADE_INK) {
            return false;
        }
    }
    return true;
}

// Whether the two are the ends of the gap between the maze and a caption before its opening.
static bool flank_a_caption(const Layout *layout, const Outline *outline) {
    Pixel one = layout->openings[0], other = layout->openings[1];
    return pixel_distance(one, other) < 0.8 * sqrt((double)outline->area) &&
           are_in_sight(&layout->shades, one, other);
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
    if (layout->opening_count == 2 && flank_a_caption(layout, outline)) {
        layout->opening_count = 1;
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

// A blurred line of one pixel is easily lost, above all where a mark's colour bleeds over it.
static bool is_barely_resolved(const Layout *layout, double muddy) {
    bool is_hairline = layout->wall < 2;
    return (layout->corridor < 4 && muddy > 0.1) ||
           (is_hairline && layout->corridor < 6 && muddy > 0.06) ||
           (is_hairline && layout->marks.count && layout->corridor < 9.5 && muddy > 0.04);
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
    } else if (is_barely_resolved(layout, muddy)) {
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
           colour_mark_precedence(&marks->items[0]) * colour_mark_precedence(&marks->items[1]) < 0;
}

// A ring round a mark, or a letter on it, is part of it.
static void erase_pieces_at(const Strokes *strokes, const ColourMark *mark, Plane *shades) {
    const Regions *pieces = &strokes->pieces;
    Box box = box_grown(mark->box, 2 + box_extent(mark->box) / 4, shades);
    EACH_RUN (run, pieces) {
        if (run->y >= box.top && run->y <= box.bottom && run->region != strokes->main &&
            box_holds(box, pieces->list.items[run->region].box)) {
            erase_run(run, shades);
        }
    }
}

// Figures of ink count as marks only where they make up the two ends.
static bool take_figures(Context *context, const Strokes *strokes, Outline *outline,
                         Layout *layout) {
    if (layout->marks.count || layout->opening_count >= 2 || layout->corridor < 12 ||
        layout_has_thick_walls(layout)) {
        return true;
    }
    ColourMarks figures = ink_marks_find(strokes, &layout->shades);
    if (figures.count + layout->opening_count != 2) {
        return true;
    }
    for (int index = 0; index < figures.count; index++) {
        erase_pieces_at(strokes, &figures.items[index], &layout->shades);
    }
    outline->marks = figures;
    return survey_ground(context, outline, layout);
}

// A broad area is its own paper, whatever its colour. Where the page about a maze of thick walls
// has the colour of the ink, the page and the corridors have been taken for the walls.
static bool is_page_inked(const Ink *ink, const Plane *shades) {
    int ink_luma = rgb_luma(ink->strokes.ink), paper_luma = rgb_luma(ink->strokes.paper);
    int step = 1 + (int)sqrt((double)plane_size(shades)) / 200, votes = 0;
    for (int y = 0; y < shades->height; y += step) {
        for (int x = 0; x < shades->width; x += step) {
            int luma = rgb_luma(image_rgb(ink->image, x, y));
            if (*plane_at(shades, x, y) == SHADE_OUTSIDE) {
                votes += abs(luma - ink_luma) < abs(luma - paper_luma) ? 1 : -1;
            }
        }
    }
    return votes > 0;
}

static bool try_rule(Context *context, const Ink *ink, OutlineRule rule, Layout *layout,
                     bool *has_surround) {
    Outline outline;
    *layout = (Layout){.is_ink_light = ink->kind.is_light,
                       .has_stray_colour = !ink->marks.count &&
                                           (ink->marks.has_traces || (ink->image->channels > 1 &&
                                                                      ink->strokes.corridor < 5)),
                       .needs_surround = rule.takes_surround,
                       .corridor = ink->strokes.corridor,
                       .wall = ink->strokes.wall};
    if (!plane_copy(context, &ink->shades, &layout->shades) ||
        !outline_find(context, &ink->strokes, &ink->marks, rule, &layout->shades, &outline) ||
        !survey_ground(context, &outline, layout) ||
        !take_figures(context, &ink->strokes, &outline, layout)) {
        return false;
    }
    bool is_marked_blocks =
        ink->marks.count == 2 && layout_has_thick_walls(layout) && layout->opening_count > 0;
    if (outline.fills_picture && (!layout->is_bounded || is_marked_blocks)) {
        take_whole_picture(layout);
        layout->marks = ink->marks;
    }
    if (!layout->doubt && layout->opening_count && layout_has_thick_walls(layout) &&
        is_page_inked(ink, &layout->shades)) {
        layout->doubt = DOUBT_NO_MAZE;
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

// Its outline has gaps, but is not all gaps, as that of a texture is.
static bool is_mendable(const Layout *layout) {
    return fit_of(layout) == FIT_OPEN && layout->opening_count <= 2 * MOST_OPENINGS;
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
        // A small disc fits between thick walls of either ink.
        if ((rule.takes_surround ? !has_surround : !is_mendable(layout)) ||
            (rule.radius < 1 && layout_has_thick_walls(layout))) {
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

static bool take_out_marks(Context *context, Ink *ink) {
    Strokes *strokes = &ink->strokes;
    Box near = box_grown(outline_bounds(strokes), (int)strokes->corridor, &ink->shades);
    if (!colour_marks_find(context, ink->image, strokes, near, &ink->marks)) {
        return false;
    }
    for (int index = 0; index < ink->marks.count; index++) {
        erase_pieces_at(strokes, &ink->marks.items[index], &ink->shades);
        if (!colour_mark_erase(context, ink->image, strokes, &ink->marks.items[index],
                               &ink->shades)) {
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

static bool find_ink(Context *context, const Brightness *brightness, Ink *ink) {
    return ink->shades.bytes || (shades_find(context, brightness, ink->kind, &ink->shades) &&
                                 strokes_find_pieces(context, &ink->shades, &ink->strokes) &&
                                 strokes_measure(context, ink->image, &ink->strokes));
}

// Uses up the ink.
static bool lay_out(Context *context, Ink *ink, Layout *layout) {
    *layout = (Layout){.doubt = doubt_of_strokes(&ink->strokes)};
    if (!layout->doubt && !take_out_marks(context, ink)) {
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
    if (other->doubt || other->main_share < 0.85 || (is_thin && other->is_ink_light)) {
        return false;
    }
    Fit fit = fit_of(other), first_fit = fit_of(first);
    if (fit > first_fit) {
        return fit == FIT_COMPLETE || first_fit == FIT_OPEN || (first_fit == FIT_NONE && !is_thin);
    }
    bool joins_marks = other->marks.count == 2 && other->are_joined && !other->opening_count &&
                       first->opening_count >= 2;
    return !is_thin && !other->needs_surround &&
           (joins_marks || (fit == first_fit && first->needs_surround));
}

static bool try_both_inks(Context *context, const Image *image, const Brightness *brightness,
                          Layout *layout) {
    Ink inks[2] = {{image, .kind.is_light = false}, {image, .kind.is_light = true}};
    if (!find_ink(context, brightness, &inks[0])) {
        return false;
    }
    // Walls are seldom wider than corridors.
    bool is_light_likelier = inks[0].strokes.wall > 1.6 * fmax(inks[0].strokes.corridor, 1);
    Ink *first = &inks[is_light_likelier], *second = &inks[!is_light_likelier];
    if (!find_ink(context, brightness, first) || !lay_out(context, first, layout)) {
        return false;
    }
    bool is_settled = fit_of(layout) == FIT_COMPLETE ||
                      (fit_of(layout) > FIT_OPEN && !layout_has_thick_walls(layout));
    if (!is_settled) {
        Layout other;
        if (!find_ink(context, brightness, second) || !lay_out(context, second, &other)) {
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
    Ink ink = {image, .kind = {.is_light = layout->is_ink_light, .is_faded = true}};
    Layout faded;
    if (!find_ink(context, brightness, &ink) || !lay_out(context, &ink, &faded)) {
        return false;
    }
    choose(context, fit_of(&faded) > FIT_OPEN && faded.main_share > 0.6, layout, &faded);
    return true;
}

static bool try_measure(Context *context, const Image *image, Measure measure, Layout *layout) {
    Brightness brightness;
    if (!brightness_of(context, image, measure, &brightness) ||
        !try_both_inks(context, image, &brightness, layout) ||
        (is_mendable(layout) && !try_faded_ink(context, image, &brightness, layout))) {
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
