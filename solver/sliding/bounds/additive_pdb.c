#include "solver/sliding/bounds/additive_pdb.h"

#include "solver/core/arena.h"

// Patterns of one size share an index.
static bool prepare_pattern(Context *context, Partition *partition, Pattern *pattern) {
    int tiles = cell_set_size(pattern->homes);
    const Pattern *twin = partition->patterns;
    while (twin < pattern && twin->index.tiles != tiles) {
        twin++;
    }
    if (twin < pattern) {
        pattern->index = twin->index;
    } else if (!pattern_index_build(context, partition->rows, partition->cols, tiles,
                                    &pattern->index)) {
        return false;
    }
    pattern->zone_words = (pattern->index.order_count + 63) / 64;
    pattern->bits = ARENA_NEW(context, uint64_t, pattern_words(pattern));
    return pattern->bits != NULL;
}

Partition *partition_new(Context *context, const PartitionPlan *plan) {
    Partition *partition = ARENA_NEW(context, Partition, 1);
    if (!partition) {
        return NULL;
    }
    partition->rows = plan->rows;
    partition->cols = plan->cols;
    partition->views = plan->rows == plan->cols ? 2 : 1;
    for (int cell = 1; cell < plan->rows * plan->cols; cell++) {
        int group = plan->groups[cell] - 'a';
        int mirrored = cell % plan->cols * plan->rows + cell / plan->cols;
        partition->patterns[group].homes |= cell_set_of(cell);
        partition->count = group < partition->count ? partition->count : group + 1;
        partition->seen_as[0][cell] = (uint8_t)cell;
        partition->seen_as[1][cell] = (uint8_t)mirrored;
        partition->pattern_of[0][cell] = partition->pattern_of[1][mirrored] = (uint8_t)group;
    }
    for (int at = 0; at < partition->count; at++) {
        if (!prepare_pattern(context, partition, &partition->patterns[at])) {
            return NULL;
        }
    }
    return partition;
}

Partition *partition_build(Context *context, const PartitionPlan *plan) {
    Partition *partition = partition_new(context, plan);
    for (int at = 0; partition && at < partition->count; at++) {
        if (!pattern_fill(context, &partition->patterns[at])) {
            return NULL;
        }
    }
    return partition;
}

// Tiles whose homes are close get in each other's way the most. So the groups are cut from a walk
// down and up the board, in bands of two columns, or three for the last.
Partition *partition_improvise(Context *context, int rows, int cols) {
    enum { MOST_CELLS_FOR_FIVE = 20 };
    int size = rows * cols <= MOST_CELLS_FOR_FIVE ? 5 : 4, later = rows * cols - 1;
    char groups[PATTERN_MOST_CELLS] = "";
    for (int band = 0; band + 1 < cols; band += 2) {
        int end = band + 3 == cols ? cols : band + 2;
        for (int passed = 0; passed < rows; passed++) {
            int row = band % 4 ? rows - 1 - passed : passed;
            for (int col = band; col < end; col++) {
                groups[row * cols + col] = (char)('a' + later-- / size);
            }
        }
    }
    return partition_build(context, &(PartitionPlan){rows, cols, groups});
}

void partition_read(const Partition *partition, const Board *board, Reading *reading) {
    memset(reading, 0, partition_reading_size(partition));
    for (int view = 0; view < partition->views; view++) {
        const uint8_t *seen_as = partition->seen_as[view];
        Tile homes[PATTERN_MOST_CELLS] = {0};
        for (int cell = 0; cell < board->cells; cell++) {
            homes[seen_as[cell]] = seen_as[board->homes[cell]];
        }
        for (int at = 0; at < partition->count; at++) {
            Placement placement =
                pattern_locate(&partition->patterns[at], homes, seen_as[board->blank]);
            reading->placements[at * PARTITION_MOST_VIEWS + view] = placement;
            reading->sums[view] += placement.distance;
        }
    }
}
