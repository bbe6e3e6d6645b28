#include "solver/picture/drawing/strokes.h"

#include "solver/core/rng.h"

#include <stdlib.h>

enum { SAMPLES = 1500, FEWEST_SAMPLES = 100, WORK_A_POLL = 2000 };

typedef struct {
    double width;
    Rgb colour;
} Sample;

bool strokes_find_pieces(Context *context, const Plane *shades, Strokes *strokes) {
    regions_free(context, &strokes->pieces);
    if (!regions_find(context, shades, SHADE_INK, SHADE_SOLID, JOIN_CORNERS, &strokes->pieces)) {
        return false;
    }
    const Region *pieces = strokes->pieces.list.items;
    strokes->main = NO_REGION;
    for (int index = 0; index < (int)strokes->pieces.list.count; index++) {
        if (strokes->main == NO_REGION || pieces[index].runs > pieces[strokes->main].runs) {
            strokes->main = index;
        }
    }
    return true;
}

void erase_run(const Run *run, Plane *shades) {
    Box rim = box_grown((Box){run->y, run->from, run->y, run->end - 1}, 2, shades);
    for (int y = rim.top; y <= rim.bottom; y++) {
        for (int x = rim.left; x <= rim.right; x++) {
            uint8_t *shade = plane_at(shades, x, y);
            bool is_own = y == run->y && x >= run->from && x < run->end;
            *shade &= is_own || *shade % SHADE_OUTSIDE < SHADE_INK ? SHADE_OUTSIDE : 0xff;
        }
    }
}

// The shortest of four chords through a pixel, each to where its value ends; 0 where every chord
// through ground runs off the picture. The four grow together, so the cost is that of the shortest.
static double width_at(const Plane *ink, Pixel pixel, int longest) {
    static const Pixel ways[8] = {{1, 0}, {-1, 0},  {0, 1},  {0, -1},
                                  {1, 1}, {-1, -1}, {1, -1}, {-1, 1}};
    uint8_t value = *plane_at(ink, pixel.x, pixel.y);
    int ends[8] = {0};
    double width = longest;
    for (int step = 1; step < width; step++) {
        for (int way = 0; way < 8; way++) {
            int x = pixel.x + step * ways[way].x, y = pixel.y + step * ways[way].y;
            if (ends[way] || (plane_contains(ink, x, y) ? *plane_at(ink, x, y) == value : !value)) {
                continue;
            }
            ends[way] = step;
            if (ends[way ^ 1]) {
                width = fmin(width, (step + ends[way ^ 1] - 1) * (way < 4 ? 1 : M_SQRT2));
            }
        }
    }
    return width < longest ? width : 0;
}

static int by_width(const void *one, const void *other) {
    double difference = ((const Sample *)one)->width - ((const Sample *)other)->width;
    return (difference > 0) - (difference < 0);
}

static int by_brightness(const void *one, const void *other) {
    return rgb_luma(((const Sample *)one)->colour) - rgb_luma(((const Sample *)other)->colour);
}

// A wide place catches more samples than a narrow one of the same length, so it counts for less.
static double weight_of(const Sample *sample) {
    return 1 / sqrt(sample->width);
}

static double median_width(Sample *samples, int count, double *evenness) {
    qsort(samples, (size_t)count, sizeof *samples, by_width);
    double total = 0, seen = 0, median = 0, near = 0;
    for (int index = 0; index < count; index++) {
        total += weight_of(&samples[index]);
    }
    for (int index = 0; index < count && 2 * seen < total; index++) {
        seen += weight_of(&samples[index]);
        median = samples[index].width;
    }
    for (int index = 0; index < count; index++) {
        double ratio = samples[index].width / median;
        near += ratio > 0.55 && ratio < 1.8 ? weight_of(&samples[index]) : 0;
    }
    *evenness = count ? near / total : 0;
    return median;
}

// The mean of the middle half by brightness.
static Rgb usual_colour(Sample *samples, int count) {
    qsort(samples, (size_t)count, sizeof *samples, by_brightness);
    Rgb sum = {0};
    int from = count / 4, taken = most(count - 2 * from, 1);
    for (int index = from; index < count - from; index++) {
        Rgb colour = samples[index].colour;
        sum = (Rgb){sum.red + colour.red, sum.green + colour.green, sum.blue + colour.blue};
    }
    return (Rgb){sum.red / taken, sum.green / taken, sum.blue / taken};
}

static bool paint_all_but_specks(Context *context, const Image *image, const Regions *pieces,
                                 Plane *ink) {
    if (!plane_create(context, image->width, image->height, ink)) {
        return false;
    }
    int speck = clamp(most(image->width, image->height) / 200, 1, 12);
    EACH_RUN (run, pieces) {
        if (box_extent(pieces->list.items[run->region].box) > speck) {
            run_paint(run, ink, 1);
        }
    }
    return pixel_work(context, plane_size(ink));
}

bool strokes_measure(Context *context, const Image *image, Strokes *strokes) {
    if (strokes->main == NO_REGION) {
        return true;
    }
    ArenaMark mark = arena_mark(context);
    Plane ink;
    Sample *ground = ARENA_NEW(context, Sample, 2 * (size_t)SAMPLES);
    if (!ground || !paint_all_but_specks(context, image, &strokes->pieces, &ink)) {
        return false;
    }
    Sample *samples[] = {ground, ground + SAMPLES};
    Box box = strokes->pieces.list.items[strokes->main].box;
    int counts[2] = {0}, tried[2] = {0}, longest = 2 + least(box_extent(box) / 2, 1000);
    uint64_t work = 0;
    int wanted = clamp(box_width(box) * box_height(box) / 16, FEWEST_SAMPLES, SAMPLES);
    Rng rng = rng_from(1);
    for (int try = 0; try < 20 * wanted && tried[0] + tried[1] < 2 * wanted; try++) {
        Pixel pixel = {.x = box.left + (int)rng_below(&rng, (uint32_t)box_width(box))};
        pixel.y = box.top + (int)rng_below(&rng, (uint32_t)box_height(box));
        int kind = *plane_at(&ink, pixel.x, pixel.y);
        if (tried[kind] == wanted) {
            continue;
        }
        tried[kind]++;
        double width = width_at(&ink, pixel, longest);
        if (width > 0) {
            samples[kind][counts[kind]++] = (Sample){width, image_rgb(image, pixel.x, pixel.y)};
        }
        work += 1 + (uint64_t)(width > 0 ? width : longest) / 2;
        if (work > WORK_A_POLL && !context_work(context, work)) {
            return false;
        }
        work = work > WORK_A_POLL ? 0 : work;
    }
    double ignored = 0;
    strokes->corridor = median_width(samples[0], counts[0], &strokes->evenness);
    strokes->wall = median_width(samples[1], counts[1], &ignored);
    strokes->paper = usual_colour(samples[0], counts[0]);
    strokes->ink = usual_colour(samples[1], counts[1]);
    arena_release(context, mark);
    return true;
}
