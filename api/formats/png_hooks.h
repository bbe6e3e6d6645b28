// What libpng calls back, in reading and in writing. Its memory pointer is the request's context.
#pragma once

#include "solver/core/arena.h"

#include <png.h>

static inline png_voidp hook_allocate(png_structp png, png_alloc_size_t size) {
    return arena_resize(png_get_mem_ptr(png), NULL, size, 1);
}

static inline void hook_release(png_structp png, png_voidp block) {
    arena_free(png_get_mem_ptr(png), block);
}

static inline void hook_ignore_warning(png_structp png, png_const_charp message) {
    (void)png;
    (void)message;
}
