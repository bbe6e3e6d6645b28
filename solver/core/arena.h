// A request's memory: capped, aligned to 16 bytes, and freed with its context.
// Each allocator returns NULL past the cap, and stops the context.
#pragma once

#include "solver/core/context.h"

// Zeroed.
void *arena_alloc(Context *context, size_t count, size_t size);
#define ARENA_NEW(context, Type, count) ((Type *)arena_alloc(context, count, sizeof(Type)))

// A block of its own, which may grow, shrink or be freed early. With a null `block` it is new
// and zeroed; what growth adds is not zeroed. On failure the old block stays. It counts as made
// when it was new, so growing it after a mark is safe.
void *arena_resize(Context *context, void *block, size_t count, size_t size);
#define ARENA_RESIZE(context, Type, block, count)                                                  \
    ((Type *)arena_resize(context, block, count, sizeof(Type)))

// The same, but faster where it is new, since its bytes are left as they are.
void *arena_resize_unzeroed(Context *context, void *block, size_t bytes);

// Makes room for `needed` items in a block from arena_resize (or NULL), doubling `*capacity`.
void *arena_reserve(Context *context, void *block, size_t *capacity, size_t needed, size_t size);

// Only for blocks from arena_resize or arena_reserve, or NULL.
void arena_free(Context *context, void *block);

typedef struct {
    uint64_t serial;
    char *spare;
    size_t spare_size;
} ArenaMark;

// Releasing gives back everything made since the mark.
ArenaMark arena_mark(const Context *context);
void arena_release(Context *context, ArenaMark mark);

// Bytes left under the request's cap.
size_t arena_available(const Context *context);
