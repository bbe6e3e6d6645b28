// Sets a book in pages: the title page, each section's puzzles, and the answers.
#include "api/book/book.h"

#include "api/formats/render/font.h"
#include "api/formats/render/pdf.h"
#include "solver/draw/lines.h"

#include <math.h>
#include <stdio.h>

// In font sizes.
static const double LEADING = 1.35;

// No cell or tile is printed larger, in points.
enum { LARGEST_CELL = 110 };

typedef struct {
    double left, top, width, height;
} Box;

typedef struct {
    const Book *book;
    Pdf *pdf;
    int page;    // from 1
    double type; // the size of ordinary text
    Box free;    // what is left of the page
} Typesetter;

// Lines and glyphs reach a little past their nominal ends, and must still keep out of the margins.
static Box printed_area(const Paper *paper, int page) {
    double edge = paper->margin + 1;
    return (Box){edge + (page % 2 ? paper->gutter : 0), edge,
                 paper->size.x - 2 * edge - paper->gutter, paper->size.y - 2 * edge};
}

static double type_size(const Paper *paper) {
    Box area = printed_area(paper, 1);
    return fmax(6.5, 3.5 + sqrt(area.width * area.height) / 85);
}

static void take_top(Box *box, double height) {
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
static Box slot_in(const Paper *paper, Box area, int count, int index) {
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

// Takes as many lines as fit off `text`, and their room off the top of the box.
static void set_lines(const Typesetter *setter, Text *text, Box *box, double size, double anchor) {
    while (text->size && box->height > size * LEADING - 1e-6) {
        Text line = line_take(text, box->width / size, font_width);
        PointF at = {box->left + anchor * box->width, box->top + size * LEADING / 2};
        pdf_text(setter->pdf, at, anchor, size, line);
        take_top(box, size * LEADING);
    }
}

// Centred at the top of the box, in at most `share` of its height.
static void set_heading(const Typesetter *setter, Text text, Box *box, double size, double share) {
    Box allowed = *box;
    allowed.height *= share;
    text = text_trim(text);
    set_lines(setter, &text, box, size_to_fit(text, allowed, size), 0.5);
}

static void begin_page(Typesetter *setter) {
    Box area = printed_area(&setter->book->paper, ++setter->page);
    char number[16];
    snprintf(number, sizeof number, "%d", setter->page);
    double size = 0.85 * setter->type;
    PointF at = {area.left + area.width / 2, area.top + area.height - size / 2};
    pdf_text(setter->pdf, at, 0.5, size, text_of(number));
    area.height -= 2 * size;
    setter->free = area;
}

static bool set_title_page(Typesetter *setter) {
    const Book *book = setter->book;
    Box area = printed_area(&book->paper, ++setter->page), rest = area;
    Text title = book->title.size ? book->title : text_of("Puzzles");
    pdf_bookmark(setter->pdf, PDF_NO_PARENT, title.data);
    take_top(&rest, area.height * 0.28);
    set_heading(setter, title, &rest, 3.4 * setter->type, 0.55);
    take_top(&rest, setter->type);

    char line[64];
    bool is_one = book->entry_count == 1;
    snprintf(line, sizeof line, "%zu %s%s", book->entry_count, is_one ? "puzzle" : "puzzles",
             !book->paper.answers_a_page ? ""
             : is_one                    ? ", with its answer"
                                         : ", with answers");
    set_heading(setter, text_of(line), &rest, 1.3 * setter->type, 0.5);

    snprintf(line, sizeof line, "Seed %u", book->seed);
    double size = 0.7 * setter->type;
    PointF at = {area.left + area.width / 2, area.top + area.height - size};
    pdf_text(setter->pdf, at, 0.5, size, text_of(line));
    return pdf_end_page(setter->pdf);
}

static PointF size_of(const Canvas *canvas, double scale) {
    return (PointF){((double)canvas->width + 2 * canvas->margin) * scale,
                    ((double)canvas->height + 2 * canvas->margin) * scale};
}

static double scale_in(const Scene *scene, Box box) {
    return fmin(canvas_scale_to_fit(&scene->canvas, (PointF){box.width, box.height}),
                (double)LARGEST_CELL / scene->canvas.cell);
}

// Centred at the top of the box, off which it takes its room.
static void set_scene(const Typesetter *setter, const Scene *scene, Box *box, double scale) {
    PointF size = size_of(&scene->canvas, scale);
    double margin = scene->canvas.margin * scale;
    pdf_scene(setter->pdf, scene,
              (PointF){box->left + (box->width - size.x) / 2 + margin, box->top + margin}, scale);
    take_top(box, size.y);
}

static double label_size(const Typesetter *setter, Box slot) {
    return fmin(slot.width / 14, fmin(slot.height / 7, 1.1 * setter->type));
}

static void set_label(const Typesetter *setter, const char *label, Box *slot, double size) {
    Text text = text_of(label);
    set_lines(setter, &text, slot, size, 0.5);
    take_top(slot, size / 4);
}

static void set_puzzle(const Typesetter *setter, size_t index, Box slot, int bookmark) {
    const Scene *scene = &setter->book->entries[index].puzzle;
    double size = label_size(setter, slot);
    Box below = slot;
    take_top(&below, size * (LEADING + 0.25));
    double scale = scale_in(scene, below);
    if (setter->book->paper.puzzles_a_page == 1) {
        take_top(&slot, (below.height - size_of(&scene->canvas, scale).y) * 0.4);
    }
    char label[32];
    snprintf(label, sizeof label, "Puzzle %zu", index + 1);
    pdf_bookmark(setter->pdf, bookmark, label);
    set_label(setter, label, &slot, size);
    set_scene(setter, scene, &slot, scale);
}

// Once where the page's puzzles agree. Otherwise each one's, after its number.
static void set_rules(Typesetter *setter, size_t first, size_t end) {
    const Entry *entries = setter->book->entries;
    bool agree = true;
    for (size_t index = first; index < end; index++) {
        agree &= !strcmp(entries[index].puzzle.rules, entries[first].puzzle.rules);
    }
    for (size_t index = first; index < (agree ? first + 1 : end); index++) {
        const char *rules = entries[index].puzzle.rules;
        char line[RULES_SIZE + 32];
        snprintf(line, sizeof line, "%zu: %s", index + 1, rules);
        set_heading(setter, text_of(agree ? rules : line), &setter->free, 0.9 * setter->type,
                    agree ? 0.2 : 0.07);
    }
    take_top(&setter->free, setter->type / 2);
}

static void set_page_title(Typesetter *setter, Text title) {
    set_heading(setter, title, &setter->free, 1.9 * setter->type, 0.22);
    take_top(&setter->free, setter->type / 2);
}

static bool set_section(Typesetter *setter, const Section *section) {
    const Paper *paper = &setter->book->paper;
    size_t end = section->first + section->count, per_page = (size_t)paper->puzzles_a_page;
    int bookmark = PDF_NO_PARENT;
    for (size_t first = section->first; first < end; first += per_page) {
        size_t page_end = first + per_page < end ? first + per_page : end;
        begin_page(setter);
        if (first == section->first && section->title.size) {
            bookmark = pdf_bookmark(setter->pdf, PDF_NO_PARENT, section->title.data);
            set_page_title(setter, section->title);
        }
        set_rules(setter, first, page_end);
        for (size_t index = first; index < page_end; index++) {
            Box slot = slot_in(paper, setter->free, (int)per_page, (int)(index - first));
            set_puzzle(setter, index, slot, bookmark);
        }
        if (!pdf_end_page(setter->pdf)) {
            return false;
        }
    }
    return true;
}

// The place after `*used` of this page, or the first of a new one.
static bool next_answer_slot(Typesetter *setter, int *used, Box *slot) {
    const Paper *paper = &setter->book->paper;
    if (*used == paper->answers_a_page) {
        if (!pdf_end_page(setter->pdf)) {
            return false;
        }
        begin_page(setter);
        *used = 0;
    }
    *slot = slot_in(paper, setter->free, paper->answers_a_page, (*used)++);
    return true;
}

// Once they overfill the slot, the rest is not measured.
static double words_height(Text words, Box slot, double size) {
    double height = 0;
    while (words.size && height < slot.height) {
        line_take(&words, slot.width / size, font_width);
        height += size * LEADING;
    }
    return height;
}

// The words get the room that they need, but leave the picture two fifths. What is over goes on in
// the places that follow.
static bool set_answer(Typesetter *setter, size_t index, int *used) {
    const Entry *entry = &setter->book->entries[index];
    Box slot;
    if (!next_answer_slot(setter, used, &slot)) {
        return false;
    }
    char label[48];
    snprintf(label, sizeof label, "Answer %zu", index + 1);
    double size = label_size(setter, slot), words_size = fmax(BOOK_LEAST_TYPE, 0.7 * size);
    set_label(setter, label, &slot, size);

    Text words = entry->instructions;
    while (words_size > BOOK_LEAST_TYPE &&
           words_height(words, slot, words_size) > 0.6 * slot.height) {
        words_size = fmax(BOOK_LEAST_TYPE, words_size - 0.5);
    }
    Box picture = slot;
    picture.height = fmax(0.4 * slot.height, slot.height - words_height(words, slot, words_size));
    const Scene *scene = entry->has_answer_scene ? &entry->answer : &entry->puzzle;
    set_scene(setter, scene, &slot, scale_in(scene, picture));
    set_lines(setter, &words, &slot, words_size, 0.5);

    snprintf(label, sizeof label, "Answer %zu, continued", index + 1);
    while (words.size) {
        if (!next_answer_slot(setter, used, &slot)) {
            return false;
        }
        set_label(setter, label, &slot, label_size(setter, slot));
        set_lines(setter, &words, &slot, words_size, 0.5);
    }
    return true;
}

static bool set_answers(Typesetter *setter) {
    begin_page(setter);
    pdf_bookmark(setter->pdf, PDF_NO_PARENT, "Answers");
    set_page_title(setter, text_of("Answers"));
    int used = 0;
    for (size_t index = 0; index < setter->book->entry_count; index++) {
        if (!set_answer(setter, index, &used)) {
            return false;
        }
    }
    return pdf_end_page(setter->pdf);
}

bool book_write_pages(const Book *book) {
    Typesetter setter = {.book = book,
                         .pdf = pdf_begin(book->call->out, book->paper.size, book->title),
                         .type = type_size(&book->paper)};
    if (!setter.pdf) {
        return false;
    }
    bool is_set = set_title_page(&setter);
    for (size_t index = 0; index < book->section_count && is_set; index++) {
        is_set = set_section(&setter, &book->sections[index]);
    }
    is_set = is_set && (!book->paper.answers_a_page || set_answers(&setter));
    return pdf_end(setter.pdf) && is_set;
}
