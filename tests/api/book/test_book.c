// What a book's request may hold. tests/http/book.test.js reads the pages.
#include "api/book/book.h"
#include "solver/core/macros.h"
#include "solver/core/rng.h"
#include "tests/support/ask.h"

#include <math.h>
#include <stdio.h>

#define ONE_MAZE "{'family':'maze','count':1}"

TEST(a_bad_section_is_refused_with_its_place) {
    static const char *const cases[][4] = {
        {"7", "invalid_field", "/sections/1", "an object"},
        {"{'count':1}", "missing_field", "/sections/1/family", NULL},
        {"{'family':'chess','count':1}", "invalid_field", "/sections/1/family", "pegs"},
        {"{'family':'maze'}", "missing_field", "/sections/1/count", NULL},
        {"{'family':'maze','count':1000}", "too_large", "/sections/1", "1001"},
        {"{'family':'maze','count':1,'title':'a 迷'}", "unsuitable_option", "/sections/1/title",
         "迷"},
        {"{'family':'maze','count':1,'title':'שלום'}", "unsuitable_option", "/sections/1/title",
         "U+05E9"},
        {"{'family':'maze','count':1,'generate':{'widht':5}}", "unknown_field",
         "/sections/1/generate/widht", "'width'"},
        {"{'family':'maze','count':9,'generate':{'width':0}}", "invalid_field",
         "/sections/1/generate/width", "Puzzle 2"},
        {"{'family':'maze','count':1,'generate':{'seed':5}}", "unsuitable_option",
         "/sections/1/generate/seed", NULL},
        {"{'family':'maze','count':2,'last':{'width':5}}", "missing_field",
         "/sections/1/generate/width", NULL},
        {"{'family':'maze','count':2,'generate':{'ends':'gaps'},'last':{'ends':'corners'}}",
         "invalid_field", "/sections/1/last/ends", NULL},
        {"{'family':'sliding','count':9,'generate':{'steps':1},'last':{'steps':99}}",
         "invalid_field", "/sections/1/last/steps", "Puzzle 10"},
        {"{'family':'pegs','count':1,'puzzles':[{'hole':1}]}", "conflicting_fields",
         "/sections/1/count", NULL},
        {"{'family':'pegs','puzzles':[]}", "invalid_field", "/sections/1/puzzles", NULL},
        {"{'family':'pegs','puzzles':[{'hole':1},{'hole':16}]}", "invalid_field",
         "/sections/1/puzzles/1/hole", "16"},
        {"{'family':'sliding','puzzles':['123x','113x']}", "invalid_puzzle",
         "/sections/1/puzzles/1", NULL},
        {"{'family':'sliding','puzzles':['123x','213x']}", "invalid_puzzle",
         "/sections/1/puzzles/1", "no solution"}};
    for (size_t index = 0; index < COUNT_OF(cases); index++) {
        assert_problem(send_json("book", "[" ONE_MAZE ",%s]", cases[index][0]), cases[index][1],
                       cases[index][2], cases[index][3]);
    }
}

TEST(bad_paper_is_refused) {
    static const char *const cases[][2] = {
        {"'paper':'a9'", "/paper"},        {"'paper':'6x9'", "/paper"},
        {"'paper':'6x9mm'", "/paper"},     {"'paper':'60x60mm'", "/paper"},
        {"'paper':4", "/paper"},           {"'margin_mm':90", "/margin_mm"},
        {"'gutter_mm':150", "/gutter_mm"}, {"'per_page':3", "/per_page"},
        {"'per_page':0", "/per_page"},     {"'answers_per_page':4294967300", "/answers_per_page"}};
    for (size_t index = 0; index < COUNT_OF(cases); index++) {
        assert_problem(send_json("book", "{'sections':[" ONE_MAZE "],%s}", cases[index][0]),
                       "invalid_field", cases[index][1], NULL);
    }
}

TEST(a_size_of_paper_reads_in_any_unit_and_spelling) {
    static const struct {
        const char *name;
        double points;
    } units[] = {{"mm", 72 / 25.4}, {" CM", 720 / 25.4}, {"in", 72}};
    Rng rng = rng_from(1);
    for (int round = 0; round < 1000; round++) {
        double width = 250 + rng_below(&rng, 3000), height = 250 + rng_below(&rng, 3000);
        double unit = units[round % 3].points;
        char size[64];
        snprintf(size, sizeof size, "%.4f%s%.4f%s", width / unit, round % 2 ? "x" : " X ",
                 height / unit, units[round % 3].name);
        Context context;
        context_init(&context);
        cJSON member = {.type = cJSON_String, .string = "paper", .valuestring = size};
        Call call = {.context = &context,
                     .fields = &(cJSON){.type = cJSON_Object, .child = &member}};
        Paper paper;
        assert_true(book_read_paper(&call, &paper));
        assert_true(fabs(paper.size.x - width) < 0.01 && fabs(paper.size.y - height) < 0.01);
    }
}

// With the same seed, a generated book and one of the same puzzles given are the same bytes.
static void check_puzzles(const char *family, const char *recipe, const char *const fields[3]) {
    const char *made[3];
    char target[32];
    snprintf(target, sizeof target, "%s/generate", family);
    for (uint32_t index = 0; index < 3; index++) {
        made[index] = printed(ask(target, "{%s,'seed':%u}", fields[index], 4294967294U + index));
    }
    const char *book = "book?seed=4294967293&answers_per_page=0";
    Answer generated =
        send_json(book, "[" ONE_MAZE ",{'family':'%s','count':3,%s}]", family, recipe);
    Answer given = send_json(book, "[" ONE_MAZE ",{'family':'%s','puzzles':[%s,%s,%s]}]", family,
                             made[0], made[1], made[2]);
    assert_int_equal(generated.status, 200);
    assert_true(text_equals(generated.body, given.body));
}

TEST(each_puzzle_is_what_generate_gives_for_its_seed_and_step) {
    check_puzzles("maze", "'generate':{'width':4,'braid':0},'last':{'width':9,'braid':1}",
                  NAMES("'width':4", "'width':7,'braid':0.5", "'width':9,'braid':1"));
    check_puzzles("maze", "'generate':{'tiling':'circle','rings':2},'last':{'rings':4}",
                  NAMES("'tiling':'circle','rings':2", "'tiling':'circle','rings':3",
                        "'tiling':'circle','rings':4"));
    check_puzzles("sliding", "'generate':{'steps':9},'last':{'steps':'3'}",
                  NAMES("'steps':9", "'steps':6", "'steps':3"));
    check_puzzles("snake", "'generate':{'rows':5}", NAMES("'rows':5", "'rows':5", "'rows':5"));
    const char *pegs = "'board':'triangle5','peg_count':4";
    check_puzzles("pegs", "'generate':{'board':'triangle5','peg_count':4}",
                  NAMES(pegs, pegs, pegs));
}

TEST(a_strict_book_takes_no_guess_in_any_section) {
    const char *book = "book?strict=true&answers_per_page=0";
    assert_int_equal(send_json(book, "[" ONE_MAZE "]").status, 200);
    assert_problem(send_json(book, "[" ONE_MAZE ",{'family':'pegs','count':3}]"), "ambiguous_input",
                   NULL, "moving_pegs");
}

TEST(only_the_pictures_stay_in_memory) {
    Limits *limits = &test_service()->limits, usual = *limits;
    limits->memory_bytes = 6 << 20;
    Answer answer = send_json("book?answers_per_page=0&per_page=6&time_limit_ms=60000",
                              "[{'family':'sliding','count':60,'generate':{'rows':2,'steps':5}}]");
    *limits = usual;
    assert_int_equal(answer.status, 200);
}

RUN_TESTS(cmocka_unit_test(a_bad_section_is_refused_with_its_place),
          cmocka_unit_test(bad_paper_is_refused),
          cmocka_unit_test(a_size_of_paper_reads_in_any_unit_and_spelling),
          cmocka_unit_test(each_puzzle_is_what_generate_gives_for_its_seed_and_step),
          cmocka_unit_test(a_strict_book_takes_no_guess_in_any_section),
          cmocka_unit_test(only_the_pictures_stay_in_memory))
