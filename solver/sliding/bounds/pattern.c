#include "solver/sliding/bounds/pattern.h"

#include "solver/core/arena.h"

// A breadth-first search with a bit for each placement. All the orders of a zone take the same
// slides, so they move together: a word at a time where the order stays, else through one table.
typedef struct {
    Pattern *pattern;
    uint64_t *seen, *reached;
    bool *is_reached; // by zone
    uint64_t *fresh;  // the newly seen orders of the zone at hand, as bits
    uint16_t *orders; // and as a list
} PatternBfs;

static unsigned distance_parity(const Pattern *pattern, CellSet set) {
    return (unsigned)cell_set_size((set ^ pattern->homes) & pattern->index.dark) % 2;
}

// Records the distance of the zone's new orders, and returns how many there are.
static uint32_t settle(PatternBfs *bfs, uint32_t zone, unsigned distance) {
    uint32_t words = bfs->pattern->zone_words, count = 0;
    size_t first = (size_t)zone * words;
    uint64_t *restrict seen = bfs->seen + first, *restrict reached = bfs->reached + first;
    uint64_t *restrict bits = bfs->pattern->bits + first, *restrict fresh = bfs->fresh;
    uint64_t kept = distance & 2 ? UINT64_MAX : 0;
    for (uint32_t word = 0; word < words; word++) {
        fresh[word] = reached[word] & ~seen[word];
        seen[word] |= reached[word];
        bits[word] |= fresh[word] & kept;
        reached[word] = 0;
    }
    for (uint32_t word = 0; word < words; word++) {
        for (uint64_t left = fresh[word]; left; left &= left - 1) {
            bfs->orders[count++] = (uint16_t)(word * 64 + (uint32_t)__builtin_ctzll(left));
        }
    }
    bfs->is_reached[zone] = false;
    return count;
}

static void spread(PatternBfs *bfs, CellSet set, Slide slide, uint32_t count) {
    const PatternIndex *index = &bfs->pattern->index;
    CellSet others = set ^ cell_set_of(slide.from);
    uint32_t zone = pattern_zone(index, others | cell_set_of(slide.to), slide.from);
    uint32_t words = bfs->pattern->zone_words;
    uint64_t *restrict reached = bfs->reached + (size_t)zone * words;
    int old_place = cell_set_place(others, slide.from),
        new_place = cell_set_place(others, slide.to);
    bfs->is_reached[zone] = true;
    if (old_place == new_place) {
        const uint64_t *restrict fresh = bfs->fresh;
        for (uint32_t word = 0; word < words; word++) {
            reached[word] |= fresh[word];
        }
        return;
    }
    const uint16_t *reorder = pattern_reorder(index, old_place, new_place);
    const uint16_t *orders = bfs->orders;
    for (uint32_t at = 0; at < count; at++) {
        unsigned order = reorder[orders[at]];
        reached[order / 64] |= UINT64_C(1) << order % 64;
    }
}

static CellSet region_numbered(const Regions *regions, uint32_t number) {
    CellSet region = UINT32_MAX;
    for (int bit = 0; bit < REGION_BITS; bit++) {
        region &= number >> bit & 1 ? regions->planes[bit] : ~regions->planes[bit];
    }
    return region;
}

// Returns how many placements of the set are at this distance.
static uint32_t expand_set(PatternBfs *bfs, CellSet set, const Regions *regions,
                           unsigned distance) {
    const PatternIndex *index = &bfs->pattern->index;
    uint32_t total = 0;
    for (uint32_t zone = regions->first_zone; zone < regions[1].first_zone; zone++) {
        uint32_t count = bfs->is_reached[zone] ? settle(bfs, zone, distance) : 0;
        if (count) {
            CellSet region = region_numbered(regions, zone - regions->first_zone);
            Slide slides[PATTERN_MOST_SLIDES];
            int slide_count = pattern_slides(index, set, region & index->all & ~set, slides);
            for (int at = 0; at < slide_count; at++) {
                spread(bfs, set, slides[at], count);
            }
            total += count;
        }
    }
    return total;
}

// Each level reads the sets of one parity and writes those of the other, so they share `reached`.
static bool search(Context *context, PatternBfs *bfs) {
    const Pattern *pattern = bfs->pattern;
    const PatternIndex *index = &pattern->index;
    uint32_t goal = pattern_zone(index, pattern->homes, 0);
    bfs->reached[(size_t)goal * pattern->zone_words] = 1;
    bfs->is_reached[goal] = true;
    bool is_growing = true;
    for (unsigned distance = 0; is_growing; distance++) {
        is_growing = false;
        CellSet set = cell_set_of(index->tiles) - 1;
        for (uint32_t rank = 0; rank < index->set_count; rank++, set = cell_set_next(set)) {
            if (distance_parity(pattern, set) != distance % 2) {
                continue;
            }
            uint32_t count = expand_set(bfs, set, &index->regions[rank], distance);
            is_growing |= count > 0;
            if (!context_work(context, 1 + (count + pattern->zone_words) / 4)) {
                return false;
            }
        }
    }
    return true;
}

bool pattern_fill(Context *context, Pattern *pattern) {
    ArenaMark mark = arena_mark(context);
    size_t words = pattern_words(pattern);
    PatternBfs bfs = {.pattern = pattern};
    bfs.seen = ARENA_NEW(context, uint64_t, words);
    bfs.reached = ARENA_NEW(context, uint64_t, words);
    bfs.is_reached = ARENA_NEW(context, bool, pattern->index.zone_count);
    bfs.fresh = ARENA_NEW(context, uint64_t, pattern->zone_words);
    bfs.orders = ARENA_NEW(context, uint16_t, pattern->index.order_count);
    bool is_filled = bfs.seen && bfs.reached && bfs.is_reached && bfs.fresh && bfs.orders &&
                     search(context, &bfs);
    arena_release(context, mark);
    return is_filled;
}

// Moves to a neighbour that is nearer to the goal, which only the goal itself lacks.
static bool descend(const Pattern *pattern, Placement *placement, int *blank) {
    Slide slides[PATTERN_MOST_SLIDES];
    CellSet region = pattern_region(&pattern->index, placement->set, *blank);
    int count = pattern_slides(&pattern->index, placement->set, region, slides);
    for (int at = 0; at < count; at++) {
        Placement next = *placement;
        if (pattern_end_slide(&next, pattern_begin_slide(pattern, &next, slides[at])) < 0) {
            *placement = next;
            *blank = slides[at].from;
            return true;
        }
    }
    return false;
}

Placement pattern_locate(const Pattern *pattern, const Tile *homes, int blank) {
    enum { BEYOND_ANY_DISTANCE = 1024 }; // a multiple of 4
    const PatternIndex *index = &pattern->index;
    Placement placement = {0};
    Order order = 0;
    for (int cell = index->rows * index->cols - 1; cell >= 0; cell--) {
        if (pattern->homes & cell_set_of(homes[cell])) {
            placement.set |= cell_set_of(cell);
            order = order << 4 | (Order)cell_set_place(pattern->homes, homes[cell]);
        }
    }
    placement.order = (uint16_t)order_rank(order, index->tiles);
    // The lowest two bits of the distance are known, and they are all that a slide needs.
    Placement walker = placement;
    unsigned bit = *pattern_word(pattern, placement, blank) >> placement.order % 64 & 1;
    walker.distance =
        (uint16_t)(BEYOND_ANY_DISTANCE + 2 * bit + distance_parity(pattern, placement.set));
    while (descend(pattern, &walker, &blank)) {
        placement.distance++;
    }
    return placement;
}
