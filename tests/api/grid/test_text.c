#include "solver/core/macros.h"
#include "solver/core/rng.h"
#include "solver/grid/text/parse.h"
#include "tests/api/grid/understood.h"

#include <stdio.h>

static const char SAMPLE[] = "..#/#..";

static void assert_all_read_as(const char *const *texts, size_t count, const char *rows) {
    for (size_t index = 0; index < count; index++) {
        if (strcmp(understood(text_of(texts[index])), rows) != 0) {
            fail_msg("%s\nwas read as %s", texts[index], understood(text_of(texts[index])));
        }
    }
}

#define assert_each_reads_as(rows, ...)                                                            \
    assert_all_read_as((const char *const[]){__VA_ARGS__},                                         \
                       COUNT_OF(((const char *const[]){__VA_ARGS__})), rows)

TEST(digits_with_any_separator) {
    assert_each_reads_as(SAMPLE, "001\n100", "0 0 1\n1 0 0", "0,0,1\n1,0,0", "0; 0; 1\n1; 0; 0",
                         "0\t0\t1\n1\t0\t0", "0\t\t0\t\t1\n1\t\t0\t\t0", "  0  0  1 \n1 0 0",
                         "0,0,1,\n1,0,0,\n,,,\n", ",,,\n,0,0,1\n,1,0,0", "001\n1 0 0",
                         "\"0\",\"0\",\"1\"\n'1','0','0'", "\"001\"\n\"100\"",
                         "0.0,0.0,1.0\n1.000e+00,0,0", "S 0 1\n1 0 g", "0,0,1\r\r\n1,0,0\r\r\n",
                         "0\u00a00\u00a01\r1\u00a00\u00a00");
    assert_reads_as("1\n0", "#/.");
    assert_reads_as("1 1\n0 0", "##/..");
    assert_reads_as("11\n00", "##/..");
}

TEST(doubtful_digits_are_refused_with_their_place) {
    assert_refused("0 0 1\n0 1\n0 0 0", "line 2: the row has 2 cells, but line 1 has 3");
    assert_refused("0 0\n0 0 1 1", "line 2: the row has 4 cells");
    assert_refused("0 0\n\n0 0 0", "line 3: the row has 3 cells");
    assert_refused("0 0 0\n0 2 0", "line 2, column 3: '2'");
    assert_refused("0 0 0\n0 10", "line 2, column 3: '10' is not one cell");
    assert_refused("0,0\n0.1,0", "'0.1' is not one cell");
    assert_refused("0,,1\n,0,1", "line 1, column 4");
    assert_refused(",0,1\n0,1,", "leave a cell empty");
    assert_refused("0\t1\t\n0\t\t1", "leave a cell empty");
    assert_refused("0,0\n\"0,0", "quote");
    assert_refused("000\n0.0", "line 2");
    assert_refused("..#\n.1.", "line 2, column 2: '1'");
}

TEST(drawings) {
    assert_each_reads_as(SAMPLE, "..#\n#..", "..X\nx..", "..@\n█..", "  #\n#  ", "  #\n#",
                         ". . #\n# . .", "  S . # \n  # . E", ".,.,#\n#,.,.", "..# \n#..",
                         "..#  \n#..  \n ", "    ..#\n    #..\n    ", " .#\n#..", "..#\t\n#..");
    assert_reads_as("S # G\n#   #", "..#../#...#");
    assert_reads_as("   \n # \n   ", ".../.#./...");
    assert_reads_as(" \n# #\n\n###\n  ", "#.#/.../###");
    assert_reads_as("#####  \n#S G#  \n#####  ", "#####/#...#/#####");
    assert_reads_as("# # \n    ", "#.#./....");
    assert_reads_as("#####\n#S G# \n#####", "#####/#...#/#####");
}

TEST(doubtful_drawings_are_refused_with_their_place) {
    assert_refused("..#\n..\n...", "line 2: the row has 2 cells");
    assert_refused("###\n##", "line 2");
    assert_refused(" ..#\n.#.\n...", "line 2");
    assert_refused(". . #\n. .", "line 2");
    assert_refused("█.█\n█ė█", "line 2, column 2: 'ė'");
    assert_refused("S..\n.s.", "line 2, column 2: the start is marked at [0, 0] and again");
    assert_refused("####\n#\t #\n####", "line 2");
    assert_refused("#S..G#", "--data-binary");
    assert_refused("\n#S..G#\n\n", "--data-binary");
}

TEST(stars_are_open_only_as_a_solution) {
    assert_each_reads_as(SAMPLE, "S*#\n#*G", "S.#\n#*G", "Path: *\n.*#\n#S.");
    assert_reads_as("S**\n..G", ".../...");
    assert_refused("S*#.\n#.#G", "line 1, column 2: '*'");
    assert_refused("S*G#\n####\n*...", "line 3, column 1: '*'");
    assert_reads_as("*****\n*S.G*\n*****", "#####/#...#/#####");
    assert_refused(".*#\n#..", "'*'");
}

TEST(titles_and_sizes_are_skipped) {
    assert_each_reads_as(SAMPLE, "My first maze\n\n..#\n#..", "Maze #3\nby me\n..#\n#..",
                         "迷宫\n001\n100", "### Maze ###\n..#\n#..", "Level 1,,\n,,\n0,0,1\n1,0,0",
                         "Title: 0 0 0\n0 0 1\n1 0 0", "2 3\n..#\n#..", "3x2\n\n001\n100",
                         "Maze\n2,3,\n0,0,1\n1,0,0", "sep=;\n0;0;1\n1;0;0",
                         "Maze\nsep=;\n0;0;1\n1;0;0");
    assert_reads_as("1 1\n0", ".");
    assert_reads_as("1 10\n0000000001", ".........#");
    assert_reads_as("2\n01\n00", ".#/..");
    assert_true(grid_skips_title(text_of("Test")));
    assert_false(grid_skips_title(text_of("#3")));
}

TEST(a_faulty_first_row_is_no_title) {
    assert_refused("..o...\n......", "line 1, column 3");
    assert_refused("..oo.\n......", "line ");
    assert_refused("SOXO\nXXXG", "line 1, column 2");
    assert_refused("0,null,1\n0,0,1", "line 1, column 3");
    assert_refused("TTTT\n#  ", "line 1, column 1");
    assert_refused("WWPW\nWOOW", "line 1, column 1");
    assert_refused("5 3\n0 0 0\n0 0 0", "'5 3' is neither a row of cells nor the size");
}

TEST(line_art_at_any_pitch) {
    assert_each_reads_as("#####/....#/###.#/#...#/###.#", "+-+-+\n    |\n+-+ +\n|   |\n+-+ +",
                         "  +--+--+\n        |\n  +--+  +\n  |     |\n  +--+  +",
                         "+-----+\n      |\n      |\n+-+   +\n|     |\n+-+   +",
                         "Maze\n2 2\no---o---o\nS       |\no---o   o\n|       |\no---o G o");
    const cJSON *reply =
        send_bytes("maze/solve", text_of("o---o---o\n| G   S |\no   o---o\n| G     |\no---o---o"))
            .json;
    assert_json(reply, "start", "[1,3]");
    assert_json(reply, "goal", "[1,1]");
}

TEST(broken_line_art_is_refused_with_its_place) {
    assert_refused("+--+--+\n|     |\n+- +--+", "line 3, column 3");
    assert_refused("+--+--+\n| |   |\n+--+--+", "line 2, column 3");
    assert_refused("+--+--+\n|  |  |\n|     |\n+--+--+", "line 3, column 4");
    assert_refused("+--+--+\n|     |\n+--+", "line 3, column 7");
    assert_refused("+--+--+\n|     | ?\n+--+--+", "line 2, column 9");
    assert_refused("+--+--+\n|     |\n+--+--+\n|     |", "ends before");
    assert_refused("+--+--+\n+--+--+", "no rooms between");
    assert_refused("+--+--+\n|     |\n +--+--+", "in line");
}

TEST(movingai_maps) {
    assert_each_reads_as(SAMPLE, "type octile\nheight 2\nwidth 3\nmap\nGST\ng.S\n",
                         "Type Octile\r\nwidth 3\r\nheight 2\r\nMAP\r\n..@ \r\nW..");
    assert_refused("type octile\nheight 3\nwidth 2\nmap\n..\n..", "height of 3");
    assert_refused("type octile\nheight 2\nwidth 2\nmap\n..\n...", "line 6");
    assert_refused("type octile\nheight x\nwidth 2\nmap\n..", "line 2");
    assert_refused("type octile\nheight 1\nmap\n..\n..", "four lines");
}

// Rows longer than a block, so that marks and rare characters fall on both sides of its edges.
TEST(wide_rows_read_as_written) {
    enum { ROWS = 3, COLS = 2500 };
    static const char *const spellings[][3] = {
        {".", "#", "X"}, {"0,", "1,", "1;"}, {" ", "█", "#"}, {". ", "# ", "@ "}};
    static char text[ROWS * COLS * 4], rows[ROWS * (COLS + 1)];
    Rng rng = rng_from(1);
    for (size_t form = 0; form < COUNT_OF(spellings); form++) {
        size_t size = 0;
        for (int cell = 0; cell < ROWS * COLS; cell++) {
            uint32_t kind = rng_below(&rng, 2000) ? rng_below(&rng, 2) : 2;
            bool ends_row = cell % COLS == COLS - 1;
            size += (size_t)snprintf(text + size, sizeof text - size, "%s%s", spellings[form][kind],
                                     ends_row ? "\n" : "");
            rows[cell + cell / COLS] = kind ? '#' : '.';
            rows[cell + cell / COLS + 1] = cell + 1 < ROWS * COLS ? '/' : '\0';
        }
        assert_reads_as(text, rows);
    }
}

RUN_TESTS(cmocka_unit_test(digits_with_any_separator),
          cmocka_unit_test(doubtful_digits_are_refused_with_their_place),
          cmocka_unit_test(drawings),
          cmocka_unit_test(doubtful_drawings_are_refused_with_their_place),
          cmocka_unit_test(stars_are_open_only_as_a_solution),
          cmocka_unit_test(titles_and_sizes_are_skipped),
          cmocka_unit_test(a_faulty_first_row_is_no_title), cmocka_unit_test(line_art_at_any_pitch),
          cmocka_unit_test(broken_line_art_is_refused_with_its_place),
          cmocka_unit_test(movingai_maps), cmocka_unit_test(wide_rows_read_as_written))
