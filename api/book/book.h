// A book of puzzles: read from the request, then drawn, then set in pages. Lengths are in points.
#pragma once

#include "api/family/family.h"

enum { BOOK_MOST_PUZZLES = 1000 };

// An answer whose boards would need smaller print than this is given in words instead.
enum { BOOK_LEAST_TYPE = 5 };

typedef struct {
    PointF size;
    double margin, gutter;
    int puzzles_a_page, answers_a_page; // 0 answers leaves them out
} Paper;

typedef struct {
    Field field;                // in `sections`
    const Operation *operation; // the family's `generate`, or its `solve` for given puzzles
    Text title;
    size_t first, count; // of the book's entries
} Section;

// One puzzle of the book.
typedef struct {
    const Section *section;
    const Family *family;
    const void *given; // the puzzle, where it is the user's own
    Scene puzzle, answer;
    bool has_answer_scene; // if not, the answer shows the puzzle itself
    Text instructions;     // the answer in words, a line each, where its picture does not tell all
    size_t instruction_count;
} Entry;

typedef struct {
    Call *call;
    Field sections_field;
    Text title;
    uint32_t seed;
    Paper paper;
    Section *sections;
    Entry *entries;
    size_t section_count, entry_count;
} Book;

// paper.c
bool book_read_paper(Call *call, Paper *paper);

// sections.c
bool book_read_sections(Book *book);
bool book_read_title(Field field, Text *title);

// The entry's puzzle: the user's own, or a new one from `call`, whose fields it sets.
bool book_get_puzzle(const Book *book, size_t index, Call *call, Entry *entry,
                     Generated *generated);

// Points the context's error, which the entry's own fields have caused, into the request.
void book_blame_entry(const Book *book, size_t index, Error *error);

// entries.c
bool book_draw_entries(Book *book);

// typesetter.c
// About the room that a picture gets, where there are that many to a page.
PointF book_frame(const Paper *paper, int per_page);

// pages.c
bool book_write_pages(const Book *book);
