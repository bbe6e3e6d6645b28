// The API's entry point. The first line is the operation and its query, and the rest is the body.
#include "tests/fuzz/harness.h"

void fuzz_one(Context *context, Text input) {
    (void)context;
    Text target;
    Reply reply;
    if (text_next_line(&input, &target) && fuzz_request(target, input, &reply)) {
        reply_free(&reply);
    }
}
