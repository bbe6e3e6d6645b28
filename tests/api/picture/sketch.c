#include "tests/api/picture/sketch.h"

#include "solver/core/rng.h"

#include <stdlib.h>

static const Pixel WAYS[4] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};

SketchPlan sketch_plan(uint64_t seed, int rooms, int side) {
    return (SketchPlan){seed, rooms, rooms, side, side, .wall = 0.15, .paper = {255, 255, 255}};
}

static bool is_in_grid(const Sketch *sketch, int x, int y) {
    return x >= 0 && y >= 0 && x < sketch->cols && y < sketch->rows;
}

static void carve_from(Sketch *sketch, Rng *rng, int x, int y) {
    int32_t order[4] = {0, 1, 2, 3};
    rng_shuffle(rng, order, 4);
    sketch->cells[y][x] = '.';
    for (int index = 0; index < 4; index++) {
        Pixel way = WAYS[order[index]], next = {x + 2 * way.x, y + 2 * way.y};
        if (is_in_grid(sketch, next.x, next.y) && sketch->cells[next.y][next.x] == '#') {
            sketch->cells[y + way.y][x + way.x] = '.';
            carve_from(sketch, rng, next.x, next.y);
        }
    }
}

static bool trace(Sketch *sketch, int x, int y) {
    if (!is_in_grid(sketch, x, y) || sketch->cells[y][x] != '.') {
        return false;
    }
    sketch->cells[y][x] = '*';
    bool leads_on = x == sketch->goal.x && y == sketch->goal.y;
    for (int way = 0; way < 4 && !leads_on; way++) {
        leads_on = trace(sketch, x + WAYS[way].x, y + WAYS[way].y);
    }
    sketch->cells[y][x] = leads_on ? '*' : '.';
    return leads_on;
}

static void place_ends(Sketch *sketch, Rng *rng) {
    SketchEnds ends = sketch->plan.ends;
    uint32_t inner = (uint32_t)sketch->plan.rooms_across - 2;
    sketch->start = (Pixel){3 + 2 * (int)rng_below(rng, inner), 0};
    sketch->goal = (Pixel){3 + 2 * (int)rng_below(rng, inner), sketch->rows - 1};
    if (ends == SKETCH_CLOSED) {
        sketch->start = (Pixel){1, 1};
        sketch->goal = (Pixel){sketch->cols - 2, sketch->rows - 2};
    } else if (ends != SKETCH_OPENINGS) {
        // The start is the lower one, so that only the colours can tell.
        sketch->start.y = sketch->rows - 4;
        sketch->goal.y = ends == SKETCH_MARKS ? 3 : 0;
    }
    sketch->cells[sketch->start.y][sketch->start.x] = '.';
    sketch->cells[sketch->goal.y][sketch->goal.x] = '.';
}

static void place_in_picture(Sketch *sketch, Rng *rng) {
    SketchPlan plan = sketch->plan;
    double pitch =
        0.64 * fmin((double)plan.width / plan.rooms_across, (double)plan.height / plan.rooms_down);
    double cosine = cos(plan.degrees * M_PI / 180), sine = sin(plan.degrees * M_PI / 180);
    Quad quad;
    for (int index = 0; index < 4; index++) {
        double x = (index == 1 || index == 2) - 0.5, y = (index >= 2) - 0.5;
        x = (x + plan.skew * (rng_below(rng, 201) / 100.0 - 1)) * pitch * plan.rooms_across;
        y = (y + plan.skew * (rng_below(rng, 201) / 100.0 - 1)) * pitch * plan.rooms_down;
        quad.corners[index] = (Vector){plan.width / 2.0 + x * cosine - y * sine,
                                       plan.height / 2.0 + x * sine + y * cosine};
    }
    sketch->to_picture = homography_onto(&quad);
    sketch->to_square = homography_inverse(&sketch->to_picture);
}

void sketch_carve(SketchPlan plan, Sketch *sketch) {
    Rng rng = rng_from(plan.seed);
    *sketch = (Sketch){plan, .rows = 2 * plan.rooms_down + 1, .cols = 2 * plan.rooms_across + 1};
    for (int y = 0; y < sketch->rows; y++) {
        memset(sketch->cells[y], '#', (size_t)sketch->cols);
    }
    carve_from(sketch, &rng, 1, 1);
    place_ends(sketch, &rng);
    trace(sketch, sketch->start.x, sketch->start.y);
    if (plan.is_cut) {
        *strchr(sketch->cells[plan.rooms_down / 2 * 2], '*') = '#';
    }
    place_in_picture(sketch, &rng);
}

Vector sketch_cell_at(const Sketch *sketch, Vector point) {
    Vector place = homography_apply(&sketch->to_square, point);
    return (Vector){place.x * (sketch->cols - 1), place.y * (sketch->rows - 1)};
}

Pixel sketch_pixel_of(const Sketch *sketch, Vector cell) {
    Vector place = {cell.x / (sketch->cols - 1), cell.y / (sketch->rows - 1)};
    Vector point = homography_apply(&sketch->to_picture, place);
    return (Pixel){(int)point.x, (int)point.y};
}

// A row of box-like letters above the maze, and a frame round both.
static bool is_trimming(const Sketch *sketch, Vector cell) {
    double x = cell.x / (sketch->cols - 1) - 0.5, y = cell.y / (sketch->rows - 1) - 0.5;
    double across = fabs(fmod(fabs(x) * 16, 1) - 0.5), down = fabs(y + 0.64) * 16;
    double letter = fmax(across, down * 0.7), frame = fmax(fabs(x), fabs(y));
    return (sketch->plan.has_caption && fabs(x) < 0.25 && letter > 0.2 && letter < 0.35) ||
           (sketch->plan.has_frame && frame > 0.72 && frame < 0.73);
}

static Rgb blend(Rgb one, Rgb other, double share) {
    return (Rgb){(int)(one.red + (other.red - one.red) * share),
                 (int)(one.green + (other.green - one.green) * share),
                 (int)(one.blue + (other.blue - one.blue) * share)};
}

static int index_at(double place, double wall) {
    int line = 2 * (int)floor(place / 2 + 0.5);
    return fabs(place - line) < wall ? line : place < line ? line - 1 : line + 1;
}

static bool is_on_mark(const SketchPlan *plan, Vector cell, Pixel end) {
    double x = cell.x - end.x, y = cell.y - end.y, radius = 0.7 * (1 - plan->wall);
    return end.y % 2 && plan->ends != SKETCH_CLOSED && x * x + y * y < radius * radius;
}

static Rgb colour_at(const Sketch *sketch, Vector point) {
    const SketchPlan *plan = &sketch->plan;
    Vector cell = sketch_cell_at(sketch, point);
    int x = index_at(cell.x, plan->wall), y = index_at(cell.y, plan->wall);
    if (!is_in_grid(sketch, x, y)) {
        return is_trimming(sketch, cell) ? plan->ink : plan->paper;
    }
    switch (sketch->cells[y][x]) {
    case '#':
        return plan->ink;
    case 'p':
        return blend(plan->paper, plan->ink, 0.24);
    case 'c':
        return fabs(x % 2 ? cell.x - x : cell.y - y) < 0.08 ? plan->paper : plan->ink;
    default:
        return is_on_mark(plan, cell, sketch->start)  ? (Rgb){16, 176, 32}
               : is_on_mark(plan, cell, sketch->goal) ? (Rgb){224, 16, 16}
                                                      : plan->paper;
    }
}

void sketch_paint(Sketch *sketch) {
    SketchPlan plan = sketch->plan;
    Rng rng = rng_from(plan.seed + 1);
    sketch->image =
        (Image){plan.width, plan.height, 3, calloc((size_t)plan.width * 3, plan.height)};
    for (int y = 0; y < plan.height; y++) {
        for (int x = 0; x < plan.width; x++) {
            Rgb sum = {0};
            for (int part = 0; part < 4; part++) {
                Vector point = {x + (part + 0.5) / 4, y + ((0x2031 >> 4 * part & 3) + 0.5) / 4};
                Rgb colour = colour_at(sketch, point);
                sum = (Rgb){sum.red + colour.red, sum.green + colour.green, sum.blue + colour.blue};
            }
            double light = (1 - plan.shadow * (x + y) / (plan.width + plan.height)) / 4;
            uint32_t span = (uint32_t)plan.noise + 1;
            int off = (int)rng_below(&rng, span);
            off -= (int)rng_below(&rng, span);
            image_put(&sketch->image, x, y,
                      (Rgb){clamp((int)(sum.red * light) + off, 0, WHITE),
                            clamp((int)(sum.green * light) + off, 0, WHITE),
                            clamp((int)(sum.blue * light) + off, 0, WHITE)});
        }
    }
}
