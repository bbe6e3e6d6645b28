#pragma once

#include "solver/core/arena.h"

// The bytes that a search may take only to be faster or shorter. They must not cost this request,
// or another, an answer for want of memory.
static inline size_t optional_memory(const Context *context) {
    const MemoryPool *pool = context->budget->memory.parent;
    size_t own = arena_available(context);
    size_t shared = pool ? pool->total - atomic_load(&pool->used) : own;
    return (own < shared ? own : shared) / 4;
}
