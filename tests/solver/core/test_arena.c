#include "solver/core/arena.h"
#include "solver/core/buffer.h"
#include "solver/core/macros.h"
#include "tests/support/unit.h"

TEST(memory_is_zeroed_even_after_a_release) {
    Context context;
    context_init(&context);
    assert_non_null(ARENA_NEW(&context, int, 1));
    ArenaMark mark = arena_mark(&context);
    size_t used = context.arena.used;
    for (int round = 0; round < 3; round++) {
        for (size_t size = 1; size < 1000000; size *= 7) {
            char *bytes = ARENA_NEW(&context, char, size);
            assert_non_null(bytes);
            assert_int_equal(bytes[0] | bytes[size - 1], 0);
            assert_int_equal((uintptr_t)bytes % 16, 0);
            memset(bytes, 7, size);
        }
        arena_release(&context, mark);
        assert_int_equal(context.arena.used, used);
    }
    context_free(&context);
}

TEST(a_block_grown_after_a_mark_survives_its_release) {
    Context context;
    context_init(&context);
    int *block = ARENA_RESIZE(&context, int, NULL, 4);
    block[3] = 42;
    ArenaMark mark = arena_mark(&context);
    assert_non_null(ARENA_NEW(&context, int, 5000));
    block = ARENA_RESIZE(&context, int, block, 1000000);
    arena_release(&context, mark);
    assert_int_equal(block[3], 42);
    arena_free(&context, block);
    assert_int_equal(context.arena.used, 0);
}

TEST(a_block_keeps_its_bytes_through_every_size) {
    Context context;
    context_init(&context);
    const size_t sizes[] = {100, 1 << 20, 5 << 20, 9 << 20, 3 << 20, 40 << 20, 1000, 2 << 20};
    char *block = NULL;
    size_t filled = 0;
    for (size_t index = 0; index < COUNT_OF(sizes); index++) {
        block = ARENA_RESIZE(&context, char, block, sizes[index]);
        assert_non_null(block);
        size_t kept = filled < sizes[index] ? filled : sizes[index];
        assert_true(!kept || (block[0] == (char)index && block[kept - 1] == (char)index));
        filled = sizes[index];
        memset(block, (int)index + 1, filled);
    }
    arena_free(&context, block);
    assert_int_equal(context.arena.used, 0);
}

TEST(the_cap_stops_the_context_until_it_recovers) {
    Context context;
    context_init(&context);
    context.budget->memory.total = 100000;
    assert_null(ARENA_NEW(&context, char, 100001));
    assert_null(arena_alloc(&context, SIZE_MAX / 2, 4));
    assert_int_equal(context.stop, STOP_MEMORY);
    assert_false(context_work(&context, 1));
    assert_true(context_recover_memory(&context));
    assert_non_null(ARENA_NEW(&context, char, 50000));
    context_free(&context);
}

TEST(a_pool_held_by_others_is_not_the_requests_own_limit) {
    MemoryPool pool = {.total = 1000000};
    Context one, other;
    context_init(&one);
    context_init(&other);
    one.budget->memory.parent = other.budget->memory.parent = &pool;
    assert_non_null(ARENA_NEW(&one, char, 600000));
    assert_null(ARENA_NEW(&other, char, 600000));
    assert_int_equal(other.stop, STOP_POOL_FULL);
    assert_null(ARENA_NEW(&one, char, 600000));
    assert_int_equal(one.stop, STOP_MEMORY);
    context_free(&one);
    assert_int_equal(atomic_load(&pool.used), 0);
}

TEST(the_node_limit_is_exact) {
    Context context;
    context_init(&context);
    context.budget->node_limit = 5000;
    int expanded = 0;
    while (context_expand(&context, 1)) {
        expanded++;
    }
    assert_int_equal(expanded, 5000);
    assert_int_equal(context.stop, STOP_NODES);
    assert_true(context_is_wanted(&context));
}

TEST(a_buffer_stops_at_its_limit) {
    Context context;
    context_init(&context);
    Buffer buffer;
    buffer_init(&buffer, &context, 2000);
    buffer_int(&buffer, INT64_MIN);
    buffer_format(&buffer, " %1500d", 7);
    assert_int_equal(buffer.size, 1521);
    assert_memory_equal(buffer.data, "-9223372036854775808  ", 22);
    buffer_format(&buffer, "%500d", 7);
    assert_true(buffer.failed && buffer.too_large);
    context_free(&context);
}

RUN_TESTS(cmocka_unit_test(memory_is_zeroed_even_after_a_release),
          cmocka_unit_test(a_block_grown_after_a_mark_survives_its_release),
          cmocka_unit_test(a_block_keeps_its_bytes_through_every_size),
          cmocka_unit_test(the_cap_stops_the_context_until_it_recovers),
          cmocka_unit_test(a_pool_held_by_others_is_not_the_requests_own_limit),
          cmocka_unit_test(the_node_limit_is_exact), cmocka_unit_test(a_buffer_stops_at_its_limit))
