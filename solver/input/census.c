#include "solver/input/census.h"

const CensusEntry *census_find(const Census *census, Symbol symbol) {
    for (size_t index = 0; index < census->count; index++) {
        if (census->entries[index].symbol == symbol) {
            return &census->entries[index];
        }
    }
    return NULL;
}

CensusEntry *census_enter(Census *census, Symbol symbol, int role) {
    const CensusEntry *found = census_find(census, symbol);
    if (found) {
        return &census->entries[found - census->entries];
    }
    if (census->count == CENSUS_MOST_SYMBOLS || symbol == SYMBOL_NONE) {
        return NULL;
    }
    census->entries[census->count] = (CensusEntry){.symbol = symbol, .role = role};
    return &census->entries[census->count++];
}

size_t census_count_role(const Census *census, int role) {
    size_t count = 0;
    for (size_t index = 0; index < census->count; index++) {
        count += census->entries[index].role == role ? census->entries[index].count : 0;
    }
    return count;
}
