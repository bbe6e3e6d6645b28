#include "tests/api/generate/generated.h"
#include "tests/api/generate/rooms.h"

#include <math.h>
#include <stdlib.h>

#define assert_refused(fields, code, pointer, in_detail)                                           \
    assert_problem(send_json("maze/generate", "{%s}", fields), code, pointer, in_detail)

static const int ROOM_COUNTS[TILING_COUNT] = {99, 96, 110, 1 + 6 + 12 + 3 * 24};

static double distance_between(const Rooms *maze, int one, int other) {
    const cJSON *centers = json_at(maze->reply, "about/centers");
    const cJSON *from = cJSON_GetArrayItem(centers, one)->child;
    const cJSON *to = cJSON_GetArrayItem(centers, other)->child;
    return hypot(from->valuedouble - to->valuedouble,
                 from->next->valuedouble - to->next->valuedouble);
}

// The step from a room towards another in its row or column.
static int step_towards(const Rooms *maze, int from, int to) {
    return (abs(to - from) < maze->width ? 1 : maze->width) * (to > from ? 1 : -1);
}

// A tunnel spans two rooms, and the one between has just a corridor across it.
static bool is_bridge(const Rooms *maze, int room, int along, int across) {
    if (!rooms_are_joined(maze, room - along, room + along)) {
        return false;
    }
    int first = step_towards(maze, room, maze->neighbours[room][0]);
    assert_int_equal(maze->degrees[room], 2);
    assert_int_equal(abs(first), across);
    assert_int_equal(step_towards(maze, room, maze->neighbours[room][1]), -first);
    return true;
}

static int count_crossings(const Rooms *maze) {
    int count = 0;
    for (int room = maze->width; room < maze->reached; room++) {
        count += is_bridge(maze, room, 1, maze->width) + is_bridge(maze, room, maze->width, 1);
    }
    return count;
}

TEST(every_algorithm_spans_every_tiling) {
    for (int seed = 0; seed < 2 * TILING_COUNT * MASK_ALGORITHM_COUNT; seed++) {
        int tiling = seed % TILING_COUNT;
        const Rooms *maze =
            generate_rooms("%s,'algorithm':'%s','seed':%d,'include':['centers']", TILINGS[tiling],
                           ALGORITHMS[seed % MASK_ALGORITHM_COUNT], seed);
        assert_perfect(maze, ROOM_COUNTS[tiling]);
        assert_int_equal(rooms_about(maze, "steps"), maze->distances[maze->goal]);
        assert_int_equal(rooms_about(maze, "hard_decisions"), rooms_hard_decisions(maze));
        for (int at = 1; at < maze->reached; at++) {
            double length = distance_between(maze, maze->order[at], maze->parents[maze->order[at]]);
            assert_true(tiling == 3 ? length > 0.9 && length < 1.6
                                    : fabs(length - 1) < 1e-3 || (tiling == 2 && length == 2));
        }
    }
}

TEST(the_smallest_sizes) {
    static const char *const tilings[] = {"hex", "triangle", "weave"};
    for (int index = 0; index < 3 * 9; index++) {
        int width = 1 + index % 3, height = 1 + index / 3 % 3;
        if (index != 9 + 6) {
            const Rooms *maze = generate_rooms("'tiling':'%s','width':%d,'height':%d,'ends':'gaps'",
                                               tilings[index / 9], width, height);
            assert_perfect(maze, width * height);
            assert_int_equal(
                send_json("maze/draw?solution=true", "%s", printed(maze->reply)).status, 200);
        }
    }
    assert_perfect(generate_rooms("'tiling':'circle','rings':1"), 7);
    assert_refused("'tiling':'triangle','width':1,'height':3", "invalid_puzzle", "/width",
                   "2 rooms wide");
}

TEST(a_weave_has_lawful_crossings) {
    static const char *const options[] = {"'braid':0",      "'braid':1",  "'difficulty':'hard'",
                                          "'difficulty':7", "'steps':28", "'steps':150"};
    for (int seed = 0; seed < 6 * MASK_ALGORITHM_COUNT; seed++) {
        const Rooms *maze =
            generate_rooms("'tiling':'weave','width':15,'algorithm':'%s',%s,'seed':%d",
                           ALGORITHMS[seed / 6], options[seed % 6], seed);
        assert_true(count_crossings(maze) >= 3);
        assert_int_equal(number_at(ask_about("maze/solve", maze, ""), "steps"),
                         rooms_about(maze, "steps"));
    }
}

TEST(braiding_and_ends) {
    for (int tiling = 0; tiling < TILING_COUNT; tiling++) {
        // Only a triangle in a corner has a single neighbour.
        assert_in_range(
            rooms_about(generate_rooms("%s,'braid':1,'seed':1", TILINGS[tiling]), "dead_ends"), 0,
            tiling == 1 ? 2 : 0);
        const Rooms *maze = generate_rooms("%s,'ends':'farthest','seed':1", TILINGS[tiling]);
        assert_int_equal(maze->distances[maze->goal],
                         maze->distances[maze->order[maze->reached - 1]]);
        maze = generate_rooms("%s,'start':5,'goal':17", TILINGS[tiling]);
        assert_true(maze->start == 5 && maze->goal == 17);
    }
    const Rooms *maze = generate_rooms("%s,'ends':'gaps'", TILINGS[3]);
    assert_true(maze->start == 90 && maze->goal == 0);
    assert_json(maze->reply, "gaps", "[90]");
    assert_json(generate_rooms("%s,'ends':'gaps'", TILINGS[0])->reply, "gaps", "[0,98]");
}

TEST(random_ends_are_any_two_rooms) {
    int pairs = 0;
    for (int seed = 0; seed < 200; seed++) {
        const Rooms *maze = generate_rooms("'width':2,'ends':'random','seed':%d", seed);
        pairs |= 1 << (4 * maze->start + maze->goal);
    }
    assert_int_equal(pairs, 0xffff & ~0x8421);
    assert_refused("'width':1,'ends':'random'", "unsuitable_option", "/ends", "only one");
}

TEST(a_tiling_fills_its_mask) {
    const Rooms *maze = generate_rooms("'tiling':'hex','mask':['.##','#.#','###'],'ends':'gaps'");
    assert_perfect(maze, 7);
    assert_json(maze->reply, "mask", "['.##','#.#','###']");
    assert_json(maze->reply, "gaps", "[1,8]");
    assert_json(ask_about("maze/read", maze, ""), "mask", "['.##','#.#','###']");
    assert_json(generate_rooms("'tiling':'triangle','mask':['##','##'],'width':14")->reply,
                "height", "8");
    assert_refused("'tiling':'triangle','mask':['.#','.#']", "invalid_puzzle", "/mask",
                   "[0, 1] to the one at [1, 1]");
    assert_refused("'tiling':'hex','mask':['.#'],'start':0", "invalid_field", "/start",
                   "inside the mask");
}

TEST(fields_that_do_not_suit_a_tiling) {
    assert_refused("'tiling':'oval'", "invalid_field", "/tiling", "triangle");
    assert_refused("'tiling':'hex','algorithm':'eller'", "unsuitable_option", "/algorithm",
                   "kruskal");
    assert_refused("'tiling':'hex','rows':9", "unsuitable_option", "/rows", NULL);
    assert_refused("'tiling':'hex','level_count':2", "unsuitable_option", "/level_count", NULL);
    assert_refused("'tiling':'hex','reveal':['#']", "unsuitable_option", "/reveal", NULL);
    assert_refused("'tiling':'circle','mask':['#']", "unsuitable_option", "/mask", "'rings'");
    assert_refused("'rings':3", "unsuitable_option", "/rings", "'width'");
    assert_refused("'tiling':'hex','width':2501", "too_large", "/width", NULL);
    assert_refused("'tiling':'circle','rings':6000000", "too_large", "/rings", "at most");
    assert_refused("'tiling':'hex','start':3,'goal':3", "invalid_field", "/goal", NULL);
    assert_refused("'level_count':2,'include':['centers']", "unsuitable_option", "/include", NULL);
}

RUN_TESTS(cmocka_unit_test(every_algorithm_spans_every_tiling),
          cmocka_unit_test(the_smallest_sizes), cmocka_unit_test(a_weave_has_lawful_crossings),
          cmocka_unit_test(braiding_and_ends), cmocka_unit_test(random_ends_are_any_two_rooms),
          cmocka_unit_test(a_tiling_fills_its_mask),
          cmocka_unit_test(fields_that_do_not_suit_a_tiling))
