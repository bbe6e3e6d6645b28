// Flags and variables.
#pragma once

#include <stdbool.h>
#include <stdio.h>

typedef enum {
    ACTION_SERVE,
    ACTION_HEALTHCHECK,
    ACTION_VERSION,
    ACTION_MANUAL,
    ACTION_HELP
} Action;
typedef enum { LOG_JSON, LOG_TEXT, LOG_OFF } LogFormat;

// A setting that sizing.h works out from the machine.
enum { FROM_MACHINE = -1 };

typedef struct {
    Action action;
    const char *host, *cors_origin, *api_key_file, *table_dir, *maps;
    int port, workers, queue, max_connections;
    int max_body_mb, max_time_ms, max_memory_mb, total_memory_mb, map_cache_mb;
    int io_timeout_ms, drain_delay_ms;
    int log;    // a LogFormat
    int tables; // a TableSet
} Config;

// A flag wins over its variable. False after saying on `errors` what is wrong.
bool config_read(Config *config, int argc, char **argv, FILE *errors);

typedef void (*FlagVisitor)(void *argument, const char *name, const char *value, const char *help);
void config_list_flags(FlagVisitor visit, void *argument);
