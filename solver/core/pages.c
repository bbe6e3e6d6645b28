#include "solver/core/pages.h"

#include <stdint.h>
#include <sys/mman.h>
#include <unistd.h>

#ifdef __GLIBC__
#include <malloc.h>
#endif

enum { SMALLEST_HUGE = 3 << 20 };

void pages_prefer_huge(void *memory, size_t size) {
    if (size >= SMALLEST_HUGE) {
        // From the start of its first page, so that the mapping stays one piece for realloc.
        size_t offset = (uintptr_t)memory % (size_t)sysconf(_SC_PAGESIZE);
        madvise((char *)memory - offset, size + offset, MADV_HUGEPAGE);
    }
}

void pages_return_freed(void) {
#ifdef __GLIBC__
    malloc_trim(0);
#endif
}
