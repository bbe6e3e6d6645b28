// The operations that take a maze of a tiling.
#include "solver/core/rng.h"
#include "tests/api/generate/rooms.h"

#include <stdio.h>
#include <stdlib.h>

#define HEX "'tiling':'hex','width':2,'height':2,'start':0,'goal':3,"
#define LOOP HEX "'passages':[[0,1],[0,2],[1,2],[1,3]]"

// NOLINTNEXTLINE(misc-no-recursion)
static int count_paths(const Rooms *maze, int room, bool *is_used) {
    int count = room == maze->goal;
    is_used[room] = true;
    for (int at = 0; room != maze->goal && at < maze->degrees[room]; at++) {
        int next = maze->neighbours[room][at];
        count += is_used[next] ? 0 : count_paths(maze, next, is_used);
    }
    is_used[room] = false;
    return count;
}

static void assert_pages_follow_on(const Rooms *maze, const cJSON *paths) {
    for (const cJSON *path = paths->child; path; path = path->next) {
        char fields[1024];
        snprintf(fields, sizeof fields, "'limit':1,'after':%s", printed(json_at(path, "moves")));
        const cJSON *page = ask_about("maze/paths", maze, fields);
        assert_true(path->next ? cJSON_Compare(json_at(page, "paths/0"), path->next, true)
                               : !json_at(page, "paths/0"));
        assert_json(page, "complete", path->next && path->next->next ? "false" : "true");
    }
}

TEST(solve_count_and_paths_match_brute_force) {
    static bool is_used[MOST_ROOMS];
    for (int seed = 0; seed < 10 * TILING_COUNT; seed++) {
        const Rooms *maze = generate_rooms("%s,'braid':0.5,'ends':'random','seed':%d",
                                           TILINGS[seed % TILING_COUNT], seed);
        int count = count_paths(maze, maze->start, is_used);
        const cJSON *paths = json_at(ask_about("maze/paths", maze, "'limit':10000"), "paths");
        assert_int_equal(number_at(ask_about("maze/solve", maze, ""), "steps"),
                         maze->distances[maze->goal]);
        assert_int_equal(strtol(string_at(ask_about("maze/count", maze, ""), "count"), NULL, 10),
                         count);
        assert_int_equal(cJSON_GetArraySize(paths), count);
        assert_json(ask_about("maze/solve", maze, "'algorithm':'dfs'"), "path",
                    printed(json_at(paths, "0/path")));
        if (count < 30) {
            assert_pages_follow_on(maze, paths);
        }
        assert_json(ask_about("maze/read", maze, ""), "passages",
                    printed(json_at(maze->reply, "passages")));
    }
}

TEST(rooms_that_are_cut_off) {
    const char *body = "{" HEX "'passages':[[0,1]]}";
    assert_json(ask("maze/solve", "%s", body), "reason", "'disconnected'");
    assert_json(ask("maze/count", "%s", body), "count", "'0'");
    assert_json(ask("maze/paths", "%s", body), "status", "'unsolvable'");
    assert_json(ask("maze/solve?node_limit=1", "{" LOOP "}"), "status", "'gave_up'");
    assert_json(ask("maze/paths?goal=0", "%s", body), "paths",
                "[{'steps':0,'path':[0],'moves':[]}]");
}

static void assert_fault(const char *moves, int index, const char *reason) {
    const cJSON *reply = ask("maze/verify", "{" LOOP ",%s}", moves);
    assert_int_equal(number_at(reply, "fault/index"), index);
    assert_string_equal(string_at(reply, "fault/reason"), reason);
}

TEST(verify_and_advice) {
    assert_fault("'moves':[2,3]", 1, "wall");
    assert_fault("'moves':[3]", 0, "not_adjacent");
    assert_fault("'moves':'1, -1'", 1, "outside");
    assert_fault("'moves':'1 R'", 1, "unreadable");
    assert_fault("'moves':[1,4294967299]", 1, "unreadable");
    assert_fault("'path':[1,3]", 0, "wrong_start");
    const cJSON *reply = ask("maze/verify", "{" LOOP ",'path':[0,2],'grade':true}");
    assert_json(reply, "first_mistake", "0");
    assert_json(ask("maze/solve", "%s", printed(json_at(reply, "state"))), "path", "[2,1,3]");
    assert_json(ask("maze/verify", "{" LOOP ",'answer':'0 -> 1 -> 3'}"), "correct", "true");
    assert_json(ask("maze/solve?include=best_moves", "{" LOOP "}"), "best_moves", "[[1],[3]]");
}

#define assert_refused(target, fields, code, pointer)                                              \
    assert_problem(send_json(target, "{%s}", fields), code, pointer, NULL)

TEST(bad_mazes_are_refused) {
    assert_refused("maze/solve", HEX "'passages':[[0,1],[0,3]]", "invalid_puzzle", "/passages/1");
    assert_refused("maze/solve", HEX "'passages':[[0,4]]", "invalid_field", "/passages/0/1");
    assert_refused("maze/solve", HEX "'passages':[[0]]", "invalid_field", "/passages/0");
    assert_refused("maze/solve", HEX "'gaps':[]", "missing_field", "/passages");
    assert_refused("maze/solve", "'passages':[]", "missing_field", "/tiling");
    assert_refused("maze/solve", LOOP ",'mask':['##','#']", "invalid_field", "/mask/1");
    assert_refused("maze/solve", LOOP ",'diagonal':'always'", "unsuitable_option", "/diagonal");
    assert_refused("maze/solve", LOOP ",'algorithm':'jps'", "unsuitable_option", "/algorithm");
    assert_refused("maze/count", "'grid':['..'],'width':2", "unknown_field", "/width");
    assert_refused("maze/draw", LOOP ",'format':'text'", "unsuitable_option", "/format");
    assert_refused("maze/draw", "'tiling':'circle','rings':1,'passages':[],'gaps':[0]",
                   "invalid_field", "/gaps/0");
    assert_refused("maze/paths", LOOP ",'after':[1,0,1,3]", "invalid_field", "/after");
}

enum { SIDE = 4, ROOMS = SIDE * SIDE };

// Bit 0 to 3: a passage leaves the room east, west, south or north.
static bool is_lawful_weave(int pairs[][2], int count) {
    int exits[ROOMS] = {0};
    bool is_lawful = true;
    for (int at = 0; at < 2 * count; at++) {
        int from = pairs[at % count][0], to = pairs[at % count][1];
        int down = to / SIDE - from / SIDE, across = to % SIDE - from % SIDE,
            length = abs(down + across);
        int exit = (down ? 2 : 0) + (down + across < 0);
        is_lawful &= !down != !across && length <= 2;
        exits[from] |= 1 << exit;
        exits[to] |= 1 << (exit ^ 1);
        is_lawful &= at < count || length != 2 || exits[(from + to) / 2] == (down ? 3 : 12);
    }
    return is_lawful;
}

TEST(a_weave_is_read_just_where_it_is_lawful) {
    static const int offsets[] = {1, -1, SIDE, -SIDE, 2, -2, 2 * SIDE, -2 * SIDE};
    Rng rng = rng_from(1);
    int lawful = 0;
    for (int round = 0; round < 1500; round++) {
        int pairs[6][2] = {{4, 5}, {6, 5}, {1, 9}}, count = 3 + (int)rng_below(&rng, 4);
        char list[128] = "";
        for (int at = 0; at < count; at++) {
            if (at >= 3 || !rng_below(&rng, 5)) {
                pairs[at][0] = (int)rng_below(&rng, ROOMS);
                pairs[at][1] = (pairs[at][0] + ROOMS + offsets[rng_below(&rng, 8)]) % ROOMS;
            }
            snprintf(list + strlen(list), sizeof list - strlen(list), ",[%d,%d]", pairs[at][0],
                     pairs[at][1]);
        }
        Answer answer = send_json(
            "maze/read", "{'tiling':'weave','width':4,'height':4,'passages':[%s]}", list + 1);
        assert_int_equal(answer.status, is_lawful_weave(pairs, count) ? 200 : 422);
        lawful += answer.status == 200;
    }
    assert_in_range(lawful, 200, 1300);
}

RUN_TESTS(cmocka_unit_test(solve_count_and_paths_match_brute_force),
          cmocka_unit_test(rooms_that_are_cut_off), cmocka_unit_test(verify_and_advice),
          cmocka_unit_test(bad_mazes_are_refused),
          cmocka_unit_test(a_weave_is_read_just_where_it_is_lawful))
