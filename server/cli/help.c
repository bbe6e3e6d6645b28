#include "server/cli/help.h"

#include "api/operations.h"
#include "server/cli/page.h"
#include "server/cli/remarks.h"
#include "server/cli/spec.h"
#include "server/config.h"
#include "solver/core/macros.h"

#include <stdlib.h>

static const char SUMMARY[] =
    "solves, verifies, generates and draws puzzles, in a shell or over HTTP";

static void print_usage(Page *page) {
    page_heading(page, "Usage");
    page_verbatim(page, "puzzled COMMAND [FILE] [--field VALUE]...");
    page_verbatim(page, "puzzled [serve] [--flag VALUE]...");
    page_paragraph(page, "A command runs one operation on FILE or standard input. `puzzled COMMAND "
                         "--help` lists its fields. Without a command, puzzled is an HTTP server.");
}

static void print_shared_flags(Page *page) {
    page_heading(page, "Flags of every command");
    page_item(page, "-o, --output FILE",
              "Write there. Its ending sets the format, and a run that fails leaves an older file "
              "whole.");
    page_item(page, "--lines", "Read one body a line, and write one reply a line, on all cores.");
    page_item(page, "--json", "Write JSON even to a terminal, and for an error too.");
    page_item(page, "--strict", "Refuse an input that cannot be read without a guess.");
    page_item(page, "--time-limit-ms N",
              "Give up after this long. There is no limit unless it is given.");
    page_item(page, "--node-limit N", "Give up after this many search nodes.");
    page_heading(page, "Exit status");
    page_paragraph(page, "0 for an answer, 1 for `unsolvable` or moves that do not solve, 2 for "
                         "bad input, 3 for a limit, and 4 for a fault in puzzled.");
}

static void print_server_flag(void *page, const char *name, const char *value, const char *help) {
    char term[64];
    snprintf(term, sizeof term, "--%s%s%s", name, *value ? " " : "", value);
    page_item(page, term, help);
}

static void print_server_flags(Page *page) {
    page_heading(page, "Flags of the server");
    config_list_flags(print_server_flag, page);
    page_paragraph(page,
                   "Each flag with a value has a variable: --max-time-ms is PUZZLED_MAX_TIME_MS.");
}

static const char *placeholder(const FieldHelp *help) {
    static const char *const by_type[][2] = {{"boolean", ""},
                                             {"integer", " N"},
                                             {"number", " X"},
                                             {"array", " LIST"},
                                             {"object", " JSON"}};
    for (size_t at = 0; at < COUNT_OF(by_type); at++) {
        if (strcmp(help->type, by_type[at][0]) == 0) {
            return by_type[at][1];
        }
    }
    return help->choices[0] ? " NAME" : " VALUE";
}

static void print_fields(Page *page, Spec *spec, const Operation *operation) {
    for (size_t list = 0; list < COUNT_OF(operation->fields); list++) {
        for (Names name = operation->fields[list]; name && *name; name++) {
            if (names_contain(*name, operation->fields, list)) {
                continue;
            }
            FieldHelp help = spec_field(spec, operation, *name);
            char term[64], text[2048];
            snprintf(term, sizeof term, "%s%s", flag_name(*name).string, placeholder(&help));
            snprintf(text, sizeof text, "%s%s%s", help.choices, help.choices[0] ? ". " : "",
                     help.description);
            page_item(page, term, text);
        }
    }
}

static void print_example(Page *page, Spec *spec, const Operation *operation) {
    char bytes[4096];
    Buffer json = buffer_over(bytes, sizeof bytes);
    spec_write_example(spec, operation, &json);
    cJSON *fields = json.failed ? NULL : cJSON_ParseWithLength(json.data, json.size);
    char *flags = fields ? fields_as_flags(fields) : NULL;
    if (flags) {
        snprintf(bytes, sizeof bytes, "puzzled %s%s", command_name(operation).string, flags);
        page_verbatim(page, bytes);
    }
    free(flags);
    cJSON_Delete(fields);
}

static void print_operation(Page *page, Spec *spec, const Operation *operation) {
    char text[1024];
    const char *body = spec_body_description(spec, operation);
    snprintf(text, sizeof text, "%s. %s%s", spec_summary(spec, operation), *body ? "FILE: " : "",
             body);
    page_paragraph(page, text);
    if (!page->is_roff) {
        page_heading(page, "Fields");
    }
    print_fields(page, spec, operation);
    if (!page->is_roff) {
        page_heading(page, "Example");
    }
    print_example(page, spec, operation);
}

bool help_print(FILE *out, const Operation *operation) {
    Spec spec;
    if (!spec_load(&spec)) {
        return false;
    }
    Page page = {.out = out};
    if (operation) {
        fprintf(out, "Usage: puzzled %s [FILE] [--field VALUE]...\n",
                command_name(operation).string);
        print_operation(&page, &spec, operation);
        print_shared_flags(&page);
    } else {
        fprintf(out, "puzzled %s.\n", SUMMARY);
        print_usage(&page);
        page_heading(&page, "Commands");
        for (size_t at = 0; at < operations_count(); at++) {
            page_item(&page, command_name(operations_at(at)).string,
                      spec_summary(&spec, operations_at(at)));
        }
        print_server_flags(&page);
    }
    spec_free(&spec);
    return true;
}

bool help_print_manual(FILE *out) {
    Spec spec;
    if (!spec_load(&spec)) {
        return false;
    }
    Page page = {.out = out, .is_roff = true};
    fprintf(out, ".TH PUZZLED 1 \"\" \"puzzled " PUZZLED_VERSION "\"\n.SH NAME\npuzzled \\- %s\n",
            SUMMARY);
    print_usage(&page);
    print_shared_flags(&page);
    page_heading(&page, "Commands");
    for (size_t at = 0; at < operations_count(); at++) {
        fprintf(out, ".SS %s\n", command_name(operations_at(at)).string);
        print_operation(&page, &spec, operations_at(at));
    }
    print_server_flags(&page);
    page_heading(&page, "Environment");
    page_item(&page, "XDG_CACHE_HOME",
              "Commands keep sliding-tile tables in its folder `puzzled`; ~/.cache unless set.");
    page_item(&page, "NO_COLOR", "Where it is set and not empty, a verdict has no colour.");
    spec_free(&spec);
    return true;
}
