#include "solver/pegs/wide_number.h"

#include <string.h>

WideNumber wide_of(const uint64_t *words, size_t count) {
    WideNumber number = {0};
    for (size_t at = 0; at < 2 * count && at < WIDE_PARTS; at++) {
        number.parts[at] = (uint32_t)(words[at / 2] >> (at % 2 * 32));
    }
    return number;
}

static int used_parts(const WideNumber *number) {
    int used = WIDE_PARTS;
    while (used && !number->parts[used - 1]) {
        used--;
    }
    return used;
}

bool wide_is_zero(const WideNumber *number) {
    return used_parts(number) == 0;
}

void wide_add_product(WideNumber *sum, const WideNumber *one, const WideNumber *other) {
    for (int shift = used_parts(one) - 1; shift >= 0; shift--) {
        uint64_t carry = 0;
        for (int at = shift; at < WIDE_PARTS; at++) {
            carry += (uint64_t)one->parts[shift] * other->parts[at - shift] + sum->parts[at];
            sum->parts[at] = (uint32_t)carry;
            carry >>= 32;
        }
    }
}

uint32_t wide_divide(WideNumber *number, uint32_t divisor) {
    uint64_t rest = 0;
    for (int at = used_parts(number) - 1; at >= 0; at--) {
        rest = rest << 32 | number->parts[at];
        number->parts[at] = (uint32_t)(rest / divisor);
        rest %= divisor;
    }
    return (uint32_t)rest;
}

void wide_print(WideNumber number, char digits[WIDE_DIGITS + 1]) {
    size_t first = WIDE_DIGITS;
    digits[first] = '\0';
    do {
        digits[--first] = (char)('0' + wide_divide(&number, 10));
    } while (!wide_is_zero(&number));
    memmove(digits, digits + first, WIDE_DIGITS + 1 - first);
}
