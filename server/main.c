#include "api/api.h"
#include "server/cli/cli.h"
#include "server/cli/help.h"
#include "server/config.h"
#include "server/healthcheck.h"
#include "server/http/network.h"
#include "server/serve.h"

#include <malloc.h>
#include <stdlib.h>

// Fixed thresholds, where glibc would raise them and keep what large requests have freed.
static void tune_malloc(void) {
#ifdef __GLIBC__
    mallopt(M_MMAP_THRESHOLD, 1 << 20);
    mallopt(M_TRIM_THRESHOLD, 4 << 20);
#endif
}

int main(int argc, char **argv) {
    tune_malloc();
    if (argc > 1 && strcmp(argv[1], "serve") == 0) {
        argc--;
        argv++;
    } else if (argc > 1 && argv[1][0] != '-') {
        return (int)cli_run(argv + 1);
    }
    Config config;
    if (!config_read(&config, argc, argv, stderr)) {
        return EXIT_BAD_INPUT;
    }
    switch (config.action) {
    case ACTION_HELP:
        return help_print(stdout, NULL) ? EXIT_SUCCESS : EXIT_FAILURE;
    case ACTION_MANUAL:
        return help_print_manual(stdout) ? EXIT_SUCCESS : EXIT_FAILURE;
    case ACTION_VERSION:
        puts("puzzled " PUZZLED_VERSION);
        return EXIT_SUCCESS;
    case ACTION_HEALTHCHECK:
        // In a container, the server is the first process.
        return config_read_beside(&config, "/proc/1/cmdline", argc, argv) &&
                       network_is_ready(config.host, config.port)
                   ? EXIT_SUCCESS
                   : EXIT_FAILURE;
    default:
        return serve(&config);
    }
}
