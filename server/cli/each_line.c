#include "server/cli/each_line.h"

#include "api/stream/lines.h"
#include "server/cli/message.h"
#include "server/cli/progress.h"
#include "solver/core/array.h"

enum { BOM_SIZE = 2 };

typedef struct {
    size_t offset, size; // in `bytes`
    uint64_t input_end;
} Body;

typedef struct {
    Shell *shell;
    // Each line of a text in UTF-16 gets the mark again, and the API decodes it.
    Text bom;
    size_t scanned; // how much of the input is known to hold no line end
    Buffer bytes, replies;
    ARRAY(Body) bodies;
    size_t answered; // of `bodies`
    size_t line, bad_lines, first_bad_line, guessed_lines;
    ExitStatus status;
} Run;

static Text bom_of(const Buffer *bytes) {
    Text start = {bytes->data, bytes->size < BOM_SIZE ? bytes->size : BOM_SIZE};
    Text little = text_of("\xff\xfe"), big = text_of("\xfe\xff");
    return text_equals(start, little) ? little : text_equals(start, big) ? big : text_of("");
}

// The character that starts at `at`, if it is ASCII.
static char character_at(const Run *run, size_t at) {
    const char *bytes = run->shell->input.bytes.data + at;
    if (!run->bom.size) {
        return bytes[0];
    }
    int low = run->bom.data[0] == '\xff' ? 0 : 1;
    return bytes[1 - low] ? '\0' : bytes[low];
}

// Just past the end of the next line, looking from `at`; 0 where it has none yet. A line ends in
// LF, CRLF or CR, so after a CR it takes one more character to tell.
static size_t find_line_end(const Run *run, size_t at) {
    size_t size = run->shell->input.bytes.size, step = run->bom.size ? 2 : 1;
    for (at -= at % step; at + step <= size; at += step) {
        char character = character_at(run, at);
        if (character == '\n' ||
            (character == '\r' && at + 2 * step <= size && character_at(run, at + step) != '\n')) {
            return at + step;
        }
    }
    return 0;
}

static bool add_body(Run *run, size_t start, size_t end) {
    const Input *input = &run->shell->input;
    Body body = {run->bytes.size, run->bom.size + end - start, input->taken + end};
    buffer_append(&run->bytes, run->bom.data, run->bom.size);
    buffer_append(&run->bytes, input->bytes.data + start, end - start);
    buffer_char(&run->bytes, '\0');
    return !run->bytes.failed && ARRAY_PUSH(&run->shell->context, &run->bodies, body);
}

// Takes the whole lines that have come, without waiting for more.
static bool take_bodies(Run *run) {
    Input *input = &run->shell->input;
    if (!input->taken && (run->bom = bom_of(&input->bytes)).size) {
        input_drop(input, BOM_SIZE);
        run->scanned = 0;
    }
    buffer_reset(&run->bytes);
    run->bodies.count = run->answered = 0;
    size_t start = 0;
    for (size_t end; (end = find_line_end(run, start ? start : run->scanned)); start = end) {
        if (!add_body(run, start, end)) {
            return false;
        }
    }
    if (start) {
        input_drop(input, start);
    }
    run->scanned = input->bytes.size > BOM_SIZE ? input->bytes.size - BOM_SIZE : 0;
    return !input->has_ended || !input->bytes.size || add_body(run, 0, input->bytes.size);
}

static bool make_line(void *source, size_t index, Reply *reply) {
    const Run *run = source;
    const Body *body = &run->bodies.items[run->answered + index];
    Request request = shell_request(run->shell, (Text){run->bytes.data + body->offset, body->size});
    request.is_item = true;
    Service one_thread = run->shell->service;
    one_thread.parallel_for = NULL;
    return api_run(&one_thread, &request, reply);
}

static bool take_line(void *source, const Line *line) {
    static const char GUESSES[] = "\"assumed\":[";
    Run *run = source;
    ExitStatus status = exit_status_of(line->outcome, line->error, line->rejects);
    run->status = status > run->status ? status : run->status;
    run->line++;
    if (line->error && !run->bad_lines++) {
        run->first_bad_line = run->line;
    }
    run->guessed_lines +=
        memmem(line->text.data, line->text.size, GUESSES, strlen(GUESSES)) != NULL;
    buffer_append(&run->replies, line->text.data, line->text.size);
    return true;
}

static bool answer_bodies(Run *run, LineMaker *maker) {
    Shell *shell = run->shell;
    while (run->answered < run->bodies.count) {
        buffer_reset(&run->replies);
        run->answered +=
            lines_make_round(&shell->context, maker, run->bodies.count - run->answered);
        if (shell->context.stop ||
            !output_write(&shell->output, (Text){run->replies.data, run->replies.size})) {
            return false;
        }
        if (shell->input.size) {
            progress_set((double)run->bodies.items[run->answered - 1].input_end /
                         (double)shell->input.size);
        }
    }
    return true;
}

static void sum_up(const Run *run) {
    if (run->bad_lines) {
        say("%zu of %zu lines gave a problem in place of a reply; the first is line %zu.",
            run->bad_lines, run->line, run->first_bad_line);
    }
    if (run->guessed_lines) {
        say("%zu of %zu replies rest on a guess, which their 'assumed' names.", run->guessed_lines,
            run->line);
    }
    if (run->shell->context.stop) {
        say("The memory ran out after %zu lines.", run->line);
    }
}

bool each_line_run(Shell *shell, ExitStatus *status) {
    Run run = {.shell = shell};
    LineMaker maker = {&shell->service, &run, make_line, take_line, 0};
    buffer_init(&run.bytes, &shell->context, SIZE_MAX);
    buffer_init(&run.replies, &shell->context, SIZE_MAX);
    bool goes_on = true;
    while (goes_on && !shell->input.has_ended) {
        goes_on =
            input_read_more(&shell->input) && take_bodies(&run) && answer_bodies(&run, &maker);
    }
    sum_up(&run);
    *status = goes_on ? run.status : shell->context.stop ? EXIT_LIMIT : EXIT_BAD_INPUT;
    return goes_on;
}
