// The prepared maps of one process. A map is counted by those who use it, so one that is evicted
// lives on, and stays counted in the memory pool, until the last of them has ended. Safe on any
// thread.
#pragma once

#include "solver/grid/marks.h"
#include "solver/maze/prepared/prepared.h"

typedef struct MapCache MapCache;

// A map's memory is taken from `pool`, which may be NULL. NULL where memory runs out.
MapCache *map_cache_new(size_t most_bytes, MemoryPool *pool);
// Once no request is running.
void map_cache_free(MapCache *cache);

// A map as requests see it.
typedef struct {
    PreparedMap prepared;
    Box box; // where ends are sought that nobody gave
    bool with_level;
    Stop index_stop; // the limit that cut its index short, if one did
} StoredMap;

// The map stays until the context's budget is freed. NULL where there is none, or at a limit.
const StoredMap *map_cache_find(Context *context, MapCache *cache, Text id);

// The most that one more map may take.
size_t map_cache_room(MapCache *cache);
size_t map_cache_size_of(const StoredMap *map);

// Copies the map in, evicts what is in its way, and returns the copy as map_cache_find does. It
// takes the place of one with the same id. Fails with ERROR_TOO_LARGE past map_cache_room.
const StoredMap *map_cache_add(Context *context, MapCache *cache, const char *id,
                               const StoredMap *map);

// Gives a map another id, and keeps it for good. False where there is no such map, where another
// has that id, or where it is too long.
bool map_cache_pin(MapCache *cache, const char *id, const char *name);

// After a request has found the pool full. Where little but the cache fills it, waiting would not
// help, so half of the cache is given up.
void map_cache_make_way(MapCache *cache);

typedef struct {
    size_t maps, bytes, most_bytes;
    size_t hits, misses, evictions;
} MapCacheStats;

MapCacheStats map_cache_stats(MapCache *cache);
