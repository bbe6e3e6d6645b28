// Whole numbers of any size, as 64-bit limbs with the lowest first.
#pragma once

#include "solver/core/context.h"

// A zeroed one is 0. Give `limbs` to arena_free.
typedef struct {
    uint64_t *limbs;
    size_t count; // the last is not 0
    size_t capacity;
} Natural;

// A view, which may end in zeros.
typedef struct {
    const uint64_t *items;
    size_t count;
} Limbs;

// `sum` has room for the result.
static inline void limbs_add(uint64_t *sum, const uint64_t *term, size_t count) {
    uint64_t carry = 0;
    for (size_t at = 0; at < count; at++) {
        uint64_t both = sum[at] + term[at], all = both + carry;
        carry = (both < term[at]) | (all < both);
        sum[at] = all;
    }
}

// These fail only at a limit.
bool natural_add(Context *context, Natural *sum, const uint64_t *limbs, size_t count);
bool natural_multiply(Context *context, Natural *product, const uint64_t *limbs, size_t count);
bool natural_add_product(Context *context, Natural *sum, Limbs one, Limbs other);

// Returns the remainder.
uint64_t natural_divide(Natural *number, uint64_t divisor);

// Uses the number up.
const char *natural_to_decimal(Context *context, Natural *number);
