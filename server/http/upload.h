// A request's body as it arrives. It takes memory for the bytes that have come, not for those
// that were announced, so a stalled upload holds little.
#pragma once

#include "solver/core/context.h"
#include "solver/core/text.h"

enum { SMALL_UPLOAD_BYTES = 1024 };

typedef struct {
    size_t size, capacity;
    size_t most; // the announced length, or the limit
    char *large; // NULL while `small` holds it
    MemoryPool *pool;
    char small[SMALL_UPLOAD_BYTES];
    Context memory; // for `large`
} Upload;

void upload_begin(Upload *upload, size_t most, MemoryPool *pool);

// STOP_NONE; or STOP_POOL_FULL, or STOP_MEMORY where the pool could never hold it.
Stop upload_append(Upload *upload, Text piece);

// With a NUL after it.
Text upload_text(Upload *upload);

void upload_free(Upload *upload);
