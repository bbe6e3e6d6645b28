// Which pattern databases the program offers, in three sets of rising size.
#pragma once

#include "solver/sliding/bounds/additive_pdb.h"

typedef enum { TABLES_SMALL, TABLES_DEFAULT, TABLES_LARGE } TableSet;

// The set's partitions in the order of building, and NULL past the last. A set has those of the
// smaller sets too, which serve until its own come.
const TilePartition *catalogue_partition(TableSet set, size_t index);

// The last of them for a shape, which is the strongest. NULL where the set has none.
const TilePartition *catalogue_strongest(TableSet set, int rows, int cols);

// The most memory that building and holding them all takes.
size_t catalogue_peak_bytes(TableSet set);
