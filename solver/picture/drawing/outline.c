// The work is done on blocks of pixels, of which a corridor is still several wide. A block is ink
// where any of its pixels is, so no wall is lost. A margin lets the disc pass round a maze that
// touches the picture's edge.
#include "solver/picture/drawing/outline.h"

enum { BLOCKS_A_CORRIDOR = 6, FEW_BLOCKS = 300000, MOST_INTRUDERS = 8 };
enum { GROUND, MOUTH, INK, OUTER_INK, OUTSIDE };

typedef struct {
    Context *context;
    const Strokes *strokes;
    Plane *shades;
    Outline *outline;
    int block, margin; // in pixels and in blocks
    Plane map;
    uint8_t *is_kept; // by piece
    uint16_t *clearance;
} Finder;

static Pixel block_of(const Finder *finder, Pixel pixel) {
    return (Pixel){pixel.x / finder->block + finder->margin,
                   pixel.y / finder->block + finder->margin};
}

static uint8_t *map_at(const Finder *finder, Pixel pixel) {
    Pixel block = block_of(finder, pixel);
    return plane_at(&finder->map, block.x, block.y);
}

static void paint_ink(const Finder *finder, int y, int left, int right) {
    uint8_t *from = map_at(finder, (Pixel){left, y});
    memset(from, INK, (size_t)(map_at(finder, (Pixel){right, y}) - from) + 1);
}

static const Region *main_piece(const Strokes *strokes) {
    return &strokes->pieces.list.items[strokes->main];
}

static bool is_large(const Strokes *strokes, const Region *piece) {
    int whole = box_extent(main_piece(strokes)->box);
    double pitch = strokes->corridor + strokes->wall;
    return box_extent(piece->box) >= fmin(fmax(3 * pitch, whole / 8.0), whole / 2.0);
}

Box outline_bounds(const Strokes *strokes) {
    Box box = main_piece(strokes)->box;
    for (size_t index = 0; index < strokes->pieces.list.count; index++) {
        const Region *piece = &strokes->pieces.list.items[index];
        box = is_large(strokes, piece) ? box_union(box, piece->box) : box;
    }
    return box;
}

// A frame goes round the main piece with no walls of its own, so it crosses each row about twice.
// A broad area has far more ink than walls would for the length of its edge.
static bool is_surround(const Strokes *strokes, const Region *piece) {
    const Region *main = main_piece(strokes);
    int width = box_width(piece->box), height = box_height(piece->box);
    bool is_frame = box_holds(piece->box, main->box) && piece->runs < 2.2 * height;
    bool is_broad = piece->area > 2.5 * strokes->wall * (2.0 * piece->runs + width);
    return piece != main && (is_frame || is_broad);
}

static bool paint_pieces(Finder *finder, OutlineRule rule) {
    const Regions *pieces = &finder->strokes->pieces;
    for (size_t index = 0; index < pieces->list.count; index++) {
        const Region *piece = &pieces->list.items[index];
        if (is_large(finder->strokes, piece) ||
            (rule.takes_islands && box_extent(piece->box) >= finder->strokes->corridor)) {
            bool surrounds = is_surround(finder->strokes, piece);
            finder->outline->has_surround |= surrounds;
            finder->is_kept[index] = !surrounds || rule.takes_surround;
        }
    }
    EACH_RUN (run, pieces) {
        if (finder->is_kept[run->region]) {
            paint_ink(finder, run->y, run->from, run->end - 1);
        }
    }
    return context_work(finder->context, pieces->runs.count);
}

static bool has_ink(const Finder *finder, Box box) {
    for (int y = box.top; y <= box.bottom; y++) {
        const uint8_t *from = map_at(finder, (Pixel){box.left, y});
        if (memchr(from, INK, (size_t)(map_at(finder, (Pixel){box.right, y}) - from) + 1)) {
            return true;
        }
    }
    return false;
}

// A mark that touches a wall counts as one, so that it seals an opening in which it lies.
static void paint_marks(const Finder *finder, const ColourMarks *marks) {
    int reach = 2 + (int)(finder->strokes->corridor / 4);
    for (const ColourMark *mark = marks->items; mark < marks->items + marks->count; mark++) {
        if (has_ink(finder, box_grown(mark->box, reach, finder->shades))) {
            for (int y = mark->box.top; y <= mark->box.bottom; y++) {
                paint_ink(finder, y, mark->box.left, mark->box.right);
            }
        }
    }
}

// What the disc can cover without touching ink becomes OUTSIDE.
static bool close_with_disc(Finder *finder, int radius) {
    Context *context = finder->context;
    Plane centres;
    size_t size = plane_size(&finder->map);
    finder->clearance = plane_distances(context, &finder->map, INK);
    if (!finder->clearance ||
        !plane_create(context, finder->map.width, finder->map.height, &centres)) {
        return false;
    }
    for (size_t at = 0; at < size; at++) {
        centres.bytes[at] = finder->clearance[at] > radius;
    }
    uint16_t *distances = plane_distances(context, &centres, 1);
    for (size_t at = 0; distances && at < size; at++) {
        finder->map.bytes[at] = distances[at] <= radius ? OUTSIDE : finder->map.bytes[at];
    }
    plane_free(context, &centres);
    arena_free(context, distances);
    return distances != NULL;
}

// Of the closed shapes, keeps the one with the longest walls.
static bool keep_one_shape(Finder *finder) {
    Regions shapes;
    const Regions *pieces = &finder->strokes->pieces;
    if (!regions_find(finder->context, &finder->map, GROUND, INK, JOIN_CORNERS, &shapes)) {
        return false;
    }
    int *lengths = ARENA_NEW(finder->context, int, shapes.list.count), best = 0;
    if (!lengths) {
        return false;
    }
    for (size_t index = 0; index < pieces->list.count; index++) {
        const Region *piece = &pieces->list.items[index];
        if (finder->is_kept[index]) {
            int shape = regions_at(&shapes, block_of(finder, piece->first));
            lengths[shape] += piece->runs;
            best = lengths[shape] > lengths[best] ? shape : best;
        }
    }
    for (int shape = 0; shape < (int)shapes.list.count; shape++) {
        finder->outline->has_rival |=
            shape != best && lengths[shape] > 0.6 * lengths[best] &&
            !box_holds(shapes.list.items[shape].box, shapes.list.items[best].box) &&
            !box_holds(shapes.list.items[best].box, shapes.list.items[shape].box);
    }
    Box box = shapes.list.items[best].box;
    int edge = finder->margin + 1 + (int)(finder->strokes->corridor / 3) / finder->block;
    finder->outline->fills_picture = box.top <= edge && box.left <= edge &&
                                     box.bottom >= finder->map.height - 1 - edge &&
                                     box.right >= finder->map.width - 1 - edge;
    EACH_RUN (run, &shapes) {
        if (run->region != best) {
            run_paint(run, &finder->map, OUTSIDE);
        }
    }
    return true;
}

// A wide room within the maze is no part of the outside, which is the first region.
static bool fill_holes(Finder *finder) {
    Regions wide;
    if (!regions_find(finder->context, &finder->map, OUTSIDE, OUTSIDE, JOIN_SIDES, &wide)) {
        return false;
    }
    EACH_RUN (run, &wide) {
        if (run->region > 0) {
            run_paint(run, &finder->map, GROUND);
        }
    }
    Outline *outline = finder->outline;
    outline->area = ((int64_t)plane_size(&finder->map) - wide.list.items[0].area) * finder->block *
                    finder->block;
    // A corridor along the picture's edge falls outside, and that is much of a small maze.
    double edge = 2 * finder->strokes->corridor;
    outline->fills_picture &= (double)outline->area > 0.85 * (finder->shades->width - edge) *
                                                          (finder->shades->height - edge);
    return true;
}

// A block of ink holds some ground too. Where it meets the outside that ground would lead round
// the maze, so the whole block is shut out.
static bool mark_border(Finder *finder) {
    ptrdiff_t width = finder->map.width;
    for (int y = 1; y < finder->map.height - 1; y++) {
        for (uint8_t *at = plane_at(&finder->map, 1, y), *end = at + width - 2; at < end; at++) {
            if (*at == OUTSIDE) {
                continue;
            }
            bool at_side = ((at[-1] | at[1] | at[-width] | at[width]) & OUTSIDE) != 0;
            if (*at == GROUND) {
                *at = at_side ? MOUTH : GROUND;
            } else if (finder->block > 1 && (at_side || (at[-width - 1] | at[1 - width] |
                                                         at[width - 1] | at[width + 1]) &
                                                            OUTSIDE)) {
                *at = OUTER_INK;
            }
        }
        if (!pixel_work(finder->context, 2 * (size_t)width)) {
            return false;
        }
    }
    return true;
}

// A mouth's middle is its block that lies farthest from the ink.
static bool find_mouths(Finder *finder) {
    Regions arcs;
    Outline *outline = finder->outline;
    if (!regions_find(finder->context, &finder->map, MOUTH, MOUTH, JOIN_CORNERS, &arcs) ||
        !ARRAY_RESERVE(finder->context, &outline->mouths, arcs.list.count)) {
        return false;
    }
    Mouth *mouths = memset(outline->mouths.items, 0, arcs.list.count * sizeof(Mouth));
    outline->mouths.count = arcs.list.count;
    int block = finder->block;
    EACH_RUN (run, &arcs) {
        for (int x = run->from; x < run->end; x++) {
            int clearance =
                finder->clearance[plane_at(&finder->map, x, run->y) - finder->map.bytes];
            double width = (2.0 * clearance / CHAMFER_SIDE - 1) * block + block - 1;
            Pixel middle = {(x - finder->margin) * block + block / 2,
                            (run->y - finder->margin) * block + block / 2};
            if (width >= mouths[run->region].width) {
                mouths[run->region] = (Mouth){{clamp(middle.x, 0, finder->shades->width - 1),
                                               clamp(middle.y, 0, finder->shades->height - 1)},
                                              width};
            }
        }
    }
    return true;
}

static bool is_intruder(const Finder *finder, const Region *piece, int outside) {
    return 5 * outside > piece->area && outside < piece->area && !is_large(finder->strokes, piece);
}

// A small piece that reaches in from outside is an arrow or a letter in an opening. Many such are
// walls that the outline has missed.
static bool erase_intruders(const Finder *finder) {
    const Regions *pieces = &finder->strokes->pieces;
    int *outside = ARENA_NEW(finder->context, int, pieces->list.count), count = 0;
    if (!outside) {
        return false;
    }
    EACH_RUN (run, pieces) {
        if (!finder->is_kept[run->region] &&
            *map_at(finder, (Pixel){(run->from + run->end) / 2, run->y}) == OUTSIDE) {
            outside[run->region] += run->end - run->from;
        }
    }
    for (size_t index = 0; index < pieces->list.count; index++) {
        count += is_intruder(finder, &pieces->list.items[index], outside[index]);
    }
    EACH_RUN (run, pieces) {
        if (count <= MOST_INTRUDERS &&
            is_intruder(finder, &pieces->list.items[run->region], outside[run->region])) {
            erase_run(run, finder->shades);
        }
    }
    return context_work(finder->context, pieces->runs.count);
}

static bool shut_out(const Finder *finder) {
    int width = finder->shades->width;
    uint8_t *restrict flags = ARENA_NEW(finder->context, uint8_t, (size_t)(width + finder->block));
    for (int y = 0; flags && y < finder->shades->height; y++) {
        const uint8_t *blocks = map_at(finder, (Pixel){0, y});
        for (int x = 0; y % finder->block == 0 && x < width; blocks++) {
            for (int end = x + finder->block; x < end; x++) {
                flags[x] = *blocks >= OUTER_INK ? SHADE_OUTSIDE : 0;
            }
        }
        uint8_t *restrict row = plane_at(finder->shades, 0, y);
        for (int x = 0; x < width; x++) {
            row[x] |= flags[x];
        }
        if (!pixel_work(finder->context, (size_t)width)) {
            return false;
        }
    }
    return flags != NULL;
}

bool outline_find(Context *context, const Strokes *strokes, const ColourMarks *marks,
                  OutlineRule rule, Plane *shades, Outline *outline) {
    *outline = (Outline){0};
    if (!ARRAY_RESERVE(context, &outline->mouths, 1)) {
        return false;
    }
    ArenaMark mark = arena_mark(context);
    int block = clamp((int)(strokes->corridor / BLOCKS_A_CORRIDOR), 1,
                      1 + (int)sqrt((double)plane_size(shades) / FEW_BLOCKS));
    int radius = (int)(rule.radius * strokes->corridor / block * CHAMFER_SIDE);
    int margin = radius / CHAMFER_SIDE + 3;
    Finder finder = {context,
                     strokes,
                     shades,
                     outline,
                     block,
                     margin,
                     .is_kept = ARENA_NEW(context, uint8_t, strokes->pieces.list.count)};
    if (!finder.is_kept ||
        !plane_create(context, (shades->width - 1) / block + 1 + 2 * margin,
                      (shades->height - 1) / block + 1 + 2 * margin, &finder.map) ||
        !paint_pieces(&finder, rule)) {
        return false;
    }
    paint_marks(&finder, marks);
    if (!close_with_disc(&finder, radius) || !keep_one_shape(&finder) || !fill_holes(&finder) ||
        !mark_border(&finder) || !find_mouths(&finder) || !erase_intruders(&finder) ||
        !shut_out(&finder)) {
        return false;
    }
    for (int index = 0; index < marks->count; index++) {
        if (*map_at(&finder, marks->items[index].middle) != OUTSIDE) {
            outline->marks.items[outline->marks.count++] = marks->items[index];
        }
    }
    arena_release(context, mark);
    return true;
}
