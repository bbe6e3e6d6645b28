#include "api/formats/render/pdf.h"

#include "api/formats/render/glyphs.h"
#include "api/formats/render/painter.h"

#include <cairo-pdf.h>
#include <math.h>
#include <stdio.h>

enum { PART_POINTS = 4096 };

// Readers refuse a longer side of a page, in points.
enum { LONGEST_SIDE = 14400 };

// Thinner lines break up in print.
static const double LEAST_LINE_WIDTH = 0.25;

// Cairo has no allocator hooks, so its memory is charged by these estimates, in bytes. It keeps
// the shapes of the current page, and a little of every page before.
enum { FIRST_BYTES = 1 << 20, BYTES_A_PAGE = 1024, BYTES_A_PART = 2048, BYTES_A_POINT = 16 };
enum { BYTES_A_CHARACTER = 64, BYTES_A_PIXEL = 8 };

// Cairo goes over a whole page once before it writes any of it, and cannot be stopped meanwhile.
// That time goes with the page's memory. So a page's size is bounded, and a heavy one is not begun
// where this first pass alone would overrun the time limit.
enum { MOST_PAGE_BYTES = 128 << 20, HEAVY_PAGE_BYTES = 4 << 20, FIRST_PASS_NS_A_BYTE = 15 };

typedef struct {
    const char *name;
    int parent; // from 1, or PDF_NO_PARENT
    int page;
    int id; // cairo's
} Bookmark;

struct Pdf {
    Context *context;
    Buffer *out;
    cairo_surface_t *surface;
    cairo_t *cairo;
    int page; // the current one, from 1
    bool failed;
    ARRAY(Bookmark) bookmarks;
    size_t page_bytes;
    void *charge; // a block of `charged` bytes that is never touched
    size_t charged;
};

static cairo_status_t append(void *closure, const unsigned char *bytes, unsigned size) {
    Pdf *pdf = closure;
    if (!pdf->failed) {
        buffer_append(pdf->out, bytes, size);
        pdf->failed = pdf->out->failed || !context_output_work(pdf->context, size);
    }
    return pdf->failed ? CAIRO_STATUS_WRITE_ERROR : CAIRO_STATUS_SUCCESS;
}

static bool reserve(Pdf *pdf, size_t page_bytes) {
    size_t needed = FIRST_BYTES + (size_t)pdf->page * BYTES_A_PAGE + page_bytes;
    if (!pdf->failed && needed > pdf->charged) {
        void *grown = arena_reserve(pdf->context, pdf->charge, &pdf->charged, needed, 1);
        pdf->charge = grown ? grown : pdf->charge;
        pdf->failed = !grown;
    }
    return !pdf->failed;
}

// Accounts for one more thing on the page. False after any failure.
static bool charge(Pdf *pdf, size_t bytes) {
    pdf->page_bytes += BYTES_A_PART + bytes;
    if (!pdf->failed && pdf->page_bytes > MOST_PAGE_BYTES) {
        pdf->failed = !CONTEXT_FAIL(
            pdf->context, ERROR_TOO_LARGE,
            "Page %d has more detail than a PDF may have, which is about that of a maze of "
            "2,500 by 2,500 rooms. Draw it as SVG or PNG.",
            pdf->page);
    }
    pdf->failed = pdf->failed || !context_output_work(pdf->context, 100 + bytes / 4);
    return reserve(pdf, pdf->page_bytes);
}

Pdf *pdf_begin(Buffer *out, PointF page_size, Text title) {
    Context *context = out->context;
    Pdf *pdf = ARENA_NEW(context, Pdf, 1);
    if (!pdf || !font_load(context)) {
        return NULL;
    }
    *pdf = (Pdf){.context = context, .out = out, .page = 1};
    if (!reserve(pdf, 0)) {
        return NULL;
    }
    pdf->surface = cairo_pdf_surface_create_for_stream(append, pdf, page_size.x, page_size.y);
    cairo_pdf_surface_restrict_to_version(pdf->surface, CAIRO_PDF_VERSION_1_4);
    // Without a date, the same request gives the same bytes.
    cairo_pdf_surface_set_metadata(pdf->surface, CAIRO_PDF_METADATA_CREATE_DATE, "");
    cairo_pdf_surface_set_metadata(pdf->surface, CAIRO_PDF_METADATA_CREATOR, "puzzled");
    if (title.size) {
        cairo_pdf_surface_set_metadata(pdf->surface, CAIRO_PDF_METADATA_TITLE, title.data);
    }
    pdf->cairo = cairo_create(pdf->surface);
    font_select(pdf->cairo);
    return pdf;
}

static bool check(Pdf *pdf, cairo_status_t status) {
    pdf->failed = pdf->failed || !painter_check(pdf->context, status);
    return !pdf->failed;
}

static bool has_time_for_page(const Pdf *pdf) {
    int64_t overrun_ns =
        (int64_t)pdf->page_bytes * FIRST_PASS_NS_A_BYTE - (int64_t)GRACE_MS * NS_PER_MS;
    return pdf->page_bytes < HEAVY_PAGE_BYTES ||
           monotonic_ns() + overrun_ns < pdf->context->budget->deadline_ns;
}

bool pdf_end_page(Pdf *pdf) {
    if (!pdf->failed && !has_time_for_page(pdf)) {
        context_stop(pdf->context, STOP_TIME);
        pdf->failed = true;
    }
    if (!pdf->failed) {
        cairo_show_page(pdf->cairo);
    }
    pdf->page++;
    pdf->page_bytes = 0;
    return check(pdf, cairo_status(pdf->cairo));
}

// Not before all pages are written: cairo crashes on a bookmark whose page has failed.
static void add_bookmarks(Pdf *pdf) {
    Bookmark *bookmarks = pdf->bookmarks.items;
    for (size_t index = 0; index < pdf->bookmarks.count; index++) {
        Bookmark *bookmark = &bookmarks[index];
        char target[32];
        snprintf(target, sizeof target, "page=%d", bookmark->page);
        int parent = bookmark->parent ? bookmarks[bookmark->parent - 1].id : CAIRO_PDF_OUTLINE_ROOT;
        bookmark->id =
            cairo_pdf_surface_add_outline(pdf->surface, parent, bookmark->name, target, 0);
    }
}

bool pdf_end(Pdf *pdf) {
    if (!pdf->failed) {
        add_bookmarks(pdf);
    } else {
        // Finishing would go over an unfinished page, unless it is wiped first.
        cairo_set_operator(pdf->cairo, CAIRO_OPERATOR_CLEAR);
        cairo_paint(pdf->cairo);
    }
    cairo_destroy(pdf->cairo);
    cairo_surface_finish(pdf->surface);
    check(pdf, cairo_surface_status(pdf->surface));
    cairo_surface_destroy(pdf->surface);
    arena_free(pdf->context, pdf->charge);
    return !pdf->failed;
}

static Painter painter_for(const Pdf *pdf, const Scene *scene, PointF origin, double scale) {
    // In a drawing too fine to print, a line must still not fill its corridor.
    double least_width = fmin(LEAST_LINE_WIDTH, scale * scene->canvas.cell / 8);
    return (Painter){pdf->cairo, scene, origin, scale, least_width, false};
}

void pdf_scene(Pdf *pdf, const Scene *scene, PointF origin, double scale) {
    Painter painter = painter_for(pdf, scene, origin, scale);
    for (Part part = {0}; part_next(scene, PART_POINTS, &part) &&
                          charge(pdf, (part.end - part.first) * BYTES_A_POINT);) {
        painter_paint(&painter, part);
    }
}

void pdf_text(Pdf *pdf, PointF at, double anchor, double size, Text text) {
    if (text.size && charge(pdf, text.size * BYTES_A_CHARACTER)) {
        painter_text(&(Painter){.cairo = pdf->cairo}, at, anchor, size, COLOR_BLACK, text);
    }
}

int pdf_bookmark(Pdf *pdf, int parent, const char *name) {
    char *copy = pdf->failed ? NULL : ARENA_NEW(pdf->context, char, strlen(name) + 1);
    pdf->failed = !copy || !ARRAY_PUSH(pdf->context, &pdf->bookmarks,
                                       (Bookmark){memcpy(copy, name, strlen(name) + 1), parent,
                                                  pdf->page, 0});
    return (int)pdf->bookmarks.count;
}

bool pdf_write_scene(Scene *scene, Buffer *out) {
    const Page *page = &scene->page;
    double zoom = fmin(72.0 / SCREEN_DPI, LONGEST_SIDE / fmax(page->width, page->height));
    Pdf *pdf =
        pdf_begin(out, (PointF){page->width * zoom, page->height * zoom}, scene->style.title);
    if (!pdf) {
        return false;
    }
    Painter painter = painter_for(pdf, scene, (PointF){-page->left * zoom, -page->top * zoom},
                                  scene->scale * zoom);
    if (reserve(pdf, (size_t)scene->image.width * (size_t)scene->image.height * BYTES_A_PIXEL)) {
        painter_paint_page(&painter);
    }
    pdf_scene(pdf, scene, painter.origin, painter.scale);
    pdf_end_page(pdf);
    return pdf_end(pdf);
}
