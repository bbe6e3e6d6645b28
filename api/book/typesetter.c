#include "api/book/typesetter.h"

#include "api/formats/render/font.h"
#include "solver/draw/lines.h"

#include <math.h>
#include <stdio.h>

// No cell or tile is printed larger, in points.
enum { LARGEST_CELL = 110 };

// Lines and glyphs reach a little past their nominal ends, and must still keep out of the margins.
Box printed_area(const Paper *paper, int page) {
    double edge = paper->margin + 1;
    return (Box){edge + (page % 2 ? paper->gutter : 0), edge,
                 paper->size.x - 2 * edge - paper->gutter, paper->size.y - 2 * edge};
}

double type_size(const Paper *paper) {
    Box area = printed_area(paper, 1);
    return fmax(6.5, 3.5 + sqrt(area.width * area.height) / 85);
}

void take_top(Box *box, double height) {
    box->top += height;
    box->height -= height;
}

// One of the `count` equal places in the area, in reading order.
static Box slot_of(Box area, int count, int index, double gap) {
    int fewer = count < 4 ? 1 : 2, columns = area.width > area.height ? count / fewer : fewer;
    int rows = count / columns, row = index / columns;
    double width = (area.width + gap) / columns, height = (area.height + gap) / rows;
    return (Box){area.left + index % columns * width, area.top + row * height, width - gap,
                 height - gap};
}

// The grid follows the paper's shape, and not that of what the headings leave.
Box slot_in(const Paper *paper, Box area, int count, int index) {
    Box whole = printed_area(paper, 1), slot = slot_of(whole, count, index, type_size(paper));
    double squeeze = area.height / whole.height;
    return (Box){area.left + slot.left - whole.left, area.top + (slot.top - whole.top) * squeeze,
                 slot.width, slot.height * squeeze};
}

PointF book_frame(const Paper *paper, int per_page) {
    Box area = printed_area(paper, 1);
    take_top(&area, 4 * type_size(paper));
    Box slot = slot_in(paper, area, per_page, 0);
    return (PointF){slot.width, slot.height - 1.6 * type_size(paper)};
}

static size_t height_in_lines(Text text, double width, double size) {
    return line_count(text, width / size, font_width);
}

// The largest size up to `size` at which every word fits the box's width, and all its height.
static double size_to_fit(Text text, Box box, double size) {
    Text rest = text, word;
    while (text_next_token(&rest, "", &word)) {
        size = fmin(size, box.width / (font_width(word) + 0.3));
    }
    while ((double)height_in_lines(text, box.width, size) * size * LEADING > box.height) {
        size *= 0.92;
    }
    return size;
}

// Centred, as many lines as fit.
static void set_lines(const Typesetter *setter, Text text, Box *box, double size) {
    while (text.size && box->height > size * LEADING - 1e-6) {
        Text line = line_take(&text, box->width / size, font_width);
        PointF at = {box->left + box->width / 2, box->top + size * LEADING / 2};
        pdf_text(setter->pdf, at, 0.5, size, line);
        take_top(box, size * LEADING);
    }
}

void set_heading(const Typesetter *setter, Text text, Box *box, double size, double share) {
    Box allowed = *box;
    allowed.height *= share;
    text = text_trim(text);
    set_lines(setter, text, box, size_to_fit(text, allowed, size));
}

void begin_page(Typesetter *setter) {
    Box area = printed_area(&setter->book->paper, ++setter->page);
    char number[16];
    snprintf(number, sizeof number, "%d", setter->page);
    double size = 0.85 * setter->type;
    PointF at = {area.left + area.width / 2, area.top + area.height - size / 2};
    pdf_text(setter->pdf, at, 0.5, size, text_of(number));
    area.height -= 2 * size;
    setter->free = area;
}

PointF size_of(const Canvas *canvas, double scale) {
    return (PointF){((double)canvas->width + 2 * canvas->margin) * scale,
                    ((double)canvas->height + 2 * canvas->margin) * scale};
}

double scale_in(const Scene *scene, Box box) {
    return fmin(canvas_scale_to_fit(&scene->canvas, (PointF){box.width, box.height}),
                (double)LARGEST_CELL / scene->canvas.cell);
}

void set_scene(const Typesetter *setter, const Scene *scene, Box *box, double scale) {
    PointF size = size_of(&scene->canvas, scale);
    double margin = scene->canvas.margin * scale;
    pdf_scene(setter->pdf, scene,
              (PointF){box->left + (box->width - size.x) / 2 + margin, box->top + margin}, scale);
    take_top(box, size.y);
}

double label_size(const Typesetter *setter, Box slot) {
    return fmin(slot.width / 14, fmin(slot.height / 7, 1.1 * setter->type));
}

void set_label(const Typesetter *setter, const char *label, Box *slot, double size) {
    set_lines(setter, text_of(label), slot, size);
    take_top(slot, size / 4);
}

void set_page_title(Typesetter *setter, Text title) {
    set_heading(setter, title, &setter->free, 1.9 * setter->type, 0.22);
    take_top(&setter->free, setter->type / 2);
}
