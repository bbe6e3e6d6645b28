// Dijkstra's search at a cost of 1/clearance² keeps to the ridge between the walls, and the method
// of Douglas and Peucker then drops the points that add little. The search stays in a band along
// the path, so that it takes the same way through a maze with loops. Wide corridors are searched
// on blocks of cells, where a block is wall if any of its cells is.
#include "solver/picture/centerline.h"

#include "solver/picture/geometry.h"
#include "solver/picture/raster/regions.h"

enum { BLOCKS_A_CORRIDOR = 7, FEW_BLOCKS = 300000, USUAL_COST = 24, BUCKETS = 1024, WIDEST = 1000 };

// What a block holds. A block that the search has reached holds FIRST_WAY plus its way there.
enum { OPEN, WALL, IN_BAND, FIRST_WAY };

typedef ARRAY(int) Blocks;

typedef struct {
    Context *context;
    const Grid *grid;
    int block; // cells a side
    Plane map; // in a frame of wall
    uint16_t *clearance;
    float usual_clearance;
    int offsets[8]; // the even ones are straight
} Search;

static Pixel pixel_of_cell(const Grid *grid, Cell cell) {
    Place place = grid_place(grid, cell);
    return (Pixel){place.col, place.row};
}

static int block_of(const Search *search, Pixel pixel) {
    return (pixel.y / search->block + 1) * search->map.width + pixel.x / search->block + 1;
}

static Pixel middle_of(const Search *search, int block) {
    int size = search->block, width = search->map.width;
    return (Pixel){least((block % width - 1) * size + size / 2, search->grid->cols - 1),
                   least((block / width - 1) * size + size / 2, search->grid->rows - 1)};
}

// Walks through every cell that the line between two cells' middles touches.
static bool is_in_sight(const Grid *grid, Pixel from, Pixel to) {
    int64_t across = most(to.x - from.x, from.x - to.x), down = most(to.y - from.y, from.y - to.y);
    int right = to.x > from.x ? 1 : -1, below = to.y > from.y ? grid->stride : -grid->stride;
    const uint8_t *at = grid->walls + grid_cell(grid, from.y, from.x);
    for (int64_t x = 0, y = 0; !*at && (x < across || y < down);) {
        int64_t lead = (2 * x + 1) * down - (2 * y + 1) * across;
        if (!lead && (at[right] || at[below])) {
            return false;
        }
        at += (lead <= 0 ? right : 0) + (lead >= 0 ? below : 0);
        x += lead <= 0;
        y += lead >= 0;
    }
    return !*at;
}

static bool build_map(Search *search) {
    const Grid *grid = search->grid;
    int size = search->block, cols = grid->cols;
    uint8_t *restrict merged = ARENA_NEW(search->context, uint8_t, (size_t)(cols + size));
    if (!merged || !plane_create(search->context, (cols - 1) / size + 3,
                                 (grid->rows - 1) / size + 3, &search->map)) {
        return false;
    }
    memset(search->map.bytes, WALL, plane_size(&search->map));
    for (int top = 0; top < grid->rows; top += size) {
        memset(merged, 0, (size_t)cols);
        for (int y = top; y < least(top + size, grid->rows); y++) {
            const uint8_t *restrict walls = grid->walls + grid_cell(grid, y, 0);
            for (int x = 0; x < cols; x++) {
                merged[x] |= walls[x];
            }
        }
        uint8_t *blocks = search->map.bytes + block_of(search, (Pixel){0, top});
        for (int x = 0; x < cols; x += size) {
            uint8_t any = 0;
            for (int part = 0; part < size; part++) {
                any |= merged[x + part];
            }
            *blocks++ = any ? WALL : OPEN;
        }
        if (!context_output_work(search->context, 1 + (uint64_t)cols * (uint64_t)size / 32)) {
            return false;
        }
    }
    int width = search->map.width;
    const int offsets[8] = {1, width + 1, width, width - 1, -1, -width - 1, -width, 1 - width};
    memcpy(search->offsets, offsets, sizeof offsets);
    search->clearance = plane_distances(search->context, &search->map, WALL);
    return search->clearance != NULL;
}

// The open block nearest to a cell, and in sight of it; or 0.
static int block_near(const Search *search, Pixel pixel, int reach) {
    int own = block_of(search, pixel), width = search->map.width, best = 0;
    if (search->map.bytes[own] != WALL) {
        return own;
    }
    Box box = box_grown(box_of_pixel((Pixel){own % width, own / width}), reach, &search->map);
    double nearest = INFINITY;
    for (int y = box.top; y <= box.bottom; y++) {
        for (int block = y * width + box.left; block <= y * width + box.right; block++) {
            if (search->map.bytes[block] == WALL) {
                continue;
            }
            Pixel middle = middle_of(search, block);
            double distance = pixel_distance(pixel, middle);
            if (distance < nearest && is_in_sight(search->grid, pixel, middle)) {
                nearest = distance;
                best = block;
            }
        }
    }
    return best;
}

static bool add_to_band(Search *search, int block, Blocks *band) {
    if (search->map.bytes[block] != OPEN) {
        return true;
    }
    search->map.bytes[block] = IN_BAND;
    return ARRAY_PUSH(search->context, band, block);
}

static bool mark_band(Search *search, Cell cell, const Steps *steps, int reach) {
    Blocks band = {0};
    for (size_t at = 0; at <= steps->count; at++) {
        if (at % (size_t)search->block == 0 || at == steps->count) {
            int block = block_near(search, pixel_of_cell(search->grid, cell), 2);
            if (!add_to_band(search, block, &band) || !context_output_work(search->context, 4)) {
                return false;
            }
        }
        cell += at < steps->count ? grid_offset(search->grid, steps->items[at]) : 0;
    }
    for (size_t at = 0; reach > 0; reach--) {
        for (size_t end = band.count; at < end; at++) {
            for (int way = 0; way < 8; way += 2) {
                if (!add_to_band(search, band.items[at] + search->offsets[way], &band)) {
                    return false;
                }
            }
            if (at % 256 == 0 && !context_output_work(search->context, 256)) {
                return false;
            }
        }
    }
    ARRAY_FREE(search->context, &band);
    return true;
}

// Dial's queue: a list for each cost, modulo the dearest step.
typedef struct {
    int block, next;
} Entry;

typedef struct {
    ARRAY(Entry) entries; // the first stands for none
    int firsts[BUCKETS];
    size_t waiting;
} Queue;

static bool enqueue(Context *context, Queue *queue, int bucket, int block) {
    Entry entry = {block, queue->firsts[bucket]};
    queue->firsts[bucket] = (int)queue->entries.count;
    queue->waiting++;
    return ARRAY_PUSH(context, &queue->entries, entry);
}

static bool expand(Search *search, Queue *queue, int bucket, int block) {
    uint8_t *map = search->map.bytes;
    for (int way = 0; way < 8; way++) {
        int next = block + search->offsets[way];
        if (map[next] != IN_BAND ||
            (way % 2 && (map[block + search->offsets[way - 1]] == WALL ||
                         map[block + search->offsets[(way + 1) % 8]] == WALL))) {
            continue;
        }
        float narrowness = search->usual_clearance / (float)search->clearance[next];
        float cost = (way % 2 ? 1.414F : 1) * USUAL_COST * narrowness * narrowness;
        map[next] = (uint8_t)(FIRST_WAY + way);
        int later = cost < BUCKETS - 2 ? 1 + (int)cost : BUCKETS - 1;
        if (!enqueue(search->context, queue, (bucket + later) % BUCKETS, next)) {
            return false;
        }
    }
    return true;
}

// A step's cost depends on the block that it enters, and little on its direction, so the first way
// into a block is kept.
static bool search_band(Search *search, int from, int to) {
    Queue *queue = ARENA_NEW(search->context, Queue, 1);
    search->map.bytes[from] = FIRST_WAY;
    if (!queue || !ARRAY_PUSH(search->context, &queue->entries, (Entry){0}) ||
        !enqueue(search->context, queue, 0, from)) {
        return false;
    }
    size_t expanded = 0;
    for (int bucket = 0; queue->waiting && search->map.bytes[to] < FIRST_WAY;
         bucket = (bucket + 1) % BUCKETS) {
        while (queue->firsts[bucket]) {
            Entry entry = queue->entries.items[queue->firsts[bucket]];
            queue->firsts[bucket] = entry.next;
            queue->waiting--;
            if (!expand(search, queue, bucket, entry.block) ||
                (++expanded % 256 == 0 && !context_output_work(search->context, 512))) {
                return false;
            }
        }
    }
    ARRAY_FREE(search->context, &queue->entries);
    return true;
}

typedef struct {
    Pixel pixel;
    float room; // from there to the nearest wall, in cells
} Station;

typedef ARRAY(Station) Stations;

static bool add_station(const Search *search, Pixel pixel, int block, Stations *stations) {
    double room = ((double)search->clearance[block] / CHAMFER_SIDE - 0.5) * search->block;
    return ARRAY_PUSH(search->context, stations, (Station){pixel, (float)room});
}

// The station between two others that strays most from their line, for the room that it has; or 0
// where the line will do.
static size_t worst_between(const Grid *grid, const Station *stations, size_t from, size_t to) {
    Pixel a = stations[from].pixel, b = stations[to].pixel;
    double x = b.x - a.x, y = b.y - a.y, square = fmax(x * x + y * y, 1), farthest = -1;
    bool strays = false;
    size_t worst = 0;
    for (size_t at = from + 1; at < to; at++) {
        double px = stations[at].pixel.x - a.x, py = stations[at].pixel.y - a.y;
        double along = (px * x + py * y) / square;
        along = along < 0 ? 0 : along > 1 ? 1 : along;
        double away = (px - along * x) * (px - along * x) + (py - along * y) * (py - along * y);
        strays |= away > 0.13 * stations[at].room * stations[at].room;
        if (away > farthest) {
            farthest = away;
            worst = at;
        }
    }
    return strays || !is_in_sight(grid, a, b) ? worst : 0;
}

typedef ARRAY(size_t) Indices;

// The stations that are kept, in their order. The first cuts are made at even steps, which bounds
// the method's quadratic worst case.
static bool simplify(Context *context, const Grid *grid, const Stations *stations, Indices *kept) {
    enum { LONGEST_PART = 4096 };
    Indices pending = {0};
    size_t last = stations->count - 1;
    bool goes_on = ARRAY_PUSH(context, kept, 0);
    for (size_t from = 0; goes_on && from < last;) {
        size_t part_end = last - from > LONGEST_PART ? from + LONGEST_PART : last;
        size_t to = pending.count ? pending.items[pending.count - 1] : part_end;
        size_t worst = worst_between(grid, stations->items, from, to);
        goes_on = context_output_work(context, 1 + (to - from) / 4) &&
                  (pending.count || ARRAY_PUSH(context, &pending, to)) &&
                  (worst ? ARRAY_PUSH(context, &pending, worst) : ARRAY_PUSH(context, kept, to));
        if (goes_on && !worst) {
            from = pending.items[--pending.count];
        }
    }
    return goes_on;
}

// A straight corridor has a bend at each end, so the line is fitted to the stations between them.
static Line fit_stretch(const Station *stations, size_t from, size_t to) {
    LineFit fit = {0};
    size_t trim = (to - from) / 6;
    for (size_t at = from + trim; at <= to - trim; at++) {
        line_fit_add(&fit, pixel_middle(stations[at].pixel));
    }
    Line line = line_fit_result(&fit);
    // The ridge swerves at each side passage, which must not tilt a line that is all but upright.
    double tilt = fmin(fabs(line.way.x), fabs(line.way.y));
    if (tilt < 0.2 && tilt * pixel_distance(stations[from].pixel, stations[to].pixel) <
                          0.7 * stations[(from + to) / 2].room) {
        line.way = fabs(line.way.x) > fabs(line.way.y) ? (Vector){1, 0} : (Vector){0, 1};
    }
    return line;
}

// Douglas and Peucker keep points on the bends, so their lines run a little askew. Each point moves
// to where the lines fitted on its two sides meet, if that is near and keeps the way clear.
static Pixel straightened(const Grid *grid, const Station *stations, const size_t *kept,
                          Pixel before) {
    Station own = stations[kept[0]];
    Line one = fit_stretch(stations, kept[-1], kept[0]),
         other = fit_stretch(stations, kept[0], kept[1]);
    Vector point = pixel_middle(own.pixel), meeting = point;
    if (!lines_meet(one, other, 0.3, &meeting) ||
        vector_distance(meeting, point) > 0.8 * own.room) {
        return own.pixel;
    }
    Pixel moved = {(int)floor(meeting.x), (int)floor(meeting.y)};
    bool is_clear = grid_contains(grid, (Place){0, moved.y, moved.x}) &&
                    is_in_sight(grid, before, moved) &&
                    is_in_sight(grid, moved, stations[kept[1]].pixel);
    return is_clear ? moved : own.pixel;
}

// The stations run from the goal to the start.
static bool write_cells(Context *context, const Grid *grid, const Stations *stations,
                        CellList *cells) {
    Indices kept = {0};
    if (!simplify(context, grid, stations, &kept) ||
        !cell_list_reserve(context, cells, kept.count)) {
        return false;
    }
    Pixel pixel = {0};
    for (size_t at = 0; at < kept.count; at++) {
        pixel = at && at + 1 < kept.count
                    ? straightened(grid, stations->items, kept.items + at, pixel)
                    : stations->items[kept.items[at]].pixel;
        Cell cell = grid_cell(grid, pixel.y, pixel.x);
        if (!at || cell != cells->items[cells->count - 1]) {
            cells->items[cells->count++] = cell;
        }
    }
    for (size_t low = 0, high = cells->count - 1; low < high; low++, high--) {
        Cell cell = cells->items[low];
        cells->items[low] = cells->items[high];
        cells->items[high] = cell;
    }
    return context_output_work(context, stations->count);
}

// Leaves the line empty where the blocks close the way.
static bool find_on_blocks(Search *search, Cell start, Cell goal, const Steps *steps,
                           double corridor, Centerline *line) {
    Pixel first = pixel_of_cell(search->grid, start), last = pixel_of_cell(search->grid, goal);
    if (!build_map(search) ||
        !mark_band(search, start, steps, 1 + (int)(1.3 * corridor / search->block))) {
        return false;
    }
    int from = block_near(search, first, 2), to = block_near(search, last, 2);
    if (!from || !to) {
        return true;
    }
    search->usual_clearance = (float)(CHAMFER_SIDE * (corridor / search->block + 1) / 2);
    if (!search_band(search, from, to)) {
        return false;
    }
    if (search->map.bytes[to] < FIRST_WAY) {
        return true;
    }
    Stations stations = {0};
    double rooms = 0;
    bool goes_on = add_station(search, last, to, &stations);
    for (int block = to; goes_on; block -= search->offsets[search->map.bytes[block] - FIRST_WAY]) {
        goes_on = add_station(search, middle_of(search, block), block, &stations);
        rooms += stations.items[stations.count - 1].room;
        if (block == from) {
            break;
        }
    }
    line->width = 2 * rooms / fmax((double)stations.count - 1, 1) + search->block - 1;
    return goes_on && add_station(search, first, from, &stations) &&
           write_cells(search->context, search->grid, &stations, &line->cells);
}

static int chord(const uint8_t *cell, ptrdiff_t step) {
    int length = 1;
    for (int way = -1; way <= 1; way += 2) {
        for (const uint8_t *at = cell + way * step; !*at && length < WIDEST; at += way * step) {
            length++;
        }
    }
    return length;
}

// The lower third of the shortest chords at some cells of the path, since those at a bend are long.
static double guess_width(const Grid *grid, Cell cell, const Steps *steps, Cell *goal) {
    int counts[WIDEST + 1] = {0}, total = 0, width = 0;
    for (size_t at = 0, every = 1 + steps->count / 100; at <= steps->count; at++) {
        if (at % every == 0) {
            counts[least(chord(grid->walls + cell, 1), chord(grid->walls + cell, grid->stride))]++;
            total++;
        }
        cell += at < steps->count ? grid_offset(grid, steps->items[at]) : 0;
    }
    *goal = cell;
    for (int seen = 0; 3 * seen < total;) {
        seen += counts[++width];
    }
    return width;
}

bool centerline_find(Context *context, const Grid *grid, Cell start, const Steps *steps,
                     Centerline *line) {
    Cell goal = start;
    double corridor = guess_width(grid, start, steps, &goal);
    *line = (Centerline){.width = corridor};
    if (!cell_list_reserve(context, &line->cells, 2)) {
        return false;
    }
    int block = clamp((int)(corridor / BLOCKS_A_CORRIDOR), 1,
                      1 + (int)sqrt((double)grid->size / FEW_BLOCKS));
    for (; block > 0 && !line->cells.count; block /= 2) {
        ArenaMark mark = arena_mark(context);
        Search search = {.context = context, .grid = grid, .block = block};
        if (!find_on_blocks(&search, start, goal, steps, corridor, line)) {
            return false;
        }
        arena_release(context, mark);
    }
    return true;
}
