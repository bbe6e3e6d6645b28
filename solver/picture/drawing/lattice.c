// With the perspective undone, the walls stand on evenly spaced lines. The ink's profile along each
// axis is matched to a comb, which must have ink on its teeth and little between them. Each wall
// is then looked for where the combs put it, and one that is neither there nor absent means that
// the maze is not of this kind.
#include "solver/picture/drawing/lattice.h"

enum { MOST_PROFILE = 8192, PROFILE_DEPTH = 400, PROBES = 5, INK_SAMPLES = 40000 };

typedef struct {
    Context *context;
    const Layout *layout;
    Homography to_picture;
    double lengths[2]; // across and down, in pixels
    int rooms[2];
    double *lines[2];
} Fitter;

// `along` is on the axis, and `aside` on the other one.
static int shade_at(const Fitter *fitter, int axis, double along, double aside) {
    Vector point =
        homography_apply(&fitter->to_picture, (Vector){axis ? aside : along, axis ? along : aside});
    const Plane *shades = &fitter->layout->shades;
    bool is_inside =
        point.x >= 0 && point.y >= 0 && point.x < shades->width && point.y < shades->height;
    return is_inside ? *plane_at(shades, (int)point.x, (int)point.y) % SHADE_OUTSIDE : SHADE_PAPER;
}

static bool is_ink(const Fitter *fitter, int axis, double along, double aside) {
    return shade_at(fitter, axis, along, aside) >= SHADE_PALE;
}

typedef struct {
    int size;
    double *sums; // of the share of ink at each place before this one
} Profile;

static double mean_between(const Profile *profile, double from, double to) {
    int first = clamp((int)from, 0, profile->size - 1);
    int end = clamp((int)ceil(to), first + 1, profile->size);
    return (profile->sums[end] - profile->sums[first]) / (end - first);
}

static bool take_profile(const Fitter *fitter, int axis, Profile *profile) {
    profile->size = clamp((int)(2 * fitter->lengths[axis]), 8, MOST_PROFILE);
    profile->sums = ARENA_NEW(fitter->context, double, (size_t)profile->size + 1);
    for (int at = 0; profile->sums && at < profile->size; at++) {
        int count = 0, depths = clamp((int)fitter->lengths[!axis], 1, PROFILE_DEPTH);
        for (int depth = 0; depth < depths; depth++) {
            double aside = depth * 0.6180339887; // falls in with no period of the maze
            count += is_ink(fitter, axis, (at + 0.5) / profile->size, aside - (int)aside);
        }
        profile->sums[at + 1] = profile->sums[at] + (double)count / depths;
        if (!context_work(fitter->context, PROFILE_DEPTH / 4)) {
            return false;
        }
    }
    return profile->sums != NULL;
}

typedef struct {
    int rooms;
    double first, pitch, score;
} Comb;

// Too few teeth leave a wall in a gap, so a gap counts by its fullest part.
static double comb_score(const Profile *profile, Comb comb, double tooth) {
    double score = 0, clear = comb.pitch - tooth;
    for (int index = 0; index < comb.rooms; index++) {
        double line = comb.first + index * comb.pitch, fullest = 0;
        for (int part = 0; part < 4; part++) {
            double from = line + tooth / 2 + clear * (0.2 + 0.15 * part);
            fullest = fmax(fullest, mean_between(profile, from, from + 0.15 * clear));
        }
        score -= fullest / comb.rooms;
        score += index
                     ? mean_between(profile, line - tooth / 2, line + tooth / 2) / (comb.rooms - 1)
                     : 0;
    }
    return score;
}

// The outer wall may be thicker than the others, so the first tooth is tried at several depths.
static bool best_comb(const Fitter *fitter, const Profile *profile, double scale, Comb *best) {
    double usual = layout_pitch(fitter->layout) * scale;
    *best = (Comb){.score = 0.05 * fmin(6 * fitter->layout->wall * scale / usual, 1)};
    for (int rooms = most((int)(profile->size / (1.5 * usual)), 2);
         rooms <= profile->size / fmax(0.5 * usual, 4); rooms++) {
        for (int depth = 0; depth < 8; depth++) {
            double tooth = fmin(fitter->layout->wall * scale, 0.6 * profile->size / rooms);
            Comb comb = {.rooms = rooms, .first = tooth * 0.35 + depth * usual / 14};
            comb.pitch = (profile->size - 2 * comb.first) / rooms;
            comb.score = comb_score(profile, comb, fmax(tooth, usual / 6));
            *best = comb.score > best->score ? comb : *best;
        }
        if (!context_work(fitter->context, 16 * (uint64_t)rooms)) {
            return false;
        }
    }
    return true;
}

// A lens or a bent page moves a line a little from its tooth.
static double nearest_peak(const Profile *profile, double line, double pitch, double tooth) {
    double peak = line, best = 0;
    for (int step = -6; step <= 6; step++) {
        double place = line + step * pitch / 30;
        double ink =
            mean_between(profile, place - tooth / 2, place + tooth / 2) - 0.001 * step * step;
        if (ink > best) {
            best = ink;
            peak = place;
        }
    }
    return peak;
}

static bool find_lines(Fitter *fitter, int axis) {
    Profile profile;
    Comb comb;
    if (!take_profile(fitter, axis, &profile)) {
        return false;
    }
    double scale = profile.size / fitter->lengths[axis];
    if (!best_comb(fitter, &profile, scale, &comb)) {
        return false;
    }
    fitter->rooms[axis] = comb.rooms;
    double *lines = fitter->lines[axis] =
        ARENA_NEW(fitter->context, double, (size_t)comb.rooms + 1);
    for (int index = 0; lines && index <= comb.rooms; index++) {
        double line = comb.first + index * comb.pitch;
        bool is_outer = index == 0 || index == comb.rooms;
        lines[index] =
            (is_outer ? line
                      : nearest_peak(&profile, line, comb.pitch, fitter->layout->wall * scale)) /
            profile.size;
    }
    return lines != NULL;
}

// How many of a few short probes along the axis meet ink, about a place.
static int probe(const Fitter *fitter, int axis, double along, double reach, double aside,
                 double spread) {
    int hits = 0, steps = 1 + (int)(1.5 * reach * fitter->lengths[axis]);
    for (int index = 0; index < PROBES; index++) {
        bool is_hit = false;
        for (int step = -steps; step <= steps && !is_hit; step++) {
            is_hit = is_ink(fitter, axis, along + reach * step / steps,
                            aside + spread * (2.0 * index / (PROBES - 1) - 1));
        }
        hits += is_hit;
    }
    return hits;
}

// Where a row or a column of the grid lies on its axis.
static double place_of(const Fitter *fitter, int axis, int index) {
    const double *lines = fitter->lines[axis];
    return (lines[index / 2] + lines[(index + 1) / 2]) / 2;
}

// The probes that hit ink at a room, or at the wall beside one.
static int hits_at(const Fitter *fitter, int row, int col) {
    int axis = row % 2 == 0, index = axis ? row : col, other = axis ? col : row;
    const Layout *layout = fitter->layout;
    double clear = layout->corridor / layout_pitch(layout);
    double reach = (index % 2 ? 0.15 * clear : 0.25) / fitter->rooms[axis];
    return probe(fitter, axis, place_of(fitter, axis, index), reach, place_of(fitter, !axis, other),
                 0.22 * clear / fitter->rooms[!axis]);
}

static bool read_cells(const Fitter *fitter, Grid *grid, bool *is_sure) {
    int solid_rooms = 0;
    *is_sure = true;
    for (int row = 0; row < grid->rows && *is_sure; row++) {
        for (int col = !(row % 2); col < grid->cols; col += 2 - row % 2) {
            int hits = hits_at(fitter, row, col);
            bool is_wall = hits >= PROBES - 1, is_room = row % 2 && col % 2;
            *is_sure &= is_wall || hits <= 1;
            solid_rooms += is_room && is_wall;
            grid->walls[grid_cell(grid, row, col)] = is_wall;
        }
        if (!context_work(fitter->context, (uint64_t)fitter->lengths[0])) {
            return false;
        }
    }
    // Ink in a room that can be entered is a figure, which must not pass for a wall.
    for (int row = 1; row < grid->rows; row += 2) {
        for (int col = 1; col < grid->cols; col += 2) {
            const uint8_t *room = grid->walls + grid_cell(grid, row, col);
            *is_sure &=
                !*room || (room[-1] && room[1] && room[-grid->stride] && room[grid->stride]);
        }
    }
    *is_sure &= 4 * solid_rooms < fitter->rooms[0] * fitter->rooms[1];
    return true;
}

// The row or column of a place on an axis, where a wall's line is as wide as `reach` on each side.
static int index_near(const double *lines, int rooms, double place, double reach) {
    int room = clamp((int)(place * rooms), 0, rooms - 1);
    while (room > 0 && place < lines[room]) {
        room--;
    }
    while (room < rooms - 1 && place >= lines[room + 1]) {
        room++;
    }
    double within = (place - lines[room]) / (lines[room + 1] - lines[room]);
    return 2 * room + (within >= reach) + (within > 1 - reach);
}

// The grid must account for the ink. Walls that the probes passed by, such as slanting ones or
// those of a finer lattice, show here.
static bool explains_ink(const Fitter *fitter, const Grid *grid) {
    double reach = fmin(0.5 * fitter->layout->wall / layout_pitch(fitter->layout) + 0.17, 0.45);
    int inked = 0, stray = 0;
    int samples = least(INK_SAMPLES, (int)(fitter->lengths[0] * fitter->lengths[1]));
    for (int index = 0; index < samples; index++) {
        // Roberts's sequence, which covers a square evenly.
        double x = fmod(index * 0.7548776662, 1), y = fmod(index * 0.5698402910, 1);
        if (shade_at(fitter, 0, x, y) >= SHADE_INK) {
            int row = index_near(fitter->lines[1], fitter->rooms[1], y, reach);
            int col = index_near(fitter->lines[0], fitter->rooms[0], x, reach);
            inked++;
            stray += grid_is_open(grid, grid_cell(grid, row, col));
        }
    }
    return stray <= 0.03 * inked;
}

bool drawn_lattice_fit(Context *context, const Layout *layout, DrawnLattice *lattice) {
    Quad quad;
    bool is_sure = false;
    *lattice = (DrawnLattice){0};
    if (!sides_fit(context, &layout->shades, 1 + layout->corridor / 8, &quad, &is_sure)) {
        return false;
    }
    if (!is_sure) {
        return true;
    }
    const Vector *corners = quad.corners;
    Fitter fitter = {
        context, layout, homography_onto(&quad),
        .lengths = {
            (vector_distance(corners[0], corners[1]) + vector_distance(corners[3], corners[2])) / 2,
            (vector_distance(corners[0], corners[3]) + vector_distance(corners[1], corners[2])) / 2,
        }};
    if (!find_lines(&fitter, 0) || !find_lines(&fitter, 1)) {
        return false;
    }
    if (!fitter.rooms[0] || !fitter.rooms[1]) {
        return true;
    }
    Grid grid;
    if (!grid_create(context, 1, 2 * fitter.rooms[1] + 1, 2 * fitter.rooms[0] + 1, true, &grid) ||
        !read_cells(&fitter, &grid, &is_sure) || !context_work(context, INK_SAMPLES)) {
        return false;
    }
    if (is_sure && explains_ink(&fitter, &grid)) {
        *lattice = (DrawnLattice){
            grid, homography_inverse(&fitter.to_picture), {fitter.lines[0], fitter.lines[1]}};
    }
    return true;
}

Cell drawn_lattice_cell(const DrawnLattice *lattice, Pixel pixel) {
    const Grid *grid = &lattice->grid;
    Vector place = homography_apply(&lattice->to_square, pixel_middle(pixel));
    const double places[] = {place.x, place.y};
    int rooms[2], outer[2];
    for (int axis = 0; axis < 2; axis++) {
        int last = (axis ? grid->rows : grid->cols) - 1;
        rooms[axis] =
            clamp(index_near(lattice->lines[axis], last / 2, places[axis], 0), 1, last - 1);
        outer[axis] = index_near(lattice->lines[axis], last / 2, places[axis], 0.35);
        outer[axis] = outer[axis] % last ? rooms[axis] : outer[axis];
    }
    Cell above = grid_cell(grid, outer[1], rooms[0]), beside = grid_cell(grid, rooms[1], outer[0]);
    return outer[1] != rooms[1] && grid_is_open(grid, above) ? above
           : grid_is_open(grid, beside)                      ? beside
                                                             : grid_cell(grid, rooms[1], rooms[0]);
}
