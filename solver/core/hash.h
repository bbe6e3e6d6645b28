// A 64-bit hash that is the same on every platform. Puzzle ids come from it, so it never changes.
#pragma once

#include <stddef.h>
#include <stdint.h>

// The finaliser of SplitMix64 (Steele, Lea and Flood, with Stafford's constants): a bijection.
static inline uint64_t hash_mix(uint64_t value) {
    value = (value ^ (value >> 30)) * 0xbf58476d1ce4e5b9U;
    value = (value ^ (value >> 27)) * 0x94d049bb133111ebU;
    return value ^ (value >> 31);
}

static inline uint64_t hash_add(uint64_t hash, uint64_t value) {
    return hash_mix((hash + 0x9e3779b97f4a7c15U) ^ value);
}

uint64_t hash_add_bytes(uint64_t hash, const void *bytes, size_t size);
