// Sets a book in pages: the title page, each section's puzzles, and then the answers.
#include "api/book/typesetter.h"

#include <stdio.h>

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
