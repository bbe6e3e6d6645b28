#include "solver/core/macros.h"
#include "solver/draw/color.h"
#include "tests/support/unit.h"

TEST(reads_hex_and_names) {
    static const struct {
        const char *text;
        Color color;
    } cases[] = {{"#1a2B3c", 0x1a2b3c}, {"1a2b3c", 0x1a2b3c},    {"#f80", 0xff8800},
                 {"000", 0x000000},     {"SteelBlue", 0x4682b4}, {"red", 0xff0000}};
    for (size_t index = 0; index < COUNT_OF(cases); index++) {
        Color color = 1;
        assert_true(color_parse(text_of(cases[index].text), &color));
        assert_int_equal(color, cases[index].color);
    }
}

TEST(refuses_anything_else) {
    static const char *const texts[] = {"",     "#",      "#12",    "#1234",   "#1234567",
                                        "#12g", "##12",   "#red",   "reddish", "url(#a)",
                                        "-12",  "0x1234", "red\"/>"};
    for (size_t index = 0; index < COUNT_OF(texts); index++) {
        Color color = 1;
        assert_false(color_parse(text_of(texts[index]), &color));
        assert_int_equal(color, 1);
    }
}

TEST(tints_lie_between_a_colour_and_the_background) {
    Palette palette = {.background = 0x0064c8};
    assert_int_equal(palette_tint(&palette, 0xc86400, 0), 0x0064c8);
    assert_int_equal(palette_tint(&palette, 0xc86400, 25), 0x326496);
    assert_int_equal(palette_tint(&palette, 0xc86400, 100), 0xc86400);
}

TEST(numbers_stand_out_from_their_piece) {
    assert_int_equal(color_readable_on(0xffd700), COLOR_BLACK);
    assert_int_equal(color_readable_on(0x000080), COLOR_WHITE);
}

RUN_TESTS(cmocka_unit_test(reads_hex_and_names), cmocka_unit_test(refuses_anything_else),
          cmocka_unit_test(tints_lie_between_a_colour_and_the_background),
          cmocka_unit_test(numbers_stand_out_from_their_piece))
