#include "api/formats/png_write.h"

#include "api/formats/png_hooks.h"
#include "api/formats/render/raster.h"

#include <png.h>
#include <zlib.h>

// Past this, only runs are sought, which is several times faster than zlib's usual search.
enum { MOST_PIXELS_SEARCHED = 2000000 };

// Whatever went wrong has left its cause in the context.
static void on_error(png_structp png, png_const_charp message) {
    (void)message;
    png_longjmp(png, 1);
}

static void append(png_structp png, png_bytep bytes, size_t size) {
    Buffer *out = png_get_io_ptr(png);
    buffer_append(out, bytes, size);
    if (out->failed) {
        png_error(png, "no room");
    }
}

static void flush(png_structp png) {
    (void)png;
}

static void write_header(png_structp png, png_infop info, const Scene *scene) {
    const Style *style = &scene->style;
    png_set_IHDR(png, info, (png_uint_32)scene->page.width, (png_uint_32)scene->page.height, 8,
                 style->palette.is_transparent ? PNG_COLOR_TYPE_RGB_ALPHA : PNG_COLOR_TYPE_RGB,
                 PNG_INTERLACE_NONE, PNG_COMPRESSION_TYPE_DEFAULT, PNG_FILTER_TYPE_DEFAULT);
    if (style->title.size) {
        png_text title = {.compression = PNG_ITXT_COMPRESSION_NONE,
                          .key = "Title",
                          .text = (png_charp)style->title.data};
        png_set_text(png, info, &title, 1);
    }
    if (style->dpi) {
        png_uint_32 a_metre = (png_uint_32)(style->dpi / 0.0254 + 0.5);
        png_set_pHYs(png, info, a_metre, a_metre, PNG_RESOLUTION_METER);
    }
    // Most rows nearly repeat the one above.
    png_set_filter(png, PNG_FILTER_TYPE_BASE, PNG_FILTER_UP);
    if (scene->page.width * scene->page.height > MOST_PIXELS_SEARCHED) {
        png_set_compression_strategy(png, Z_RLE);
    }
    png_write_info(png, info);
}

static bool write_image(png_structp png, png_infop info, Scene *scene, Raster *raster) {
    if (setjmp(png_jmpbuf(png))) {
        return false;
    }
    write_header(png, info, scene);
    for (int row = 0; row < (int)scene->page.height; row++) {
        const uint8_t *pixels = raster_row(raster, row);
        if (!pixels) {
            return false;
        }
        png_write_row(png, pixels);
    }
    png_write_end(png, NULL);
    return true;
}

bool png_write_scene(Scene *scene, Buffer *out) {
    Raster *raster = raster_create(scene);
    if (!raster) {
        return false;
    }
    png_structp png =
        png_create_write_struct_2(PNG_LIBPNG_VER_STRING, NULL, on_error, hook_ignore_warning,
                                  scene->context, hook_allocate, hook_release);
    png_infop info = png_create_info_struct(png);
    png_set_write_fn(png, out, append, flush);
    bool is_written = info && write_image(png, info, scene, raster);
    png_destroy_write_struct(&png, &info);
    return is_written;
}
