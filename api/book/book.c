#include "api/book/book.h"

#include "api/draw/formats.h"
#include "api/formats/render/font.h"

static bool run(Call *call) {
    Book book = {.call = call};
    call->media_type = BACKENDS[FORMAT_PDF].media_type;
    call->algorithm = "book";
    return font_load(call->context) && book_read_title(field_of(call, "title"), &book.title) &&
           book_read_paper(call, &book.paper) && field_seed(call, &book.seed) &&
           book_read_sections(&book) && book_draw_entries(&book) && book_write_pages(&book);
}

const Operation book_operation = {
    .name = "book",
    .reply = REPLY_BYTES,
    .bare_field = "sections",
    .fields = {NAMES("title", "paper", "margin_mm", "gutter_mm", "per_page", "answers_per_page",
                     "seed", "sections")},
    .run = run};
