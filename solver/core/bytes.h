// Eight bytes as one word, the same on every platform.
#pragma once

#include <stddef.h>
#include <stdint.h>
#include <string.h>

// Little-endian, from `size` bytes: 8 at most.
static inline uint64_t word_of_bytes(const void *bytes, size_t size) {
    uint64_t word = 0;
    memcpy(&word, bytes, size);
#if __BYTE_ORDER__ == __ORDER_BIG_ENDIAN__
    word = __builtin_bswap64(word);
#endif
    return word;
}

static inline uint64_t word_at(const void *bytes) {
    return word_of_bytes(bytes, sizeof(uint64_t));
}

// Eight flags of 0 or 1 as the bits of a byte, the first lowest. The product gathers them in its
// top byte.
static inline uint8_t pack_flags(const uint8_t *flags) {
    return (uint8_t)(word_at(flags) * 0x0102040810204080U >> 56);
}
