// A page of help, as plain text or as roff for `man`.
#pragma once

#include <stdbool.h>
#include <stdio.h>

typedef struct {
    FILE *out;
    bool is_roff;
} Page;

void page_heading(Page *page, const char *text);
void page_paragraph(Page *page, const char *text);
void page_item(Page *page, const char *term, const char *text);

// Its lines and spaces stay as they are.
void page_verbatim(Page *page, const char *text);
