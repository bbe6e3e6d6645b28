#include "api/maze/prepared/cache.h"
#include "solver/core/macros.h"
#include "tests/support/ask.h"

#include <pthread.h>
#include <stdio.h>

static MemoryPool pool = {.total = 1 << 30};

static MapCache *fresh_cache(size_t bytes) {
    Service *service = test_service();
    if (service->maps) {
        map_cache_free(service->maps);
    }
    assert_int_equal(pool.used, 0);
    return service->maps = map_cache_new(bytes, &pool);
}

static const char *id_of(const char *fields) {
    return string_at(ask("maze/prepare", "%s", fields), "map");
}

TEST(the_id_depends_on_content_and_rules_but_not_on_form) {
    fresh_cache(1 << 20);
    const char *plain = id_of("{'grid':['..#','...']}");
    const char *const same[] = {"0,0,1\n0,0,0\n",
                                "{'rows':2,'cols':3,'walls':[[0,2]],'diagonal':'never'}",
                                "{'grid':['..#','...'],'costs':[[1,1,7],[1,1,1]],'facing':'R'}",
                                "{'grid':['..#','...'],'start':[1,1],'goal':[0,0]}"};
    for (size_t at = 0; at < COUNT_OF(same); at++) {
        assert_string_equal(id_of(same[at]), plain);
    }
    const char *const others[] = {plain,
                                  id_of("{'grid':['..','#.','..']}"),
                                  id_of("{'grid':['S.#','...']}"),
                                  id_of("{'grid':['G.#','...']}"),
                                  id_of("{'levels':[['..#','...']]}"),
                                  id_of("{'grid':['..#','...'],'max_cost':9}"),
                                  id_of("{'grid':['..#','...'],'unit_size':2}"),
                                  id_of("{'grid':['..#','...'],'costs':[[1,2,1],[1,1,1]]}")};
    for (size_t at = 0; at < COUNT_OF(others); at++) {
        for (size_t before = 0; before < at; before++) {
            assert_string_not_equal(others[at], others[before]);
        }
    }
}

TEST(a_map_stands_for_its_fields) {
    fresh_cache(1 << 20);
    const cJSON *first =
        ask("maze/solve", "{'grid':['.#G','S#.','...'],'prepare':true,'blocked':[[2,1]]}");
    assert_json(first, "reason", "'disconnected'");
    const char *id = string_at(first, "map");
    const cJSON *reply = ask("maze/solve", "{'map':'%s'}", id);
    assert_json(reply, "moves", "['D','R','R','U','U']");
    assert_json(reply, "stats/algorithm", "'contraction_hierarchy'");
    assert_null(json_at(reply, "map"));
    assert_json(ask("maze/solve", "{'map':'%s','opened':[[1,1]]}", id), "steps", "3");
    assert_json(ask("maze/solve", "{'map':'%s','diagonal':'always'}", id), "steps", "3");
    assert_json(ask("maze/solve", "{'map':'%s','max_cost':4}", id), "reason", "'too_far'");
    assert_json(ask("maze/count", "{'map':'%s'}", id), "count", "'1'");
    assert_json(ask("maze/read", "{'map':'%s'}", id), "grid", "['.#.','.#.','...']");
}

TEST(what_cannot_go_with_a_map_is_refused) {
    fresh_cache(1 << 20);
    const char *id = id_of("{'grid':['...','...'],'diagonal':'always'}");
    assert_problem(send_json("maze/solve", "{'map':'%s','diagonal':'never'}", id),
                   "conflicting_fields", "/diagonal", NULL);
    assert_problem(send_json("maze/solve", "{'map':'%s','terrain':{'.':2}}", id),
                   "conflicting_fields", "/terrain", NULL);
    assert_problem(send_json("maze/solve", "{'map':'%s','blocked':[[0,1]],'opened':[[0,1]]}", id),
                   "conflicting_fields", "/blocked/0", NULL);
    assert_problem(send_json("maze/prepare", "{'grid':['..'],'blocked':[[0,1]]}"),
                   "unsuitable_option", "/blocked", NULL);
    assert_problem(send_json("maze/solve", "{'map':'town'}"), "unknown_map", "/map", "'prepare'");
    assert_problem(send_json("maze/prepare", "{'rows':1100,'cols':1100}"), "too_large", NULL,
                   "--map-cache-mb");
}

static const char *prepare_numbered(int number) {
    return string_at(ask("maze/prepare", "{'rows':40,'cols':40,'walls':[[%d,%d]]}", 1 + number / 38,
                         1 + number % 38),
                     "map");
}

static bool is_known(const char *id) {
    return send_json("maze/solve", "{'map':'%s'}", id).status == 200;
}

TEST(the_least_recently_used_goes_first_and_a_pinned_one_never) {
    MapCache *cache = fresh_cache(128 << 10);
    assert_true(map_cache_pin(cache, prepare_numbered(0), "town"));
    assert_false(map_cache_pin(cache, prepare_numbered(1), "town"));
    const char *used = prepare_numbered(2), *unused = prepare_numbered(3);
    for (int number = 4; number < 40; number++) {
        prepare_numbered(number);
        assert_true(is_known(used));
        MapCacheStats stats = map_cache_stats(cache);
        assert_true(stats.bytes <= stats.most_bytes);
        assert_int_equal(pool.used, stats.bytes);
    }
    assert_false(is_known(unused));
    assert_true(is_known("town"));
    assert_true(map_cache_stats(cache).evictions > 20);
}

TEST(an_evicted_map_lasts_until_its_user_has_ended) {
    MapCache *cache = fresh_cache(64 << 10);
    const char *id = prepare_numbered(0);
    Context context;
    context_init(&context);
    const StoredMap *map = map_cache_find(&context, cache, text_of(id));
    for (int number = 1; number < 20; number++) {
        prepare_numbered(number);
    }
    assert_false(is_known(id));
    assert_int_equal(pool.used, map_cache_stats(cache).bytes + map_cache_size_of(map));
    Maze maze = map->prepared.maze;
    maze.start = grid_cell(&maze.grid, 1, 0);
    maze.goals = &(Cell){grid_cell(&maze.grid, 1, 2)};
    maze.goal_count = 1;
    assert_int_equal(prepared_solve(&context, &maze, &map->prepared, (MazeOptions){0}).steps.count,
                     4);
    context_free(&context);
    assert_int_equal(pool.used, map_cache_stats(cache).bytes);
}

// With a fault, it may instead give up, or find the body too large for its memory.
static bool replies_with(const char *body, Faults *faults, const char *wanted) {
    QueryField query[MOST_QUERY_FIELDS];
    Request request = test_request("maze/solve?prepare&include=[]", text_of(body), query);
    request.faults = faults;
    Reply reply;
    reply_init(&reply);
    api_run(test_service(), &request, &reply);
    Text text = reply_body(&reply);
    bool has_it =
        memmem(text.data, text.size, wanted, strlen(wanted)) ||
        (faults && (reply.outcome == OUTCOME_GAVE_UP || reply.error == ERROR_BODY_TOO_LARGE));
    if (!has_it) {
        print_error("%.*s", (int)text.size, text.data);
    }
    reply_free(&reply);
    return has_it;
}

static void *churn(void *wrong) {
    for (int round = 0; round < 150; round++) {
        char body[96];
        snprintf(body, sizeof body, "{\"rows\":40,\"cols\":40,\"walls\":[[9,%d]]}", 1 + round % 12);
        *(int *)wrong += !replies_with(body, NULL, "\"steps\":78,");
    }
    return NULL;
}

TEST(threads_share_a_cache_that_is_too_small) {
    enum { THREADS = 4 };
    MapCache *cache = fresh_cache(64 << 10);
    pthread_t threads[THREADS];
    int wrong[THREADS] = {0};
    for (int at = 0; at < THREADS; at++) {
        assert_int_equal(pthread_create(&threads[at], NULL, churn, &wrong[at]), 0);
    }
    for (int at = 0; at < THREADS; at++) {
        pthread_join(threads[at], NULL);
        assert_int_equal(wrong[at], 0);
    }
    assert_int_equal(pool.used, map_cache_stats(cache).bytes);
}

// The shared sweep has no cache, since a map that is found changes the number of allocations.
static void sweep(const char *body, const char *wanted) {
    Faults clean = {0};
    fresh_cache(1 << 20);
    assert_true(replies_with(body, &clean, wanted));
    for (uint64_t at = 1; at <= clean.allocations + clean.polls; at++) {
        bool is_poll = at > clean.allocations;
        Faults faults = {.fail_allocation = is_poll ? 0 : at,
                         .stop_poll = is_poll ? at - clean.allocations : 0,
                         .stop_with = STOP_TIME};
        fresh_cache(1 << 20);
        assert_true(replies_with(body, &faults, wanted));
        assert_true(replies_with(body, NULL, wanted));
    }
}

TEST(a_broken_preparation_leaves_no_wrong_map) {
    sweep("{\"grid\":[\"S....\",\".#.#.\",\"...#.\",\"#.##.\",\"...#G\"],\"blocked\":[[4,0]]}",
          "\"cost\":8,");
    sweep("{\"grid\":[\"S..\",\"..G\"],\"costs\":[[1,4,1],[1,1,1]]}", "\"cost\":3,");
}

TEST(a_map_serves_without_the_index_that_it_had_no_memory_for) {
    fresh_cache(8 << 20);
    Limits usual = test_service()->limits;
    const char *map = "{'rows':150,'cols':150,'hex':'odd_r','time_limit_ms':60000}";
    test_service()->limits.memory_bytes = 512 << 10;
    const cJSON *bare = ask("maze/prepare", "%s", map);
    test_service()->limits = usual;
    assert_json(bare, "stopped_by", "'memory_limit'");
    assert_json(ask("maze/solve", "{'map':'%s','goal':[0,9]}", string_at(bare, "map")), "steps",
                "9");
    const cJSON *indexed = ask("maze/prepare", "%s", map);
    assert_json(indexed, "stats/algorithm", "'landmarks'");
    assert_string_equal(string_at(indexed, "map"), string_at(bare, "map"));
}

RUN_TESTS(cmocka_unit_test(the_id_depends_on_content_and_rules_but_not_on_form),
          cmocka_unit_test(a_map_stands_for_its_fields),
          cmocka_unit_test(what_cannot_go_with_a_map_is_refused),
          cmocka_unit_test(the_least_recently_used_goes_first_and_a_pinned_one_never),
          cmocka_unit_test(an_evicted_map_lasts_until_its_user_has_ended),
          cmocka_unit_test(threads_share_a_cache_that_is_too_small),
          cmocka_unit_test(a_broken_preparation_leaves_no_wrong_map),
          cmocka_unit_test(a_map_serves_without_the_index_that_it_had_no_memory_for))
