// The rules of movement in a maze's picture. A cell is 40 pixels, and so is the margin.
#include "solver/core/macros.h"
#include "tests/api/draw/image.h"
#include "tests/api/draw/pictures.h"

#include <math.h>
#include <stdio.h>

#define PNG "maze/draw?format=png&cell_size=40"

// Where a layout's hexagon lies, by the usual formulas, to within a pixel or two.
static Color hexagon_color(const Image *image, const char *layout, int row, int col) {
    bool by_rows = strstr(layout, "_r") != NULL;
    int line = by_rows ? row : col, index = by_rows ? col : row;
    int along = 60 + 40 * index + 20 * (line % 2 == (layout[0] == 'o'));
    int across = 40 + (int)lround(40 / sqrt(3) + line * 20 * sqrt(3));
    return by_rows ? color_at(image, along, across) : color_at(image, across, along);
}

TEST(hexagons_lie_where_their_layout_says) {
    static const char *const layouts[] = {"odd_r", "even_r", "odd_q", "even_q"};
    Rng rng = rng_from(5);
    for (int round = 0; round < 24; round++) {
        RandomGrid grid = random_grid(&rng);
        const char *layout = layouts[round % 4];
        const Image *image = decode(send_json(PNG, "{'grid':%s,'hex':'%s'}", grid.json, layout));
        for (int row = 0; row < grid.rows; row++) {
            for (int col = 0; col < grid.cols; col++) {
                assert_int_equal(hexagon_color(image, layout, row, col),
                                 grid.cells[row][col] == '#' ? COLOR_BLACK : COLOR_WHITE);
            }
        }
    }
}

TEST(a_path_through_hexagons_is_the_one_that_solve_gives) {
    const char *maze = "{'grid':['S#...','.#.#.','...#G'],'hex':'even_q'}";
    const cJSON *path = json_at(ask("maze/solve", "%s", maze), "path");
    const Image *image = decode(send_json(PNG "&solution=true", "%s", maze));
    assert_true(cJSON_GetArraySize(path) > 4);
    for (const cJSON *cell = path->child->next; cell->next; cell = cell->next) {
        assert_int_equal(
            hexagon_color(image, "even_q", (int)number_at(cell, "0"), (int)number_at(cell, "1")),
            COLOR_VERMILION);
    }
}

TEST(the_range_is_the_cells_that_reach_gives) {
    Rng rng = rng_from(6);
    for (int round = 0; round < 20; round++) {
        RandomGrid grid = random_grid(&rng);
        char maze[sizeof grid.json + 64];
        snprintf(maze, sizeof maze, "{'grid':%s,'start':[0,0],'max_cost':%d}", grid.json,
                 1 + round / 2);
        const char *cells = printed(json_at(ask("maze/reach", "%s", maze), "cells"));
        const Image *image = decode(send_json(PNG, "%s", maze));
        for (int at = 0; at < grid.rows * grid.cols; at++) {
            int row = at / grid.cols, col = at % grid.cols;
            char cell[32];
            snprintf(cell, sizeof cell, "[%d,%d]", row, col);
            Color color = color_at(image, 44 + 40 * col, 44 + 40 * row);
            assert_int_equal(color != COLOR_WHITE && color != COLOR_BLACK,
                             strstr(cells, cell) != NULL);
        }
    }
}

static const char *svg_of(const char *fields) {
    return picture_of(send_json("maze/draw", "{%s}", fields));
}

TEST(a_line_breaks_where_it_wraps_and_is_thin_through_a_portal) {
    const char *svg = svg_of("'grid':['S#G','###','###'],'wrap':true,'solution':true");
    assert_true(strstr(svg, "d=\"M20 20h-30\"") && strstr(svg, "d=\"M130 20h-30\""));
    svg = svg_of("'grid':['S.#.G'],'portals':[{'from':[0,1],'to':[0,3]}],'solution':true");
    assert_true(strstr(svg, "\"13\" d=\"M20 20h40\"") && strstr(svg, "\"3\" d=\"M60 20h80\"") &&
                strstr(svg, "\"13\" d=\"M140 20h40\""));
}

TEST(a_wide_unit_moves_by_its_middle_among_the_walls_as_given) {
    const char *maze = "'grid':['S.G.#','....#'],'unit_size':2,'solution':true";
    assert_non_null(strstr(svg_of(maze), "\"13\" d=\"M40 40h80\""));
    assert_non_null(
        strstr(picture_of(send_json("maze/draw?format=text", "{%s}", maze)), "S*G.#\n....#\n"));
}

TEST(what_belongs_together_has_one_letter) {
    const char *svg =
        svg_of("'rows':2,'cols':6,'via':[[1,0],[1,1]],"
               "'doors':[{'cell':[0,1],'key':[0,0]},{'cell':[0,2],'key':[1,2]},{'cell':[0,3],'key':"
               "[0,0]}],"
               "'portals':[{'from':[0,4],'to':[1,4],'both_ways':true},{'from':[0,5],'to':[1,5]}]");
    static const struct {
        const char *label;
        int count;
    } labels[] = {{">A<", 3}, {">B<", 2}, {">a<", 2},   {">b<", 2},
                  {">1<", 1}, {">2<", 1}, {"<text", 11}};
    for (size_t index = 0; index < COUNT_OF(labels); index++) {
        assert_int_equal(occurrences(svg, labels[index].label), labels[index].count);
    }
}

TEST(a_one_way_arrow_points_its_way) {
    const Image *image =
        decode(send_json(PNG, "{'rows':1,'cols':1,'one_way':[{'cell':[0,0],'moves':['R']}]}"));
    assert_int_equal(color_at(image, 60, 64), COLOR_BLACK);
    assert_int_equal(color_at(image, 54, 64), COLOR_WHITE);
    assert_int_equal(color_at(image, 52, 60), COLOR_BLACK);
}

RUN_TESTS(cmocka_unit_test(hexagons_lie_where_their_layout_says),
          cmocka_unit_test(a_path_through_hexagons_is_the_one_that_solve_gives),
          cmocka_unit_test(the_range_is_the_cells_that_reach_gives),
          cmocka_unit_test(a_line_breaks_where_it_wraps_and_is_thin_through_a_portal),
          cmocka_unit_test(a_wide_unit_moves_by_its_middle_among_the_walls_as_given),
          cmocka_unit_test(what_belongs_together_has_one_letter),
          cmocka_unit_test(a_one_way_arrow_points_its_way))
