// Free text: any solution, written in any style, is correct, and is not with a move left out.
#include "solver/core/buffer.h"
#include "solver/core/macros.h"
#include "solver/core/rng.h"
#include "solver/grid/instructions.h"
#include "tests/support/ask.h"

#include <stdio.h>

enum { MOST_MOVES = 200, TEXT_SIZE = 16384 };

// A move in each of the ways that it can be told.
typedef struct {
    Step step;
    int numbers[2]; // the cell entered, the tile slid, or a jump's holes
} Told;

typedef enum { BY_LETTER, BY_WORD, BY_COMPASS, BY_ARROW, BY_NUMBERS } Vocabulary;

// In `pattern`, @ is the move's word, # and $ its numbers, % its line, and * the length of its run.
typedef struct {
    Vocabulary vocabulary;
    const char *pattern, *between;
} Style;

static const Style STEP_STYLES[] = {
    {BY_LETTER, "@", ""},
    {BY_LETTER, "@", " -> "},
    {BY_LETTER, "@", " → "},
    {BY_LETTER, "@*", " "},
    {BY_LETTER, "@*", ""},
    {BY_LETTER, "*@", ""},
    {BY_LETTER, "@x*", ", "},
    {BY_LETTER, "%. @", " "},
    {BY_WORD, "@", ", "},
    {BY_WORD, "\"@\"", ","},
    {BY_WORD, "@ x*", "\n"},
    {BY_WORD, "%. Go @", "\n"},
    {BY_WORD, "%) Go @ *.", "\n"},
    {BY_WORD, "Go @ *.", " "},
    {BY_WORD, "- **Step %:** @", "\r\n"},
    {BY_WORD, "* steps @", ", then "},
    {BY_COMPASS, "@", "; "},
    {BY_ARROW, "@", " "},
};
static const Style CELL_STYLES[] = {
    {BY_NUMBERS, "(#,$)", " -> "},
    {BY_NUMBERS, "(#, $)", " → "},
    {BY_NUMBERS, "[#,$]", ","},
    {BY_NUMBERS, "%. (#, $)", "\n"},
    {BY_WORD, "%. Move @ to (#, $)", "\n"},
};
static const Style TILE_STYLES[] = {
    {BY_NUMBERS, "#", ", "},
    {BY_NUMBERS, "#", " "},
    {BY_NUMBERS, "#", " → "},
    {BY_NUMBERS, "%. #", "\n"},
    {BY_NUMBERS, "Slide tile #.", " "},
};
static const Style JUMP_STYLES[] = {
    {BY_NUMBERS, "#-$", ", "},     {BY_NUMBERS, "#-$", " -> "},
    {BY_NUMBERS, "# → $", "; "},   {BY_NUMBERS, "[#,$]", ","},
    {BY_NUMBERS, "# $", " "},      {BY_NUMBERS, "- # to $", "\n"},
    {BY_NUMBERS, "%. #->$", "\n"}, {BY_NUMBERS, "Jump %: from # to $.", "\n"},
};

static const char *const WRAPPINGS[][2] = {
    {"", ""},
    {"Sure! Going up first, over 7 8, is no good.\n<answer>", "</answer> That is all, right?"},
    {"Left is out. So \\boxed{", "}."},
    {"```text\nU\n```\nNo, rather:\n```\n", "\n```"},
    {"I tried down, but no.\n**Answer:** ", "\n"},
};

static const char *word_of(Step step, Vocabulary vocabulary) {
    static const char *const compass[] = {"east", "south", "west", "north"};
    static const char *const arrows[] = {"→", "↓", "←", "↑"};
    return vocabulary == BY_LETTER ? step_name(step)
           : vocabulary == BY_WORD ? step_word(step)
                                   : (vocabulary == BY_ARROW ? arrows : compass)[step / 2];
}

static void write_moves(Buffer *out, Style style, const Told *moves, size_t count) {
    bool has_runs = strstr(style.pattern, "*") && !strstr(style.pattern, "**");
    for (size_t at = 0, line = 1, run = 1; at < count; at += run, line++) {
        for (run = 1; has_runs && at + run < count && moves[at + run].step == moves[at].step;) {
            run++;
        }
        buffer_string(out, at ? style.between : "");
        for (const char *mark = style.pattern; *mark; mark++) {
            if (*mark == '@') {
                buffer_string(out, word_of(moves[at].step, style.vocabulary));
            } else if (*mark == '#' || *mark == '$') {
                buffer_int(out, moves[at].numbers[*mark == '$']);
            } else if (*mark == '%' || (*mark == '*' && has_runs)) {
                buffer_int(out, (int64_t)(*mark == '%' ? line : run));
            } else {
                buffer_char(out, *mark);
            }
        }
    }
}

static const cJSON *grade(const char *family, const cJSON *puzzle, const char *text) {
    char target[32];
    snprintf(target, sizeof target, "%s/verify", family);
    cJSON *fields = cJSON_Duplicate(puzzle, true);
    cJSON_AddStringToObject(fields, "answer", text);
    Answer reply = send_bytes(target, text_of(printed(fields)));
    cJSON_Delete(fields);
    assert_int_equal(reply.status, 200);
    return reply.json;
}

static void assert_graded(const char *family, const cJSON *puzzle, Style style, size_t wrapping,
                          const Told *moves, size_t count, bool is_correct) {
    char text[TEXT_SIZE] = {0};
    Buffer out = buffer_over(text, sizeof text - 1);
    buffer_string(&out, WRAPPINGS[wrapping][0]);
    write_moves(&out, style, moves, count);
    buffer_string(&out, WRAPPINGS[wrapping][1]);
    assert_false(out.failed);
    const cJSON *reply = grade(family, puzzle, text);
    if (cJSON_IsTrue(json_at(reply, "correct")) != is_correct) {
        fail_msg("%s\nis read as %s", text, printed(json_at(reply, "read_as")));
    }
}

static size_t solve(const char *family, const cJSON *puzzle, const char *numbers, Told *moves) {
    char target[64];
    snprintf(target, sizeof target, "%s/solve?include=moves,%s", family, numbers);
    const cJSON *reply = send_bytes(target, text_of(printed(puzzle))).json;
    size_t count = (size_t)number_at(reply, "steps");
    assert_in_range(count, 2, MOST_MOVES);
    for (int at = 0; at < (int)count; at++) {
        const cJSON *move = cJSON_GetArrayItem(json_at(reply, "moves"), at);
        const cJSON *told =
            cJSON_GetArrayItem(json_at(reply, numbers), at + !strcmp(numbers, "path"));
        moves[at] = (Told){.numbers = {told->valueint}};
        for (int part = 0; part < cJSON_GetArraySize(told); part++) {
            moves[at].numbers[part] = cJSON_GetArrayItem(told, part)->valueint;
        }
        assert_true(!cJSON_IsString(move) ||
                    step_parse(text_of(move->valuestring), &moves[at].step));
    }
    return count;
}

static void check_styles(const char *family, const char *fields, const char *numbers,
                         const Style *styles, size_t style_count) {
    char target[32];
    snprintf(target, sizeof target, "%s/generate", family);
    for (int seed = 0; seed < 15; seed++) {
        Rng rng = rng_from((uint64_t)seed);
        const cJSON *puzzle = ask(target, "{'seed': %d, %s}", seed, fields);
        Told moves[MOST_MOVES] = {0}, fewer[MOST_MOVES];
        size_t count = solve(family, puzzle, numbers, moves);
        for (size_t style = 0; style < style_count; style++) {
            size_t wrapping = rng_below(&rng, COUNT_OF(WRAPPINGS));
            size_t gone = rng_below(&rng, (uint32_t)count);
            memcpy(fewer, moves, sizeof moves);
            memmove(fewer + gone, fewer + gone + 1, (count - gone - 1) * sizeof *fewer);
            assert_graded(family, puzzle, styles[style], wrapping, moves, count, true);
            assert_graded(family, puzzle, styles[style], wrapping, fewer, count - 1, false);
        }
    }
}

#define CHECK_STYLES(family, fields, numbers, styles)                                              \
    check_styles(family, fields, numbers, styles, COUNT_OF(styles))

TEST(every_style_is_read) {
    CHECK_STYLES("maze", "'width': 5, 'height': 4", "path", STEP_STYLES);
    CHECK_STYLES("maze", "'width': 5, 'height': 4", "path", CELL_STYLES);
    CHECK_STYLES("snake", "'length': 6", "path", STEP_STYLES);
    CHECK_STYLES("snake", "'length': 6", "path", CELL_STYLES);
    CHECK_STYLES("sliding", "'steps': 14", "moved", STEP_STYLES);
    CHECK_STYLES("sliding", "'steps': 14", "moved", TILE_STYLES);
    CHECK_STYLES("pegs", "'peg_count': 8, 'jumps': 'single'", "moves", JUMP_STYLES);
}

TEST(our_own_instructions_read_back) {
    static const char *const cases[][2] = {{"maze", "'width': 6"},
                                           {"maze", "'width': 4, 'height': 4, 'level_count': 3"},
                                           {"sliding", "'steps': 20"},
                                           {"snake", "'length': 5"},
                                           {"pegs", "'jumps': 'long'"}};
    for (size_t at = 0; at < 10 * COUNT_OF(cases); at++) {
        const char *const *chosen = cases[at % COUNT_OF(cases)];
        char target[64], text[TEXT_SIZE] = {0};
        snprintf(target, sizeof target, "%s/generate", chosen[0]);
        const cJSON *puzzle = ask(target, "{'seed': %zu, %s}", at, chosen[1]), *sentence;
        snprintf(target, sizeof target, "%s/solve?include=instructions", chosen[0]);
        const cJSON *reply = send_bytes(target, text_of(printed(puzzle))).json;
        Buffer out = buffer_over(text, sizeof text - 1);
        cJSON_ArrayForEach (sentence, json_at(reply, "instructions")) {
            buffer_format(&out, "%s ", sentence->valuestring);
        }
        if (!cJSON_IsTrue(json_at(grade(chosen[0], puzzle, text), "correct"))) {
            fail_msg("%s", text);
        }
    }
}

TEST(prose_is_not_taken_for_moves) {
    static const char *const cases[][2] = {
        {"Sure, a seed of doubt.", "null"},
        {"Let's see the news, e.g. a dull URL.", "null"},
        {"Résumé: rückwärts", "null"},
        {"The right answer, from the top left: down, then to the right.", "['D','R']"},
        {"From S go R R to reach E.", "['R','R']"},
        {"The way from S to E is: E E S", "['R','R','D']"},
        {"see", "['D','R','R']"},
        {"RD (2 moves)", "['R','D']"},
        {"right, down (2 steps)", "['R','D']"},
        {"right (2), down", "['R','R','D']"},
        {"In 3 steps: right, down, down", "['R','D','D']"},
        {"From (0,0) to (2,2): RD", "['R','D']"},
        {"\\boxed{\\rightarrow, \\downarrow}", "['R','D']"},
        {"[]", "[]"},
        {"No path: going right hits a wall.", "'unsolvable'"},
        {"This cannot be solved.", "'unsolvable'"},
        {"It looks impossible, but right and down does it.", "['R','D']"},
        {"It is not impossible.", "null"},
    };
    const cJSON *hall =
        json_at(ask("maze/verify", "{'grid': ['S..', '..G'], 'moves': []}"), "state");
    for (size_t at = 0; at < COUNT_OF(cases); at++) {
        assert_json(grade("maze", hall, cases[at][0]), "read_as", cases[at][1]);
    }
}

TEST(diagonals_are_one_step_only_where_they_are_allowed) {
    const char *body = "{'grid': ['S..', '..G'], 'answer': 'DR up-right RRD', 'diagonal': '%s'}";
    assert_json(ask("maze/verify", body, "always"), "read_as", "['DR','UR','R','R','D']");
    assert_json(ask("maze/verify", body, "never"), "read_as", "['D','R','U','R','R','R','D']");
}

TEST(a_portal_is_a_move_only_where_there_is_one) {
    const char *maze = "{'grid': ['S.#..G'], 'portals': [{'from': [0, 1], 'to': [0, 3]}], %s}";
    assert_json(ask("maze/solve", maze, "'include': ['instructions']"), "instructions",
                "['Go right 1.','Take the portal.','Go right 2.']");
    assert_json(ask("maze/verify", maze, "'answer': 'RPRR'"), "correct", "true");
    assert_json(ask("maze/verify", maze, "'answer': 'Right, take the portal, R2'"), "correct",
                "true");
    assert_json(ask("maze/verify", maze, "'answer': '(0,1) (0,3) (0,4) (0,5)'"), "correct", "true");
    assert_json(ask("maze/verify", "{'grid': ['SG'], 'answer': 'UDP'}"), "read_as", "null");
}

TEST(a_claim_is_correct_only_with_a_proof) {
    assert_json(ask("sliding/verify", "{'tiles': '213456780', 'answer': 'impossible'}"), "correct",
                "true");
    assert_json(ask("sliding/verify", "{'tiles': '123456708', 'answer': 'impossible'}"), "correct",
                "false");
    assert_problem(
        send_json("pegs/verify", "{'board': 'english', 'answer': 'impossible', 'node_limit': 5}"),
        "node_limit", NULL, NULL);
    assert_json(ask("sliding/verify", "{'tiles': '123456780', 'answer': 'Hello'}"), "correct",
                "false");
}

TEST(directions_may_be_the_tiles) {
    assert_json(ask("sliding/verify", "{'tiles': '123x46758', 'moves': 'LUL', 'moving': 'tile'}"),
                "solved", "true");
    assert_json(ask("sliding/verify", "{'tiles': '123x46758', 'answer': '4 left, 5 up, 8 left'}"),
                "read_as", "['R','D','R']");
    assert_json(ask("sliding/verify", "{'tiles': '123x46758', 'answer': '4, 8'}"), "fault/reason",
                "'not_adjacent'");
    assert_problem(
        send_json("sliding/verify", "{'tiles': '123x46758', 'moves': 'R', 'answer': 'R'}"),
        "conflicting_fields", NULL, NULL);
}

TEST(a_huge_run_is_a_wrong_answer_and_no_error) {
    const cJSON *reply = ask("maze/verify", "{'grid': ['SG'], 'answer': 'R L99999999999999'}");
    assert_json(reply, "correct", "false");
    assert_json(reply, "fault/reason", "'unreadable'");
}

RUN_TESTS(cmocka_unit_test(a_portal_is_a_move_only_where_there_is_one),
          cmocka_unit_test(every_style_is_read), cmocka_unit_test(our_own_instructions_read_back),
          cmocka_unit_test(prose_is_not_taken_for_moves),
          cmocka_unit_test(diagonals_are_one_step_only_where_they_are_allowed),
          cmocka_unit_test(a_claim_is_correct_only_with_a_proof),
          cmocka_unit_test(directions_may_be_the_tiles),
          cmocka_unit_test(a_huge_run_is_a_wrong_answer_and_no_error))
