#include "server/config.h"

#include "api/api.h"
#include "api/request/names.h"
#include "solver/core/macros.h"

#include <ctype.h>
#include <stdlib.h>
#include <unistd.h>

enum { MEGA = 1 << 20, DAY_MS = 86400000 };

// Text where it has neither a range nor choices.
typedef struct {
    const char *name, *value_name;
    size_t offset;
    const char *help;
    int min, max;
    Names choices;
} Flag;

#define AT(member) offsetof(Config, member)
static const Flag FLAGS[] = {
    {"host", "ADDRESS", AT(host), .help = "where to listen (127.0.0.1)"},
    {"port", "N", AT(port), "0 picks a free one; PORT works too (8080)", .max = 65535},
    {"workers", "N", AT(workers), "long requests run at once (one a usable core)", .min = 1,
     .max = 1024},
    {"queue", "N", AT(queue), "long requests that may wait for a worker (256)", .max = MEGA},
    {"max-connections", "N", AT(max_connections), "open at once (20000, or what memory allows)",
     .min = 1, .max = MEGA},
    {"max-body-mb", "N", AT(max_body_mb), "the largest request body (32)", .min = 1, .max = 1024},
    {"max-time-ms", "N", AT(max_time_ms), "the largest time_limit_ms (60000)", .min = 1,
     .max = DAY_MS},
    {"max-memory-mb", "N", AT(max_memory_mb), "the memory of one request (1024)", .min = 1,
     .max = MEGA},
    {"total-memory-mb", "N", AT(total_memory_mb), "of all requests (from the cgroup or machine)",
     .min = 1, .max = MEGA},
    {"map-cache-mb", "N", AT(map_cache_mb), "of that, for prepared maps (a quarter, up to 512)",
     .max = MEGA},
    {"maps", "FOLDER", AT(maps),
     .help = "prepare each file there at the start, and keep it (none)"},
    {"io-timeout-ms", "N", AT(io_timeout_ms), "to stay idle, to upload, or to read a reply (30000)",
     .min = 1, .max = DAY_MS},
    {"drain-delay-ms", "N", AT(drain_delay_ms), "go on serving, unready, after SIGTERM (0)",
     .max = DAY_MS},
    {"tables", "SET", AT(tables), "small, default or large (default, if memory allows)",
     .choices = NAMES("small", "default", "large")},
    {"table-dir", "FOLDER", AT(table_dir), .help = "keep the tables there between starts (none)"},
    {"cors-origin", "LIST", AT(cors_origin), .help = "origins that may call, with commas (*)"},
    {"api-key-file", "FILE", AT(api_key_file), .help = "the key that POST /v1/* must bring (none)"},
    {"log", "FORMAT", AT(log), "json, text or off (text on a terminal, else json)",
     .choices = NAMES("json", "text", "off")},
};

static const struct {
    const char *name, *help;
} ACTIONS[] = {
    [ACTION_HEALTHCHECK] = {"healthcheck", "exit 0 only where the server on that port is ready"},
    [ACTION_VERSION] = {"version", "print the version"},
    [ACTION_MANUAL] = {"man", "print the manual page, in roff"},
    [ACTION_HELP] = {"help", "print the help"},
};

void config_list_flags(FlagVisitor visit, void *argument) {
    for (const Flag *flag = FLAGS; flag < FLAGS + COUNT_OF(FLAGS); flag++) {
        visit(argument, flag->name, flag->value_name, flag->help);
    }
    for (size_t action = ACTION_HEALTHCHECK; action < COUNT_OF(ACTIONS); action++) {
        visit(argument, ACTIONS[action].name, "", ACTIONS[action].help);
    }
}

static bool set_choice(int *place, Names choices, const char *source, const char *value,
                       FILE *errors) {
    for (int index = 0; choices[index]; index++) {
        if (text_is(text_of(value), choices[index])) {
            *place = index;
            return true;
        }
    }
    char joined[64];
    names_join(choices, joined, sizeof joined);
    fprintf(errors, "puzzled: %s is %s, but must be %s\n", source,
            text_quote(text_of(value)).string, joined);
    return false;
}

static bool set(Config *config, const Flag *flag, const char *source, const char *value,
                FILE *errors) {
    void *place = (char *)config + flag->offset;
    if (flag->choices) {
        return set_choice(place, flag->choices, source, value, errors);
    }
    int64_t number = 0;
    if (!flag->max) {
        *(const char **)place = value;
    } else if (text_to_int(text_trim(text_of(value)), &number) && number >= flag->min &&
               number <= flag->max) {
        *(int *)place = (int)number;
    } else {
        fprintf(errors, "puzzled: %s is %s, but must be a whole number from %d to %d\n", source,
                text_quote(text_of(value)).string, flag->min, flag->max);
        return false;
    }
    return true;
}

static bool read_variable(Config *config, const Flag *flag, FILE *errors) {
    char name[48];
    snprintf(name, sizeof name, "PUZZLED_%s", flag->name);
    for (char *at = name; *at; at++) {
        *at = *at == '-' ? '_' : (char)toupper(*at);
    }
    const char *source = name, *value = getenv(name);
    // Kubernetes sets PUZZLED_PORT to "tcp://..." beside a Service that is named puzzled.
    if (flag->offset == AT(port) && (!value || !*value || strncmp(value, "tcp://", 6) == 0)) {
        source = "PORT";
        value = getenv(source);
    }
    return !value || !*value || set(config, flag, source, value, errors);
}

static bool is_named(Text given, const char *name) {
    return given.size > 2 && memcmp(given.data, "--", 2) == 0 && text_is(text_skip(given, 2), name);
}

static bool read_action(Config *config, const char *argument) {
    Text given = text_of(strcmp(argument, "-h") == 0 ? "--help" : argument);
    for (size_t action = ACTION_HEALTHCHECK; action < COUNT_OF(ACTIONS); action++) {
        if (is_named(given, ACTIONS[action].name)) {
            config->action = (Action)action;
            return true;
        }
    }
    return false;
}

static const Flag *find_flag(Text given, FILE *errors) {
    const char *names[COUNT_OF(FLAGS) + 1] = {0};
    for (size_t index = 0; index < COUNT_OF(FLAGS); index++) {
        if (is_named(given, FLAGS[index].name)) {
            return &FLAGS[index];
        }
        names[index] = FLAGS[index].name;
    }
    Text name = given;
    while (name.size && *name.data == '-') {
        name = text_skip(name, 1);
    }
    const char *near = names_near(name, &(Names){names}, 1);
    fprintf(errors, "puzzled: %s is no flag; %s%s%s--help lists them all\n",
            text_quote(given).string, near ? "the nearest is --" : "", near ? near : "",
            near ? ", and " : "");
    return NULL;
}

static bool read_arguments(Config *config, int argc, char **argv, bool *is_given, FILE *errors) {
    for (int at = 1; at < argc; at++) {
        if (read_action(config, argv[at])) {
            continue;
        }
        Text name = {argv[at], strcspn(argv[at], "=")};
        const Flag *flag = find_flag(name, errors);
        if (!flag) {
            return false;
        }
        char source[32];
        snprintf(source, sizeof source, "--%s", flag->name);
        if (!name.data[name.size] && at + 1 == argc) {
            fprintf(errors, "puzzled: %s needs a value: %s\n", source, flag->help);
            return false;
        }
        const char *value = name.data[name.size] ? name.data + name.size + 1 : argv[++at];
        if (!set(config, flag, source, value, errors)) {
            return false;
        }
        is_given[flag - FLAGS] = true;
    }
    return true;
}

bool config_read(Config *config, int argc, char **argv, FILE *errors) {
    Limits limits = api_default_limits();
    *config = (Config){.host = "127.0.0.1",
                       .cors_origin = "*",
                       .port = 8080,
                       .workers = FROM_MACHINE,
                       .queue = 256,
                       .max_connections = FROM_MACHINE,
                       .max_body_mb = (int)(limits.body_bytes / MEGA),
                       .max_time_ms = limits.max_time_ms,
                       .max_memory_mb = (int)(limits.memory_bytes / MEGA),
                       .total_memory_mb = FROM_MACHINE,
                       .map_cache_mb = FROM_MACHINE,
                       .io_timeout_ms = 30000,
                       .log = isatty(STDOUT_FILENO) ? LOG_TEXT : LOG_JSON,
                       .tables = FROM_MACHINE};
    bool is_given[COUNT_OF(FLAGS)] = {0};
    if (!read_arguments(config, argc, argv, is_given, errors)) {
        return false;
    }
    for (size_t index = 0; index < COUNT_OF(FLAGS) && config->action < ACTION_VERSION; index++) {
        if (!is_given[index] && !read_variable(config, &FLAGS[index], errors)) {
            return false;
        }
    }
    return true;
}
