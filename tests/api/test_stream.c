// Streams without threads or sockets, and with too little memory.
#include "api/stream/stream.h"
#include "tests/support/ask.h"

typedef struct {
    size_t lines, largest_piece;
    ErrorCode error;
} Received;

// Once the stream is open, the pool has `room` bytes left.
static Received receive(const char *target, size_t room, const atomic_bool *cancelled) {
    QueryField query[MOST_QUERY_FIELDS];
    Request request = test_request(target, text_of(""), query);
    Reply first, piece;
    assert_true(api_run(test_service(), &request, &first));
    assert_non_null(first.rest);
    MemoryPool *pool = test_service()->pool;
    size_t total = pool->total;
    pool->total = pool->used + room;
    Received received = {.lines = 1};
    for (bool has_more = true; has_more; reply_free(&piece)) {
        has_more = stream_next(first.rest, cancelled, &piece);
        Text body = reply_body(&piece), line;
        assert_true(!body.size || body.data[body.size - 1] == '\n');
        while (text_next_line(&body, &line)) {
            received.lines++;
        }
        received.largest_piece =
            piece.size > received.largest_piece ? piece.size : received.largest_piece;
        received.error = piece.error;
    }
    pool->total = total;
    reply_free(&first);
    assert_int_equal(pool->used, 0);
    return received;
}

TEST(pieces_stay_small_however_many_lines_there_are) {
    Received received = receive("maze/generate?width=30&count=1500", 8 << 20, NULL);
    assert_int_equal(received.lines, 1500);
    assert_int_equal(received.error, ERROR_NONE);
    assert_in_range(received.largest_piece, 1, 1 << 20);
}

TEST(a_stream_short_of_memory_is_whole_or_says_so) {
    int whole = 0, cut = 0;
    for (size_t room = 0; room < 600000; room += 100 + room / 8) {
        Received received = receive("maze/generate?width=5&count=200&unique&seed=1", room, NULL);
        bool is_cut = received.error == ERROR_MEMORY_BUSY || received.error == ERROR_MEMORY_LIMIT;
        assert_true(is_cut || (received.error == ERROR_NONE && received.lines == 200));
        ++*(is_cut ? &cut : &whole);
    }
    assert_true(whole && cut);
}

TEST(a_cancelled_stream_ends_at_its_next_line) {
    atomic_bool cancelled = true;
    Received received = receive("maze/generate?count=1000000", 8 << 20, &cancelled);
    assert_int_equal(received.lines, 2);
    assert_int_equal(received.error, ERROR_CANCELLED);
}

RUN_TESTS(cmocka_unit_test(pieces_stay_small_however_many_lines_there_are),
          cmocka_unit_test(a_stream_short_of_memory_is_whole_or_says_so),
          cmocka_unit_test(a_cancelled_stream_ends_at_its_next_line))
