#include "server/http/upload.h"

#include "solver/core/arena.h"

void upload_begin(Upload *upload, size_t most, MemoryPool *pool) {
    upload->size = 0;
    upload->capacity = sizeof upload->small;
    upload->most = most;
    upload->large = NULL;
    upload->pool = pool;
}

static char *bytes_of(Upload *upload) {
    return upload->large ? upload->large : upload->small;
}

Stop upload_append(Upload *upload, Text piece) {
    size_t needed = upload->size + piece.size + 1;
    if (needed > upload->capacity) {
        size_t capacity =
            needed + needed / 2 < upload->most ? needed + needed / 2 : upload->most + 1;
        capacity = capacity < needed ? needed : capacity;
        if (!upload->large) {
            context_init(&upload->memory);
            upload->memory.budget->memory.parent = upload->pool;
        }
        char *grown = arena_resize(&upload->memory, upload->large, capacity, 1);
        if (!grown) {
            return upload->memory.stop;
        }
        if (!upload->large) {
            memcpy(grown, upload->small, upload->size);
        }
        upload->large = grown;
        upload->capacity = capacity;
    }
    memcpy(bytes_of(upload) + upload->size, piece.data, piece.size);
    upload->size += piece.size;
    return STOP_NONE;
}

Text upload_text(Upload *upload) {
    bytes_of(upload)[upload->size] = '\0';
    return (Text){bytes_of(upload), upload->size};
}

void upload_free(Upload *upload) {
    if (upload->large) {
        context_free(&upload->memory);
    }
    upload->large = NULL;
    upload->size = 0;
    upload->capacity = sizeof upload->small;
}
