// What one run of the command line works with.
#pragma once

#include "server/cli/cli.h"
#include "server/cli/command.h"
#include "server/cli/input.h"
#include "server/cli/output.h"

typedef struct {
    Command command;
    Service service;
    Context context; // for the input, and for reading replies
    Input input;
    Output output;
} Shell;

static inline Request shell_request(const Shell *shell, Text body) {
    return (Request){.operation = shell->command.operation,
                     .body = body,
                     .query = shell->command.query,
                     .query_count = shell->command.query_count,
                     .is_verbatim = true,
                     .received_ns = monotonic_ns()};
}

static inline ExitStatus exit_status_of(Outcome outcome, ErrorCode error, bool rejects) {
    switch (outcome) {
    case OUTCOME_OK:
    case OUTCOME_SOLVED:
        return rejects ? EXIT_NEGATIVE : EXIT_ANSWER;
    case OUTCOME_UNSOLVABLE:
        return EXIT_NEGATIVE;
    case OUTCOME_INVALID:
        return error == ERROR_REPLY_TOO_LARGE ? EXIT_LIMIT : EXIT_BAD_INPUT;
    case OUTCOME_FAILED:
        return EXIT_INTERNAL;
    default:
        return EXIT_LIMIT;
    }
}
