#include "tests/api/draw/image.h"
#include "tests/api/draw/pictures.h"

// The colour at the middle of a cell, in a picture with cells of 9 pixels and a margin of one.
static Color cell_color(const Image *image, int row, int col) {
    return color_at(image, 9 * col + 13, 9 * row + 13);
}

TEST(blocks_fill_exactly_the_wall_cells) {
    Rng rng = rng_from(2);
    for (int round = 0; round < 100; round++) {
        RandomGrid grid = random_grid(&rng);
        int size = 1 + round % 5;
        const Image *image = decode(
            send_json("maze/draw?format=png", "{'grid':%s,'cell_size':%d}", grid.json, size));
        assert_int_equal(image->width, (grid.cols + 2) * size);
        assert_int_equal(image->height, (grid.rows + 2) * size);
        for (int y = 0; y < grid.rows * size; y++) {
            for (int x = 0; x < grid.cols * size; x++) {
                assert_int_equal(color_at(image, size + x, size + y),
                                 grid.cells[y / size][x / size] == '#' ? COLOR_BLACK : COLOR_WHITE);
            }
        }
    }
}

TEST(thin_walls_run_through_the_wall_cells) {
    Rng rng = rng_from(3);
    for (int round = 0; round < 100; round++) {
        RandomGrid grid = random_grid(&rng);
        const Image *image =
            decode(send_json("maze/draw?format=png&style=lines&cell_size=9", "%s", grid.json));
        for (int row = 0; row < grid.rows; row++) {
            for (int col = 0; col < grid.cols; col++) {
                assert_int_equal(cell_color(image, row, col),
                                 grid.cells[row][col] == '#' ? COLOR_BLACK : COLOR_WHITE);
            }
        }
    }
}

TEST(each_colour_has_its_part) {
    const Image *image =
        decode(send_json("maze/draw?format=png&cell_size=9&solution=true",
                         "{" SMALL_MAZE ",'background_color':'transparent','wall_color':'#111',"
                         "'path_color':'#222','start_color':'#333','goal_color':'#444'}"));
    assert_int_equal(color_at(image, 0, 0), TRANSPARENT);
    assert_int_equal(cell_color(image, 0, 0), 0x111111);
    assert_int_equal(cell_color(image, 2, 3), 0x222222);
    assert_int_equal(cell_color(image, 1, 1), 0x333333);
    assert_int_equal(cell_color(image, 3, 1), 0x444444);
}

TEST(only_a_maze_of_rooms_has_a_blank_outside) {
    const char *target = "maze/draw?format=png&cell_size=9";
    const Image *image = decode(send_json(target, "['#####','#...#','#.###','#.###','#####']"));
    assert_int_equal(cell_color(image, 2, 4), COLOR_BLACK);
    assert_int_equal(cell_color(image, 4, 2), COLOR_BLACK);
    assert_int_equal(cell_color(image, 3, 3), COLOR_WHITE);
    assert_int_equal(cell_color(image, 4, 4), COLOR_WHITE);
    // Here a blank would look like a way on.
    image = decode(send_json(target, "['#####','#...#','#.#.#','#.###','#####']"));
    assert_int_equal(cell_color(image, 3, 3), COLOR_BLACK);
}

TEST(a_maze_of_one_pixel_a_cell_can_be_solved) {
    static const char *const ends[] = {"corners", "gaps"};
    for (int round = 0; round < 4; round++) {
        const cJSON *made = ask("maze/generate", "{'width':%d,'height':70,'ends':'%s','seed':1}",
                                round < 2 ? 9 : 80, ends[round % 2]);
        Answer picture = send_bytes("maze/draw?format=png&cell_size=1", text_of(printed(made)));
        assert_true(number_at(send_bytes("maze/solve", picture.body).json, "steps") ==
                    number_at(made, "about/steps"));
    }
}

TEST(the_title_is_utf8_metadata) {
    static const char chunk[] = "iTXtTitle\0\0\0\0\0<迷宫> & co";
    Answer answer = send_json("maze/draw?format=png", "{" SMALL_MAZE ",'title':'<迷宫> & co'}");
    decode(answer);
    assert_non_null(memmem(answer.body.data, answer.body.size, chunk, sizeof chunk - 1));
}

static int dark_pixels(const Image *image, int top, int bottom) {
    int count = 0;
    for (int at = top * image->width; at < bottom * image->width; at++) {
        count += color_at(image, at % image->width, at / image->width) < 0x800000;
    }
    return count;
}

TEST(a_title_shows_unless_the_font_lacks_a_character) {
    const char *target = "maze/draw?format=png&cell_size=30";
    assert_int_equal(decode(send_json(target, "{" SMALL_MAZE ",'title':'A 迷'}"))->height, 210);
    const Image *image = decode(send_json(target, "{" SMALL_MAZE ",'title':'Ä Ω Ж'}"));
    assert_true(image->height > 210 && dark_pixels(image, 0, image->height - 210) > 100);
}

TEST(dpi_is_stated_and_scales_only_the_usual_size) {
    static const char chunk[] = "pHYs\0\0\x1d\x87\0\0\x1d\x87\1"; // 7559 pixels a metre
    int usual = decode(send_json("maze/draw?format=png", "{" SMALL_MAZE "}"))->width;
    Answer answer = send_json("maze/draw?format=png&dpi=192", "{" SMALL_MAZE "}");
    assert_int_equal(decode(answer)->width, 2 * usual);
    assert_non_null(memmem(answer.body.data, answer.body.size, chunk, sizeof chunk - 1));
    answer = send_json("maze/draw?format=png&dpi=192&cell_size=10", "{" SMALL_MAZE "}");
    assert_int_equal(decode(answer)->width, 70);
}

TEST(a_wall_is_its_share_of_a_room_wide) {
    for (int percent = 1; percent <= 60; percent += 7) {
        // A room is two cells, so 100 pixels.
        const Image *image =
            decode(send_json("maze/draw?format=png&cell_size=50",
                             "{'grid':['###','#.#','###'],'wall_width':%g}", percent / 100.0));
        assert_int_equal(dark_pixels(image, 125, 126), 2 * percent);
    }
}

TEST(a_picture_too_large_is_refused_before_it_is_allocated) {
    Limits *limits = &test_service()->limits, usual = *limits;
    limits->memory_bytes = 500000;
    assert_problem(send_json("maze/draw?format=png&cell_size=1429", "{" SMALL_MAZE "}"),
                   "too_large", "/cell_size", "10003 by 10003");
    assert_problem(send_json("maze/draw?format=png&cell_size=30", "{'rows':1,'cols':40000}"),
                   "too_large", "/cell_size", "on a side");
    *limits = usual;
}

// Whether the run got past the fault, which means that every earlier one has been tried.
static bool survives(Faults faults, Text whole) {
    QueryField query[MOST_QUERY_FIELDS];
    Request request =
        test_request("sliding/draw?format=png&cell_size=8&title=A&moves=L", text_of("123x"), query);
    request.faults = &faults;
    Reply reply;
    assert_true(api_run(test_service(), &request, &reply));
    bool is_past = faults.allocations < faults.fail_allocation || faults.polls < faults.stop_poll;
    assert_true(reply.http_status == 200 ? text_equals(reply_body(&reply), whole)
                                         : reply.http_status == 422 && !is_past);
    reply_free(&reply);
    return is_past;
}

TEST(a_picture_is_whole_or_not_sent) {
    Text whole =
        send_bytes("sliding/draw?format=png&cell_size=8&title=A&moves=L", text_of("123x")).body;
    for (uint64_t count = 1; !survives((Faults){.fail_allocation = count}, whole); count++) {
    }
    for (uint64_t count = 1;
         !survives((Faults){.stop_poll = count, .stop_with = STOP_TIME, .ends_grace = true}, whole);
         count++) {
    }
}

RUN_TESTS(cmocka_unit_test(blocks_fill_exactly_the_wall_cells),
          cmocka_unit_test(thin_walls_run_through_the_wall_cells),
          cmocka_unit_test(each_colour_has_its_part),
          cmocka_unit_test(only_a_maze_of_rooms_has_a_blank_outside),
          cmocka_unit_test(a_maze_of_one_pixel_a_cell_can_be_solved),
          cmocka_unit_test(the_title_is_utf8_metadata),
          cmocka_unit_test(a_title_shows_unless_the_font_lacks_a_character),
          cmocka_unit_test(dpi_is_stated_and_scales_only_the_usual_size),
          cmocka_unit_test(a_wall_is_its_share_of_a_room_wide),
          cmocka_unit_test(a_picture_too_large_is_refused_before_it_is_allocated),
          cmocka_unit_test(a_picture_is_whole_or_not_sent))
