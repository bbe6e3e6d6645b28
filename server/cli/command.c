#include "server/cli/command.h"

#include "api/operations.h"
#include "server/cli/message.h"
#include "server/cli/spec.h"
#include "solver/core/macros.h"

#include <unistd.h>

static void replace_all(char *string, char old, char new) {
    for (char *at = string; (at = strchr(at, old)); at++) {
        *at = new;
    }
}

static Word name_as_words(const char *name) {
    Word word;
    snprintf(word.string, sizeof word.string, "%s", name);
    replace_all(word.string, '/', ' ');
    return word;
}

Word command_name(const Operation *operation) {
    return name_as_words(operation->name);
}

Word flag_name(const char *field) {
    Word word;
    snprintf(word.string, sizeof word.string, "--%s", field);
    replace_all(word.string, '_', '-');
    return word;
}

bool operation_has_field(const Operation *operation, const char *name) {
    return names_contain(name, operation->fields, COUNT_OF(operation->fields));
}

const Text *command_field(const Command *command, const char *name) {
    for (size_t at = 0; at < command->query_count; at++) {
        if (text_equals(command->query[at].name, text_of(name))) {
            return &command->query[at].value;
        }
    }
    return NULL;
}

static bool is_help(const char *argument) {
    return strcmp(argument, "--help") == 0 || strcmp(argument, "-h") == 0;
}

// False where the word is no family.
static bool say_operations_of(const char *family) {
    enum { MOST_LISTED = 16 };
    const char *names[MOST_LISTED + 1] = {0};
    size_t count = 0, size = strlen(family);
    for (size_t at = 0; at < operations_count() && count < MOST_LISTED; at++) {
        const char *name = operations_at(at)->name;
        if (strncmp(name, family, size) == 0 && name[size] == '/') {
            names[count++] = name + size + 1;
        }
    }
    if (count) {
        char joined[256];
        names_join(names, joined, sizeof joined);
        say("'%s' needs an operation: %s.", family, joined);
    }
    return count > 0;
}

// False where the word is no family's operation.
static bool say_families_of(const char *operation) {
    for (size_t at = 0; at < operations_count(); at++) {
        const char *slash = strchr(operations_at(at)->name, '/');
        if (slash && strcmp(slash + 1, operation) == 0) {
            say("'%s' needs a family before it, as in 'puzzled %s'.", operation,
                command_name(operations_at(at)).string);
            return true;
        }
    }
    return false;
}

// Returns the arguments after the command's name, or NULL.
static char **read_operation(Command *command, char **arguments) {
    if ((command->operation = operations_find(text_of(arguments[0])))) {
        return arguments + 1;
    }
    if (arguments[1] && is_help(arguments[1])) {
        return arguments + 1;
    }
    char name[2 * FIELD_NAME_SIZE];
    snprintf(name, sizeof name, "%s/%s", arguments[0], arguments[1] ? arguments[1] : "");
    if ((command->operation = operations_find(text_of(name)))) {
        return arguments + 2;
    }
    if (((!arguments[1] || arguments[1][0] == '-') && say_operations_of(arguments[0])) ||
        say_families_of(arguments[0])) {
        return NULL;
    }
    say("%s is no command. The nearest is '%s', and --help lists them all.",
        text_quote(text_trim(text_of(name_as_words(name).string))).string,
        name_as_words(operations_nearest(text_of(name))).string);
    return NULL;
}

// In `--solution maze.txt` the file is not the flag's value. Reading the spec takes a few
// milliseconds, so it is asked only about a word that could be the input.
static bool is_value(const Command *command, const char *field, const char *word) {
    if (!word || strncmp(word, "--", 2) == 0 || strcmp(word, "-o") == 0 || is_help(word)) {
        return false;
    }
    bool is_truth = text_is(text_of(word), "true") || text_is(text_of(word), "false");
    bool may_be_input = strcmp(word, "-") == 0 || access(word, F_OK) == 0;
    return command->input || is_truth || !may_be_input ||
           !spec_is_boolean(command->operation, field);
}

// These return how many arguments they have used, or 0.
static int read_field(Command *command, char **arguments) {
    const char *flag = arguments[0] + 2;
    size_t size = strcspn(flag, "=");
    if (command->query_count == MOST_FLAGS) {
        say("There are more than %d flags.", MOST_FLAGS);
        return 0;
    }
    char *name = command->names[command->query_count];
    snprintf(name, FIELD_NAME_SIZE, "%.*s", (int)size, flag);
    replace_all(name, '-', '_');
    if (command_field(command, name)) {
        say("%s stands twice; give it once, with commas between several values.",
            flag_name(name).string);
        return 0;
    }
    bool takes_next = !flag[size] && is_value(command, name, arguments[1]);
    const char *value = flag[size] ? flag + size + 1 : takes_next ? arguments[1] : NULL;
    command->query[command->query_count++] =
        (QueryField){text_of(name), value ? text_of(value) : (Text){0}};
    return 1 + takes_next;
}

static int read_input(Command *command, const char *word) {
    if (command->input) {
        say("Both %s and %s are given as the input; give one file.",
            text_quote(text_of(command->input)).string, text_quote(text_of(word)).string);
        return 0;
    }
    command->input = word;
    return 1;
}

static int read_argument(Command *command, char **arguments) {
    static const char JOINED_OUTPUT[] = "--output=";
    const char *word = arguments[0];
    if (strcmp(word, "-o") == 0 || strcmp(word, "--output") == 0) {
        if (!(command->output = arguments[1])) {
            say("%s needs the name of a file.", word);
        }
        return command->output ? 2 : 0;
    }
    if (strncmp(word, JOINED_OUTPUT, strlen(JOINED_OUTPUT)) == 0) {
        command->output = word + strlen(JOINED_OUTPUT);
    } else if (is_help(word)) {
        command->wants_help = true;
    } else if (strcmp(word, "--lines") == 0) {
        command->by_lines = true;
    } else if (strcmp(word, "--json") == 0) {
        command->as_json = true;
    } else if (strcmp(word, "--") == 0) {
        return arguments[1] ? 2 * read_input(command, arguments[1]) : 1;
    } else if (strncmp(word, "--", 2) == 0) {
        return read_field(command, arguments);
    } else if (word[0] == '-' && word[1]) {
        say("%s is no flag; --help lists them all.", text_quote(text_of(word)).string);
        return 0;
    } else {
        return read_input(command, word);
    }
    return 1;
}

bool command_read(Command *command, char **arguments) {
    *command = (Command){.wants_help = strcmp(arguments[0], "help") == 0};
    arguments += command->wants_help;
    if (!arguments[0]) {
        return true;
    }
    arguments = read_operation(command, arguments);
    while (arguments && *arguments && !command->wants_help) {
        int used = read_argument(command, arguments);
        arguments = used ? arguments + used : NULL;
    }
    if (command->output && strcmp(command->output, "-") == 0) {
        command->output = NULL;
    }
    return arguments != NULL;
}

static Text ending_of(const char *path) {
    const char *dot = path ? strrchr(path, '.') : NULL;
    return text_of(dot && !strchr(dot, '/') ? dot + 1 : "");
}

bool command_choose_format(Command *command, bool to_terminal) {
    const Operation *operation = command->operation;
    Text ending = ending_of(command->output);
    if (operation->reply != REPLY_BYTES) {
        bool is_picture =
            text_is(ending, "png") || text_is(ending, "svg") || text_is(ending, "pdf");
        if (is_picture) {
            say("'%s' answers in JSON, so it cannot write a .%s file. The family's 'draw' makes "
                "pictures.",
                command_name(operation).string, ending.data);
        }
        return !is_picture;
    }
    bool wants_text = (to_terminal && operation->family) || text_is(ending, "txt");
    Text format = wants_text ? text_of("text") : ending;
    if (format.size && operation_has_field(operation, "format") &&
        !command_field(command, "format")) {
        command->query[command->query_count++] = (QueryField){text_of("format"), format};
    }
    return true;
}
