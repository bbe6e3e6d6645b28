// For start-up alone: nothing that a request does may end the program.
#pragma once

#include <errno.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static inline void require(bool succeeded, const char *action) {
    if (!succeeded) {
        fprintf(stderr, "puzzled: cannot %s: %s\n", action, strerror(errno));
        _Exit(EXIT_FAILURE);
    }
}

static inline void *require_zeroed(size_t count, size_t size) {
    void *memory = calloc(count, size);
    require(memory != NULL, "allocate memory");
    return memory;
}
