// What a book's pages are set with. A function that sets something in a box puts it at the top,
// centred, and takes its room off the box.
#pragma once

#include "api/book/book.h"
#include "api/formats/render/pdf.h"

// From one line to the next, in font sizes.
#define LEADING 1.35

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

void take_top(Box *box, double height);

// All of a page but its margins and gutter.
Box printed_area(const Paper *paper, int page);
double type_size(const Paper *paper);

// One of the `count` equal places in what is left of a page, in reading order.
Box slot_in(const Paper *paper, Box area, int count, int index);

// Prints the next page's number, and makes the rest of it `free`.
void begin_page(Typesetter *setter);
void set_page_title(Typesetter *setter, Text title);

// It shrinks to at most `share` of the box's height.
void set_heading(const Typesetter *setter, Text text, Box *box, double size, double share);

// The line above a puzzle or an answer.
double label_size(const Typesetter *setter, Box slot);
void set_label(const Typesetter *setter, const char *label, Box *slot, double size);

// A scale is in points a unit.
double scale_in(const Scene *scene, Box box);
PointF size_of(const Canvas *canvas, double scale);
void set_scene(const Typesetter *setter, const Scene *scene, Box *box, double scale);

// answers.c
bool set_answers(Typesetter *setter);
