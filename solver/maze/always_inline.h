#pragma once

// For a hot function whose callers pass constants, so that each of them gets code of its own.
#define ALWAYS_INLINE static inline __attribute__((always_inline))
