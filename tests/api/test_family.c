// What the shared operations make of a family that is at fault.
#include "api/family/operations.h"
#include "api/sliding/family.h"
#include "tests/support/unit.h"

static bool give_up_unexplained(Call *call, const void *puzzle, unsigned parts,
                                Solution *solution) {
    (void)call, (void)puzzle, (void)parts;
    solution->verdict = verdict_gave_up("faulty", 0);
    return true;
}

static bool solve_wrongly(Call *call, const void *puzzle, unsigned parts, Solution *solution) {
    (void)call, (void)puzzle, (void)parts;
    static const uint8_t up = STEP_U;
    *solution = (Solution){.verdict = verdict_optimal("faulty"), .moves = {&up, 1}};
    return true;
}

static void assert_internal_error(const Operation *operation, const char *body) {
    Service service = {.limits = api_default_limits()};
    Request request = {
        .operation = operation, .body = text_of(body), .received_ns = monotonic_ns()};
    Reply reply;
    api_init();
    assert_true(api_run(&service, &request, &reply));
    assert_int_equal(reply.http_status, 500);
    reply_free(&reply);
}

static void assert_fault_is_ours(const Family *family) {
    const Operation solve = {SOLVE_OPERATION("faulty", *family), .fields = {SLIDING_FIELDS}};
    const Operation draw = {DRAW_OPERATION("faulty", *family),
                            .fields = {SLIDING_FIELDS, DRAW_FIELDS}};
    assert_internal_error(&solve, "{\"tiles\": \"1 2 x 3\"}");
    assert_internal_error(&draw, "{\"tiles\": \"1 2 x 3\", \"solution\": true}");
}

TEST(giving_up_at_no_limit_is_not_called_a_limit) {
    Family family = SLIDING_FAMILY;
    family.solve = give_up_unexplained;
    assert_fault_is_ours(&family);
}

TEST(a_solution_that_fails_its_replay_is_withheld) {
    Family family = SLIDING_FAMILY;
    family.solve = solve_wrongly;
    assert_fault_is_ours(&family);
}

RUN_TESTS(cmocka_unit_test(giving_up_at_no_limit_is_not_called_a_limit),
          cmocka_unit_test(a_solution_that_fails_its_replay_is_withheld))
