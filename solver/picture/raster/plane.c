#include "solver/picture/raster/plane.h"

bool plane_create(Context *context, int width, int height, Plane *plane) {
    *plane = (Plane){width, height, arena_resize(context, NULL, (size_t)width, (size_t)height)};
    return plane->bytes != NULL;
}

bool plane_copy(Context *context, const Plane *plane, Plane *copy) {
    if (!plane_create(context, plane->width, plane->height, copy)) {
        return false;
    }
    memcpy(copy->bytes, plane->bytes, plane_size(plane));
    return pixel_work(context, plane_size(plane));
}

void plane_free(Context *context, Plane *plane) {
    arena_free(context, plane->bytes);
    plane->bytes = NULL;
}

static void merge(uint8_t *restrict into, const uint8_t *restrict other, int count, bool is_max) {
    if (is_max) {
        for (int at = 0; at < count; at++) {
            into[at] = other[at] > into[at] ? other[at] : into[at];
        }
    } else {
        for (int at = 0; at < count; at++) {
            into[at] = other[at] < into[at] ? other[at] : into[at];
        }
    }
}

// A window that reaches `done` pixels one way grows by merging the window `step` further on, so
// the cost is logarithmic in the radius.
static int next_step(int done, int radius) {
    return least(done + 1, radius - done);
}

static bool spread(Context *context, Plane *plane, int radius, bool is_max) {
    int width = plane->width, height = plane->height;
    uint8_t *old = arena_resize(context, NULL, (size_t)width, 1);
    bool goes_on = old != NULL;
    for (int done = 0; goes_on && done < radius; done += next_step(done, radius)) {
        int step = next_step(done, radius);
        for (int y = 0; goes_on && y < height; y++) {
            uint8_t *row = plane_at(plane, 0, y);
            if (step < width) {
                merge(row, (uint8_t *)memcpy(old, row, (size_t)width) + step, width - step, is_max);
                merge(row + step, memcpy(old, row, (size_t)width), width - step, is_max);
            }
            if (y >= step) {
                merge(plane_at(plane, 0, y - step), row, width, is_max);
            }
            goes_on = y % 16 || pixel_work(context, 16 * (size_t)width);
        }
        for (int y = height - 1; goes_on && y >= step; y--) {
            merge(plane_at(plane, 0, y), plane_at(plane, 0, y - step), width, is_max);
        }
    }
    arena_free(context, old);
    return goes_on;
}

bool plane_dilate(Context *context, Plane *plane, int radius) {
    return spread(context, plane, radius, true);
}

bool plane_erode(Context *context, Plane *plane, int radius) {
    return spread(context, plane, radius, false);
}

// `sums` holds the columns' sums, with room for `radius` + 1 more on either side.
static void write_means(uint16_t *sums, int width, int radius, uint8_t *restrict row) {
    uint32_t side = 2 * (uint32_t)radius + 1, scale = (1U << 24) / (side * side), total = 0;
    for (int past = 1; past <= radius + 1; past++) {
        sums[-past] = sums[0];
        sums[width - 1 + past] = sums[width - 1];
    }
    for (int x = -radius; x <= radius; x++) {
        total += sums[x];
    }
    for (int x = 0; x < width; x++) {
        row[x] = (uint8_t)((total * scale + (1U << 23)) >> 24);
        total += (uint32_t)(sums[x + radius + 1] - sums[x - radius]);
    }
}

bool plane_blur(Context *context, Plane *plane, int radius) {
    int width = plane->width, last = plane->height - 1;
    Plane means;
    uint16_t *room = ARENA_RESIZE(context, uint16_t, NULL, (size_t)(width + 2 * radius + 2));
    if (!room || !plane_create(context, width, plane->height, &means)) {
        return false;
    }
    uint16_t *restrict sums = room + radius + 1;
    for (int y = -2 * radius; y <= last; y++) {
        const uint8_t *entering = plane_at(plane, 0, clamp(y + radius, 0, last));
        const uint8_t *leaving = plane_at(plane, 0, clamp(y - radius - 1, 0, last));
        uint8_t leaves = y > 0 ? 0xff : 0;
        for (int x = 0; x < width; x++) {
            sums[x] = (uint16_t)(sums[x] + entering[x] - (leaving[x] & leaves));
        }
        if (y >= 0) {
            write_means(sums, width, radius, plane_at(&means, 0, y));
        }
        if (!pixel_work(context, 2 * (size_t)width)) {
            return false;
        }
    }
    arena_free(context, room);
    plane_free(context, plane);
    *plane = means;
    return true;
}

enum { FAR = INT16_MAX - CHAMFER_CORNER };

// One row of a sweep, which runs right and down where `way` is 1, and back where it is -1.
static void sweep_row(uint16_t *restrict row, const uint16_t *restrict before, int width, int way) {
    for (int x = 1; x < width - 1; x++) {
        int corner = least(before[x - 1], before[x + 1]) + CHAMFER_CORNER;
        row[x] = (uint16_t)least(row[x], least(corner, before[x] + CHAMFER_SIDE));
    }
    int x = way > 0 ? 0 : width - 1, distance = row[x];
    for (int left = width - 2; left > 0; left--) {
        x += way;
        distance = least(row[x], distance + CHAMFER_SIDE);
        row[x] = (uint16_t)distance;
    }
}

uint16_t *plane_distances(Context *context, const Plane *plane, uint8_t value) {
    size_t size = plane_size(plane);
    uint16_t *distances = ARENA_RESIZE(context, uint16_t, NULL, size);
    if (!distances) {
        return NULL;
    }
    const uint8_t *bytes = plane->bytes;
    for (size_t at = 0; at < size; at++) {
        distances[at] = bytes[at] == value ? 0 : FAR;
    }
    for (int way = 1; way >= -1; way -= 2) {
        for (int done = 1; done < plane->height - 1; done++) {
            int y = way > 0 ? done : plane->height - 1 - done;
            uint16_t *row = distances + (size_t)y * (size_t)plane->width;
            sweep_row(row, row - way * plane->width, plane->width, way);
            if (!pixel_work(context, 2 * (size_t)plane->width)) {
                return NULL;
            }
        }
    }
    return distances;
}
