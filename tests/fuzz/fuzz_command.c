// The words of a command line, with white space between.
#include "server/cli/command.h"
#include "solver/core/arena.h"
#include "tests/fuzz/harness.h"

#include <stdio.h>

enum { MOST_WORDS = 2 * MOST_FLAGS };

// Each refusal is a sentence on standard error, which would bury the fuzzer's own.
static bool read_and_listen(Command *command, char **words, long *said) {
    char sentence[4096];
    FILE *usual = stderr;
    stderr = fmemopen(sentence, sizeof sentence, "w");
    bool is_read = command_read(command, words) &&
                   (command->wants_help || command_choose_format(command, false));
    *said = ftell(stderr);
    fclose(stderr);
    stderr = usual;
    return is_read;
}

void fuzz_one(Context *context, Text input) {
    char *words[MOST_WORDS + 1] = {0};
    size_t count = 0;
    for (Text word; count < MOST_WORDS && text_next_token(&input, "", &word); count++) {
        words[count] = ARENA_NEW(context, char, word.size + 1);
        REQUIRE(words[count]);
        memcpy(words[count], word.data, word.size);
    }
    if (!count) {
        return;
    }
    Command command;
    long said = 0;
    bool is_read = read_and_listen(&command, words, &said);
    REQUIRE(is_read == (said == 0));
    REQUIRE(!is_read || command.operation || command.wants_help);
    for (size_t at = 0; is_read && at < command.query_count; at++) {
        REQUIRE(command_field(&command, command.query[at].name.data) == &command.query[at].value);
    }
}
