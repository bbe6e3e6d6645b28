// A Tiled or LDtk map as a request's body. The first byte picks the fields beside it.
#include "solver/core/macros.h"
#include "tests/fuzz/harness.h"

void fuzz_one(Context *context, Text input) {
    static const char *const targets[] = {"maze/solve", "maze/read?wall_layers=a,b&level=One",
                                          "maze/solve?terrain={\"0\":2,\"1\":null,\"2\":3}",
                                          "maze/read?wall_layers=a&strict"};
    (void)context;
    const char *target = targets[fuzz_take_byte(&input) % COUNT_OF(targets)];
    Reply reply;
    REQUIRE(fuzz_request(text_of(target), input, &reply));
    reply_free(&reply);
}
