// Free text, read in every way that a family reads it.
#include "solver/answer/answer.h"
#include "tests/fuzz/harness.h"

void fuzz_one(Context *context, Text input) {
    unsigned extra_steps = fuzz_take_byte(&input) % 8;
    if (!fuzz_is_text(input)) {
        return;
    }
    Text region = answer_region(input);
    REQUIRE(region.data >= input.data && region.data + region.size <= input.data + input.size);
    Answer answer = {0};
    AnswerPath path = {0};
    AnswerNumbers numbers = {0}, ends = {0};
    if (!fuzz_succeeded(context, answer_scan(context, input, &answer) &&
                                     answer_path(context, &answer, extra_steps, &path) &&
                                     answer_numbers(context, &answer, &numbers) &&
                                     answer_jumps(context, &answer, &ends))) {
        return;
    }
    REQUIRE(answer.tokens.count <= input.size && ends.count % 2 == 0);
    REQUIRE(!path.steps.count || !path.places.count);
    REQUIRE(path.steps.count <= input.size + ANSWER_MOST_REPEATS);
    for (size_t at = 0; at < path.steps.count; at++) {
        REQUIRE(path.steps.items[at] < STEP_NEXT_LEVEL || extra_steps > ANSWER_DIAGONALS);
    }
}
