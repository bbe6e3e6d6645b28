// Writes pages of scenes and text as a vector PDF, with the font embedded. Lengths are in points,
// from the top left of a page. A failure sticks, so a writer need not check each call.
#pragma once

#include "solver/core/buffer.h"
#include "solver/draw/scene.h"

typedef struct Pdf Pdf;

// NULL on failure; otherwise pdf_end must follow.
Pdf *pdf_begin(Buffer *out, PointF page_size, Text title);

// Writes the rest and frees it. False after any failure.
bool pdf_end(Pdf *pdf);

// False after any failure.
bool pdf_end_page(Pdf *pdf);

// The scene's shapes, with its (0, 0) at `origin`, at `scale` points a unit.
void pdf_scene(Pdf *pdf, const Scene *scene, PointF origin, double scale);

// In black. `at` is level with the middle of the capitals, and `anchor` is the share of the line
// that lies to its left.
void pdf_text(Pdf *pdf, PointF at, double anchor, double size, Text text);

enum { PDF_NO_PARENT = 0 };

// Leads to the current page. The result may be the parent of later ones.
int pdf_bookmark(Pdf *pdf, int parent, const char *name);

// A whole document: one page, of the size that the scene has as SVG.
bool pdf_write_scene(Scene *scene, Buffer *out);
