#include "api/draw/drawing.h"

#include "solver/core/arena.h"
#include "solver/core/unicode.h"

enum { MOST_TITLE_CHARACTERS = 200, LARGEST_CELL_SIZE = 10000, LEAST_DPI = 10, MOST_DPI = 2400 };

static bool read_color(Call *call, const char *name, Color *color) {
    Field field = field_of(call, name);
    return !field_is_given(field) || color_parse(field_trimmed(field), color) ||
           field_expected(field, "a colour: '#rgb', '#rrggbb' or a CSS name such as 'steelblue'");
}

static bool read_palette(Call *call, Palette *palette) {
    palette->is_transparent =
        text_is(field_trimmed(field_of(call, "background_color")), "transparent");
    return (palette->is_transparent ||
            read_color(call, "background_color", &palette->background)) &&
           read_color(call, "wall_color", &palette->wall) &&
           read_color(call, "path_color", &palette->path) &&
           read_color(call, "start_color", &palette->start) &&
           read_color(call, "goal_color", &palette->goal) &&
           read_color(call, "piece_color", &palette->piece);
}

// A title is one line, and XML has no way to write most of these.
static bool is_unprintable(uint32_t code) {
    return code < 0x20 || (code >= 0x7f && code < 0xa0) || code == 0x2028 || code == 0x2029 ||
           code == 0xfeff || code == 0xfffe || code == 0xffff;
}

bool drawing_read_title(Field field, Text *title) {
    Text rest = text_of("");
    if (!field_text(field, &rest)) {
        return false;
    }
    char *line = ARENA_NEW(field.call->context, char, 4 * MOST_TITLE_CHARACTERS + 1);
    *title = (Text){line, 0};
    uint32_t code = 0;
    for (int count = 0; line && rest.size; count++) {
        if (count == MOST_TITLE_CHARACTERS) {
            return FIELD_FAIL(field, ERROR_TOO_LARGE,
                              "'title' has more than the %d characters allowed.",
                              MOST_TITLE_CHARACTERS);
        }
        rest = text_skip(rest, utf8_decode(rest, &code));
        title->size += utf8_encode(is_unprintable(code) ? ' ' : code, line + title->size);
    }
    title->size = text_trim(*title).size ? title->size : 0;
    return line != NULL;
}

static bool read_title(Call *call, Drawing *drawing) {
    Field field = field_of(call, "title");
    Style *style = &drawing->scene.style;
    const Backend *backend = &BACKENDS[drawing->format];
    return drawing_read_title(field, &style->title) &&
           (!style->title.size || !backend->measure_title ||
            backend->measure_title(call->context, style) || field_blame(field));
}

static bool read_wall_width(Call *call, Style *style) {
    Field field = field_of(call, "wall_width");
    return field_number(field, 0.01, 0.6, &style->wall_width) &&
           (!style->wall_width || !text_is(field_trimmed(field_of(call, "style")), "blocks") ||
            FIELD_FAIL(
                field, ERROR_CONFLICTING_FIELDS,
                "'wall_width' is for thin walls, but the style 'blocks' fills whole cells."));
}

static bool read_dpi(Call *call, Style *style) {
    Field field = field_of(call, "dpi");
    return field_int(field, LEAST_DPI, MOST_DPI, &style->dpi) &&
           (!style->dpi || style->is_raster ||
            FIELD_FAIL(field, ERROR_UNSUITABLE_OPTION,
                       "'dpi' is given, but only the format 'png' has pixels."));
}

static bool read_what_is_shown(Call *call, Drawing *drawing) {
    Field solution = field_of(call, "solution"), animate = field_of(call, "animate");
    bool *is_animated = &drawing->scene.style.is_animated;
    if (!field_bool(animate, is_animated)) {
        return false;
    }
    if (*is_animated && drawing->format != FORMAT_SVG) {
        return FIELD_FAIL(animate, ERROR_UNSUITABLE_OPTION,
                          "'animate' is true, but only the format 'svg' can move.");
    }
    drawing->shows_moves = field_is_given(field_of(call, "moves"));
    drawing->shows_solution = *is_animated && !drawing->shows_moves;
    return field_bool(solution, &drawing->shows_solution) &&
           (!drawing->shows_solution || field_exclude(solution, field_of(call, "moves")));
}

bool drawing_read(Call *call, Color piece, Drawing *drawing) {
    int format = FORMAT_SVG;
    if (!field_choice(field_of(call, "format"), FORMAT_NAMES, &format)) {
        return false;
    }
    *drawing = (Drawing){.call = call, .format = (Format)format, .scene.context = call->context};
    Style *style = &drawing->scene.style;
    style->palette = palette_default(piece);
    style->is_raster = format == FORMAT_PNG;
    return read_what_is_shown(call, drawing) && read_title(call, drawing) &&
           read_dpi(call, style) &&
           field_int(field_of(call, "cell_size"), 1, LARGEST_CELL_SIZE, &style->cell_size) &&
           read_wall_width(call, style) && read_palette(call, &style->palette);
}
