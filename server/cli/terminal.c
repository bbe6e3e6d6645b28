#include "server/cli/terminal.h"

#include "api/family/family.h"
#include "api/operations.h"
#include "server/cli/message.h"

#include <stdlib.h>

enum { LARGEST_SHOWN_BYTES = 4 << 20, LARGEST_PICTURE_BYTES = 256 << 10, LONGEST_VALUE = 2000 };
enum { RED = 31, GREEN = 32, YELLOW = 33 };

// Said in the verdict or on standard error, shown by the picture, or of no use to a person.
static const Names LEFT_OUT =
    NAMES("status", "optimal", "lower_bound", "stopped_by", "reason", "detail", "valid", "solved",
          "fault", "state", "stats", "assumed", "suggestions");

static const cJSON *at(const cJSON *object, const char *name) {
    return cJSON_GetObjectItemCaseSensitive(object, name);
}

static bool says(const cJSON *json, const char *word) {
    return cJSON_IsString(json) && strcmp(json->valuestring, word) == 0;
}

static void print_headline(FILE *out, int colour, const char *words) {
    const char *refusal = getenv("NO_COLOR"), *terminal = getenv("TERM");
    if ((refusal && *refusal) || (terminal && strcmp(terminal, "dumb") == 0)) {
        fputs(words, out);
    } else {
        fprintf(out, "\033[1;%dm%s\033[0m", colour, words);
    }
}

static void print_string(FILE *out, const char *before, const cJSON *json) {
    if (cJSON_IsString(json)) {
        fputs(before, out);
        print_safely(out, text_of(json->valuestring));
    }
}

static void print_solved(FILE *out, const cJSON *json) {
    print_headline(out, GREEN, "Solved");
    if (cJSON_IsNumber(at(json, "steps"))) {
        double steps = at(json, "steps")->valuedouble;
        fprintf(out, " in %.0f step%s", steps, steps == 1 ? "" : "s");
    }
    if (cJSON_IsTrue(at(json, "optimal"))) {
        fputs(", proven optimal", out);
    } else if (cJSON_IsNumber(at(json, "lower_bound"))) {
        fprintf(out, "; not proven optimal, with a lower bound of %g",
                at(json, "lower_bound")->valuedouble);
    }
    print_string(out, ", stopped by ", at(json, "stopped_by"));
    fputc('.', out);
}

// False where the reply has none.
static bool print_verdict(FILE *out, const cJSON *json, const Reply *reply) {
    const cJSON *status = at(json, "status");
    if (says(status, "solved") || cJSON_IsTrue(at(json, "solved"))) {
        print_solved(out, json);
    } else if (status) {
        bool is_proof = says(status, "unsolvable");
        print_headline(out, is_proof ? RED : YELLOW, is_proof ? "Unsolvable." : "Gave up.");
        print_string(out, " ", at(json, "detail"));
    } else if (at(json, "valid")) {
        print_headline(out, reply->rejects ? RED : GREEN,
                       reply->rejects ? "Not solved." : "Correct.");
        print_string(out, " ", at(at(json, "fault"), "detail"));
    } else {
        return false;
    }
    fputc('\n', out);
    return true;
}

// The request as the family's `draw` takes it: without the fields that it does not know. NULL
// where the body will do as it is.
static char *body_for_draw(const Operation *draw, const Request *request) {
    Text body = request->body;
    cJSON *fields =
        body.size <= LARGEST_SHOWN_BYTES ? cJSON_ParseWithLength(body.data, body.size) : NULL;
    bool has_dropped = false;
    for (cJSON *field = fields && cJSON_IsObject(fields) ? fields->child : NULL, *next; field;
         field = next) {
        next = field->next;
        if (operation_has_field(request->operation, field->string) &&
            !operation_has_field(draw, field->string)) {
            cJSON_Delete(cJSON_DetachItemViaPointer(fields, field));
            has_dropped = true;
        }
    }
    char *printed = has_dropped ? cJSON_PrintUnformatted(fields) : NULL;
    cJSON_Delete(fields);
    return printed;
}

// Of the puzzle that the reply is or holds, or else of the request's with the reply's moves.
static bool print_picture(FILE *out, Shell *shell, const Request *request, const Reply *reply,
                          const cJSON *json) {
    const Family *family = request->operation->family;
    char name[FIELD_NAME_SIZE];
    snprintf(name, sizeof name, "%s/draw", family ? family->name : "");
    const Operation *draw = operations_find(text_of(name));
    if (!draw) {
        return false;
    }
    QueryField query[MOST_FLAGS + 2] = {{text_of("format"), text_of("text")}};
    Request drawing = {
        .operation = draw, .query = query, .query_count = 1, .received_ns = monotonic_ns()};
    const cJSON *puzzle = at(json, "about") ? json : at(json, "state");
    char *body = puzzle ? cJSON_PrintUnformatted(puzzle) : body_for_draw(draw, request);
    char *moves = at(json, "moves") ? cJSON_PrintUnformatted(at(json, "moves")) : NULL;
    drawing.body = body ? text_of(body) : request->body;
    for (size_t index = 0; !puzzle && index < request->query_count; index++) {
        if (operation_has_field(draw, request->query[index].name.data)) {
            query[drawing.query_count++] = request->query[index];
        }
    }
    if (moves) {
        query[drawing.query_count++] = (QueryField){text_of("moves"), text_of(moves)};
    }
    Reply picture;
    api_run(&shell->service, &drawing, &picture);
    bool is_shown = !picture.error && picture.size <= LARGEST_PICTURE_BYTES &&
                    reply->outcome != OUTCOME_GAVE_UP;
    if (is_shown) {
        print_safely(out, reply_body(&picture));
    }
    reply_free(&picture);
    cJSON_free(body);
    cJSON_free(moves);
    return is_shown;
}

static bool holds_strings(const cJSON *list) {
    return cJSON_IsArray(list) && cJSON_IsString(list->child);
}

static void print_member(FILE *out, const cJSON *member) {
    char *json = cJSON_PrintUnformatted(member);
    fprintf(out, "%s:", member->string);
    if (!json || strlen(json) > LONGEST_VALUE) {
        fputs(" too long to show; see --json", out);
    } else if (holds_strings(member)) {
        // Moves share a line. Rows and sentences get one each.
        bool is_short = strlen(member->child->valuestring) <= 2 && strstr(member->string, "moves");
        for (const cJSON *item = member->child; item; item = item->next) {
            print_string(out, is_short ? " " : "\n  ", item);
        }
    } else {
        fputc(' ', out);
        print_safely(out, text_of(cJSON_IsString(member) ? member->valuestring : json));
    }
    fputc('\n', out);
    cJSON_free(json);
}

static void print_reply(FILE *out, Shell *shell, const Request *request, const Reply *reply,
                        const cJSON *json) {
    bool has_verdict = print_verdict(out, json, reply);
    bool has_picture = print_picture(out, shell, request, reply, json);
    const cJSON *members = has_picture && at(json, "about") ? at(json, "about") : json,
                *member = NULL;
    bool shows_path = !has_picture || command_field(&shell->command, "include");
    cJSON_ArrayForEach (member, members) {
        bool is_said = names_contain(member->string, &LEFT_OUT, 1) ||
                       (has_verdict && reply->outcome == OUTCOME_SOLVED &&
                        strcmp(member->string, "steps") == 0) ||
                       (!shows_path && strcmp(member->string, "path") == 0);
        if (!is_said) {
            print_member(out, member);
        }
    }
}

void terminal_show(Shell *shell, const Request *request, const Reply *reply) {
    Text body = reply_body(reply);
    cJSON *json =
        body.size <= LARGEST_SHOWN_BYTES ? cJSON_ParseWithLength(body.data, body.size) : NULL;
    char *text = NULL;
    size_t size = 0;
    FILE *out = json ? open_memstream(&text, &size) : NULL;
    if (out) {
        print_reply(out, shell, request, reply, json);
        fclose(out);
    }
    output_write(&shell->output, text ? (Text){text, size} : body);
    free(text);
    cJSON_Delete(json);
}
