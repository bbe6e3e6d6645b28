#pragma once

#include <stddef.h>

// Asks for huge pages behind a large allocation, which saves page faults and TLB misses.
void pages_prefer_huge(void *memory, size_t size);

// Hands freed memory back to the system, where the C library would keep it.
void pages_return_freed(void);
