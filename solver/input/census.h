// The symbols that a file uses, and how often: what a guess at their meaning rests on.
#pragma once

#include "solver/input/symbols.h"

typedef struct {
    Symbol symbol;
    int role; // as things stand, in the family's own terms
    size_t count, on_border;
} CensusEntry;

enum { CENSUS_MOST_SYMBOLS = 48 };

// In the order of their first appearance. Start from a zeroed one.
typedef struct {
    CensusEntry entries[CENSUS_MOST_SYMBOLS];
    size_t count;
} Census;

// NULL where it is absent.
const CensusEntry *census_find(const Census *census, Symbol symbol);

// Its entry, which is new with no count where it is absent. NULL where there is no room.
CensusEntry *census_enter(Census *census, Symbol symbol, int role);

// How many cells have this role.
size_t census_count_role(const Census *census, int role);
