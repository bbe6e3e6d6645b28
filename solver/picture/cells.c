#include "solver/picture/cells.h"

#include "solver/picture/drawing/shades.h"
#include "solver/picture/raster/regions.h"

enum { LEAST_MASK_CHROMA = 48, MOST_SAMPLES = 10000, MIDDLE_TONES = 48 };

static bool is_coloured(Rgb colour) {
    return most(colour.red, most(colour.green, colour.blue)) -
               least(colour.red, least(colour.green, colour.blue)) >=
           LEAST_MASK_CHROMA;
}

// Returns whether the row has a wall.
static bool read_row(const Image *image, int y, bool by_colour, uint8_t *restrict walls) {
    const uint8_t *restrict pixel = image_at(image, 0, y);
    int width = image->width;
    if (image->channels == 1) {
        for (int x = 0; x < width; x++) {
            walls[x] = pixel[x] <= WHITE / 2;
        }
    } else {
        for (int x = 0; x < width; x++, pixel += 3) {
            Rgb colour = {pixel[0], pixel[1], pixel[2]};
            walls[x] = by_colour ? is_coloured(colour) : rgb_is_dark(colour);
        }
    }
    return memchr(walls, ROLE_WALL, (size_t)width) != NULL;
}

bool cells_read(Context *context, const Image *image, bool is_mask, MarkedGrid *marked) {
    if (!marked_grid_create(context, 1, image->height, image->width, false, marked)) {
        return false;
    }
    Grid *grid = &marked->grid;
    bool has_wall = false;
    for (int by_colour = 0; by_colour <= is_mask && !has_wall; by_colour++) {
        for (int y = 0; y < image->height; y++) {
            has_wall |= read_row(image, y, by_colour, grid->walls + grid_cell(grid, y, 0));
            if (!pixel_work(context, (size_t)image->width)) {
                return false;
            }
        }
    }
    return true;
}

bool cells_take_ink(Context *context, const Image *image, Grid *grid) {
    ArenaMark mark = arena_mark(context);
    Brightness brightness;
    Plane shades;
    if (!brightness_of(context, image, MEASURE_LUMA, &brightness) ||
        !shades_find(context, &brightness, (InkKind){0}, &shades)) {
        return false;
    }
    for (int y = 0; y < image->height; y++) {
        for (int x = 0; x < image->width; x++) {
            grid->walls[grid_cell(grid, y, x)] = *plane_at(&shades, x, y) >= SHADE_INK;
        }
    }
    arena_release(context, mark);
    return pixel_work(context, plane_size(&shades));
}

static bool is_pure_row(const Image *image, int y, const uint8_t *restrict walls) {
    const uint8_t *restrict pixel = image_at(image, 0, y);
    uint8_t faults = 0;
    int width = image->width;
    if (image->channels == 1) {
        for (int x = 0; x < width; x++) {
            faults |= pixel[x] ^ (uint8_t)(walls[x] - 1);
        }
    } else {
        for (int x = 0; x < width; x++, pixel += 3) {
            uint8_t pure = (uint8_t)(walls[x] - 1);
            faults |= (pixel[0] ^ pure) | (pixel[1] ^ pure) | (pixel[2] ^ pure);
        }
    }
    return !faults;
}

static bool is_boxed(const Grid *grid, Box box) {
    for (int y = box.top; y <= box.bottom; y++) {
        const uint8_t *row = grid->walls + grid_cell(grid, y, box.left);
        if (y == box.top || y == box.bottom ? memchr(row, 0, (size_t)box_width(box)) != NULL
                                            : !row[0] || !row[box_width(box) - 1]) {
            return false;
        }
    }
    return true;
}

// A corridor is thin where an open pixel is in no open square of four.
static void sample(const Image *image, const Grid *grid, Box box, CellTraits *traits) {
    int all = 0, middling = 0, open = 0, thin = 0;
    int64_t width = box_width(box), size = width * box_height(box);
    // Golden steps fall in with no period of the maze.
    for (; all < size && all < MOST_SAMPLES; all++) {
        int64_t at = size <= MOST_SAMPLES
                         ? all
                         : (int64_t)((uint32_t)all * 2654435769U * (uint64_t)size >> 32);
        int x = box.left + (int)(at % width), y = box.top + (int)(at / width);
        int luma = rgb_luma(image_rgb(image, x, y)) / 1000;
        middling += luma > WHITE / 2 - MIDDLE_TONES && luma < WHITE / 2 + MIDDLE_TONES;
        const uint8_t *cell = grid->walls + grid_cell(grid, y, x);
        bool is_wide = false;
        for (int corner = 0; corner < 4; corner++) {
            int across = corner & 1 ? 1 : -1, down = corner & 2 ? grid->stride : -grid->stride;
            is_wide |= !cell[across] && !cell[down] && !cell[across + down];
        }
        open += !*cell;
        thin += !*cell && !is_wide;
    }
    traits->is_two_toned = 10 * middling <= all;
    // Thin light walls on a dark ground look like corridors, but are blurred and cover less.
    bool is_plain = traits->is_black_and_white || (30 * middling <= all && open > 0.38 * all);
    traits->has_thin_corridors = is_plain && 3 * thin > open;
}

bool cells_traits(Context *context, const Image *image, const Grid *grid, CellTraits *traits) {
    *traits = (CellTraits){.is_black_and_white = true};
    Box box = {grid->rows, grid->cols, -1, -1};
    for (int y = 0; y < grid->rows; y++) {
        const uint8_t *row = grid->walls + grid_cell(grid, y, 0);
        const uint8_t *first = memchr(row, ROLE_WALL, (size_t)grid->cols);
        if (first) {
            const uint8_t *last = memrchr(row, ROLE_WALL, (size_t)grid->cols);
            box = box_union(box, (Box){y, (int)(first - row), y, (int)(last - row)});
        }
        traits->is_black_and_white = traits->is_black_and_white && is_pure_row(image, y, row);
        if (!pixel_work(context, (size_t)grid->cols)) {
            return false;
        }
    }
    traits->has_walls = box.bottom >= 0;
    if (traits->has_walls) {
        // A solid block, such as a black page, bounds nothing.
        traits->is_boxed = is_boxed(grid, box) && box_height(box) > 2 &&
                           memchr(grid->walls + grid_cell(grid, box.top, 0), 0,
                                  (size_t)box_height(box) * (size_t)grid->stride);
        sample(image, grid, box, traits);
    }
    return true;
}
