// Fork and join, on the server's real helpers.
#include "server/runtime/helpers.h"
#include "solver/core/arena.h"
#include "solver/core/parallel.h"
#include "tests/support/unit.h"

#include <sched.h>
#include <unistd.h>

enum { CORES = 3, TASKS = 200, PATIENCE_MS = 20000 };

typedef struct {
    Helpers *helpers;
    Context context;
    atomic_int arrived, rounds[CORES];
    atomic_bool is_over;
    size_t *made[TASKS];
} Trial;

static void begin(Trial *trial) {
    *trial = (Trial){.helpers = helpers_start(CORES)};
    helpers_claim_core(trial->helpers);
    context_init(&trial->context);
    trial->context.budget->parallel_for = helpers_parallel_for(trial->helpers);
    trial->context.budget->deadline_ns = monotonic_ns() + (int64_t)PATIENCE_MS * NS_PER_MS;
}

static void end(Trial *trial) {
    context_free(&trial->context);
    assert_int_equal(trial->context.budget->memory.used, 0);
    helpers_release_core(trial->helpers);
    helpers_stop(trial->helpers);
}

// Holds the first task of each thread until all of them have one.
static void meet(Context *context, Trial *trial) {
    for (trial->arrived++; trial->arrived < CORES && context_poll(context);) {
        sched_yield();
    }
}

static bool make_block(Context *context, void *shared, size_t index, int thread) {
    (void)thread;
    Trial *trial = shared;
    meet(context, trial);
    trial->made[index] = ARENA_RESIZE(context, size_t, NULL, 1000);
    if (trial->made[index]) {
        trial->made[index][999] = index;
    }
    return context_expand(context, 7);
}

TEST(the_caller_takes_over_nodes_and_memory) {
    Trial trial;
    begin(&trial);
    ArenaMark mark = arena_mark(&trial.context);
    assert_int_equal(parallel_width(&trial.context), CORES);
    assert_true(parallel_for(&trial.context, TASKS, make_block, &trial));
    assert_int_equal(trial.context.nodes, 7 * TASKS);
    for (size_t index = 0; index < TASKS; index++) {
        assert_int_equal(trial.made[index][999], index);
    }
    arena_free(&trial.context, trial.made[1]);
    arena_release(&trial.context, mark);
    assert_int_equal(trial.context.arena.used, 0);
    end(&trial);
}

TEST(the_threads_share_one_cap) {
    Trial trial;
    begin(&trial);
    trial.context.budget->memory.total = sizeof(size_t) * 1000 * TASKS / 2;
    assert_false(parallel_for(&trial.context, TASKS, make_block, &trial));
    assert_int_equal(trial.context.stop, STOP_MEMORY);
    assert_true(context_recover_memory(&trial.context));
    end(&trial);
}

static bool fail_on_a_helper(Context *context, void *shared, size_t index, int thread) {
    (void)index;
    meet(context, shared);
    if (thread == 1) {
        context_stop(context, STOP_POOL_FULL);
    }
    while (context_work(context, 1)) {
    }
    return true;
}

TEST(a_stop_on_one_thread_stops_all) {
    Trial trial;
    begin(&trial);
    assert_false(parallel_for(&trial.context, TASKS, fail_on_a_helper, &trial));
    assert_int_equal(trial.context.stop, STOP_POOL_FULL);
    assert_int_equal(trial.arrived, CORES);
    assert_true(monotonic_ns() < trial.context.budget->deadline_ns);
    end(&trial);
}

static bool expand_ten(Context *context, void *shared, size_t index, int thread) {
    (void)index;
    ((Trial *)shared)->rounds[thread]++;
    return context_expand(context, 10);
}

TEST(a_node_limit_stops_at_the_same_task_each_time) {
    Trial trial;
    begin(&trial);
    trial.context.budget->node_limit = 1005;
    assert_false(parallel_for(&trial.context, TASKS, expand_ten, &trial));
    assert_int_equal(trial.context.stop, STOP_NODES);
    assert_int_equal(trial.rounds[0], 101);
    end(&trial);
}

static bool helpers_stand_still(Trial *trial) {
    int before = trial->rounds[1] + trial->rounds[2];
    usleep(20000);
    return trial->rounds[1] + trial->rounds[2] == before;
}

// The caller plays the newcomers, and leaves its helpers paused for the join.
static bool crowd_out(Context *context, void *shared, size_t index, int thread) {
    (void)index;
    Trial *trial = shared;
    meet(context, trial);
    if (thread == 0) {
        helpers_claim_core(trial->helpers);
        helpers_claim_core(trial->helpers);
        while (!helpers_stand_still(trial) && context_poll(context)) {
        }
        trial->is_over = true;
    }
    while (!trial->is_over && context_poll(context)) {
        trial->rounds[thread]++;
    }
    return true;
}

TEST(helpers_pause_for_newcomers_and_still_join) {
    Trial trial;
    begin(&trial);
    assert_true(parallel_for(&trial.context, CORES, crowd_out, &trial));
    end(&trial);
}

RUN_TESTS(cmocka_unit_test(the_caller_takes_over_nodes_and_memory),
          cmocka_unit_test(the_threads_share_one_cap),
          cmocka_unit_test(a_stop_on_one_thread_stops_all),
          cmocka_unit_test(a_node_limit_stops_at_the_same_task_each_time),
          cmocka_unit_test(helpers_pause_for_newcomers_and_still_join))
