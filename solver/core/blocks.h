// The list of blocks that an arena owns. Allocate through arena.h, which keeps the limits.
#pragma once

#include "solver/core/pool.h"

#include <stdalign.h>
#include <stdint.h>

// The header before a block's bytes.
typedef struct ArenaBlock {
    alignas(16) struct ArenaBlock *older;
    struct ArenaBlock *newer;
    uint64_t serial;
    size_t size; // with this header
} ArenaBlock;

typedef struct {
    ArenaBlock *newest;
    char *spare; // what is left of the block that small allocations share
    size_t spare_size;
    uint64_t serial;
    size_t used, peak;
    MemoryPool *pool; // which counts `used`
} Arena;

// Points the block's neighbours at it, after it was made or moved.
void blocks_link(Arena *arena, ArenaBlock *block);
void blocks_free(Arena *arena, ArenaBlock *block);

// Frees everything but `kept`, a block from arena_resize or NULL.
void blocks_clear(Arena *arena, const void *kept);

// Moves every block of `other`, an arena on the same pool, to `arena`, where they count as new.
void blocks_adopt(Arena *arena, Arena *other);
