#include "solver/sliding/bounds/pattern_index.h"

#include "solver/core/arena.h"

#include <stdlib.h>

static inline CellSet shifted(const PatternIndex *index, CellSet set, BlankDirection direction) {
    switch (direction) {
    case BLANK_RIGHT:
        return (set & ~index->right_edge) << 1;
    case BLANK_DOWN:
        return set << index->cols & index->all;
    case BLANK_LEFT:
        return (set & ~index->left_edge) >> 1;
    default:
        return set >> index->cols;
    }
}

CellSet pattern_region(const PatternIndex *index, CellSet set, int blank) {
    CellSet region = cell_set_of(blank);
    for (CellSet before = 0; region != before;) {
        before = region;
        for (BlankDirection direction = 0; direction < BLANK_DIRECTIONS; direction++) {
            region |= shifted(index, region, direction) & ~set;
        }
    }
    return region;
}

int pattern_slides(const PatternIndex *index, CellSet set, CellSet region,
                   Slide slides[PATTERN_MOST_SLIDES]) {
    int count = 0;
    for (BlankDirection direction = 0; direction < BLANK_DIRECTIONS; direction++) {
        for (CellSet movers = shifted(index, region, direction) & set; movers;
             movers &= movers - 1) {
            int from = __builtin_ctz(movers);
            slides[count++] =
                (Slide){(uint8_t)from, (uint8_t)(from - blank_offset(direction, index->cols))};
        }
    }
    return count;
}

static Regions number_regions(PatternIndex *index, CellSet set) {
    Regions regions = {.first_zone = index->zone_count};
    CellSet left = index->all & ~set;
    for (unsigned number = 0; left; number++, index->zone_count++) {
        CellSet region = pattern_region(index, set, __builtin_ctz(left));
        for (int bit = 0; bit < REGION_BITS; bit++) {
            regions.planes[bit] |= number >> bit & 1 ? region : 0;
        }
        left &= ~region;
    }
    return regions;
}

// In rising order, the sets with one high half are neighbours, and their low halves always come
// in the same sequence.
static bool number_sets(Context *context, PatternIndex *index) {
    CellSet set = cell_set_of(index->tiles) - 1, last_high = 0;
    for (uint32_t rank = 0; rank < index->set_count; rank++, set = cell_set_next(set)) {
        CellSet high = set >> index->low_cells, low = set & (cell_set_of(index->low_cells) - 1);
        if (high != last_high) {
            index->high_ranks[last_high = high] = rank;
        }
        index->low_ranks[low] = rank - index->high_ranks[high];
        index->regions[rank] = number_regions(index, set);
        if (!context_work(context, 2)) {
            return false;
        }
    }
    index->regions[index->set_count].first_zone = index->zone_count;
    return true;
}

// A tile that slides up or down passes fewer than `cols` others in reading order.
static bool tabulate_reorders(Context *context, PatternIndex *index) {
    int tiles = index->tiles;
    for (uint32_t rank = 0; rank < index->order_count; rank++) {
        Order order = order_of_rank(rank, tiles);
        for (int from = 0; from < tiles; from++) {
            for (int to = 0; to < tiles; to++) {
                if (abs(from - to) < index->cols) {
                    pattern_reorder(index, from, to)[rank] =
                        (uint16_t)order_rank(order_move(order, from, to), tiles);
                }
            }
        }
        if (!context_work(context, 16)) {
            return false;
        }
    }
    return true;
}

bool pattern_index_build(Context *context, int rows, int cols, int tiles, PatternIndex *index) {
    int cells = rows * cols;
    *index = (PatternIndex){.rows = rows,
                            .cols = cols,
                            .tiles = tiles,
                            .all = UINT32_MAX >> (PATTERN_MOST_CELLS - cells),
                            .set_count = 1,
                            .order_count = order_count(tiles),
                            .low_cells = cells / 2};
    for (int cell = 0; cell < cells; cell++) {
        int row = cell / cols, col = cell % cols;
        index->left_edge |= (CellSet)(col == 0) << cell;
        index->right_edge |= (CellSet)(col == cols - 1) << cell;
        index->dark |= (CellSet)((row + col) % 2) << cell;
    }
    for (int chosen = 1; chosen <= tiles; chosen++) {
        index->set_count = index->set_count * (uint32_t)(cells - chosen + 1) / (uint32_t)chosen;
    }
    index->low_ranks = ARENA_NEW(context, uint32_t, cell_set_of(index->low_cells));
    index->high_ranks = ARENA_NEW(context, uint32_t, cell_set_of(cells - index->low_cells));
    index->regions = ARENA_NEW(context, Regions, index->set_count + 1);
    index->reorders = ARENA_NEW(context, uint16_t, (size_t)tiles * tiles * index->order_count);
    return index->low_ranks && index->high_ranks && index->regions && index->reorders &&
           number_sets(context, index) && tabulate_reorders(context, index);
}
