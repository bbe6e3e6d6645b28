// Best moves and first mistakes, against asking `verify` and `solve` about each move in turn.
#include "solver/core/macros.h"
#include "solver/core/rng.h"
#include "tests/support/ask.h"

#include <math.h>
#include <stdio.h>

static const struct {
    const char *family, *fields, *more, *cost;
} KINDS[] = {
    {"maze", "'width': 4, 'height': 3, 'braid': 1", "", "cost"},
    {"maze", "'width': 3, 'height': 3, 'braid': 1", "&diagonal=always", "cost"},
    {"maze", "'width': 3, 'height': 3, 'braid': 1", "&turn_cost=1&via=[[1,3]]", "cost"},
    {"maze", "'width': 3, 'height': 3, 'braid': 1", "&hex=odd_r&max_cost=30", "cost"},
    {"sliding", "'steps': 12", "", "steps"},
    {"snake", "'rows': 5, 'cols': 5, 'length': 5", "", "steps"},
    {"pegs", "'peg_count': 6, 'jumps': 'long'", "", "steps"},
};

static const cJSON *post(size_t kind, const char *operation, const char *query, const cJSON *puzzle,
                         const cJSON *moves) {
    char target[128];
    // A state has the rules in it, as far as they still hold.
    snprintf(target, sizeof target, "%s/%s?%s%s", KINDS[kind].family, operation, query,
             json_at(puzzle, "about") ? KINDS[kind].more : "");
    cJSON *fields = cJSON_Duplicate(puzzle, true);
    if (moves) {
        cJSON_AddItemToObject(fields, "moves", cJSON_Duplicate(moves, true));
    }
    Answer reply = send_bytes(target, text_of(printed(fields)));
    cJSON_Delete(fields);
    assert_int_equal(reply.status, 200);
    return reply.json;
}

// The least cost of a solution that begins with these moves; NAN where one is illegal.
static double total_after(size_t kind, const cJSON *puzzle, const cJSON *moves) {
    const cJSON *played = post(kind, "verify", "grade=false", puzzle, moves);
    if (json_at(played, "fault")) {
        return NAN;
    }
    const cJSON *rest = post(kind, "solve", "include=moves", json_at(played, "state"), NULL);
    return json_at(rest, "steps")
               ? number_at(played, KINDS[kind].cost) + number_at(rest, KINDS[kind].cost)
               : INFINITY;
}

static bool is_pegs(size_t kind) {
    return strcmp(KINDS[kind].family, "pegs") == 0;
}

static int move_count(size_t kind) {
    return is_pegs(kind) ? 15 * 15 : 8;
}

static cJSON *make_move(size_t kind, int index) {
    static const char *const steps[] = {"R", "DR", "D", "DL", "L", "UL", "U", "UR"};
    return is_pegs(kind) ? cJSON_CreateIntArray((int[]){index / 15 + 1, index % 15 + 1}, 2)
                         : cJSON_CreateString(steps[(size_t)index % COUNT_OF(steps)]);
}

static const cJSON *generate(size_t kind, int seed) {
    char target[32];
    snprintf(target, sizeof target, "%s/generate", KINDS[kind].family);
    return ask(target, "{'seed': %d, 'include': ['best_moves'], %s}", seed, KINDS[kind].fields);
}

static bool has_item(const cJSON *list, const cJSON *wanted) {
    const cJSON *item;
    cJSON_ArrayForEach (item, list) {
        if (cJSON_Compare(item, wanted, true)) {
            return true;
        }
    }
    return false;
}

static void check_best_moves(size_t kind, const cJSON *puzzle, const cJSON *solution) {
    cJSON *moves = cJSON_CreateArray();
    double best = total_after(kind, puzzle, moves);
    int count = cJSON_GetArraySize(json_at(solution, "moves"));
    assert_int_equal(cJSON_GetArraySize(json_at(solution, "best_moves")), count);
    for (int at = 0; at < count; at++) {
        for (int index = 0; index < move_count(kind); index++) {
            cJSON *move = make_move(kind, index);
            cJSON_AddItemToArray(moves, move);
            assert_int_equal(
                has_item(cJSON_GetArrayItem(json_at(solution, "best_moves"), at), move),
                total_after(kind, puzzle, moves) < best + 1e-6);
            cJSON_DeleteItemFromArray(moves, at);
        }
        cJSON_AddItemToArray(
            moves, cJSON_Duplicate(cJSON_GetArrayItem(json_at(solution, "moves"), at), true));
    }
    cJSON_Delete(moves);
}

TEST(best_moves_are_all_and_only_the_best) {
    for (size_t kind = 0; kind < COUNT_OF(KINDS); kind++) {
        for (int seed = 0; seed < 4; seed++) {
            const cJSON *puzzle = generate(kind, seed);
            check_best_moves(kind, puzzle,
                             KINDS[kind].more[0]
                                 ? post(kind, "solve", "include=moves,best_moves", puzzle, NULL)
                                 : json_at(puzzle, "about"));
        }
    }
}

TEST(a_sweep_that_goes_on_is_a_best_move) {
    // From 4 the peg sweeps on through 1 to 6; no other first jump wins in one sweep.
    const cJSON *reply = ask("pegs/solve", "{'board': 'triangle5', 'pegs': [2, 3, 4], 'jumps': "
                                           "'single', 'minimize': 'sweeps', 'finish': 'anywhere', "
                                           "'include': ['best_moves']}");
    assert_json(reply, "best_moves", "[[[4,1]],[[1,6]]]");
}

static void check_first_mistake(size_t kind, int seed) {
    const cJSON *puzzle = generate(kind, seed);
    Rng rng = rng_from((uint64_t)seed);
    cJSON *moves = cJSON_CreateArray();
    double best = total_after(kind, puzzle, moves);
    int mistake = -1;
    for (int made = 0, tries = 0; made < 4 && tries < 300; tries++) {
        cJSON_AddItemToArray(moves,
                             make_move(kind, (int)rng_below(&rng, (uint32_t)move_count(kind))));
        double total = total_after(kind, puzzle, moves);
        if (isnan(total)) {
            cJSON_DeleteItemFromArray(moves, made);
            continue;
        }
        mistake =
            mistake < 0 && (is_pegs(kind) ? isinf(total) : total > best + 1e-6) ? made : mistake;
        made++;
    }
    const cJSON *found =
        json_at(post(kind, "verify", "grade=true", puzzle, moves), "first_mistake");
    assert_non_null(found);
    assert_int_equal(cJSON_IsNull(found) ? -1 : found->valueint, mistake);
    cJSON_Delete(moves);
}

TEST(the_first_mistake_is_found) {
    for (size_t kind = 0; kind < COUNT_OF(KINDS); kind++) {
        for (int seed = 0; seed < 12; seed++) {
            check_first_mistake(kind, seed);
        }
    }
    assert_json(ask("maze/verify", "{'grid': ['S.G'], 'moves': 'RU', 'grade': true}"),
                "first_mistake", "1");
    assert_json(ask("maze/verify", "{'grid': ['S.#G'], 'moves': 'RL', 'grade': true}"),
                "first_mistake", "null");
}

TEST(without_a_proof_there_are_no_best_moves) {
    const cJSON *reply = ask("maze/solve", "{'grid': ['S..', '...', '..G'], 'algorithm': 'dfs', "
                                           "'costs': [[1,9,1],[1,9,1],[1,1,1]], "
                                           "'include': ['best_moves']}");
    assert_json(reply, "optimal", "false");
    assert_null(json_at(reply, "best_moves"));
}

TEST(instructions_are_sentences) {
    assert_json(ask("sliding/solve?include=instructions", "{'tiles': '123456x78'}"), "instructions",
                "['Slide 7 left.','Slide 8 left.']");
    assert_json(ask("maze/solve?include=instructions", "{'grid': ['S#', '.#', '.G']}"),
                "instructions", "['Go down 2.','Go right 1.']");
    assert_json(ask("pegs/solve?include=instructions",
                    "{'board': 'triangle5', 'pegs': [2, 4, 7], 'jumps': 'long', 'finish': 1}"),
                "instructions", "['Jump from 7 over 4 and 2 to 1.']");
}

RUN_TESTS(cmocka_unit_test(best_moves_are_all_and_only_the_best),
          cmocka_unit_test(a_sweep_that_goes_on_is_a_best_move),
          cmocka_unit_test(the_first_mistake_is_found),
          cmocka_unit_test(without_a_proof_there_are_no_best_moves),
          cmocka_unit_test(instructions_are_sentences))
