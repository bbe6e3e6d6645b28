#include "solver/picture/drawing/ends.h"

#include "solver/picture/drawing/sides.h"

#include <limits.h>
#include <stdlib.h>

enum { MOST_PLACES = MOST_COLOUR_MARKS + MOST_OPENINGS + 1, MOST_RAYS = 2048 };

// What could be an end: the marks, and then the openings.
typedef struct {
    DrawnEnd items[MOST_PLACES];
    int precedence[MOST_PLACES];
    int count;
} Places;

static bool is_clear(const Plane *shades, int x, int y) {
    return plane_contains(shades, x, y) && *plane_at(shades, x, y) < SHADE_PALE;
}

bool layout_nearest_ground(const Layout *layout, int reach, Pixel *pixel) {
    for (int ring = 0; ring <= reach; ring++) {
        for (int step = 0; step < 8 * ring + 4; step++) {
            // From the middle of each side of the ring towards its corners.
            int aside = (step / 4 + 1) / 2 * (step & 4 ? 1 : -1), out = step & 1 ? ring : -ring;
            Pixel next = {pixel->x + (step & 2 ? out : aside), pixel->y + (step & 2 ? aside : out)};
            if (is_clear(&layout->shades, next.x, next.y)) {
                *pixel = next;
                return true;
            }
        }
    }
    return false;
}

static void add_place(const Layout *layout, EndSource source, Pixel pixel, int precedence,
                      Places *places) {
    layout_nearest_ground(layout, 1 + (int)(layout->corridor / 4), &pixel);
    places->precedence[places->count] = precedence;
    places->items[places->count++] = (DrawnEnd){source, pixel};
}

static Places places_of(const Layout *layout) {
    Places places = {0};
    for (int index = 0; index < layout->marks.count; index++) {
        const ColourMark *mark = &layout->marks.items[index];
        add_place(layout, mark->is_of_ink ? END_AT_FIGURE : END_AT_MARK, mark->middle,
                  colour_mark_precedence(mark), &places);
    }
    for (int index = 0; index < least(layout->opening_count, MOST_OPENINGS); index++) {
        add_place(layout, END_AT_OPENING, layout->openings[index], 0, &places);
    }
    return places;
}

// Green before red, and otherwise in reading order. A slight tilt does not decide that.
static DrawnEnds in_order(const Layout *layout, const Places *places, int one, int other) {
    Pixel first = places->items[one].pixel, second = places->items[other].pixel;
    bool is_level = fabs((double)first.y - second.y) < layout->corridor / 2;
    bool swaps = places->precedence[one] != places->precedence[other]
                     ? places->precedence[one] < places->precedence[other]
                     : (is_level ? first.x > second.x : first.y > second.y);
    return (DrawnEnds){places->items[swaps ? other : one], places->items[swaps ? one : other]};
}

// Goes in from a corner along the bisector, to the middle of the first ground.
static bool add_corner(const Layout *layout, const Quad *quad, int corner, Places *places) {
    Vector from = quad->corners[corner], way = {0};
    for (int turn = 1; turn <= 3; turn += 2) {
        Vector to = quad->corners[(corner + turn) % 4];
        double length = vector_distance(from, to);
        way = (Vector){way.x + (to.x - from.x) / length, way.y + (to.y - from.y) / length};
    }
    int first = -1, last = -1;
    for (int step = 0; step < 3 * layout_pitch(layout); step++) {
        bool is_ground =
            is_clear(&layout->shades, (int)(from.x + step * way.x), (int)(from.y + step * way.y));
        if (first >= 0 && (!is_ground || step - first >= layout->corridor)) {
            break;
        }
        first = first < 0 && is_ground ? step : first;
        last = step;
    }
    int middle = (first + last) / 2;
    if (first >= 0) {
        Pixel pixel = {(int)(from.x + middle * way.x), (int)(from.y + middle * way.y)};
        add_place(layout, END_IN_CORNER, pixel, 0, places);
    }
    return first >= 0;
}

// How far from a side, at this share of its length, the ground begins.
static int depth_at(const Layout *layout, const Quad *quad, int side, double share, Pixel *pixel) {
    Vector from = quad->corners[side], to = quad->corners[(side + 1) % 4];
    double length = vector_distance(from, to);
    Vector way = {(to.x - from.x) / length, (to.y - from.y) / length};
    int depth = 0, clear = 0, needed = 1 + (int)(layout->corridor / 2);
    for (; depth < length / 2 && clear < needed; depth++) {
        Pixel next = {(int)(from.x + share * length * way.x - depth * way.y),
                      (int)(from.y + share * length * way.y + depth * way.x)};
        clear = is_clear(&layout->shades, next.x, next.y) ? clear + 1 : 0;
        *pixel = clear == (needed + 1) / 2 ? next : *pixel;
    }
    return clear < needed ? INT_MAX : depth - needed;
}

static int by_size(const void *one, const void *other) {
    return (*(const int *)one > *(const int *)other) - (*(const int *)one < *(const int *)other);
}

// An opening that a frame or a dark surround closes off is a notch in a thick outer wall. False
// where the wall's inner edge does not follow the side.
static bool add_notches(const Layout *layout, const Quad *quad, int side, Places *places) {
    int depths[MOST_RAYS], sorted[MOST_RAYS], level = 0;
    double length = vector_distance(quad->corners[side], quad->corners[(side + 1) % 4]);
    int rays = clamp((int)(4 * length / layout->corridor), 8, MOST_RAYS);
    Pixel pixel = {0};
    for (int ray = 0; ray < rays; ray++) {
        sorted[ray] = depths[ray] = depth_at(layout, quad, side, (ray + 0.5) / rays, &pixel);
    }
    qsort(sorted, (size_t)rays, sizeof *sorted, by_size);
    int usual = sorted[rays * 3 / 10];
    double slack = fmax(0.5 * layout->wall, 0.3 * layout->corridor);
    for (int ray = 0, run = 0; ray <= rays; ray++) {
        level += ray < rays && abs(depths[ray] - usual) <= slack;
        bool is_notch = ray < rays && depths[ray] < usual - slack;
        if (!is_notch && run >= 2 && places->count < MOST_OPENINGS) {
            depth_at(layout, quad, side, (ray - run / 2.0) / rays, &pixel);
            add_place(layout, END_AT_OPENING, pixel, 0, places);
        }
        run = is_notch ? run + 1 : 0;
    }
    return usual < INT_MAX && level >= 0.4 * rays;
}

// The ends of a rectangle that shows fewer than two: two notches, or with none its corners. A
// table or a window is a closed rectangle too, but its ground is in pieces.
static bool find_hidden_ends(Context *context, const Layout *layout, Places *places) {
    Quad quad;
    Places found = {0};
    bool is_rectangle = false;
    if (layout->main_share < 0.85 || layout->rooms < 12 ||
        (layout->is_ink_light && layout_has_thick_walls(layout))) {
        return true;
    }
    if (!sides_fit(context, &layout->shades, 1 + layout->corridor / 6, &quad, &is_rectangle)) {
        return false;
    }
    for (int side = 0; side < 4 && is_rectangle; side++) {
        is_rectangle = add_notches(layout, &quad, side, &found);
    }
    if (is_rectangle && !found.count && !places->count && !layout->has_stray_colour &&
        add_corner(layout, &quad, 0, &found)) {
        add_corner(layout, &quad, 2, &found);
    }
    *places = is_rectangle && found.count == 2 ? found : *places;
    return pixel_work(context, plane_size(&layout->shades));
}

static bool is_near(const Layout *layout, DrawnEnd one, DrawnEnd other) {
    return pixel_distance(one.pixel, other.pixel) < 2 * layout_pitch(layout);
}

// The end that goes with a given one: the only place left, or else the place of its own kind.
static DrawnEnd partner_of(const Layout *layout, const Places *places, DrawnEnd given,
                           bool wants_goal) {
    if (places->count == 1) {
        return is_near(layout, given, places->items[0]) ? (DrawnEnd){0} : places->items[0];
    }
    DrawnEnds pair = in_order(layout, places, 0, 1);
    DrawnEnd own = wants_goal ? pair.goal : pair.start, other = wants_goal ? pair.start : pair.goal;
    bool takes_own_place =
        is_near(layout, given, own) &&
        pixel_distance(given.pixel, own.pixel) < pixel_distance(given.pixel, other.pixel);
    return takes_own_place ? other : own;
}

bool drawn_ends_complete(Context *context, const Layout *layout, DrawnEnds *ends) {
    if (ends->start.source && ends->goal.source) {
        return true;
    }
    Places places = places_of(layout);
    places.count = layout->marks.count == 2 ? 2 : places.count;
    if (!layout->marks.count && places.count < 2 && !find_hidden_ends(context, layout, &places)) {
        return false;
    }
    if (places.count < 1 || places.count > 2) {
        return true;
    }
    if (ends->start.source) {
        ends->goal = partner_of(layout, &places, ends->start, true);
    } else if (ends->goal.source) {
        ends->start = partner_of(layout, &places, ends->goal, false);
    } else if (places.count == 2) {
        *ends = in_order(layout, &places, 0, 1);
    }
    return true;
}

static void let_in(Plane *shades, Pixel centre, int radius) {
    Box box = box_grown(box_of_pixel(centre), radius, shades);
    for (int y = box.top; y <= box.bottom; y++) {
        for (int x = box.left; x <= box.right; x++) {
            *plane_at(shades, x, y) %= SHADE_OUTSIDE;
        }
    }
}

bool drawn_end_admit(Layout *layout, Pixel end) {
    int shade = *plane_at(&layout->shades, end.x, end.y);
    if (shade % SHADE_OUTSIDE >= SHADE_INK || shade < SHADE_OUTSIDE) {
        return shade < SHADE_INK;
    }
    Places places = places_of(layout);
    Pixel nearest = end;
    double distance = INFINITY;
    for (const DrawnEnd *place = places.items; place < places.items + places.count; place++) {
        if (pixel_distance(end, place->pixel) < distance) {
            nearest = place->pixel;
            distance = pixel_distance(end, nearest);
        }
    }
    if (distance > 4 * layout_pitch(layout)) {
        return false;
    }
    int radius = 1 + (int)(layout->corridor / 4), steps = 1 + (int)(2 * distance / radius);
    for (int step = 0; step <= steps; step++) {
        let_in(&layout->shades,
               (Pixel){end.x + (nearest.x - end.x) * step / steps,
                       end.y + (nearest.y - end.y) * step / steps},
               radius);
    }
    return true;
}

// The mean of the ground, where a round maze with one opening has its goal.
static Pixel middle_of(const Plane *shades) {
    int step = 1 + (int)sqrt((double)plane_size(shades)) / 300;
    int64_t sum_x = 0, sum_y = 0, count = 0;
    for (int y = 0; y < shades->height; y += step) {
        for (int x = 0; x < shades->width; x += step) {
            if (*plane_at(shades, x, y) < SHADE_OUTSIDE) {
                sum_x += x, sum_y += y, count++;
            }
        }
    }
    return count ? (Pixel){(int)(sum_x / count), (int)(sum_y / count)} : (Pixel){0};
}

int drawn_ends_likely(const Layout *layout, DrawnEnds given, DrawnEnds likely[MOST_LIKELY_ENDS]) {
    Places places = places_of(layout);
    if (places.count == 1) {
        add_place(layout, END_AT_OPENING, middle_of(&layout->shades), -1, &places);
    }
    double scores[MOST_LIKELY_ENDS];
    int count = 0;
    for (int one = 0; one < places.count; one++) {
        bool has_given = given.start.source || given.goal.source;
        for (int other = has_given ? one : one + 1; other < (has_given ? one + 1 : places.count);
             other++) {
            DrawnEnds pair = in_order(layout, &places, one, other);
            pair.start = given.start.source ? given.start : pair.start;
            pair.goal = given.goal.source ? given.goal : pair.goal;
            // Marks come first, and then the pair that lies farthest apart.
            double score = pixel_distance(pair.start.pixel, pair.goal.pixel) +
                           1e6 * ((one < layout->marks.count) + (other < layout->marks.count));
            if (has_given && is_near(layout, pair.start, pair.goal)) {
                continue;
            }
            int at = count;
            for (; at > 0 && scores[at - 1] < score; at--) {
                if (at < MOST_LIKELY_ENDS) {
                    scores[at] = scores[at - 1], likely[at] = likely[at - 1];
                }
            }
            if (at < MOST_LIKELY_ENDS) {
                scores[at] = score, likely[at] = pair;
            }
            count = least(count + 1, MOST_LIKELY_ENDS);
        }
    }
    return count;
}
