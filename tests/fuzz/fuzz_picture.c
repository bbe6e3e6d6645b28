// The stages that read a drawing. The input describes a sheared maze, and then blots on it.
#include "solver/core/rng.h"
#include "solver/maze/solve.h"
#include "solver/picture/cells.h"
#include "solver/picture/centerline.h"
#include "solver/picture/drawing/lattice.h"
#include "solver/picture/drawing/walls.h"
#include "tests/fuzz/harness.h"

static Rgb take_colour(Text *input) {
    unsigned byte = fuzz_take_byte(input);
    return (Rgb){(int)(byte & 3) * 85, (int)(byte >> 2 & 3) * 85, (int)(byte >> 4 & 3) * 85};
}

static int take_below(Text *input, int bound) {
    return (int)fuzz_take_byte(input) % bound;
}

// Each room opens to the left or upwards, which makes a perfect maze.
static void paint_maze(Text *input, Image *image) {
    Rgb paper = take_colour(input), ink = take_colour(input);
    int pitch = 2 + take_below(input, 24), wall = 1 + take_below(input, pitch / 2);
    int margin = take_below(input, 12), shear = take_below(input, 3);
    uint64_t seed = fuzz_take_byte(input);
    int cols = (image->width - 2 * margin - wall) / pitch;
    int rows = (image->height - 2 * margin - wall) / pitch;
    for (int at = 0; at < image->width * image->height; at++) {
        int y = at / image->width - margin, x = at % image->width - margin - y * shear / 24;
        int col = x / pitch, row = y / pitch;
        Rng rng = rng_from(seed << 16 | (uint64_t)(row * 256 + col));
        bool opens_left = col > 0 && (row == 0 || rng_below(&rng, 2));
        bool is_left = x % pitch < wall, is_top = y % pitch < wall;
        bool is_ink = x >= 0 && y >= 0 && x < cols * pitch + wall && y < rows * pitch + wall &&
                      ((is_left && (is_top || !opens_left || col == cols)) ||
                       (is_top && (opens_left || row == 0 || row == rows)));
        image_put(image, at % image->width, at / image->width, is_ink ? ink : paper);
    }
}

static void paint_blot(Text *input, Image *image) {
    Rgb colour = take_colour(input);
    int left = take_below(input, image->width), top = take_below(input, image->height);
    int right = least(left + 1 + take_below(input, 48), image->width);
    int bottom = least(top + 1 + take_below(input, 48), image->height);
    for (int y = top; y < bottom; y++) {
        for (int x = left; x < right; x++) {
            image_put(image, x, y, colour);
        }
    }
}

static Cell cell_of(const Grid *grid, DrawnEnd end) {
    REQUIRE(grid_contains(grid, (Place){0, end.pixel.y, end.pixel.x}));
    return grid_cell(grid, end.pixel.y, end.pixel.x);
}

static bool check_centerline(Context *context, const Grid *grid, DrawnEnds ends) {
    Maze maze = maze_of(*grid);
    Cell goal = cell_of(grid, ends.goal);
    maze.start = cell_of(grid, ends.start);
    maze.goals = &goal;
    maze.goal_count = 1;
    MazeSolution solution = maze_solve(context, &maze, (MazeOptions){0});
    Centerline line;
    if (solution.verdict.status != STATUS_SOLVED) {
        return solution.verdict.status == STATUS_UNSOLVABLE;
    }
    if (!centerline_find(context, grid, maze.start, &solution.steps, &line)) {
        return false;
    }
    REQUIRE(line.cells.count && line.cells.items[0] == maze.start);
    REQUIRE(line.cells.items[line.cells.count - 1] == goal);
    for (size_t at = 0; at < line.cells.count; at++) {
        REQUIRE(grid_is_open(grid, line.cells.items[at]));
    }
    return true;
}

static bool read_drawing(Context *context, const Image *image, DrawnEnd given, Grid *grid) {
    Layout layout;
    DrawnLattice lattice;
    DrawnEnds ends = {0}, likely[MOST_LIKELY_ENDS];
    Doubt doubt = DOUBT_NONE;
    if (!layout_find(context, image, &layout) || layout.doubt) {
        return !context->stop;
    }
    ends.start = given.source && drawn_end_admit(&layout, given.pixel) ? given : ends.start;
    for (int index = drawn_ends_likely(&layout, ends, likely) - 1; index >= 0; index--) {
        REQUIRE(cell_of(grid, likely[index].start) > 0 && cell_of(grid, likely[index].goal) > 0);
    }
    if (!drawn_lattice_fit(context, &layout, &lattice) ||
        !drawn_ends_complete(context, &layout, &ends) ||
        !walls_settle(context, &layout, ends, grid, &doubt)) {
        return false;
    }
    if (lattice.grid.rows) {
        Cell cell = drawn_lattice_cell(&lattice, given.pixel);
        REQUIRE(grid_contains(&lattice.grid, grid_place(&lattice.grid, cell)));
    }
    return doubt || !ends.start.source || !ends.goal.source ||
           check_centerline(context, grid, ends);
}

void fuzz_one(Context *context, Text input) {
    Image image;
    MarkedGrid marked;
    CellTraits traits;
    int width = 1 + take_below(&input, 72), height = 1 + take_below(&input, 72);
    DrawnEnd given = {.source = take_below(&input, 2) ? END_GIVEN : END_ABSENT};
    given.pixel.x = take_below(&input, width);
    given.pixel.y = take_below(&input, height);
    REQUIRE(image_create(context, width, height, 3, &image));
    paint_maze(&input, &image);
    while (input.size) {
        paint_blot(&input, &image);
    }
    fuzz_succeeded(context, cells_read(context, &image, true, &marked) &&
                                cells_traits(context, &image, &marked.grid, &traits) &&
                                read_drawing(context, &image, given, &marked.grid));
}
