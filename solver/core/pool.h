// The memory that all requests share, as a count of bytes.
#pragma once

#include <stdatomic.h>
#include <stdbool.h>
#include <stddef.h>

typedef struct {
    size_t total;
    atomic_size_t used;
} MemoryPool;

// A null pool has no limit.
static inline bool pool_take(MemoryPool *pool, size_t bytes) {
    if (!pool) {
        return true;
    }
    size_t used = atomic_load(&pool->used);
    do {
        if (bytes > pool->total - used) {
            return false;
        }
    } while (!atomic_compare_exchange_weak(&pool->used, &used, used + bytes));
    return true;
}

static inline void pool_give(MemoryPool *pool, size_t bytes) {
    if (pool) {
        atomic_fetch_sub(&pool->used, bytes);
    }
}
