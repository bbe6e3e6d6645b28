#include "solver/core/hash.h"

#include <string.h>

static uint64_t little_endian_word(const char *bytes, size_t size) {
    uint64_t word = 0;
    memcpy(&word, bytes, size);
#if __BYTE_ORDER__ == __ORDER_BIG_ENDIAN__
    word = __builtin_bswap64(word);
#endif
    return word;
}

uint64_t hash_add_bytes(uint64_t hash, const void *bytes, size_t size) {
    const char *next = bytes;
    hash = hash_add(hash, size);
    for (; size >= 8; size -= 8, next += 8) {
        hash = hash_add(hash, little_endian_word(next, 8));
    }
    return size ? hash_add(hash, little_endian_word(next, size)) : hash;
}
