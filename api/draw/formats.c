#include "api/draw/formats.h"

#include "api/formats/png_write.h"
#include "api/formats/render/font.h"
#include "api/formats/render/pdf.h"
#include "solver/draw/lines.h"
#include "solver/draw/svg.h"

static bool measure_for_svg(Context *context, Style *style) {
    (void)context;
    style->title_width = line_estimate_width(style->title);
    return true;
}

// A title that the font cannot show stays metadata alone.
static bool measure_for_png(Context *context, Style *style) {
    if (!font_load(context)) {
        return false;
    }
    style->title_width = font_first_missing(style->title) ? 0 : font_width(style->title);
    return true;
}

static bool measure_for_pdf(Context *context, Style *style) {
    return measure_for_png(context, style) && font_check(context, style->title);
}

// SVG holds an image as a file, so bare pixels become a PNG first.
static bool write_svg(Scene *scene, Buffer *out) {
    SceneImage *image = &scene->image;
    if (image->pixels && !image->file.size) {
        Scene bare = {.context = scene->context, .style.cell_size = 1, .image = *image};
        Buffer png;
        buffer_init(&png, scene->context, out->limit);
        if (!scene_begin(&bare, (Canvas){image->width, image->height, .cell = 1}) ||
            !png_write_scene(&bare, &png)) {
            out->too_large = png.too_large;
            return false;
        }
        image->file = (Text){png.data, png.size};
        image->media_type = BACKENDS[FORMAT_PNG].media_type;
    }
    return svg_write(scene, out);
}

const Backend BACKENDS[FORMAT_COUNT] = {
    [FORMAT_SVG] = {"image/svg+xml", measure_for_svg, write_svg},
    [FORMAT_PNG] = {"image/png", measure_for_png, png_write_scene},
    [FORMAT_TEXT] = {"text/plain; charset=utf-8", NULL, NULL},
    [FORMAT_PDF] = {"application/pdf", measure_for_pdf, pdf_write_scene},
};
