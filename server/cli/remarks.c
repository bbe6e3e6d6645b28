#include "server/cli/remarks.h"

#include "server/cli/message.h"
#include "solver/core/macros.h"

#include <stdlib.h>

static const char *string_in(const cJSON *object, const char *name) {
    const char *string = cJSON_GetStringValue(cJSON_GetObjectItemCaseSensitive(object, name));
    return string ? string : "";
}

static void print_value(FILE *out, const cJSON *value) {
    char *json = cJSON_IsString(value) ? NULL : cJSON_PrintUnformatted(value);
    const char *text = json ? json : cJSON_GetStringValue(value);
    fputc(' ', out);
    print_for_shell(out, text_of(text ? text : ""));
    cJSON_free(json);
}

char *fields_as_flags(const cJSON *fields) {
    char *flags = NULL;
    size_t size = 0;
    FILE *out = open_memstream(&flags, &size);
    if (!out) {
        return NULL;
    }
    for (const cJSON *field = cJSON_IsObject(fields) ? fields->child : NULL; field;
         field = field->next) {
        fprintf(out, " %s", flag_name(field->string).string);
        if (!cJSON_IsTrue(field)) {
            print_value(out, field);
        }
    }
    fclose(out);
    return flags;
}

// The value of the first member with this key, at any depth. A reply may be too large to parse,
// and within a string each quote has a backslash, so a search finds only real keys.
static cJSON *find_value(Text json, const char *key) {
    char quoted[32];
    size_t size = (size_t)snprintf(quoted, sizeof quoted, "\"%s\":", key);
    const char *found = memmem(json.data, json.size, quoted, size);
    return found
               ? cJSON_ParseWithLength(found + size, json.size - (size_t)(found + size - json.data))
               : NULL;
}

static void say_suggestions(Text json) {
    cJSON *suggestions = find_value(json, "suggestions");
    const cJSON *suggestion = NULL;
    cJSON_ArrayForEach (suggestion, suggestions) {
        char *flags = fields_as_flags(cJSON_GetObjectItemCaseSensitive(suggestion, "fields"));
        say("Try%s: %s", flags ? flags : "", string_in(suggestion, "detail"));
        free(flags);
    }
    cJSON_Delete(suggestions);
}

// Only a flag is spoken of as one; a field of the body keeps the API's words.
static bool say_unknown_flag(const Shell *shell, const cJSON *problem) {
    const char *pointer = string_in(problem, "pointer");
    const Operation *operation = shell->command.operation;
    if (strcmp(string_in(problem, "code"), "unknown_field") != 0 || !*pointer ||
        !command_field(&shell->command, pointer + 1)) {
        return false;
    }
    Names lists[COUNT_OF(operation->fields) + 1] = {
        NAMES("time_limit_ms", "node_limit", "strict", "output", "lines", "json", "help")};
    memcpy(lists + 1, operation->fields, sizeof operation->fields);
    const char *near = names_near(text_of(pointer + 1), lists, COUNT_OF(lists));
    say("%s is no flag of '%s'. %s%s%s--help lists them all.", flag_name(pointer + 1).string,
        command_name(operation).string, near ? "The nearest is " : "",
        near ? flag_name(near).string : "", near ? ", and " : "");
    return true;
}

void remarks_on_problem(const Shell *shell, Text problem) {
    cJSON *json = cJSON_ParseWithLength(problem.data, problem.size);
    if (strcmp(string_in(json, "code"), "empty_body") == 0) {
        say("There is no input. Give a file, standard input or flags; --help shows an example.");
    } else if (!say_unknown_flag(shell, json)) {
        say("%s", string_in(json, "detail"));
    }
    cJSON_Delete(json);
    say_suggestions(problem);
}

static void say_guesses(Text json) {
    cJSON *guesses = find_value(json, "assumed");
    const cJSON *guess = NULL;
    cJSON_ArrayForEach (guess, guesses) {
        say("Assumed: %s", string_in(guess, "detail"));
    }
    cJSON_Delete(guesses);
    say_suggestions(json);
}

void remarks_on_reply(const Shell *shell, const Reply *reply) {
    const Operation *operation = shell->command.operation;
    Text body = reply_body(reply);
    if (reply->error) {
        remarks_on_problem(shell, body);
    } else if (operation->reply != REPLY_BYTES) {
        say_guesses(body);
    } else if (reply->assumed[0]) {
        for (Text rest = text_of(reply->assumed_details), line; text_next_line(&rest, &line);) {
            say("Assumed: %.*s", (int)line.size, line.data);
        }
    }
    if (!reply->error && reply->outcome == OUTCOME_GAVE_UP && !shell->output.is_terminal) {
        cJSON *detail = find_value(body, "detail");
        say("%s", cJSON_IsString(detail) ? detail->valuestring : "A limit came first.");
        cJSON_Delete(detail);
    }
    if (operation->reply == REPLY_BYTES && reply->outcome == OUTCOME_UNSOLVABLE) {
        say("The puzzle has no solution.");
    }
}
