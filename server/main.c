#include "api/api.h"
#include "server/config.h"
#include "server/http/network.h"
#include "server/serve.h"

#include <stdlib.h>

enum { EXIT_USAGE = 2 };

int main(int argc, char **argv) {
    Config config;
    if (!config_read(&config, argc, argv, stderr)) {
        return EXIT_USAGE;
    }
    switch (config.action) {
    case ACTION_HELP:
        config_print_help(stdout);
        return EXIT_SUCCESS;
    case ACTION_VERSION:
        puts("puzzled " PUZZLED_VERSION);
        return EXIT_SUCCESS;
    case ACTION_HEALTHCHECK:
        return network_is_ready(config.host, config.port) ? EXIT_SUCCESS : EXIT_FAILURE;
    default:
        return serve(&config);
    }
}
