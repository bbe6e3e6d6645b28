#include "solver/core/macros.h"
#include "solver/pegs/named.h"
#include "tests/support/ask.h"

TEST(every_board_and_peg_count_can_be_won) {
    for (int at = 0; at < PEGS_NAMED_COUNT; at++) {
        PegsPuzzle full;
        pegs_set_up_named(&PEGS_NAMED_BOARDS[at], &full);
        for (int count = 1; count < full.board.hole_count; count++) {
            const cJSON *made = ask("pegs/generate", "{'board': '%s', 'peg_count': %d, 'seed': %d}",
                                    full.named->name, count, count);
            assert_int_equal(cJSON_GetArraySize(json_at(made, "pegs")), count);
            assert_json(made, "about/optimal", "true");
            if (count <= 16) {
                const cJSON *solved = ask("pegs/solve", "%s", printed(made));
                assert_int_equal(number_at(solved, "steps"), number_at(made, "about/steps"));
            }
        }
    }
}

TEST(a_seed_keeps_its_puzzle) {
    static const char *const golden[][2] = {
        {"'seed': 0", "a2c691559e29d21f"},
        {"'peg_count': 14, 'seed': 4294967295", "8f81670ac2c298f0"},
        {"'board': 'triangle8', 'peg_count': 35, 'seed': 2", "a8848fd69689b534"},
        {"'board': 'english', 'peg_count': 32, 'seed': 3", "494aecfa3d38181a"},
        {"'board': 'european', 'peg_count': 20, 'jumps': 'long', 'seed': 4", "4b4d5d82953d114e"},
        {"'board': 'diamond', 'peg_count': 39, 'seed': 5", "6a93d3e3384762a1"},
        {"'board': 'wiegleb', 'peg_count': 42, 'seed': 6", "1620a22eaa51f84c"}};
    for (size_t at = 0; at < COUNT_OF(golden); at++) {
        const cJSON *made = ask("pegs/generate", "{%s}", golden[at][0]);
        assert_string_equal(string_at(made, "about/id"), golden[at][1]);
    }
    const cJSON *made = ask("pegs/generate", "{'board': 'english', 'peg_count': 6, 'seed': 1}");
    assert_json(made, "pegs", "[5, 10, 24, 28, 31, 32]");
    assert_json(made, "finish", "25");
}

TEST(neighbouring_seeds_differ) {
    enum { SEEDS = 20 };
    const char *ids[SEEDS];
    for (int seed = 0; seed < SEEDS; seed++) {
        ids[seed] = string_at(ask("pegs/generate?board=english", "{'seed': %d}", seed), "about/id");
        for (int earlier = 0; earlier < seed; earlier++) {
            assert_string_not_equal(ids[seed], ids[earlier]);
        }
    }
}

TEST(rules_that_are_not_the_default_stand_in_the_reply) {
    const cJSON *made = ask("pegs/generate", "{'board': 'english', 'peg_count': 9, 'seed': 3, "
                                             "'jumps': 'long', 'minimize': 'sweeps'}");
    assert_json(made, "jumps", "'long'");
    assert_json(made, "minimize", "'sweeps'");
    assert_json(made, "about/optimal", "true");
    assert_int_equal(number_at(ask("pegs/solve", "%s", printed(made)), "sweeps"),
                     number_at(made, "about/sweeps"));
    assert_null(json_at(ask("pegs/generate", "{}"), "jumps"));
}

TEST(one_peg_needs_no_skill) {
    const cJSON *made = ask("pegs/generate", "{'peg_count': 1}");
    assert_json(made, "about/opening_jumps", "0");
    assert_json(made, "about/random_win_rate", "1");
    assert_json(made, "about/random_pegs_left", "1");
}

TEST(what_cannot_be_made_is_refused) {
    assert_problem(send_json("pegs/generate", "{'peg_count': 15}"), "invalid_field", "/peg_count",
                   "1 to 14");
    assert_problem(send_json("pegs/generate", "{'board': 'english', 'node_limit': 3}"),
                   "node_limit", NULL, NULL);
}

RUN_TESTS(cmocka_unit_test(every_board_and_peg_count_can_be_won),
          cmocka_unit_test(a_seed_keeps_its_puzzle), cmocka_unit_test(neighbouring_seeds_differ),
          cmocka_unit_test(rules_that_are_not_the_default_stand_in_the_reply),
          cmocka_unit_test(one_peg_needs_no_skill),
          cmocka_unit_test(what_cannot_be_made_is_refused))
