#include "solver/core/natural.h"

#include "solver/core/arena.h"

#include <string.h>

typedef unsigned __int128 Wide;

enum { LIMBS_PER_WORK = 8 };

static void trim(Natural *number) {
    while (number->count && !number->limbs[number->count - 1]) {
        number->count--;
    }
}

bool natural_add_product(Context *context, Natural *sum, Limbs one, Limbs other) {
    size_t size = (one.count + other.count > sum->count ? one.count + other.count : sum->count) + 1;
    uint64_t *room = arena_reserve(context, sum->limbs, &sum->capacity, size, sizeof *room);
    if (!room) {
        return false;
    }
    memset(room + sum->count, 0, (size - sum->count) * sizeof *room);
    sum->limbs = room;
    sum->count = size;
    for (size_t row = 0; row < one.count; row++) {
        Wide carry = 0;
        for (size_t at = 0; at < other.count || carry; at++, carry >>= 64) {
            carry +=
                (Wide)one.items[row] * (at < other.count ? other.items[at] : 0) + room[row + at];
            room[row + at] = (uint64_t)carry;
        }
        if (!context_work(context, 1 + other.count / LIMBS_PER_WORK)) {
            return false;
        }
    }
    trim(sum);
    return true;
}

bool natural_add(Context *context, Natural *sum, const uint64_t *limbs, size_t count) {
    return natural_add_product(context, sum, (Limbs){&(uint64_t){1}, 1}, (Limbs){limbs, count});
}

bool natural_multiply(Context *context, Natural *product, const uint64_t *limbs, size_t count) {
    Natural result = {0};
    if (!natural_add_product(context, &result, (Limbs){limbs, count},
                             (Limbs){product->limbs, product->count})) {
        return false;
    }
    arena_free(context, product->limbs);
    *product = result;
    return true;
}

uint64_t natural_divide(Natural *number, uint64_t divisor) {
    uint64_t remainder = 0;
    for (size_t left = number->count; left > 0; left--) {
        Wide part = (Wide)remainder << 64 | number->limbs[left - 1];
        number->limbs[left - 1] = (uint64_t)(part / divisor);
        remainder = (uint64_t)part - number->limbs[left - 1] * divisor;
    }
    trim(number);
    return remainder;
}

const char *natural_to_decimal(Context *context, Natural *number) {
    enum { MOST_LIMB_DIGITS = 20, PIECE_DIGITS = 19 };
    size_t size = (number->count + 1) * MOST_LIMB_DIGITS;
    char *digits = ARENA_NEW(context, char, size + 1);
    if (!digits) {
        return NULL;
    }
    char *first = digits + size;
    do {
        uint64_t piece = natural_divide(number, UINT64_C(10000000000000000000));
        for (int digit = 0; digit < PIECE_DIGITS; digit++, piece /= 10) {
            *--first = (char)('0' + piece % 10);
        }
        if (!context_work(context, number->count / 2)) {
            return NULL;
        }
    } while (number->count);
    size_t zeros = strspn(first, "0");
    return first + zeros - !first[zeros];
}
