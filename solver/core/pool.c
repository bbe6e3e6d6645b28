#include "solver/core/pool.h"

static bool take_from_one(MemoryPool *pool, size_t bytes) {
    size_t used = atomic_load(&pool->used);
    do {
        if (used > pool->total || bytes > pool->total - used) {
            return false;
        }
    } while (!atomic_compare_exchange_weak(&pool->used, &used, used + bytes));
    return true;
}

static void give_below(MemoryPool *pool, const MemoryPool *end, size_t bytes) {
    for (; pool != end; pool = pool->parent) {
        atomic_fetch_sub(&pool->used, bytes);
    }
}

const MemoryPool *pool_take(MemoryPool *pool, size_t bytes) {
    for (MemoryPool *level = pool; level; level = level->parent) {
        if (!take_from_one(level, bytes)) {
            give_below(pool, level, bytes);
            return level;
        }
    }
    return NULL;
}

void pool_give(MemoryPool *pool, size_t bytes) {
    if (bytes) {
        give_below(pool, NULL, bytes);
    }
}
