#include "solver/core/macros.h"
#include "tests/api/draw/pictures.h"

#include <stdio.h>

// Each might pass for a row, a size, JSON or the start of another format.
static const char *const TITLES[] = {
    "",      "A maze", "###",   "3 3",         "S",     "G",        "SEX",     "Maze 1",      "go",
    "{a}",   " [one]", "迷宫",  "+--+--+",     "o---o", "1",        "Path: *", "type octile", "map",
    "a\\nb", "x",      "1 x 2", "\\ufeff{ab}", "ab",    "height 3", "Title:",  "* * *"};

static void check_reads_back(const char *puzzle, const char *options, const char *title) {
    const char *text = picture_of(
        send_json("maze/draw?format=text", "{%s,%s,'title':'%s'}", puzzle, options, title));
    const cJSON *wanted = ask("maze/solve?include=grid", "{%s}", puzzle);
    Answer read = send_bytes("maze/solve?include=grid", text_of(text));
    static const char *const members[] = {"grid", "start", "goal"};
    for (size_t index = 0; index < COUNT_OF(members); index++) {
        if (!cJSON_Compare(json_at(read.json, members[index]), json_at(wanted, members[index]),
                           true)) {
            fail_msg("%s\nreads back as %s", text, read.body.data);
        }
    }
}

TEST(a_maze_reads_back_with_its_ends) {
    static const char *const options[] = {
        "'style':'lines'", "'solution':true", "'solution':true,'algorithm':'dfs'",
        "'solution':true,'diagonal':'always'", "'solution':true,'closest':true"};
    Rng rng = rng_from(1);
    for (size_t round = 0; round < 3000; round++) {
        RandomGrid grid = random_grid(&rng);
        uint32_t row = rng_below(&rng, grid.rows), col = rng_below(&rng, grid.cols);
        char puzzle[sizeof grid.json + 64];
        snprintf(puzzle, sizeof puzzle, "'grid':%s,'start':[%u,%u],'goal':[0,0]", grid.json, row,
                 col);
        if (grid.cells[row][col] == '.' && (row || col)) {
            check_reads_back(puzzle, options[round % COUNT_OF(options)],
                             TITLES[rng_below(&rng, COUNT_OF(TITLES))]);
        }
    }
}

TEST(moves_that_stop_early_read_back_too) {
    check_reads_back(SMALL_MAZE, "'moves':'RR'", "");
}

static void check_text(const char *family_target, const char *puzzle, const char *expected) {
    assert_string_equal(picture_of(send_json(family_target, "{%s,'format':'text'}", puzzle)),
                        expected);
}

TEST(a_maze_shows_its_path_and_its_stairs) {
    check_text("maze/draw", SMALL_MAZE ",'solution':true,'title':'A maze'",
               "A maze\n\n#####\n#S**#\n###*#\n#G**#\n#####\n");
    check_text("maze/draw", "'levels':[['S..'],['...'],['G#.']],'stairs':[[0,0,2],[1,0,2],[1,0,0]]",
               "Level 0\nS.>\n\nLevel 1\n>.=\n\nLevel 2\nG#<\n");
}

TEST(tiles_show_each_move) {
    check_text("sliding/draw", "'tiles':'1 2 3 4 5 6/7 8 9 10 x 11','moves':'R'",
               " 1  2  3  4  5  6\n 7  8  9 10  . 11\n\nMove 1: R, tile 11\n"
               " 1  2  3  4  5  6\n 7  8  9 10 11  .\n");
}

TEST(a_snake_points_towards_its_head) {
    check_text("snake/draw", "'grid':['....','#...'],'body':[[0,2],[0,3],[1,3],[1,2]],'moves':'LL'",
               "G*H<\n#.>^\n\nMoves: LL\n");
}

TEST(pegs_stand_beside_their_numbers) {
    check_text("pegs/draw", "'board':'triangle4','pegs':[1,2],'moves':[[1,4]]",
               "   o              1\n"
               "  o .           2   3\n"
               " . . .        4   5   6\n"
               ". . . .     7   8   9  10\n"
               "\n"
               "Jump 1: 1 to 4\n"
               "   .              1\n"
               "  . .           2   3\n"
               " o . .        4   5   6\n"
               ". . . .     7   8   9  10\n");
}

RUN_TESTS(cmocka_unit_test(a_maze_reads_back_with_its_ends),
          cmocka_unit_test(moves_that_stop_early_read_back_too),
          cmocka_unit_test(a_maze_shows_its_path_and_its_stairs),
          cmocka_unit_test(tiles_show_each_move), cmocka_unit_test(a_snake_points_towards_its_head),
          cmocka_unit_test(pegs_stand_beside_their_numbers))
