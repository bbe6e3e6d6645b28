// Memory that several threads share, as a count of bytes. Pools nest: an item's lies within its
// batch's, and a request's within the server's.
#pragma once

#include <stdatomic.h>
#include <stdbool.h>
#include <stddef.h>

typedef struct MemoryPool {
    size_t total;
    atomic_size_t used;
    struct MemoryPool *parent; // or NULL
} MemoryPool;

// Takes the bytes from `pool` and all above it. Returns NULL, or the pool that had no room.
const MemoryPool *pool_take(MemoryPool *pool, size_t bytes);
void pool_give(MemoryPool *pool, size_t bytes);

// What is left in this pool, whatever those above it hold.
static inline size_t pool_available(const MemoryPool *pool) {
    size_t used = atomic_load_explicit(&pool->used, memory_order_relaxed);
    return pool->total > used ? pool->total - used : 0;
}
