#pragma once

#include <stddef.h>

// Asks for huge pages behind a large allocation, which saves page faults and TLB misses.
void pages_prefer_huge(void *memory, size_t size);
