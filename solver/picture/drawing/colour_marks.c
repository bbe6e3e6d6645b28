#include "solver/picture/drawing/colour_marks.h"

#include <stdlib.h>

enum { HUES = 240, NO_HUE = 0, SAME_HUE = HUES / 12, LEAST_CHROMA = 32, TRACE_CHROMA = 20 };

// A colour without its brightness: grey is the origin, and a pure hue is about 255 from it.
typedef struct {
    double x, y;
} Chroma;

static Chroma chroma_of(Rgb colour) {
    return (Chroma){colour.red - (colour.green + colour.blue) / 2.0,
                    (colour.green - colour.blue) * 0.866};
}

static int top_channel(Rgb colour) {
    return most(colour.red, most(colour.green, colour.blue));
}

// Chroma as a share of brightness, which a shadow leaves as it is.
static Chroma tint_of(Rgb colour) {
    Chroma chroma = chroma_of(colour);
    double brightness = most(top_channel(colour), 64);
    return (Chroma){chroma.x / brightness, chroma.y / brightness};
}

static double distance_to_blends(Chroma tint, Chroma from, Chroma to) {
    double x = to.x - from.x, y = to.y - from.y;
    double along = ((tint.x - from.x) * x + (tint.y - from.y) * y) / (x * x + y * y + 1e-9);
    along = along < 0 ? 0 : along > 1 ? 1 : along;
    x = tint.x - from.x - along * x;
    y = tint.y - from.y - along * y;
    return sqrt(x * x + y * y);
}

static int hue_of(Rgb colour) {
    Chroma chroma = chroma_of(colour);
    return 1 + (int)((atan2(chroma.y, chroma.x) / (2 * M_PI) + 1) * HUES) % HUES;
}

static bool are_alike(int hue, int other) {
    int apart = abs(hue - other);
    return other != NO_HUE && least(apart, HUES - apart) <= SAME_HUE;
}

typedef struct {
    Context *context;
    const Image *image;
    const Strokes *strokes;
    Box within;
    int traces; // samples there with some strange colour
    int step;   // pixels from one sample to the next
    Plane hues; // by sample, in a frame of NO_HUE
    ARRAY(Pixel) stack;
} Finder;

static Pixel pixel_of(const Finder *finder, Pixel sample) {
    int step = finder->step;
    return (Pixel){least((sample.x - 1) * step + step / 2, finder->image->width - 1),
                   least((sample.y - 1) * step + step / 2, finder->image->height - 1)};
}

// Compression blurs chroma more than brightness, so a pixel may have the chroma of any blend of
// paper and ink, in any light.
static double strangeness(Rgb colour, const Strokes *strokes) {
    Chroma own = chroma_of(colour), paper = chroma_of(strokes->paper),
           ink = chroma_of(strokes->ink);
    // Thin lines are measured paler than they are.
    ink = (Chroma){1.8 * ink.x - 0.8 * paper.x, 1.8 * ink.y - 0.8 * paper.y};
    return fmin(distance_to_blends(own, paper, ink),
                fmin(distance_to_blends(own, paper, (Chroma){0}),
                     distance_to_blends(own, ink, (Chroma){0})));
}

static bool find_hues(Finder *finder) {
    Chroma paper = tint_of(finder->strokes->paper), ink = tint_of(finder->strokes->ink);
    for (int y = 1; y < finder->hues.height - 1; y++) {
        for (int x = 1; x < finder->hues.width - 1; x++) {
            Pixel pixel = pixel_of(finder, (Pixel){x, y});
            Rgb colour = image_rgb(finder->image, pixel.x, pixel.y);
            int top = top_channel(colour);
            int chroma = top - least(colour.red, least(colour.green, colour.blue));
            if (chroma < TRACE_CHROMA || 10 * chroma < 2 * top ||
                distance_to_blends(tint_of(colour), paper, ink) < 0.18) {
                continue;
            }
            double strange = strangeness(colour, finder->strokes);
            finder->traces +=
                strange >= TRACE_CHROMA && box_holds(finder->within, box_of_pixel(pixel));
            if (strange >= LEAST_CHROMA && 10 * chroma >= 3 * top &&
                distance_to_blends(tint_of(colour), paper, ink) > 0.27) {
                *plane_at(&finder->hues, x, y) = (uint8_t)hue_of(colour);
            }
        }
        if (!context_work(finder->context, (uint64_t)finder->hues.width / 4)) {
            return false;
        }
    }
    return true;
}

// An edge blends two hues, so a blob grows only from a sample amid its like.
static bool is_seed(const Plane *hues, int x, int y) {
    const uint8_t *at = plane_at(hues, x, y);
    return *at != NO_HUE && are_alike(*at, at[-1]) && are_alike(*at, at[1]) &&
           are_alike(*at, at[-hues->width]) && are_alike(*at, at[hues->width]);
}

// Takes the blob out of `hues`.
static bool flood(Finder *finder, Pixel seed, ColourMark *blob) {
    int hue = *plane_at(&finder->hues, seed.x, seed.y), count = 0;
    int64_t sums[5] = {0};
    Box box = box_of_pixel(pixel_of(finder, seed));
    *plane_at(&finder->hues, seed.x, seed.y) = NO_HUE;
    for (Pixel sample = seed;; sample = finder->stack.items[--finder->stack.count]) {
        Pixel pixel = pixel_of(finder, sample);
        Rgb colour = image_rgb(finder->image, pixel.x, pixel.y);
        const int values[5] = {pixel.x, pixel.y, colour.red, colour.green, colour.blue};
        for (int index = 0; index < 5; index++) {
            sums[index] += values[index];
        }
        count++;
        box = box_union(box, box_of_pixel(pixel));
        if (!ARRAY_RESERVE(finder->context, &finder->stack, 4) ||
            (count % 256 == 0 && !context_work(finder->context, 256))) {
            return false;
        }
        for (int way = 0; way < 4; way++) {
            Pixel next = {sample.x + (way == 0) - (way == 1), sample.y + (way == 2) - (way == 3)};
            if (are_alike(hue, *plane_at(&finder->hues, next.x, next.y))) {
                *plane_at(&finder->hues, next.x, next.y) = NO_HUE;
                finder->stack.items[finder->stack.count++] = next;
            }
        }
        if (!finder->stack.count) {
            break;
        }
    }
    Plane bounds = {finder->image->width, finder->image->height, NULL};
    *blob =
        (ColourMark){box_grown(box, finder->step / 2, &bounds),
                     {(int)((sums[0] + count / 2) / count), (int)((sums[1] + count / 2) / count)},
                     {(int)(sums[2] / count), (int)(sums[3] / count), (int)(sums[4] / count)},
                     count * finder->step * finder->step,
                     false};
    return true;
}

// A dot, a filled room or a bar across an opening, but no line and no surround.
static bool is_compact(const ColourMark *blob, const Strokes *strokes) {
    double corridor = strokes->corridor, extent = box_extent(blob->box);
    double maze = box_extent(strokes->pieces.list.items[strokes->main].box);
    return extent >= 0.2 * corridor &&
           extent <= fmax(2.5 * (corridor + strokes->wall), maze / 12) && extent <= maze / 2 &&
           blob->area >= 0.1 * extent * extent &&
           blob->area >= 0.3 * box_width(blob->box) * box_height(blob->box);
}

// A rim or a highlight of another hue belongs to the mark that it lies on. False where the list is
// full.
static bool add_mark(ColourMarks *marks, ColourMark blob) {
    for (ColourMark *mark = marks->items; mark < marks->items + marks->count; mark++) {
        if (box_holds(mark->box, box_of_pixel(blob.middle)) ||
            box_holds(blob.box, box_of_pixel(mark->middle))) {
            *mark = blob.area > mark->area ? blob : *mark;
            return true;
        }
    }
    if (marks->count == MOST_COLOUR_MARKS) {
        return false;
    }
    marks->items[marks->count++] = blob;
    return true;
}

static bool collect(Finder *finder, ColourMarks *marks) {
    for (int y = 1; y < finder->hues.height - 1; y++) {
        for (int x = 1; x < finder->hues.width - 1; x++) {
            ColourMark blob;
            if (!is_seed(&finder->hues, x, y)) {
                continue;
            }
            if (!flood(finder, (Pixel){x, y}, &blob)) {
                return false;
            }
            if (is_compact(&blob, finder->strokes) &&
                box_holds(finder->within, box_of_pixel(blob.middle)) && !add_mark(marks, blob)) {
                marks->count = 0;
                return true;
            }
        }
    }
    return pixel_work(finder->context, plane_size(&finder->hues));
}

bool colour_marks_find(Context *context, const Image *image, const Strokes *strokes, Box within,
                       ColourMarks *marks) {
    *marks = (ColourMarks){0};
    if (image->channels == 1) {
        return true;
    }
    ArenaMark mark = arena_mark(context);
    int step = most((int)(strokes->corridor / 14), 1);
    Finder finder = {
        .context = context, .image = image, .strokes = strokes, .within = within, .step = step};
    bool is_found = plane_create(context, (image->width - 1) / step + 3,
                                 (image->height - 1) / step + 3, &finder.hues) &&
                    find_hues(&finder) && collect(&finder, marks);
    marks->has_traces = finder.traces * step * step > strokes->corridor * strokes->corridor / 16;
    arena_release(context, mark);
    return is_found;
}

// Compression bleeds a mark's colour onto a wall beside it, but not its brightness.
static bool is_of_mark(Rgb colour, const Strokes *strokes, const ColourMark *mark) {
    Chroma paper = tint_of(strokes->paper), own = tint_of(mark->colour), tint = tint_of(colour);
    double x = own.x - paper.x, y = own.y - paper.y;
    double share = ((tint.x - paper.x) * x + (tint.y - paper.y) * y) / (x * x + y * y + 1e-9);
    bool is_ink_dark = rgb_luma(strokes->ink) < rgb_luma(strokes->paper);
    bool is_wall = is_ink_dark
                       ? top_channel(colour) < 0.7 * top_channel(mark->colour)
                       : 3 * rgb_luma(colour) > 2 * rgb_luma(mark->colour) + rgb_luma(strokes->ink);
    return share > 0.25 && distance_to_blends(tint, paper, own) < 0.5 * hypot(x, y) && !is_wall;
}

bool colour_mark_erase(Context *context, const Image *image, const Strokes *strokes,
                       const ColourMark *mark, Plane *shades) {
    Box box = box_grown(mark->box, 2 + (int)(strokes->corridor / 12), shades);
    for (int y = box.top; y <= box.bottom; y++) {
        for (int x = box.left; x <= box.right; x++) {
            uint8_t *shade = plane_at(shades, x, y);
            if (*shade < SHADE_INK || is_of_mark(image_rgb(image, x, y), strokes, mark)) {
                *shade = SHADE_PAPER;
            }
        }
        if (!context_work(context, (uint64_t)box_width(box))) {
            return false;
        }
    }
    return true;
}

ColourMarks ink_marks_find(const Strokes *strokes, const Plane *shades) {
    ColourMarks marks = {0};
    for (size_t index = 0; index < strokes->pieces.list.count; index++) {
        const Region *piece = &strokes->pieces.list.items[index];
        Box box = piece->box;
        double extent = box_extent(box);
        Pixel middle = {(box.left + box.right) / 2, (box.top + box.bottom) / 2};
        if (extent >= fmax(0.3 * strokes->corridor, 2.5 * strokes->wall) &&
            extent <= strokes->corridor && piece->area >= 0.25 * extent * extent &&
            *plane_at(shades, middle.x, middle.y) < SHADE_OUTSIDE &&
            marks.count < MOST_COLOUR_MARKS) {
            marks.items[marks.count++] = (ColourMark){box, middle, strokes->ink, piece->area, true};
        }
    }
    return marks;
}

int colour_mark_precedence(const ColourMark *mark) {
    if (mark->is_of_ink) {
        return mark->area > 0.65 * box_width(mark->box) * box_height(mark->box);
    }
    int degrees = (hue_of(mark->colour) - 1) * 360 / HUES;
    return degrees >= 75 && degrees <= 170 ? 1 : degrees >= 335 || degrees <= 22 ? -1 : 0;
}
