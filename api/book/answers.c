// A book's answers: each a picture, with the moves in words under it where it needs them.
#include "api/book/typesetter.h"

#include "api/formats/render/font.h"

#include <math.h>
#include <stdio.h>

// In font sizes.
static const double COLUMN_GAP = 1;

// The least of an answer's height that its words leave to its picture.
static const double PICTURE_SHARE = 0.35;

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

// Instructions, set in columns.
typedef struct {
    Text rest;
    size_t count;  // of the lines in `rest`
    double widest; // in font sizes
    double size;
} Words;

static size_t columns_for(const Words *words, Box box) {
    return (size_t)fmax(1, (box.width / words->size + COLUMN_GAP) / (words->widest + COLUMN_GAP));
}

static size_t rows_for(const Words *words, Box box) {
    size_t columns = columns_for(words, box);
    return (words->count + columns - 1) / columns;
}

static double words_height(const Words *words, Box box) {
    return (double)rows_for(words, box) * words->size * LEADING;
}

// At the largest size up to `size` at which they leave the picture its share of the slot.
static Words fit_words(const Typesetter *setter, const Entry *entry, Box slot, double size) {
    Words words = {entry->instructions, entry->instruction_count, 1, size};
    Context *context = setter->book->call->context;
    for (Text rest = words.rest, line;
         text_next_line(&rest, &line) && context_output_work(context, 200);) {
        words.widest = fmax(words.widest, font_width(line));
    }
    while (words.size > BOOK_LEAST_TYPE &&
           words_height(&words, slot) > (1 - PICTURE_SHARE) * slot.height) {
        words.size = fmax(BOOK_LEAST_TYPE, words.size - 0.25);
    }
    words.size = fmin(words.size, slot.width / words.widest);
    return words;
}

// Takes as many as fit the box.
static void set_words(const Typesetter *setter, Words *words, Box box) {
    double pitch = words->size * LEADING, column_width = (words->widest + COLUMN_GAP) * words->size;
    size_t rows = (size_t)fmin((double)rows_for(words, box), fmax(0, box.height / pitch + 1e-6));
    size_t columns = rows ? (words->count + rows - 1) / rows : 0;
    columns = columns < columns_for(words, box) ? columns : columns_for(words, box);
    double left =
        box.left + (box.width + COLUMN_GAP * words->size - (double)columns * column_width) / 2;
    Text line;
    for (size_t column = 0; column < columns; column++) {
        for (size_t row = 0; row < rows && text_next_line(&words->rest, &line); row++) {
            PointF at = {left + (double)column * column_width,
                         box.top + ((double)row + 0.5) * pitch};
            pdf_text(setter->pdf, at, 0, words->size, line);
            words->count--;
        }
    }
}

// Words that do not fit go on in the places that follow.
static bool set_answer(Typesetter *setter, size_t index, int *used) {
    const Entry *entry = &setter->book->entries[index];
    Box slot;
    if (!next_answer_slot(setter, used, &slot)) {
        return false;
    }
    char label[48];
    snprintf(label, sizeof label, "Answer %zu", index + 1);
    double size = label_size(setter, slot);
    set_label(setter, label, &slot, size);

    Words words = fit_words(setter, entry, slot, fmax(BOOK_LEAST_TYPE, 0.7 * size));
    Box picture = slot;
    picture.height = fmax(PICTURE_SHARE * slot.height, slot.height - words_height(&words, slot));
    const Scene *scene = entry->has_answer_scene ? &entry->answer : &entry->puzzle;
    set_scene(setter, scene, &slot, scale_in(scene, picture));
    set_words(setter, &words, slot);

    snprintf(label, sizeof label, "Answer %zu, continued", index + 1);
    while (words.count) {
        if (!next_answer_slot(setter, used, &slot)) {
            return false;
        }
        set_label(setter, label, &slot, label_size(setter, slot));
        set_words(setter, &words, slot);
    }
    return true;
}

bool set_answers(Typesetter *setter) {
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
