// The light is estimated on blocks of pixels. The paper is a wide grey closing, which fills lines
// but keeps the edge of a shadow. Darkness is a share of the paper, since light multiplies.
#include "solver/picture/drawing/shades.h"

enum { BLOCKS_A_SIDE = 400, NOISE_SAMPLES_A_SIDE = 128, MOST_BLUR = 6 };

// Where each shade begins, as a share of the local contrast.
static const double SHADE_FROM[SHADE_SOLID] = {0.15, 0.27, 0.4, 0.6};

// The first value at which this share of the counts is reached, from `from` on.
static int quantile(const int counts[256], int from, double share) {
    int64_t total = 0, seen = 0;
    for (int value = from; value < 256; value++) {
        total += counts[value];
    }
    int value = from;
    while (value < WHITE && (double)(seen += counts[value]) < share * (double)total) {
        value++;
    }
    return value;
}

// The mixed second difference is 0 on flat ground and along upright edges. Its samples lie two
// pixels apart, since compression smooths the noise between neighbours. The lower third of its
// sizes is free of slanting edges too, and ends at 0.86 standard deviations.
static double estimate_noise(const Plane *plane, int *range) {
    int differences[256] = {0}, values[256] = {0};
    int step_x = 1 + plane->width / NOISE_SAMPLES_A_SIDE;
    int step_y = 1 + plane->height / NOISE_SAMPLES_A_SIDE;
    for (int y = 0; y + 2 < plane->height; y += step_y) {
        for (int x = y % step_x; x + 2 < plane->width; x += step_x) {
            const uint8_t *upper = plane_at(plane, x, y), *lower = plane_at(plane, x, y + 2);
            int difference = upper[0] - upper[2] - lower[0] + lower[2];
            differences[least(most(difference, -difference), WHITE)]++;
            values[upper[0]]++;
        }
    }
    *range = most(quantile(values, 0, 0.98) - quantile(values, 0, 0.02), 1);
    return quantile(differences, 0, 1 / 3.0) / 0.86;
}

// Yellow against blue, or red against green: whichever varies more.
static Rgb opponent_weights(const Image *image) {
    static const Rgb axes[] = {{64, 64, -128}, {128, -128, 0}};
    double sums[2] = {0}, squares[2] = {0}, count = 0;
    for (int y = 0; y < image->height; y += 1 + image->height / NOISE_SAMPLES_A_SIDE) {
        for (int x = 0; x < image->width; x += 1 + image->width / NOISE_SAMPLES_A_SIDE, count++) {
            Rgb colour = image_rgb(image, x, y);
            for (int axis = 0; axis < 2; axis++) {
                double value = axes[axis].red * colour.red + axes[axis].green * colour.green +
                               axes[axis].blue * colour.blue;
                sums[axis] += value;
                squares[axis] += value * value;
            }
        }
    }
    return axes[squares[1] - sums[1] * sums[1] / count > squares[0] - sums[0] * sums[0] / count];
}

// The weights and the offset are in 256ths.
static void convert_row(const Image *image, int y, Rgb weights, int offset, uint8_t *restrict row) {
    const uint8_t *restrict pixels = image_at(image, 0, y);
    int width = image->width;
    if (image->channels == 1) {
        memcpy(row, pixels, (size_t)width);
        return;
    }
    for (int x = 0; x < width; x++, pixels += 3) {
        row[x] = (uint8_t)((weights.red * pixels[0] + weights.green * pixels[1] +
                            weights.blue * pixels[2] + offset) >>
                           8);
    }
}

bool brightness_of(Context *context, const Image *image, Measure measure, Brightness *brightness) {
    Plane *plane = &brightness->plane;
    if (!plane_create(context, image->width, image->height, plane)) {
        return false;
    }
    Rgb weights = measure == MEASURE_LUMA ? (Rgb){77, 150, 29} : opponent_weights(image);
    for (int y = 0; y < image->height; y++) {
        convert_row(image, y, weights, measure == MEASURE_LUMA ? 0 : 128 * 256,
                    plane_at(plane, 0, y));
        if (!pixel_work(context, (size_t)image->width)) {
            return false;
        }
    }
    int range = 0;
    double noise = estimate_noise(plane, &range);
    // A mean of n by n pixels has 1/n of the noise. A small picture has thin lines to lose.
    int widest = clamp(least(image->width, image->height) / 200, 0, MOST_BLUR);
    int radius = clamp((int)ceil((50 * noise / range - 1) / 2), 0, widest);
    brightness->noise = noise / (1 + 1.5 * radius);
    return !radius || plane_blur(context, plane, radius);
}

typedef struct {
    const Plane *pixels;
    uint8_t flip;                    // turns light ink dark
    double noise, least_contrast;    // the latter as a share of the usual
    int block;                       // pixels a side
    Plane paper, near_paper;         // by block; `paper` yields a block to darker paper beside it
    Plane darkest, contrast;         // by block; the contrast is in 255ths of the paper
    int usual_contrast, solid_until; // what is no brighter than `solid_until` is ink anywhere
} Light;

static bool find_extremes(Context *context, Light *light) {
    int width = light->pixels->width, block = light->block;
    uint8_t *restrict highs = ARENA_NEW(context, uint8_t, (size_t)width);
    uint8_t *restrict lows = ARENA_NEW(context, uint8_t, (size_t)width);
    for (int row = 0; highs && lows && row < light->paper.height; row++) {
        memset(highs, 0, (size_t)width);
        memset(lows, WHITE, (size_t)width);
        uint8_t flip = light->flip;
        for (int y = row * block; y < least((row + 1) * block, light->pixels->height); y++) {
            const uint8_t *restrict pixels = plane_at(light->pixels, 0, y);
            for (int x = 0; x < width; x++) {
                uint8_t value = pixels[x] ^ flip;
                highs[x] = value > highs[x] ? value : highs[x];
                lows[x] = value < lows[x] ? value : lows[x];
            }
        }
        for (int col = 0; col < light->paper.width; col++) {
            int high = 0, low = WHITE;
            for (int x = col * block; x < least((col + 1) * block, width); x++) {
                high = most(high, highs[x]);
                low = least(low, lows[x]);
            }
            // The brightest of many pixels is brighter than the paper by the noise.
            *plane_at(&light->paper, col, row) = (uint8_t)most(high - (int)(2 * light->noise), 1);
            *plane_at(&light->darkest, col, row) = (uint8_t)low;
        }
        if (!pixel_work(context, (size_t)width * (size_t)block)) {
            return false;
        }
    }
    return highs && lows;
}

// Otsu's threshold: the first value of the upper class.
static int split_in_two(const int counts[256]) {
    double total = 0, sum = 0, below = 0, below_sum = 0, best = 0;
    for (int value = 0; value < 256; value++) {
        total += counts[value];
        sum += (double)value * counts[value];
    }
    int split = 0;
    for (int value = 0; value < WHITE; value++) {
        below += counts[value];
        below_sum += (double)value * counts[value];
        double apart = below_sum * total - sum * below, weights = below * (total - below);
        if (weights > 0 && apart * apart / weights > best) {
            best = apart * apart / weights;
            split = value + 1;
        }
    }
    return split;
}

// Where the ink is much darker than the paper, a dark area too broad for the closing is ink too.
static void find_usual_levels(Light *light) {
    int contrasts[256] = {0}, papers[256] = {0};
    size_t size = plane_size(&light->paper);
    for (size_t at = 0; at < size; at++) {
        contrasts[light->contrast.bytes[at]]++;
    }
    int split = split_in_two(contrasts);
    light->usual_contrast = quantile(contrasts, split, 0.5);
    for (size_t at = 0; at < size; at++) {
        papers[light->near_paper.bytes[at]] += light->contrast.bytes[at] >= split;
    }
    double contrast = (double)light->usual_contrast / WHITE;
    light->solid_until =
        contrast > 0.6 ? (int)(quantile(papers, 0, 0.5) * (1 - 0.85 * contrast)) : -1;
}

static bool estimate_light(Context *context, Light *light) {
    const Plane *pixels = light->pixels;
    light->block = 1 + (int)(sqrt((double)plane_size(pixels)) / BLOCKS_A_SIDE);
    int cols = (pixels->width - 1) / light->block + 1,
        rows = (pixels->height - 1) / light->block + 1;
    int reach = most(least(cols, rows) / 16, 4);
    if (!plane_create(context, cols, rows, &light->paper) ||
        !plane_create(context, cols, rows, &light->darkest) ||
        !plane_create(context, cols, rows, &light->contrast) || !find_extremes(context, light) ||
        !plane_dilate(context, &light->paper, reach) ||
        !plane_erode(context, &light->paper, reach) ||
        !plane_copy(context, &light->paper, &light->near_paper) ||
        !plane_erode(context, &light->paper, light->block > 1)) {
        return false;
    }
    for (size_t at = 0; at < plane_size(&light->paper); at++) {
        int paper = light->paper.bytes[at];
        light->contrast.bytes[at] =
            (uint8_t)(most(paper - light->darkest.bytes[at], 0) * WHITE / paper);
    }
    if (!plane_dilate(context, &light->contrast, 1)) {
        return false;
    }
    find_usual_levels(light);
    return plane_dilate(context, &light->contrast, 1);
}

// For each pixel of a row of blocks, and each shade, the brightness under which it begins.
static void find_thresholds(const Light *light, int row, uint8_t *thresholds) {
    int width = light->pixels->width;
    for (int col = 0; col < light->paper.width; col++) {
        int paper = *plane_at(&light->paper, col, row);
        if (paper <= 3 * light->solid_until / 2) {
            paper = *plane_at(&light->near_paper, col, row);
        }
        double share = fmax(*plane_at(&light->contrast, col, row),
                            light->least_contrast * light->usual_contrast);
        int from = col * light->block, count = least(light->block, width - from);
        for (int shade = 0; shade < SHADE_SOLID; shade++) {
            double depth = SHADE_FROM[shade] * paper * share / WHITE;
            double unseen = (3 + 0.5 * shade) * fmax(light->noise, 1.5);
            int threshold = most((int)(paper - fmax(depth, unseen)), light->solid_until + 1);
            for (int x = from; x < from + count; x++) {
                thresholds[shade * width + x] = (uint8_t)threshold;
            }
        }
    }
}

static void shade_row(const uint8_t *restrict pixels, uint8_t flip, int width,
                      const uint8_t *restrict thresholds, uint8_t *restrict shades) {
    for (int x = 0; x < width; x++) {
        uint8_t value = pixels[x] ^ flip;
        shades[x] =
            (uint8_t)((value < thresholds[x]) + (value < thresholds[width + x]) +
                      (value < thresholds[2 * width + x]) + (value < thresholds[3 * width + x]));
    }
}

bool shades_find(Context *context, const Brightness *brightness, InkKind kind, Plane *shades) {
    const Plane *pixels = &brightness->plane;
    Light light = {.pixels = pixels,
                   .flip = kind.is_light ? WHITE : 0,
                   .least_contrast = kind.is_faded ? 0.35 : 0.75,
                   .noise = brightness->noise};
    if (!plane_create(context, pixels->width, pixels->height, shades)) {
        return false;
    }
    ArenaMark mark = arena_mark(context);
    uint8_t *thresholds = arena_alloc(context, SHADE_SOLID, (size_t)pixels->width);
    if (!thresholds || !estimate_light(context, &light)) {
        return false;
    }
    for (int y = 0; y < pixels->height; y++) {
        if (y % light.block == 0) {
            find_thresholds(&light, y / light.block, thresholds);
        }
        shade_row(plane_at(pixels, 0, y), light.flip, pixels->width, thresholds,
                  plane_at(shades, 0, y));
        if (!pixel_work(context, (size_t)pixels->width)) {
            return false;
        }
    }
    arena_release(context, mark);
    return true;
}
