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
               " 1  2  3  4  5  6\n 7  8  9 10  . 11\n\n1. Slide 11 left.\n"
               " 1  2  3  4  5  6\n 7  8  9 10 11  .\n");
}

TEST(tiles_show_a_goal_of_their_own_until_it_is_reached) {
    check_text("sliding/draw", "'tiles':'1x23','goal':'blank_first'",
               "1 .\n2 3\n\nGoal:\n. 1\n2 3\n");
    check_text("sliding/draw", "'tiles':'1x23','goal':'blank_first','solution':true",
               "1 .\n2 3\n\n1. Slide 1 right.\n. 1\n2 3\n");
}

// More moves than a strip has boards.
TEST(text_and_strips_have_every_instruction_in_order) {
    const char *puzzles[][2] = {
        {"sliding", printed(ask("sliding/generate", "{'rows':6,'cols':6,'seed':1}"))},
        {"pegs", "{'hole':5}"}};
    for (size_t index = 0; index < 2 * COUNT_OF(puzzles); index++) {
        const char *const *puzzle = puzzles[index / 2];
        char solve[64], draw[64];
        snprintf(solve, sizeof solve, "%s/solve?include=instructions", puzzle[0]);
        snprintf(draw, sizeof draw, "%s/draw?solution=true&format=%s", puzzle[0],
                 index % 2 ? "svg" : "text");
        const char *picture = picture_of(send_json(draw, "%s", puzzle[1]));
        const cJSON *sentence, *sentences = json_at(ask(solve, "%s", puzzle[1]), "instructions");
        assert_int_equal(occurrences(picture, index / 2 ? "Jump " : "Slide "),
                         cJSON_GetArraySize(sentences));
        cJSON_ArrayForEach (sentence, sentences) {
            picture = strstr(picture + 1, sentence->valuestring);
            assert_non_null(picture);
        }
    }
}

TEST(a_snake_points_towards_its_head) {
    check_text("snake/draw", "'grid':['....','#...'],'body':[[0,2],[0,3],[1,3],[1,2]],'moves':'LL'",
               "G*H<\n#.>^\n\nMoves: LL\n1. Go left 2.\n");
}

TEST(pegs_stand_beside_their_numbers) {
    check_text("pegs/draw", "'board':'triangle4','pegs':[1,2],'moves':[[1,4]]",
               "   o              1\n"
               "  o .           2   3\n"
               " . . .        4   5   6\n"
               ". . . .     7   8   9  10\n"
               "\n"
               "1. Jump from 1 over 2 to 4.\n"
               "   .              1\n"
               "  . .           2   3\n"
               " o . .        4   5   6\n"
               ". . . .     7   8   9  10\n");
}

RUN_TESTS(cmocka_unit_test(a_maze_reads_back_with_its_ends),
          cmocka_unit_test(moves_that_stop_early_read_back_too),
          cmocka_unit_test(a_maze_shows_its_path_and_its_stairs),
          cmocka_unit_test(tiles_show_each_move),
          cmocka_unit_test(tiles_show_a_goal_of_their_own_until_it_is_reached),
          cmocka_unit_test(text_and_strips_have_every_instruction_in_order),
          cmocka_unit_test(a_snake_points_towards_its_head),
          cmocka_unit_test(pegs_stand_beside_their_numbers))
