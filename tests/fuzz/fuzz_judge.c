// The three judges' input. The first byte picks the judge.
#include "solver/core/macros.h"
#include "tests/fuzz/harness.h"

void fuzz_one(Context *context, Text input) {
    static const char *const judges[] = {"sliding/judge", "snake/judge", "pegs/judge"};
    (void)context;
    const char *judge = judges[fuzz_take_byte(&input) % COUNT_OF(judges)];
    Reply reply;
    REQUIRE(fuzz_request(text_of(judge), input, &reply));
    Text body = reply_body(&reply);
    REQUIRE(!body.size || body.data[body.size - 1] == '\n');
    reply_free(&reply);
}
