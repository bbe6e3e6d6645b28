#include "tests/api/draw/pictures.h"

#include <stdlib.h>

// The text after `part`, which must be there.
static const char *after(const char *text, const char *part) {
    const char *found = strstr(text, part);
    assert_non_null(found);
    return found + strlen(part);
}

static long take_number(const char **text) {
    char *end = NULL;
    long number = strtol(*text, &end, 10);
    *text = end;
    return number;
}

// Follows a path of bars 40 wide, and turns the cells under them from '#' to '+'.
static void mark_bars(const char *path, RandomGrid *grid) {
    for (long x = 0, y = 0; *path++ == 'm';) {
        x += take_number(&path);
        y += take_number(&path);
        long *along = *path++ == 'h' ? &x : &y;
        for (long end = *along + take_number(&path); *along < end; *along += 40) {
            char *cell = &grid->cells[y / 40][x / 40];
            assert_true(*cell == '#' || *cell == '+');
            *cell = '+';
        }
    }
}

TEST(one_path_covers_exactly_the_walls) {
    Rng rng = rng_from(4);
    for (int round = 0; round < 200; round++) {
        RandomGrid grid = random_grid(&rng);
        const char *svg = picture_of(send_json("maze/draw", "%s", grid.json));
        const char *start = "stroke-width=\"40\" d=\"";
        assert_int_equal(occurrences(svg, start), strchr(grid.json, '#') != NULL);
        mark_bars(strstr(svg, start) ? after(svg, start) : "", &grid);
        assert_null(memchr(grid.cells, '#', sizeof grid.cells));
    }
}

TEST(a_path_is_one_line_with_a_point_a_corner) {
    const char *svg = picture_of(send_json("maze/draw?solution=true", "{" SMALL_MAZE "}"));
    assert_int_equal(occurrences(svg, "d=\"M60 60h80v80h-80\""), 1);
    svg = picture_of(send_json("maze/draw?moves=RRL", "{" SMALL_MAZE "}"));
    assert_int_equal(occurrences(svg, "d=\"M60 60h80h-40\""), 1);
}

TEST(the_cell_size_scales_the_page_and_not_the_drawing) {
    const char *svg = picture_of(send_json("maze/draw?cell_size=10", "{" SMALL_MAZE "}"));
    after(svg, "width=\"70\" height=\"70\" viewBox=\"-40 -40 280 280\"");
}

TEST(a_title_stays_text_on_one_line) {
    for (int index = 0; index < SAMPLE_PUZZLE_COUNT; index++) {
        SamplePuzzle puzzle = SAMPLE_PUZZLES[index];
        const char *svg = picture_of(send_json(
            puzzle.target, "{%s,'title':'</text>&lt;]]>\\u0001\\n\\uffff迷'}", puzzle.fields));
        assert_int_equal(occurrences(svg, ">&lt;/text&gt;&amp;lt;]]&gt;   迷</t"), 2);
    }
}

// A browser drops an animation whose times do not run from 0 to 1, one for each value.
static void check_keys(const char *times) {
    const char *values = after(times, "values=\"");
    double last = 0;
    assert_true(times[0] == '0' && times[1] == ';');
    for (char *end = NULL; !end || *end == ';'; times = end + 1) {
        double time = strtod(times, &end);
        assert_true(time >= last);
        last = time;
        values += strcspn(values, ";\"");
        assert_int_equal(*values++, *end);
    }
    assert_true(last == 1);
}

TEST(animations_are_sound) {
    for (int index = 0; index < SAMPLE_PUZZLE_COUNT; index++) {
        SamplePuzzle puzzle = SAMPLE_PUZZLES[index];
        const char *svg = picture_of(send_json(puzzle.target, "{%s,'animate':1}", puzzle.fields));
        assert_int_equal(occurrences(svg, "<g"), occurrences(svg, "</g>"));
        do {
            svg = after(svg, "keyTimes=\"");
            check_keys(svg);
        } while (strstr(svg, "keyTimes"));
    }
}

TEST(each_tile_ends_in_its_place) {
    const char *svg = picture_of(send_json("sliding/draw?animate=true", "{'tiles':'867254301'}"));
    assert_int_equal(occurrences(svg, "<animateTransform"), 8);
    for (int count = 0; count < 8; count++) {
        svg = after(after(svg, "<animateTransform"), "/>");
        const char *shift = svg;
        while (shift[-1] != ';') {
            shift--;
        }
        const char *left = after(svg, " x=\""), *top = after(svg, " y=\"");
        const char *number = after(after(svg, "<text"), ">");
        long col = (take_number(&left) + take_number(&shift)) / 100;
        long row = (take_number(&top) + take_number(&shift)) / 100;
        assert_int_equal(take_number(&number), 3 * row + col + 1);
    }
}

TEST(a_goal_of_its_own_is_a_second_board) {
    const char *svg = picture_of(send_json("sliding/draw", "{'tiles':'123x','goal':'x321'}"));
    after(after(after(after(after(svg, ">Goal<"), ">3<"), ">3<"), ">2<"), ">1<");
    assert_null(strstr(picture_of(send_json("sliding/draw", "{'tiles':'x321'}")), "Goal"));
}

TEST(a_very_long_solution_is_a_strip_but_no_animation) {
    static char moves[20003];
    for (size_t at = 0; at + 1 < sizeof moves; at++) {
        moves[at] = "LURD"[at % 4];
    }
    const char *svg = picture_of(send_json("sliding/draw", "{'tiles':'123x','moves':'%s'}", moves));
    assert_int_equal(occurrences(svg, "<rect"), 1 + 100 * (3 + 1));
    after(svg, ">After move 20002</text>");
    assert_problem(send_json("sliding/draw?animate=true", "{'tiles':'123x','moves':'%s'}", moves),
                   "too_large", "/animate", "20002 moves");
}

RUN_TESTS(cmocka_unit_test(one_path_covers_exactly_the_walls),
          cmocka_unit_test(a_path_is_one_line_with_a_point_a_corner),
          cmocka_unit_test(the_cell_size_scales_the_page_and_not_the_drawing),
          cmocka_unit_test(a_title_stays_text_on_one_line), cmocka_unit_test(animations_are_sound),
          cmocka_unit_test(each_tile_ends_in_its_place),
          cmocka_unit_test(a_goal_of_its_own_is_a_second_board),
          cmocka_unit_test(a_very_long_solution_is_a_strip_but_no_animation))
