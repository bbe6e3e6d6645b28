#include "api/formats/render/glyphs.h"

#include "solver/core/unicode.h"

#include <cairo-ft.h>
#include <pthread.h>

#include FT_ADVANCES_H

// The Makefile names the file.
__asm__(".pushsection .rodata\n"
        ".balign 16\n"
        "FONT_START: .incbin \"" FONT_FILE "\"\n"
        "FONT_END:\n"
        ".popsection\n");
extern const unsigned char FONT_START[] __attribute__((visibility("hidden")));
extern const unsigned char FONT_END[] __attribute__((visibility("hidden")));

// A FreeType face serves one thread at a time. Cairo guards the one that it draws from, and `lock`
// the one that measures. Both last as long as the program, since cairo's caches outlive a request.
static struct {
    pthread_mutex_t lock;
    FT_Library library;
    FT_Face measured, drawn;
    cairo_font_face_t *face;
} font = {.lock = PTHREAD_MUTEX_INITIALIZER};

static bool open_face(FT_Face *face) {
    return *face || !FT_New_Memory_Face(font.library, FONT_START, FONT_END - FONT_START, 0, face);
}

bool font_load(Context *context) {
    pthread_mutex_lock(&font.lock);
    if (!font.face && (font.library || !FT_Init_FreeType(&font.library)) &&
        open_face(&font.measured) && open_face(&font.drawn)) {
        cairo_font_face_t *face = cairo_ft_font_face_create_for_ft_face(font.drawn, 0);
        font.face = cairo_font_face_status(face) ? NULL : face;
    }
    bool is_loaded = font.face != NULL;
    pthread_mutex_unlock(&font.lock);
    if (!is_loaded) {
        context_stop(context, STOP_MEMORY);
    }
    return is_loaded;
}

// Hebrew, Arabic and their neighbours have glyphs, but would come out backwards and unjoined.
static bool is_right_to_left(uint32_t code) {
    return (code >= 0x590 && code < 0x900) || (code >= 0xfb1d && code < 0xfe00) ||
           (code >= 0xfe70 && code < 0xff00);
}

void font_shape(Text text, GlyphRun *run) {
    FT_Face face = font.measured;
    FT_UInt before = 0;
    FT_Pos pen = 0;
    uint32_t code = 0;
    run->count = run->bytes = 0;
    run->first_missing = 0;
    pthread_mutex_lock(&font.lock);
    for (size_t size;
         text.size && run->count < FONT_MOST_CHARACTERS && (size = utf8_decode(text, &code));) {
        FT_UInt glyph = is_right_to_left(code) ? 0 : FT_Get_Char_Index(face, code);
        FT_Vector kerning = {0};
        FT_Fixed advance = 0;
        FT_Get_Kerning(face, before, glyph, FT_KERNING_UNSCALED, &kerning);
        FT_Get_Advance(face, glyph, FT_LOAD_NO_SCALE, &advance);
        pen += kerning.x;
        run->glyphs[run->count] = (cairo_glyph_t){glyph, (double)pen / face->units_per_EM, 0};
        run->clusters[run->count++] = (cairo_text_cluster_t){(int)size, 1};
        run->bytes += (int)size;
        run->first_missing = glyph || run->first_missing ? run->first_missing : code;
        pen += advance;
        before = glyph;
        text = text_skip(text, size);
    }
    pthread_mutex_unlock(&font.lock);
    run->width = (double)pen / face->units_per_EM;
}

uint32_t font_first_missing(Text text) {
    GlyphRun run;
    font_shape(text, &run);
    return run.first_missing;
}

bool font_check(Context *context, Text text) {
    uint32_t code = font_first_missing(text);
    char character[5] = "";
    utf8_encode(code, character);
    return !code || CONTEXT_FAIL(context, ERROR_UNSUITABLE_OPTION,
                                 "The font of a PDF cannot show '%s' (U+%04X). It has the Latin, "
                                 "Greek and Cyrillic alphabets, and common symbols.",
                                 character, code);
}

double font_width(Text text) {
    GlyphRun run;
    font_shape(text, &run);
    return run.width;
}

void font_select(cairo_t *cairo) {
    cairo_font_options_t *options = cairo_font_options_create();
    cairo_font_options_set_hint_style(options, CAIRO_HINT_STYLE_NONE);
    cairo_font_options_set_hint_metrics(options, CAIRO_HINT_METRICS_OFF);
    cairo_set_font_options(cairo, options);
    cairo_font_options_destroy(options);
    cairo_set_font_face(cairo, font.face);
}
