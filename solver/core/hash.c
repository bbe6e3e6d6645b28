#include "solver/core/hash.h"

#include "solver/core/bytes.h"

uint64_t hash_add_bytes(uint64_t hash, const void *bytes, size_t size) {
    const char *next = bytes;
    hash = hash_add(hash, size);
    for (; size >= 8; size -= 8, next += 8) {
        hash = hash_add(hash, word_at(next));
    }
    return size ? hash_add(hash, word_of_bytes(next, size)) : hash;
}
