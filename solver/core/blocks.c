#include "solver/core/blocks.h"

#include "solver/core/pages.h"

enum { WORTH_RETURNING = 8 << 20 };

void blocks_link(Arena *arena, ArenaBlock *block) {
    if (block->older) {
        block->older->newer = block;
    }
    *(block->newer ? &block->newer->older : &arena->newest) = block;
}

// Returns its size, which the pool still counts.
static size_t remove_block(Arena *arena, ArenaBlock *block) {
    if (block->older) {
        block->older->newer = block->newer;
    }
    *(block->newer ? &block->newer->older : &arena->newest) = block->older;
    size_t size = block->size;
    pages_free(block, size);
    arena->used -= size;
    return size;
}

void blocks_free(Arena *arena, ArenaBlock *block) {
    pool_give(arena->pool, remove_block(arena, block));
}

void blocks_clear(Arena *arena, const void *kept) {
    size_t freed = 0;
    for (ArenaBlock *block = arena->newest, *older; block; block = older) {
        older = block->older;
        if (block + 1 != kept) {
            freed += remove_block(arena, block);
        }
    }
    pool_give(arena->pool, freed);
    arena->spare = NULL;
    arena->spare_size = 0;
    // The pool counts this memory as free, so the process must not go on holding it.
    if (arena->peak > WORTH_RETURNING) {
        pages_return_freed();
    }
    arena->peak = arena->used;
}

void blocks_adopt(Arena *arena, Arena *other) {
    for (ArenaBlock *block = other->newest, *older; block; block = older) {
        older = block->older;
        block->older = arena->newest;
        block->newer = NULL;
        block->serial = ++arena->serial;
        blocks_link(arena, block);
    }
    size_t peak = arena->used + other->peak;
    arena->peak = peak > arena->peak ? peak : arena->peak;
    arena->used += other->used;
    *other = (Arena){.pool = other->pool};
}
