#include "tests/support/ask.h"

TEST(results_keep_their_order_and_a_bad_item_fails_alone) {
    const cJSON *reply = ask("batch", "{'requests': ["
                                      "{'op': 'sliding/solve', 'body': {'tiles': '123x46758'}},"
                                      "{'op': 'sliding/solve', 'body': {'tiles': 5}},"
                                      "{'op': 'sliding/sovle', 'body': {}},"
                                      "{'op': 'batch', 'body': {'requests': []}},"
                                      "{'op': 'sliding/judge', 'body': '123x46758'},"
                                      "{'body': {}}, 7,"
                                      "{'op': 'Sliding/Solve', 'body': [1, 2, 0, 3]}]}");
    const int statuses[] = {200, 422, 404, 422, 422, 422, 422, 200};
    const cJSON *results = json_at(reply, "results");
    assert_int_equal(cJSON_GetArraySize(results), 8);
    for (int index = 0; index < 8; index++) {
        assert_int_equal(number_at(cJSON_GetArrayItem(results, index), "http_status"),
                         statuses[index]);
    }
    assert_json(results, "0/body/steps", "3");
    assert_json(results, "1/body/pointer", "'/tiles'");
    assert_non_null(strstr(string_at(results, "2/body/detail"), "'sliding/solve'"));
    assert_json(results, "5/body/pointer", "'/requests/5/op'");
    assert_json(results, "7/body/steps", "1");
}

TEST(items_give_up_one_by_one_under_the_batchs_limit) {
    const cJSON *reply =
        ask("batch?node_limit=50",
            "[{'op': 'maze/solve', 'body': {'rows': 99, 'cols': 99, 'algorithm': 'bfs'}},"
            " {'op': 'maze/solve', 'body': {'rows': 2, 'cols': 2}}]");
    assert_json(reply, "results/0/body/reason", "'node_limit'");
    assert_json(reply, "results/1/body/steps", "2");
}

TEST(the_list_is_needed_and_bounded) {
    assert_json(ask("batch", "{'requests': []}"), "results", "[]");
    assert_problem(send_json("batch", "{}"), "missing_field", "/requests", NULL);
    assert_problem(send_json("batch", "{'requests': 'all'}"), "invalid_field", "/requests", NULL);
    static char items[2 * MAX_BATCH_ITEMS + 1];
    for (size_t at = 0; at + 1 < sizeof items; at++) {
        items[at] = at % 2 ? ',' : '0';
    }
    assert_problem(send_json("batch", "[%s0]", items), "too_large", "/requests", "10000");
}

RUN_TESTS(cmocka_unit_test(results_keep_their_order_and_a_bad_item_fails_alone),
          cmocka_unit_test(items_give_up_one_by_one_under_the_batchs_limit),
          cmocka_unit_test(the_list_is_needed_and_bounded))
