#include "server/cli/cli.h"

#include "api/stream/stream.h"
#include "server/cli/each_line.h"
#include "server/cli/help.h"
#include "server/cli/message.h"
#include "server/cli/progress.h"
#include "server/cli/remarks.h"
#include "server/cli/terminal.h"
#include "server/runtime/helpers.h"
#include "server/runtime/machine.h"
#include "server/runtime/tables.h"

#include <limits.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

enum { LARGEST_BODY_BYTES = 1 << 30 };

// As the XDG Base Directory Specification says. NULL where there is no home.
static const char *find_cache(char path[PATH_MAX]) {
    const char *cache = getenv("XDG_CACHE_HOME"), *home = getenv("HOME");
    bool has_cache = cache && cache[0] == '/';
    if (!has_cache && (!home || home[0] != '/')) {
        return NULL;
    }
    int size =
        snprintf(path, PATH_MAX, "%s%s", has_cache ? cache : home, has_cache ? "" : "/.cache");
    if (size + sizeof "/puzzled" > PATH_MAX) {
        return NULL;
    }
    mkdir(path, 0700);
    memcpy(path + size, "/puzzled", sizeof "/puzzled");
    return path;
}

static Text last_line_of(Text lines) {
    const char *end = memrchr(lines.data, '\n', lines.size - 1);
    return end ? text_skip(lines, (size_t)(end + 1 - lines.data)) : lines;
}

static ExitStatus write_stream(Shell *shell, Stream *stream) {
    ExitStatus status = EXIT_ANSWER;
    for (bool has_more = true; has_more;) {
        Reply piece;
        has_more = stream_next(stream, NULL, &piece);
        has_more &= output_write(&shell->output, reply_body(&piece));
        progress_set(stream_progress(stream));
        if (piece.error) {
            status = exit_status_of(piece.outcome, piece.error, false);
            remarks_on_problem(shell, last_line_of(reply_body(&piece)));
        }
        reply_free(&piece);
    }
    return status;
}

static bool is_text(const char *media_type) {
    return strncmp(media_type, "text/", 5) == 0 || strstr(media_type, "json") ||
           strstr(media_type, "xml");
}

static ExitStatus deliver(Shell *shell, const Request *request, const Reply *reply) {
    Output *output = &shell->output;
    bool is_for_a_person = output->is_terminal && !shell->command.as_json;
    if (reply->error) {
        // A pipe that waits for a picture must not get a problem document in its place.
        if (shell->command.as_json) {
            output_write(output, reply_body(reply));
        }
    } else if (output->is_terminal && !is_text(reply->media_type)) {
        say("The reply is %s, which a terminal cannot show. Save it with -o FILE.",
            reply->media_type);
        return EXIT_BAD_INPUT;
    } else if (is_for_a_person && strcmp(reply->media_type, "application/json") == 0) {
        terminal_show(shell, request, reply);
    } else {
        output_write(output, reply_body(reply));
    }
    ExitStatus status = reply->rest ? write_stream(shell, reply->rest)
                                    : exit_status_of(reply->outcome, reply->error, reply->rejects);
    remarks_on_reply(shell, reply);
    return status;
}

static bool run_once(Shell *shell, ExitStatus *status) {
    Text body;
    if (!input_read_all(&shell->input, &body)) {
        return false;
    }
    const Text *time_limit = command_field(&shell->command, "time_limit_ms");
    int64_t limit_ms = 0;
    progress_start(time_limit && time_limit->data && text_to_int(*time_limit, &limit_ms) &&
                           limit_ms > 0
                       ? limit_ms
                       : 0);
    Request request = shell_request(shell, body);
    Reply reply;
    api_run(&shell->service, &request, &reply);
    *status = deliver(shell, &request, &reply);
    reply_free(&reply);
    return *status <= EXIT_NEGATIVE;
}

static bool run_by_lines(Shell *shell, ExitStatus *status) {
    if (shell->command.operation->reply == REPLY_BYTES) {
        say("'%s' does not answer in JSON, so it cannot be run with --lines.",
            command_name(shell->command.operation).string);
        return false;
    }
    if (!isatty(shell->input.descriptor)) {
        progress_start(0);
    }
    return each_line_run(shell, status);
}

// One user has the machine, so the only limits are its memory and those that the user gives.
static bool run_with_services(Shell *shell, ExitStatus *status) {
    Machine machine = machine_detect();
    MemoryPool pool = {.total = machine.memory_bytes / 8 * (machine.memory_is_ours ? 7 : 4)};
    char cache[PATH_MAX];
    TableKeeper *tables = tables_on_demand(find_cache(cache));
    if (!tables) {
        say("There is not enough memory to start.");
        *status = EXIT_LIMIT;
        return false;
    }
    Helpers *helpers = helpers_start_at(machine.cores, 0);
    helpers_claim_core(helpers);
    shell->service = (Service){.limits = {.body_bytes = LARGEST_BODY_BYTES,
                                          .memory_bytes = pool.total,
                                          .reply_bytes = pool.total,
                                          .max_time_ms = INT_MAX,
                                          .default_time_ms = INT_MAX},
                               .pool = &pool,
                               .sliding_tables = tables_sliding(tables),
                               .parallel_for = helpers_parallel_for(helpers)};
    bool succeeded = (shell->command.by_lines ? run_by_lines : run_once)(shell, status);
    progress_stop();
    helpers_stop(helpers);
    tables_stop(tables);
    return succeeded;
}

static const char *input_of(const Command *command) {
    bool needs_none = isatty(STDIN_FILENO) || strstr(command->operation->name, "/generate");
    return command->input ? command->input : needs_none && !command->by_lines ? NULL : "-";
}

ExitStatus cli_run(char **arguments) {
    setvbuf(stderr, NULL, _IOLBF, BUFSIZ);
    Shell shell = {0};
    Command *command = &shell.command;
    if (!command_read(command, arguments)) {
        return EXIT_BAD_INPUT;
    }
    if (command->wants_help) {
        return help_print(stdout, command->operation) ? EXIT_ANSWER : EXIT_INTERNAL;
    }
    api_init();
    output_handle_signals();
    context_init(&shell.context);
    ExitStatus status = EXIT_BAD_INPUT;
    if (input_open(&shell.input, &shell.context, input_of(command), LARGEST_BODY_BYTES) &&
        output_open(&shell.output, command->output)) {
        bool succeeded = command_choose_format(command, shell.output.is_terminal) &&
                         run_with_services(&shell, &status);
        status = output_close(&shell.output, succeeded) ? status : EXIT_BAD_INPUT;
    }
    input_close(&shell.input);
    context_free(&shell.context);
    return status;
}
