// Whole numbers wide enough for any count of games: a position has at most 384 jumps and a game at
// most 63, and 384^63 is less than 2^541.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { WIDE_PARTS = 18, WIDE_DIGITS = 174 };

typedef struct {
    uint32_t parts[WIDE_PARTS]; // the least first
} WideNumber;

// From words of 64 bits, the least first.
WideNumber wide_of(const uint64_t *words, size_t count);

bool wide_is_zero(const WideNumber *number);

void wide_add_product(WideNumber *sum, const WideNumber *one, const WideNumber *other);

// Returns the remainder.
uint32_t wide_divide(WideNumber *number, uint32_t divisor);

void wide_print(WideNumber number, char digits[WIDE_DIGITS + 1]);
