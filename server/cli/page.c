#include "server/cli/page.h"

#include "solver/core/text.h"
#include "solver/core/unicode.h"

#include <ctype.h>

enum { WIDTH = 80, INDENT = 2, TEXT_COLUMN = 24 };

static void print_roff(FILE *out, Text text) {
    fputs("\\&", out); // so that a leading dot is no request
    while (text.size) {
        uint32_t code = 0;
        size_t size = utf8_decode(text, &code);
        if (code >= 0x80 || strchr("\\'`~^", (int)code)) {
            fprintf(out, "\\[u%04X]", code);
        } else {
            fprintf(out, code == '-' ? "\\%c" : code == '\n' ? "%c\\&" : "%c", (char)code);
        }
        text = text_skip(text, size ? size : 1);
    }
    fputc('\n', out);
}

// The line has `column` characters already.
static void print_wrapped(FILE *out, const char *text, int column, int margin) {
    for (Text rest = text_of(text), word; text_next_token(&rest, "", &word);) {
        if (column > margin && column + 1 + (int)word.size > WIDTH) {
            fputc('\n', out);
            column = 0;
        }
        int gap = column < margin ? margin - column : column > 0;
        column += fprintf(out, "%*s%.*s", gap, "", (int)word.size, word.data);
    }
    fputc('\n', out);
}

void page_heading(Page *page, const char *text) {
    if (!page->is_roff) {
        fprintf(page->out, "\n%s:\n", text);
        return;
    }
    fputs(".SH ", page->out);
    for (; *text; text++) {
        fputc(toupper(*text), page->out);
    }
    fputc('\n', page->out);
}

void page_paragraph(Page *page, const char *text) {
    if (page->is_roff) {
        fputs(".PP\n", page->out);
        print_roff(page->out, text_trim(text_of(text)));
    } else {
        print_wrapped(page->out, text, 0, INDENT);
    }
}

void page_item(Page *page, const char *term, const char *text) {
    if (page->is_roff) {
        fputs(".TP\n.B ", page->out);
        print_roff(page->out, text_of(term));
        print_roff(page->out, text_trim(text_of(text)));
    } else {
        print_wrapped(page->out, text, fprintf(page->out, "%*s%s", INDENT, "", term), TEXT_COLUMN);
    }
}

void page_verbatim(Page *page, const char *text) {
    if (page->is_roff) {
        fputs(".PP\n.EX\n", page->out);
        print_roff(page->out, text_of(text));
        fputs(".EE\n", page->out);
    } else {
        fprintf(page->out, "%*s%s\n", INDENT, "", text);
    }
}
