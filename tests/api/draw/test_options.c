#include "solver/core/macros.h"
#include "tests/api/draw/pictures.h"

TEST(every_family_has_every_format) {
    static const char *const formats[][2] = {{"svg", "image/svg+xml"},
                                             {"PNG", "image/png"},
                                             {"pdf", "application/pdf"},
                                             {"text", "text/plain; charset=utf-8"}};
    for (size_t index = 0; index < SAMPLE_PUZZLE_COUNT * COUNT_OF(formats); index++) {
        SamplePuzzle puzzle = SAMPLE_PUZZLES[index % SAMPLE_PUZZLE_COUNT];
        const char *const *format = formats[index / SAMPLE_PUZZLE_COUNT];
        Answer plain = send_json(puzzle.target, "{%s,'format':'%s'}", puzzle.fields, format[0]);
        Answer solved = send_json(puzzle.target, "{%s,'format':'%s','solution':true}",
                                  puzzle.fields, format[0]);
        assert_string_equal(plain.media_type, format[1]);
        assert_string_equal(solved.media_type, format[1]);
        assert_null(plain.puzzle_status);
        assert_string_equal(solved.puzzle_status, "solved");
        assert_false(text_equals(plain.body, solved.body));
    }
}

TEST(an_unsolvable_puzzle_is_drawn_plain) {
    static const SamplePuzzle puzzles[] = {
        {"maze/draw", "'grid':['S#.','##G']"},
        {"maze/draw", "'grid':['S..#G'],'closest':true"},
        {"sliding/draw", "'tiles':'2 1 3 x'"},
        {"snake/draw", "'grid':['.#..','##..'],'body':[[0,2],[0,3]]"},
        {"pegs/draw", "'pegs':[1,15]"}};
    for (size_t index = 0; index < COUNT_OF(puzzles); index++) {
        SamplePuzzle puzzle = puzzles[index];
        Answer answer = send_json(puzzle.target, "{%s,'animate':true}", puzzle.fields);
        assert_string_equal(picture_of(answer),
                            picture_of(send_json(puzzle.target, "{%s}", puzzle.fields)));
        assert_string_equal(answer.puzzle_status, "unsolvable");
    }
}

TEST(a_search_that_gives_up_names_its_limit) {
    Answer answer =
        send_json("maze/draw?solution=true&node_limit=5&algorithm=bfs", "{'rows':200,'cols':200}");
    assert_problem(answer, "node_limit", NULL, NULL);
    assert_string_equal(answer.puzzle_status, "gave_up");
}

TEST(given_moves_are_drawn_as_a_solution_is) {
    Answer moved = send_json("maze/draw", "{" SMALL_MAZE ",'moves':'RRDDLL','solution':false}");
    assert_string_equal(picture_of(moved),
                        picture_of(send_json("maze/draw?solution=true", "{" SMALL_MAZE "}")));
    assert_null(moved.puzzle_status);
}

TEST(a_bad_move_is_refused_with_its_place) {
    static const char *const moves[SAMPLE_PUZZLE_COUNT] = {"['R','U']", "['U','U']", "['U','D']",
                                                           "[[1,4],[1,4]]"};
    for (size_t index = 0; index < SAMPLE_PUZZLE_COUNT; index++) {
        SamplePuzzle puzzle = SAMPLE_PUZZLES[index];
        assert_problem(send_json(puzzle.target, "{%s,'moves':%s}", puzzle.fields, moves[index]),
                       "invalid_field", "/moves/1", "index 1");
        assert_problem(send_json(puzzle.target, "{%s,'moves':['?']}", puzzle.fields),
                       "invalid_field", "/moves/0", "index 0");
    }
    assert_problem(send_json("maze/draw?moves=RRR", "{" SMALL_MAZE "}"), "invalid_field", "/moves",
                   "index 2");
}

TEST(bad_options_are_refused) {
    static const char *const cases[][3] = {
        {"'format':'gif'", "invalid_field", "/format"},
        {"'style':'round'", "invalid_field", "/style"},
        {"'cell_size':0", "invalid_field", "/cell_size"},
        {"'title':[]", "invalid_field", "/title"},
        {"'wall_color':'red\\' onload=\\'x'", "invalid_field", "/wall_color"},
        {"'path_color':'transparent'", "invalid_field", "/path_color"},
        {"'background_color':255", "invalid_field", "/background_color"},
        {"'animate':true,'format':'png'", "unsuitable_option", "/animate"},
        {"'dpi':300", "unsuitable_option", "/dpi"},
        {"'wall_width':0", "invalid_field", "/wall_width"},
        {"'wall_width':0.2,'style':'blocks'", "conflicting_fields", "/wall_width"},
        {"'solution':true,'moves':'R'", "conflicting_fields", NULL},
        {"'format':'png','cell_size':10000", "too_large", "/cell_size"}};
    for (size_t index = 0; index < COUNT_OF(cases); index++) {
        assert_problem(send_json("maze/draw", "{" SMALL_MAZE ",%s}", cases[index][0]),
                       cases[index][1], cases[index][2], NULL);
    }
}

TEST(a_title_has_at_most_200_characters) {
    picture_of(send_json("maze/draw", "{" SMALL_MAZE ",'title':'%0198d迷宫'}", 0));
    assert_problem(send_json("maze/draw", "{" SMALL_MAZE ",'title':'%0201d'}", 0), "too_large",
                   "/title", "200");
}

TEST(a_maze_needs_its_ends_only_for_a_solution) {
    const char *three_gaps = "{'grid':['#.#.#','#...#','##.##']}";
    picture_of(send_json("maze/draw", "%s", three_gaps));
    assert_problem(send_json("maze/draw?solution=true", "%s", three_gaps), "missing_field", NULL,
                   NULL);
}

static void draw_in_every_way(const char *target, const char *fields) {
    static const char *const ways[] = {"'solution':false",
                                       "'animate':true",
                                       "'solution':true,'format':'text'",
                                       "'solution':true,'format':'pdf'",
                                       "'solution':true,'format':'png','cell_size':1",
                                       "'solution':true,'format':'png','cell_size':7"};
    for (size_t way = 0; way < COUNT_OF(ways); way++) {
        const char *picture = picture_of(send_json(target, "{%s,%s}", fields, ways[way]));
        assert_false(strstr(picture, "nan") || strstr(picture, "inf\""));
    }
}

TEST(odd_puzzles_are_drawn_too) {
    static const SamplePuzzle puzzles[] = {
        {"maze/draw", "'rows':1,'cols':1,'start':[0,0],'goal':[0,0]"},
        {"maze/draw?style=lines", "'grid':['##','##'],'start':[0,0],'goal':[1,1]"},
        {"maze/draw?style=lines", "'grid':['S#.','#.#','.#G'],'diagonal':'always'"},
        {"maze/draw", "'grid':['S.G','G#.'],'costs':[[1,1e100,3],[1e-100,0,1]]"},
        {"maze/draw", "'grid':['###','#S#','#.#','#G#']"},
        {"maze/draw?style=lines", "'levels':[['S'],['.'],['G']],'stairs':[[0,0,0],[1,0,0]]"},
        {"maze/draw", "'grid':['SG'],'hex':'even_q','one_way':[{'cell':[0,0],'moves':[]}]"},
        {"maze/draw", "'grid':['S.','.G'],'unit_size':2,'max_cost':1"},
        {"maze/draw",
         "'grid':['S#G'],'portals':[{'from':[0,0],'to':[0,2]},{'from':[0,2],'to':[0,1]}]"},
        {"sliding/draw", "'tiles':'123x'"},
        {"sliding/draw", "'tiles':'1x23','goal':'blank_first'"},
        {"snake/draw", "'rows':1,'cols':1,'body':[[0,0]]"},
        {"snake/draw", "'rows':3,'cols':1,'body':[[2,0]]"},
        {"snake/draw", "'rows':2,'cols':2,'body':[[0,1],[1,1],[1,0],[0,0]],'tail':'vacates'"},
        {"pegs/draw", "'layout':['o']"},
        {"pegs/draw", "'layout':['oo.','o.','.'],'lattice':'triangle'"}};
    for (size_t index = 0; index < COUNT_OF(puzzles); index++) {
        draw_in_every_way(puzzles[index].target, puzzles[index].fields);
    }
}

RUN_TESTS(cmocka_unit_test(odd_puzzles_are_drawn_too),
          cmocka_unit_test(every_family_has_every_format),
          cmocka_unit_test(an_unsolvable_puzzle_is_drawn_plain),
          cmocka_unit_test(a_search_that_gives_up_names_its_limit),
          cmocka_unit_test(given_moves_are_drawn_as_a_solution_is),
          cmocka_unit_test(a_bad_move_is_refused_with_its_place),
          cmocka_unit_test(bad_options_are_refused),
          cmocka_unit_test(a_title_has_at_most_200_characters),
          cmocka_unit_test(a_maze_needs_its_ends_only_for_a_solution))
