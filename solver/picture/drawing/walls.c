// A path is trusted where it crosses no visible line, so pale ink is wall too, and so is a crack
// that is far narrower than a corridor. No path is trusted only where solid ink alone bars the way.
#include "solver/picture/drawing/walls.h"

typedef struct {
    Context *context;
    const Layout *layout;
    DrawnEnds ends;
    Plane open; // 1 for ground
} Settler;

// The ground as one threshold leaves it.
typedef struct {
    bool joins_ends;
    int least_end_area;
    int regions; // of about a room or more
} Ground;

// Within `radius` of an end, only ink is wall: the end may lie in the blur beside a line.
static void open_about(Settler *settler, DrawnEnd end, int radius) {
    Box box = box_grown(box_of_pixel(end.pixel), radius, &settler->open);
    for (int y = box.top; end.source && y <= box.bottom; y++) {
        for (int x = box.left; x <= box.right; x++) {
            *plane_at(&settler->open, x, y) |=
                *plane_at(&settler->layout->shades, x, y) < SHADE_INK;
        }
    }
}

static bool threshold(Settler *settler, uint8_t wall_from) {
    const uint8_t *restrict shades = settler->layout->shades.bytes;
    uint8_t *restrict open = settler->open.bytes;
    size_t size = plane_size(&settler->open);
    for (size_t at = 0; at < size; at++) {
        open[at] = shades[at] < wall_from;
    }
    open_about(settler, settler->ends.start, 1);
    open_about(settler, settler->ends.goal, 1);
    return pixel_work(settler->context, size);
}

static bool survey(const Settler *settler, Ground *ground) {
    Regions regions;
    if (!regions_find(settler->context, &settler->open, 1, 1, JOIN_SIDES, &regions)) {
        return false;
    }
    int start = regions_at(&regions, settler->ends.start.pixel);
    int goal = regions_at(&regions, settler->ends.goal.pixel);
    *ground = (Ground){.joins_ends = start == goal && start != NO_REGION};
    if (start != NO_REGION && goal != NO_REGION) {
        ground->least_end_area =
            least(regions.list.items[start].area, regions.list.items[goal].area);
    }
    for (size_t index = 0; index < regions.list.count; index++) {
        ground->regions += regions.list.items[index].area > pow(settler->layout->corridor, 2) / 2;
    }
    regions_free(settler->context, &regions);
    return true;
}

// Erases specks, and counts the pieces of wall that are left. The outside joins the outer walls
// into one, so any further piece has a loop of ground round it.
static bool count_walls(Settler *settler, int *count) {
    Regions walls;
    if (!regions_find(settler->context, &settler->open, 0, 0, JOIN_CORNERS, &walls)) {
        return false;
    }
    const Layout *layout = settler->layout;
    double speck = fmin(layout->corridor / 5, layout->wall);
    *count = 0;
    for (size_t index = 0; index < walls.list.count; index++) {
        *count += box_extent(walls.list.items[index].box) > layout->corridor;
    }
    EACH_RUN (run, &walls) {
        if (box_extent(walls.list.items[run->region].box) < speck) {
            run_paint(run, &settler->open, 1);
        }
    }
    regions_free(settler->context, &walls);
    return true;
}

// A wall that is partly too faint to be seen leaves a loop, which the faintest shade closes.
static bool take_faint_walls(Settler *settler) {
    int pale_walls = 0, faint_walls = 0;
    Ground ground = {0};
    if (!count_walls(settler, &pale_walls)) {
        return false;
    }
    if (pale_walls <= 1) {
        return true;
    }
    if (!threshold(settler, SHADE_FAINT) || !count_walls(settler, &faint_walls) ||
        (faint_walls < pale_walls && !survey(settler, &ground))) {
        return false;
    }
    return ground.joins_ends ||
           (threshold(settler, SHADE_PALE) && count_walls(settler, &pale_walls));
}

// The ground keeps only what a small square can cover.
static bool seal_cracks(Settler *settler, Doubt *doubt) {
    int radius = (int)(settler->layout->corridor / 11);
    Ground ground;
    if (!radius) {
        return true;
    }
    if (!plane_erode(settler->context, &settler->open, radius) ||
        !plane_dilate(settler->context, &settler->open, radius)) {
        return false;
    }
    open_about(settler, settler->ends.start, 2 * radius);
    open_about(settler, settler->ends.goal, 2 * radius);
    if (!survey(settler, &ground)) {
        return false;
    }
    *doubt = ground.joins_ends ? DOUBT_NONE : DOUBT_CRACK;
    return true;
}

static bool rests_on_openings(const Settler *settler) {
    return settler->ends.start.source == END_AT_OPENING ||
           settler->ends.goal.source == END_AT_OPENING;
}

static bool is_a_hunch(DrawnEnd end) {
    return end.source == END_IN_CORNER || end.source == END_AT_FIGURE;
}

// Ground in many pieces is a maze with bridges, or one whose corridors have run together. Many a
// figure has two dents that pass for openings, so those need a larger maze to vouch for them.
static bool is_clearly_cut(const Settler *settler, Ground ground) {
    const Layout *layout = settler->layout;
    if (is_a_hunch(settler->ends.start) || is_a_hunch(settler->ends.goal) ||
        (rests_on_openings(settler) && layout->rooms < 40)) {
        return false;
    }
    // Two marks may be joined by a way that leaves by one opening and comes back by another.
    bool may_go_round = layout->marks.count == 2 && layout->opening_count >= 2;
    return layout->is_bounded && !may_go_round && layout->corridor >= 5 &&
           layout->wall <= 1.1 * layout->corridor && layout->measure == MEASURE_LUMA &&
           ground.least_end_area > 0.7 * pow(layout->corridor, 2) &&
           ground.regions <= 2 + 0.9 * sqrt(layout->rooms);
}

static bool judge(Settler *settler, Doubt *doubt) {
    Ground ground;
    if (!threshold(settler, SHADE_PALE) || !survey(settler, &ground)) {
        return false;
    }
    // With no outline to tell, thick walls may be the corridors of the other ink.
    if (!settler->layout->is_bounded && layout_has_thick_walls(settler->layout)) {
        *doubt = DOUBT_NO_MAZE;
        return true;
    }
    // Openings that miss most of the ground lead into a margin, not into the maze.
    double all = settler->layout->rooms * pow(settler->layout->corridor, 2);
    if (ground.joins_ends && rests_on_openings(settler) &&
        ground.least_end_area < (layout_has_thick_walls(settler->layout) ? 0.6 : 0.3) * all) {
        *doubt = DOUBT_STRAY_ENDS;
        return true;
    }
    if (ground.joins_ends) {
        return take_faint_walls(settler) && seal_cracks(settler, doubt);
    }
    if (!threshold(settler, SHADE_SOLID) || !survey(settler, &ground)) {
        return false;
    }
    *doubt = ground.joins_ends                 ? DOUBT_FAINT_WALL
             : is_clearly_cut(settler, ground) ? DOUBT_NONE
                                               : DOUBT_CUT_APART;
    return threshold(settler, SHADE_INK);
}

bool walls_settle(Context *context, const Layout *layout, DrawnEnds ends, Grid *grid,
                  Doubt *doubt) {
    Settler settler = {.context = context, .layout = layout, .ends = ends};
    *doubt = DOUBT_NONE;
    if (!plane_create(context, grid->cols, grid->rows, &settler.open) ||
        !(ends.start.source && ends.goal.source ? judge(&settler, doubt)
                                                : threshold(&settler, SHADE_INK))) {
        return false;
    }
    for (int y = 0, width = grid->cols; y < grid->rows; y++) {
        const uint8_t *restrict open = plane_at(&settler.open, 0, y);
        uint8_t *restrict walls = grid->walls + grid_cell(grid, y, 0);
        for (int x = 0; x < width; x++) {
            walls[x] = !open[x];
        }
    }
    plane_free(context, &settler.open);
    return pixel_work(context, (size_t)grid->size);
}
