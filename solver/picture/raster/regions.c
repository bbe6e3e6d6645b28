// Two passes with union-find. In the first, a run's `region` is an earlier run of its set.
#include "solver/picture/raster/regions.h"

static int root_of(Run *runs, int run) {
    while (runs[run].region != run) {
        run = runs[run].region = runs[runs[run].region].region;
    }
    return run;
}

// `flags` has room for one more than the row.
static bool add_runs(Context *context, const Plane *plane, int y, uint8_t low, uint8_t span,
                     uint8_t *restrict flags, Regions *regions) {
    const uint8_t *restrict row = plane_at(plane, 0, y);
    int width = plane->width;
    for (int x = 0; x < width; x++) {
        flags[x] = (uint8_t)(row[x] - low) <= span;
    }
    const uint8_t *end = flags + width;
    for (const uint8_t *at = flags; (at = memchr(at, 1, (size_t)(end - at)));) {
        int from = (int)(at - flags), index = (int)regions->runs.count;
        at = memchr(at, 0, (size_t)(end - at) + 1);
        if (!ARRAY_PUSH(context, &regions->runs, (Run){y, from, (int)(at - flags), index})) {
            return false;
        }
    }
    return true;
}

static void join_rows(Run *runs, int above, int first, int end, int slack) {
    for (int below = first; above < first && below < end;) {
        if (runs[above].from < runs[below].end + slack &&
            runs[below].from < runs[above].end + slack) {
            int one = root_of(runs, above), other = root_of(runs, below);
            runs[most(one, other)].region = least(one, other);
        }
        if (runs[above].end < runs[below].end) {
            above++;
        } else {
            below++;
        }
    }
}

static bool number_regions(Context *context, Regions *regions) {
    Run *runs = regions->runs.items;
    for (int index = 0; index < (int)regions->runs.count; index++) {
        Run *run = &runs[index];
        Box box = {run->y, run->from, run->y, run->end - 1};
        bool is_new = run->region == index;
        run->region = is_new ? (int)regions->list.count : runs[run->region].region;
        Region fresh = {.box = box, .first = {run->from, run->y}};
        if ((is_new && !ARRAY_PUSH(context, &regions->list, fresh)) ||
            (index % 1024 == 0 && !context_work(context, 1024))) {
            return false;
        }
        Region *region = &regions->list.items[run->region];
        region->box = box_union(region->box, box);
        region->area += run->end - run->from;
        region->runs++;
    }
    return true;
}

bool regions_find(Context *context, const Plane *plane, int low, int high, Joining joining,
                  Regions *regions) {
    *regions = (Regions){0};
    uint8_t *flags = arena_resize(context, NULL, (size_t)plane->width + 1, 1);
    if (!flags || !ARRAY_RESERVE(context, &regions->runs, 1) ||
        !ARRAY_RESERVE(context, &regions->list, 1)) {
        return false;
    }
    for (int y = 0, above = 0; y < plane->height; y++) {
        int first = (int)regions->runs.count;
        if (!add_runs(context, plane, y, (uint8_t)low, (uint8_t)(high - low), flags, regions) ||
            !context_work(context, 1 + (size_t)plane->width / 64 + regions->runs.count - first)) {
            return false;
        }
        join_rows(regions->runs.items, above, first, (int)regions->runs.count,
                  joining == JOIN_CORNERS);
        above = first;
    }
    arena_free(context, flags);
    return number_regions(context, regions);
}

void regions_free(Context *context, Regions *regions) {
    ARRAY_FREE(context, &regions->runs);
    ARRAY_FREE(context, &regions->list);
}

int regions_at(const Regions *regions, Pixel pixel) {
    size_t low = 0, high = regions->runs.count;
    while (low < high) {
        size_t middle = (low + high) / 2;
        const Run *run = &regions->runs.items[middle];
        if (run->y < pixel.y || (run->y == pixel.y && run->end <= pixel.x)) {
            low = middle + 1;
        } else if (run->y == pixel.y && run->from <= pixel.x) {
            return run->region;
        } else {
            high = middle;
        }
    }
    return NO_REGION;
}
