// Additive pattern databases (Korf and Felner, 2002), for a goal with its blank at the top left.
//
// Every tile is in one pattern, and each pattern counts only the moves of its own tiles. So no move
// is counted twice, and the sum never overestimates. A square board is as far from the goal as its
// mirror image in the main diagonal, which gives a second sum from the same tables.
#pragma once

#include "solver/sliding/bounds/move_automaton.h"
#include "solver/sliding/bounds/pattern.h"

enum { PDB_MOST_PATTERNS = 8, PDB_MOST_VIEWS = 2 };

typedef struct {
    int rows, cols;
    const char *groups; // by home: '.' for the blank, then 'a', 'b' and so on for the patterns
} TilePartition;

typedef struct AdditivePdb AdditivePdb;
struct AdditivePdb {
    int rows, cols, count, views;
    Pattern patterns[PDB_MOST_PATTERNS];
    const AutomatonState *automaton;
    uint8_t reflected[PDB_MOST_VIEWS][PATTERN_MOST_CELLS];  // by cell
    uint8_t pattern_of[PDB_MOST_VIEWS][PATTERN_MOST_CELLS]; // by tile
    const AdditivePdb *older;                               // for the list of shared ones
};

// With the patterns' bits still zero: fill them or load them.
AdditivePdb *pdb_new(Context *context, const TilePartition *partition);

// With the bits filled.
AdditivePdb *pdb_build(Context *context, const TilePartition *partition);

// Small patterns for any shape of up to PATTERN_MOST_CELLS, built in a fraction of a second.
AdditivePdb *pdb_build_small(Context *context, int rows, int cols);

// The patterns' entries for one board. A copy needs only pdb_values_size bytes.
typedef struct {
    int16_t sums[PDB_MOST_VIEWS];
    Placement placements[PDB_MOST_PATTERNS * PDB_MOST_VIEWS]; // by pattern, then view
} PdbValues;

static inline size_t pdb_values_size(const AdditivePdb *pdb) {
    return offsetof(PdbValues, placements) +
           sizeof(Placement) * PDB_MOST_VIEWS * (size_t)pdb->count;
}

void pdb_look_up(const AdditivePdb *pdb, const Board *board, PdbValues *values);

// The values that one move changes.
typedef struct {
    int16_t sums[PDB_MOST_VIEWS];
    Placement placements[PDB_MOST_VIEWS];
} PdbChange;

static inline int pdb_estimate(const int16_t sums[PDB_MOST_VIEWS]) {
    return sums[0] > sums[1] ? sums[0] : sums[1];
}

// The words that a change still has to read.
typedef struct {
    const uint64_t *words[PDB_MOST_VIEWS];
} PdbProbe;

// For the other patterns the blank stays in its region, so nothing of theirs changes.
static inline PdbProbe pdb_begin_slide(const AdditivePdb *pdb, const PdbValues *values, int tile,
                                       Slide slide, PdbChange *change) {
    PdbProbe probe = {0};
    for (int view = 0; view < PDB_MOST_VIEWS; view++) {
        int pattern = pdb->pattern_of[view][tile];
        const uint8_t *reflected = pdb->reflected[view];
        Placement placement = values->placements[pattern * PDB_MOST_VIEWS + view];
        if (view == 0 || pdb->views > 1) {
            probe.words[view] =
                pattern_begin_slide(&pdb->patterns[pattern], &placement,
                                    (Slide){reflected[slide.from], reflected[slide.to]});
        }
        change->placements[view] = placement;
        change->sums[view] = values->sums[view];
    }
    return probe;
}

static inline void pdb_end_slide(PdbProbe probe, PdbChange *change) {
    for (int view = 0; view < PDB_MOST_VIEWS && probe.words[view]; view++) {
        change->sums[view] =
            (int16_t)(change->sums[view] +
                      pattern_end_slide(&change->placements[view], probe.words[view]));
    }
}

// Makes the change, and leaves in its place the one that undoes it.
static inline void pdb_exchange(const AdditivePdb *pdb, PdbValues *values, int tile,
                                PdbChange *change) {
    for (int view = 0; view < PDB_MOST_VIEWS; view++) {
        int slot = pdb->pattern_of[view][tile] * PDB_MOST_VIEWS + view;
        Placement placement = values->placements[slot];
        int16_t sum = values->sums[view];
        values->placements[slot] = change->placements[view];
        values->sums[view] = change->sums[view];
        change->placements[view] = placement;
        change->sums[view] = sum;
    }
}
