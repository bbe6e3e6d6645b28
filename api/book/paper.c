#include "api/book/book.h"

#include "solver/core/macros.h"

#include <math.h>

static const double POINTS_A_MM = 72 / 25.4;

enum { USUAL_MARGIN_MM = 15, LEAST_PRINTED_MM = 50, LONGEST_SIDE_MM = 1500 };

static const struct {
    const char *name, *size;
} NAMED_SIZES[] = {{"a3", "297x420mm"},
                   {"a4", "210x297mm"},
                   {"a5", "148x210mm"},
                   {"letter", "8.5x11in"},
                   {"legal", "8.5x14in"}};

static const struct {
    const char *name;
    double millimetres;
} UNITS[] = {{"mm", 1}, {"cm", 10}, {"in", 25.4}};

// Digits, with perhaps one point among them. 0 where there are none.
static double take_number(Text *rest) {
    double value = 0, divisor = 0;
    for (*rest = text_trim(*rest); rest->size; *rest = text_skip(*rest, 1)) {
        if (is_digit(rest->data[0])) {
            value = value * 10 + (rest->data[0] - '0');
            divisor *= 10;
        } else if (rest->data[0] == '.' && !divisor) {
            divisor = 1;
        } else {
            break;
        }
    }
    *rest = text_trim(*rest);
    return divisor ? value / divisor : value;
}

// In millimetres; zero where it is no size.
static PointF parse_size(Text text) {
    for (size_t index = 0; index < COUNT_OF(NAMED_SIZES); index++) {
        text = text_is(text, NAMED_SIZES[index].name) ? text_of(NAMED_SIZES[index].size) : text;
    }
    double width = take_number(&text);
    if (!text.size || lower_case(text.data[0]) != 'x') {
        return (PointF){0};
    }
    text = text_skip(text, 1);
    double height = take_number(&text);
    for (size_t index = 0; index < COUNT_OF(UNITS); index++) {
        if (text_is(text, UNITS[index].name)) {
            return (PointF){width * UNITS[index].millimetres, height * UNITS[index].millimetres};
        }
    }
    return (PointF){0};
}

static bool is_side(double millimetres) {
    return millimetres >= LEAST_PRINTED_MM && millimetres <= LONGEST_SIDE_MM;
}

static bool read_per_page(Field field, bool may_be_none, int *count) {
    int64_t value = *count;
    bool is_whole = !field_is_given(field) || field_as_int(field, &value);
    *count = (int)value;
    return (is_whole && (value == 1 || value == 2 || value == 4 || value == 6 ||
                         (may_be_none && value == 0))) ||
           field_expected(field, "%s1, 2, 4 or 6", may_be_none ? "0, " : "");
}

bool book_read_paper(Call *call, Paper *paper) {
    Field name = field_of(call, "paper"), margin_field = field_of(call, "margin_mm");
    Field gutter_field = field_of(call, "gutter_mm");
    PointF size = parse_size(field_is_given(name) ? field_trimmed(name) : text_of("a4"));
    if (!is_side(size.x) || !is_side(size.y)) {
        return field_expected(name,
                              "a3, a4, a5, letter, legal, or a size such as '6x9in' or '148x210mm' "
                              "with sides of %d to %d mm",
                              LEAST_PRINTED_MM, LONGEST_SIDE_MM);
    }
    double margin = USUAL_MARGIN_MM, gutter = 0;
    if (!field_number(margin_field, 0, LONGEST_SIDE_MM, &margin) ||
        !field_number(gutter_field, 0, LONGEST_SIDE_MM, &gutter)) {
        return false;
    }
    PointF printed = {size.x - 2 * margin - gutter, size.y - 2 * margin};
    if (!is_side(printed.x) || !is_side(printed.y)) {
        Field blamed = gutter > margin ? gutter_field : margin_field;
        return FIELD_FAIL(field_is_given(blamed) ? blamed : name, ERROR_INVALID_FIELD,
                          "The margins and the gutter leave %.0f by %.0f mm of the page to print "
                          "on, but a book needs %d mm each way.",
                          fmax(0, printed.x), fmax(0, printed.y), LEAST_PRINTED_MM);
    }
    *paper = (Paper){.size = {size.x * POINTS_A_MM, size.y * POINTS_A_MM},
                     .margin = margin * POINTS_A_MM,
                     .gutter = gutter * POINTS_A_MM,
                     .puzzles_a_page = 1,
                     .answers_a_page = 4};
    return read_per_page(field_of(call, "per_page"), false, &paper->puzzles_a_page) &&
           read_per_page(field_of(call, "answers_per_page"), true, &paper->answers_a_page);
}
