// Each request of requests.txt, broken at every allocation and at every poll.
#include "api/operations.h"
#include "tests/api/faults.h"

#include <stdio.h>

enum { MOST_EXAMPLES = 256, FILE_SIZE = 1 << 16 };

static Example examples[MOST_EXAMPLES];
static size_t example_count;

// Cuts the text at the first `separator`, and returns what follows it.
static char *split(char *text, const char *separator) {
    char *found = strstr(text, separator);
    if (!found) {
        return text + strlen(text);
    }
    *found = '\0';
    return found + strlen(separator);
}

static void read_examples(void) {
    static char text[FILE_SIZE];
    FILE *file = fopen("tests/api/requests.txt", "rb");
    assert_non_null(file);
    assert_in_range(fread(text, 1, sizeof text, file), 1, sizeof text - 1);
    fclose(file);
    *strrchr(text, '\n') = '\0';
    for (char *paragraph = text, *next; *paragraph; paragraph = next) {
        next = split(paragraph, "\n\n");
        if (*paragraph != '#') {
            assert_true(example_count + 1 < MOST_EXAMPLES);
            examples[example_count++] = (Example){paragraph, text_of(split(paragraph, "\n"))};
        }
    }
    Answer picture = send_json("maze/draw?format=png&cell_size=1", "{'grid':['#.#','#..','###']}");
    assert_int_equal(picture.status, 200);
    examples[example_count++] = (Example){"maze/distances?goal=1,1", picture.body};
}

static const Operation *operation_of(const Example *example) {
    return operations_find((Text){example->target, strcspn(example->target, "?")});
}

static void break_everywhere(Stop stop) {
    for (const Example *example = examples; example < examples + example_count; example++) {
        break_example(example, stop, 1);
    }
}

TEST(every_operation_has_a_request_that_it_answers) {
    read_examples();
    for (size_t route = 0; route < operations_count(); route++) {
        bool answered = false;
        for (const Example *example = examples; example < examples + example_count; example++) {
            answered |= operation_of(example) == operations_at(route) &&
                        send_bytes(example->target, example->body).status == 200;
        }
        if (!answered) {
            fail_msg("requests.txt lacks a case for %s", operations_at(route)->name);
        }
    }
}

TEST(any_allocation_may_fail) {
    break_everywhere(STOP_MEMORY);
}

TEST(the_time_may_run_out_at_any_poll) {
    break_everywhere(STOP_TIME);
}

TEST(the_client_may_leave_at_any_poll) {
    break_everywhere(STOP_CANCELLED);
}

RUN_TESTS(cmocka_unit_test(every_operation_has_a_request_that_it_answers),
          cmocka_unit_test(any_allocation_may_fail),
          cmocka_unit_test(the_time_may_run_out_at_any_poll),
          cmocka_unit_test(the_client_may_leave_at_any_poll))
