#include "solver/sliding/bounds/catalogue.h"

#include "solver/core/macros.h"

// By rising set. The 7-8 and 6-6-6-6 partitions are Korf and Felner's.
static const struct {
    TableSet set;
    TilePartition partition;
} CATALOGUE[] = {
    {TABLES_SMALL, {4, 4, ".bbabbaabbaaccca"}},
    {TABLES_SMALL, {4, 3, ".aaaaaaabbbb"}},
    {TABLES_SMALL, {6, 2, ".aaaaaaabbbb"}},
    {TABLES_SMALL, {5, 2, ".aaaaaaabb"}},
    {TABLES_DEFAULT, {4, 4, ".aaaaaaabbbcbbbb"}},
    {TABLES_DEFAULT, {5, 5, ".aabbaaabbceeebcceddccddd"}},
    {TABLES_DEFAULT, {5, 3, ".aaaaaaabbbbbbb"}},
    {TABLES_DEFAULT, {7, 2, ".aaaaaaabbbbbb"}},
    {TABLES_DEFAULT, {8, 2, ".aaaaaaaccbbbbbb"}},
    {TABLES_LARGE, {4, 4, ".aaaaaaabbbbbbbb"}},
    {TABLES_LARGE, {5, 5, ".aabbaaabbccabbccdddccddd"}},
    {TABLES_LARGE, {8, 2, ".aaaaaaabbbbbbbc"}},
};

const TilePartition *catalogue_partition(TableSet set, size_t index) {
    bool is_in_set = index < COUNT_OF(CATALOGUE) && CATALOGUE[index].set <= set;
    return is_in_set ? &CATALOGUE[index].partition : NULL;
}

const TilePartition *catalogue_strongest(TableSet set, int rows, int cols) {
    const TilePartition *strongest = NULL, *partition;
    for (size_t at = 0; (partition = catalogue_partition(set, at)); at++) {
        strongest = partition->rows == rows && partition->cols == cols ? partition : strongest;
    }
    return strongest;
}

// The builder's memory is capped at this, so the figure cannot go stale unnoticed.
size_t catalogue_peak_bytes(TableSet set) {
    static const size_t mebibytes[] = {
        [TABLES_SMALL] = 15, [TABLES_DEFAULT] = 155, [TABLES_LARGE] = 650};
    return mebibytes[set] << 20;
}
