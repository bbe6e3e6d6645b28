#include "solver/core/arena.h"

#include "solver/core/pages.h"

#include <string.h>

enum {
    ALIGNMENT = 16,
    FIRST_SHARED_SIZE = 4 << 10,
    LATER_SHARED_SIZE = 64 << 10,
    QUICK_TRY_BYTES = 1 << 20,
};

// AddressSanitizer sees an overflow only at the edge of a block.
#ifdef PUZZLED_SANITIZE
enum { LARGEST_SHARED = 0 };
#else
enum { LARGEST_SHARED = 2 << 10 };
#endif

static bool refuse(Context *context, Stop stop) {
    context_stop(context, stop);
    return false;
}

static bool may_allocate(Context *context) {
    Faults *faults = context->faults;
    if (faults && ++faults->allocations == faults->fail_allocation) {
        return refuse(context,
                      faults->stop_with >= STOP_CANCELLED ? faults->stop_with : STOP_MEMORY);
    }
    return !context_is_aborted(context);
}

// A request that wants nearly all of the server's pool would gain nothing by coming back later.
static bool is_held_by_others(const MemoryPool *own, const MemoryPool *full, size_t bytes) {
    return full != own && (full->parent || own->used + bytes <= full->total - full->total / 8);
}

static bool charge(Context *context, size_t bytes) {
    Arena *arena = &context->arena;
    if (bytes > arena_available(context)) {
        return refuse(context, STOP_MEMORY);
    }
    if (context->quick_deadline_ns && arena->used + bytes > QUICK_TRY_BYTES) {
        return refuse(context, STOP_INLINE_BUDGET);
    }
    const MemoryPool *full = pool_take(arena->pool, bytes);
    if (full) {
        return refuse(context,
                      is_held_by_others(arena->pool, full, bytes) ? STOP_POOL_FULL : STOP_MEMORY);
    }
    arena->used += bytes;
    arena->peak = arena->used > arena->peak ? arena->used : arena->peak;
    return true;
}

static void refund(Arena *arena, size_t bytes) {
    arena->used -= bytes;
    pool_give(arena->pool, bytes);
}

static void *resize_block(Context *context, ArenaBlock *old, size_t bytes, bool is_zeroed) {
    Arena *arena = &context->arena;
    size_t size = pages_rounded(sizeof(ArenaBlock) + bytes), old_size = old ? old->size : 0;
    size_t added = size > old_size ? size - old_size : 0;
    if (!charge(context, added)) {
        return NULL;
    }
    ArenaBlock *block =
        old || is_zeroed ? pages_resize(old, old_size, size) : pages_new_unzeroed(size);
    if (!block) {
        refund(arena, added);
        context_stop(context, STOP_MEMORY);
        return NULL;
    }
    refund(arena, old_size + added - size);
    if (!old_size) {
        *block = (ArenaBlock){.older = arena->newest, .serial = ++arena->serial};
    }
    block->size = size;
    blocks_link(arena, block);
    return block + 1;
}

static bool bytes_for(Context *context, size_t count, size_t size, size_t *bytes) {
    if (__builtin_mul_overflow(count, size, bytes) || *bytes > SIZE_MAX / 4) {
        return refuse(context, STOP_MEMORY);
    }
    return may_allocate(context);
}

void *arena_alloc(Context *context, size_t count, size_t size) {
    Arena *arena = &context->arena;
    size_t bytes;
    if (!bytes_for(context, count, size, &bytes)) {
        return NULL;
    }
    if (bytes == 0 || bytes > LARGEST_SHARED) {
        return resize_block(context, NULL, bytes, true);
    }
    bytes = (bytes + ALIGNMENT - 1) & ~(size_t)(ALIGNMENT - 1);
    if (bytes > arena->spare_size) {
        size_t shared_size =
            arena->used < LATER_SHARED_SIZE ? FIRST_SHARED_SIZE : LATER_SHARED_SIZE;
        char *shared = resize_block(context, NULL, shared_size, false);
        if (!shared) {
            return NULL;
        }
        arena->spare = shared;
        arena->spare_size = shared_size;
    }
    void *memory = arena->spare;
    arena->spare += bytes;
    arena->spare_size -= bytes;
    return memset(memory, 0, bytes);
}

static void *resize(Context *context, void *block, size_t count, size_t size, bool is_zeroed) {
    size_t bytes;
    if (!bytes_for(context, count, size, &bytes)) {
        return NULL;
    }
    return resize_block(context, block ? (ArenaBlock *)block - 1 : NULL, bytes, is_zeroed);
}

void *arena_resize(Context *context, void *block, size_t count, size_t size) {
    return resize(context, block, count, size, true);
}

void *arena_resize_unzeroed(Context *context, void *block, size_t bytes) {
    return resize(context, block, bytes, 1, false);
}

void *arena_reserve(Context *context, void *block, size_t *capacity, size_t needed, size_t size) {
    if (block && needed <= *capacity) {
        return block;
    }
    size_t doubled = *capacity < 32 ? 64 : *capacity * 2;
    size_t count = needed > doubled ? needed : doubled;
    void *grown = arena_resize(context, block, count, size);
    if (grown) {
        *capacity = count;
    }
    return grown;
}

void arena_free(Context *context, void *block) {
    if (block) {
        blocks_free(&context->arena, (ArenaBlock *)block - 1);
    }
}

ArenaMark arena_mark(const Context *context) {
    const Arena *arena = &context->arena;
    return (ArenaMark){arena->serial, arena->spare, arena->spare_size};
}

void arena_release(Context *context, ArenaMark mark) {
    Arena *arena = &context->arena;
    for (ArenaBlock *block = arena->newest, *older; block && block->serial > mark.serial;
         block = older) {
        older = block->older;
        blocks_free(arena, block);
    }
    arena->spare = mark.spare;
    arena->spare_size = mark.spare_size;
}

size_t arena_available(const Context *context) {
    return pool_available(&context->budget->memory);
}
