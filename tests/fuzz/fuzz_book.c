// A book's paper and title. Whatever is accepted must leave room to print on, and a title must
// break into lines that lose none of it.
#include "api/book/book.h"
#include "api/formats/render/font.h"
#include "solver/draw/lines.h"
#include "tests/fuzz/harness.h"

static void check_paper(Context *context, Text input) {
    char *size = ARENA_NEW(context, char, input.size + 1);
    REQUIRE(size != NULL);
    memcpy(size, input.data, input.size);
    cJSON member = {.type = cJSON_String, .string = "paper", .valuestring = size};
    Call call = {.context = context, .fields = &(cJSON){.type = cJSON_Object, .child = &member}};
    Paper paper;
    if (fuzz_succeeded(context, book_read_paper(&call, &paper))) {
        PointF frame = book_frame(&paper, 6);
        REQUIRE(frame.x > 0 && frame.x < paper.size.x && frame.y > 0 && frame.y < paper.size.y);
    }
}

static size_t count_visible(Text text) {
    size_t count = 0;
    for (size_t at = 0; at < text.size; at++) {
        count += !is_space(text.data[at]);
    }
    return count;
}

void fuzz_one(Context *context, Text input) {
    if (!fuzz_is_text(input)) {
        return;
    }
    check_paper(context, input);
    REQUIRE(font_load(context));
    size_t left = count_visible(input);
    while (input.size) {
        left -= count_visible(line_take(&input, 10, font_width));
    }
    REQUIRE(left == 0);
}
