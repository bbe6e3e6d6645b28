// Memory from the system. Large blocks lie on huge pages, since on small ones the page faults cost
// more than most searches.
#pragma once

#include <stddef.h>

// What a block of `size` really takes. The next three functions want such sizes.
size_t pages_rounded(size_t size);

// As realloc, but a new block is zeroed.
void *pages_resize(void *block, size_t old_size, size_t size);
void *pages_new_unzeroed(size_t size);
void pages_free(void *block, size_t size);

// Hands freed memory back to the system, where the C library would keep it.
void pages_return_freed(void);
