#include "solver/core/pages.h"

#include <stdbool.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>

#ifdef __GLIBC__
#include <malloc.h>
#endif

enum { HUGE_PAGE = 2 << 20, PAGE_MULTIPLE = 64 << 10 };

static bool is_mapped(size_t size) {
#ifdef PUZZLED_SANITIZE
    (void)size;
    return false; // AddressSanitizer guards only what comes from malloc
#else
    return size >= HUGE_PAGE / 2;
#endif
}

size_t pages_rounded(size_t size) {
    if (!is_mapped(size)) {
        return size;
    }
    // A short tail is cheaper on small pages than as one more huge one.
    size_t unit = size % HUGE_PAGE < HUGE_PAGE / 4 ? PAGE_MULTIPLE : HUGE_PAGE;
    return (size + unit - 1) / unit * unit;
}

static void *map_aligned(size_t size) {
    char *mapped =
        mmap(NULL, size + HUGE_PAGE, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (mapped == MAP_FAILED) {
        return NULL;
    }
    size_t before = -(uintptr_t)mapped % HUGE_PAGE;
    if (before) {
        munmap(mapped, before);
    }
    munmap(mapped + before + size, HUGE_PAGE - before);
    madvise(mapped + before, size, MADV_HUGEPAGE);
    return mapped + before;
}

void *pages_resize(void *block, size_t old_size, size_t size) {
    if (!is_mapped(old_size) && !is_mapped(size)) {
        return block ? realloc(block, size) : calloc(1, size);
    }
    bool stays_mapped = is_mapped(old_size) && is_mapped(size);
    if (stays_mapped && mremap(block, old_size, size, 0) == block) {
        return block;
    }
    void *resized = pages_new_unzeroed(size);
    if (!resized || !block) {
        return resized;
    }
    // Moving the pages neither copies them nor holds them twice.
    if (!stays_mapped ||
        mremap(block, old_size, size, MREMAP_MAYMOVE | MREMAP_FIXED, resized) != resized) {
        memcpy(resized, block, size < old_size ? size : old_size);
        pages_free(block, old_size);
    }
    return resized;
}

void *pages_new_unzeroed(size_t size) {
    return is_mapped(size) ? map_aligned(size) : malloc(size);
}

void pages_free(void *block, size_t size) {
    if (is_mapped(size)) {
        munmap(block, size);
    } else {
        free(block);
    }
}

void pages_return_freed(void) {
#ifdef __GLIBC__
    malloc_trim(0);
#endif
}
