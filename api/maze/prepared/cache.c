#include "api/maze/prepared/cache.h"

#include "solver/core/hash.h"
#include "solver/core/pages.h"

#include <pthread.h>
#include <stdlib.h>

enum { LONGEST_ID = 255, BYTES_PER_BUCKET = 16 << 10, MOST_BUCKETS = 1 << 20 };

// The head of a map's one block; its arrays follow.
typedef struct Entry {
    alignas(16) StoredMap map;
    MapCache *cache;
    size_t size;
    atomic_size_t users; // the cache is one, for as long as it lists the map
    bool is_pinned;
    struct Entry *older, *newer; // unless it is pinned
    struct Entry *next_in_bucket;
    char id[LONGEST_ID + 1];
} Entry;

struct MapCache {
    pthread_mutex_t lock;
    MemoryPool *pool;
    MapCacheStats stats;
    size_t pinned_bytes;
    Entry *oldest, *newest;
    size_t bucket_count;
    Entry *buckets[];
};

MapCache *map_cache_new(size_t most_bytes, MemoryPool *pool) {
    size_t count = most_bytes / BYTES_PER_BUCKET + 1;
    count = count < MOST_BUCKETS ? count : MOST_BUCKETS;
    MapCache *cache = calloc(1, sizeof *cache + count * sizeof(Entry *));
    if (cache) {
        pthread_mutex_init(&cache->lock, NULL);
        cache->pool = pool;
        cache->stats.most_bytes = most_bytes;
        cache->bucket_count = count;
    }
    return cache;
}

static void release(Entry *entry) {
    if (atomic_fetch_sub(&entry->users, 1) == 1) {
        pool_give(entry->cache->pool, entry->size);
        pages_free(entry, entry->size);
    }
}

// Takes a list by `next_in_bucket`. Unmapping is slow, so this is done without the lock.
static void release_all(Entry *entry) {
    for (Entry *next; entry; entry = next) {
        next = entry->next_in_bucket;
        release(entry);
    }
}

void map_cache_free(MapCache *cache) {
    for (size_t at = 0; at < cache->bucket_count; at++) {
        release_all(cache->buckets[at]);
    }
    pthread_mutex_destroy(&cache->lock);
    free(cache);
}

// The pointer to the entry, or the NULL that ends its bucket.
static Entry **locate(MapCache *cache, Text id) {
    Entry **link = &cache->buckets[hash_add_bytes(0, id.data, id.size) % cache->bucket_count];
    while (*link && !text_equals(text_of((*link)->id), id)) {
        link = &(*link)->next_in_bucket;
    }
    return link;
}

static void leave_order(MapCache *cache, const Entry *entry) {
    *(entry->older ? &entry->older->newer : &cache->oldest) = entry->newer;
    *(entry->newer ? &entry->newer->older : &cache->newest) = entry->older;
}

static void make_newest(MapCache *cache, Entry *entry) {
    entry->older = cache->newest;
    entry->newer = NULL;
    *(cache->newest ? &cache->newest->newer : &cache->oldest) = entry;
    cache->newest = entry;
}

// Moves a map that is not pinned to the list `dropped`.
static void drop(MapCache *cache, Entry *entry, Entry **dropped) {
    *locate(cache, text_of(entry->id)) = entry->next_in_bucket;
    leave_order(cache, entry);
    cache->stats.maps--;
    cache->stats.bytes -= entry->size;
    entry->next_in_bucket = *dropped;
    *dropped = entry;
}

static void evict_down_to(MapCache *cache, size_t bytes, Entry **dropped) {
    for (; cache->oldest && cache->stats.bytes > bytes; cache->stats.evictions++) {
        drop(cache, cache->oldest, dropped);
    }
}

typedef struct {
    Lease lease;
    Entry *entry;
} MapLease;

static void end_lease(Lease *lease) {
    release(((MapLease *)lease)->entry);
    free(lease);
}

// Hands one of the entry's counts to the context. The lease is not in the arena, where the release
// of a mark could free it.
static const StoredMap *lend(Context *context, Entry *entry) {
    MapLease *held = malloc(sizeof *held);
    if (!held) {
        release(entry);
        context_stop(context, STOP_MEMORY);
        return NULL;
    }
    *held = (MapLease){{.end = end_lease}, entry};
    context_hold(context, &held->lease);
    return &entry->map;
}

const StoredMap *map_cache_find(Context *context, MapCache *cache, Text id) {
    pthread_mutex_lock(&cache->lock);
    Entry *entry = *locate(cache, id);
    cache->stats.hits += entry != NULL;
    cache->stats.misses += !entry;
    if (entry) {
        atomic_fetch_add(&entry->users, 1);
    }
    if (entry && !entry->is_pinned) {
        leave_order(cache, entry);
        make_newest(cache, entry);
    }
    pthread_mutex_unlock(&cache->lock);
    return entry ? lend(context, entry) : NULL;
}

size_t map_cache_room(MapCache *cache) {
    pthread_mutex_lock(&cache->lock);
    size_t room = cache->stats.most_bytes - cache->pinned_bytes;
    pthread_mutex_unlock(&cache->lock);
    return room;
}

size_t map_cache_size_of(const StoredMap *map) {
    PreparedMap measured = map->prepared;
    Packing packing = {.size = sizeof(Entry)};
    prepared_map_pack(&packing, &measured);
    return pages_rounded(packing.size);
}

// Evicts first, so that the new map may have the old ones' memory.
static Entry *allocate(Context *context, MapCache *cache, size_t size) {
    Entry *dropped = NULL;
    pthread_mutex_lock(&cache->lock);
    evict_down_to(cache, cache->stats.most_bytes - size, &dropped);
    pthread_mutex_unlock(&cache->lock);
    release_all(dropped);
    if (pool_take(cache->pool, size)) {
        // Waiting helps unless this request's own memory is what leaves no room.
        bool is_own =
            context->budget->memory.used + size > cache->pool->total - cache->pool->total / 8;
        context_stop(context, is_own ? STOP_MEMORY : STOP_POOL_FULL);
        return NULL;
    }
    Entry *entry = pages_resize(NULL, 0, size);
    if (!entry) {
        pool_give(cache->pool, size);
        context_stop(context, STOP_MEMORY);
    }
    return entry;
}

static void insert(MapCache *cache, Entry *entry) {
    Entry *dropped = NULL;
    pthread_mutex_lock(&cache->lock);
    Entry *twin = *locate(cache, text_of(entry->id));
    if (!twin || !twin->is_pinned) {
        if (twin) {
            drop(cache, twin, &dropped);
        }
        evict_down_to(cache, cache->stats.most_bytes - entry->size, &dropped);
        *locate(cache, text_of(entry->id)) = entry;
        make_newest(cache, entry);
        atomic_fetch_add(&entry->users, 1);
        cache->stats.maps++;
        cache->stats.bytes += entry->size;
    }
    pthread_mutex_unlock(&cache->lock);
    release_all(dropped);
}

const StoredMap *map_cache_add(Context *context, MapCache *cache, const char *id,
                               const StoredMap *map) {
    const double mib = 1 << 20;
    size_t size = map_cache_size_of(map), room = map_cache_room(cache);
    if (size > room) {
        error_set(&context->error, ERROR_TOO_LARGE,
                  "The prepared map takes %.1f MiB, but this server has %.1f MiB for such maps. "
                  "Send the map with each request, or raise --map-cache-mb.",
                  (double)size / mib, (double)room / mib);
        return NULL;
    }
    // Copying counts as work, so that a quick try leaves a large map to a worker.
    Entry *entry = context_work(context, size / 64) ? allocate(context, cache, size) : NULL;
    if (!entry) {
        return NULL;
    }
    *entry = (Entry){.map = *map, .cache = cache, .size = size, .users = 1};
    memcpy(entry->id, id, strnlen(id, LONGEST_ID));
    prepared_map_pack(&(Packing){(char *)entry, sizeof *entry}, &entry->map.prepared);
    insert(cache, entry);
    return lend(context, entry);
}

bool map_cache_pin(MapCache *cache, const char *id, const char *name) {
    pthread_mutex_lock(&cache->lock);
    Entry **link = locate(cache, text_of(id)), *entry = *link,
          *named = *locate(cache, text_of(name));
    bool may_pin =
        entry && !entry->is_pinned && (!named || named == entry) && strlen(name) <= LONGEST_ID;
    if (may_pin) {
        *link = entry->next_in_bucket;
        leave_order(cache, entry);
        memcpy(entry->id, name, strlen(name) + 1);
        entry->is_pinned = true;
        entry->next_in_bucket = NULL;
        *locate(cache, text_of(name)) = entry;
        cache->pinned_bytes += entry->size;
    }
    pthread_mutex_unlock(&cache->lock);
    return may_pin;
}

void map_cache_make_way(MapCache *cache) {
    Entry *dropped = NULL;
    pthread_mutex_lock(&cache->lock);
    size_t bytes = cache->stats.bytes;
    if (cache->pool && cache->pool->used < bytes + cache->pool->total / 8) {
        evict_down_to(cache, cache->pinned_bytes + (bytes - cache->pinned_bytes) / 2, &dropped);
    }
    pthread_mutex_unlock(&cache->lock);
    release_all(dropped);
}

MapCacheStats map_cache_stats(MapCache *cache) {
    pthread_mutex_lock(&cache->lock);
    MapCacheStats stats = cache->stats;
    pthread_mutex_unlock(&cache->lock);
    return stats;
}
