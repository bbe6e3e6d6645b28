// Additive pattern databases (Korf and Felner, 2002), for a goal with its blank at the top left.
//
// Every tile is in one pattern, and each pattern counts only the moves of its own tiles. So no move
// is counted twice, and the sum never overestimates. A square board is as far from the goal as its
// mirror image in the main diagonal, which gives a second sum from the same tables.
#pragma once

#include "solver/sliding/bounds/pattern.h"

enum { PARTITION_MOST_PATTERNS = 8, PARTITION_MOST_VIEWS = 2 };

typedef struct {
    int rows, cols;
    const char *groups; // by home: '.' for the blank, then 'a', 'b' and so on for the patterns
} PartitionPlan;

typedef struct Partition Partition;
struct Partition {
    int rows, cols, count, views;
    Pattern patterns[PARTITION_MOST_PATTERNS];
    uint8_t seen_as[PARTITION_MOST_VIEWS][PATTERN_MOST_CELLS];    // by cell
    uint8_t pattern_of[PARTITION_MOST_VIEWS][PATTERN_MOST_CELLS]; // by tile
    const Partition *older;                                       // for the list of shared ones
};

// With the patterns' bits still zero: fill them or load them.
Partition *partition_new(Context *context, const PartitionPlan *plan);

// With the bits filled.
Partition *partition_build(Context *context, const PartitionPlan *plan);

// Small patterns for any shape of up to PATTERN_MOST_CELLS, built in a fraction of a second.
Partition *partition_improvise(Context *context, int rows, int cols);

// What the patterns say of one board. A copy needs only partition_reading_size bytes.
typedef struct {
    int sums[PARTITION_MOST_VIEWS];
    Placement placements[PARTITION_MOST_PATTERNS * PARTITION_MOST_VIEWS]; // by pattern, then view
} Reading;

static inline size_t partition_reading_size(const Partition *partition) {
    return offsetof(Reading, placements) +
           sizeof(Placement) * PARTITION_MOST_VIEWS * (size_t)partition->count;
}

void partition_read(const Partition *partition, const Board *board, Reading *reading);

// The parts of a reading that one move changes.
typedef struct {
    int sums[PARTITION_MOST_VIEWS];
    Placement placements[PARTITION_MOST_VIEWS];
} ReadingChange;

static inline int reading_estimate(const int sums[PARTITION_MOST_VIEWS]) {
    return sums[0] > sums[1] ? sums[0] : sums[1];
}

// The words that a change still has to read.
typedef struct {
    const uint64_t *words[PARTITION_MOST_VIEWS];
} Probe;

// For the other patterns the blank stays in its region, so nothing of theirs changes.
static inline Probe partition_begin_slide(const Partition *partition, const Reading *reading,
                                          int tile, Slide slide, ReadingChange *change) {
    Probe probe = {0};
    for (int view = 0; view < PARTITION_MOST_VIEWS; view++) {
        int pattern = partition->pattern_of[view][tile];
        const uint8_t *seen_as = partition->seen_as[view];
        Placement placement = reading->placements[pattern * PARTITION_MOST_VIEWS + view];
        if (view == 0 || partition->views > 1) {
            probe.words[view] =
                pattern_begin_slide(&partition->patterns[pattern], &placement,
                                    (Slide){seen_as[slide.from], seen_as[slide.to]});
        }
        change->placements[view] = placement;
        change->sums[view] = reading->sums[view];
    }
    return probe;
}

static inline void partition_end_slide(Probe probe, ReadingChange *change) {
    for (int view = 0; view < PARTITION_MOST_VIEWS && probe.words[view]; view++) {
        change->sums[view] += pattern_end_slide(&change->placements[view], probe.words[view]);
    }
}

// Makes the change, and leaves in its place the one that undoes it.
static inline void partition_exchange(const Partition *partition, Reading *reading, int tile,
                                      ReadingChange *change) {
    for (int view = 0; view < PARTITION_MOST_VIEWS; view++) {
        int slot = partition->pattern_of[view][tile] * PARTITION_MOST_VIEWS + view;
        Placement placement = reading->placements[slot];
        int sum = reading->sums[view];
        reading->placements[slot] = change->placements[view];
        reading->sums[view] = change->sums[view];
        change->placements[view] = placement;
        change->sums[view] = sum;
    }
}
