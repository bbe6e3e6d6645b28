#include "server/healthcheck.h"

#include <string.h>

enum { MOST_WORDS = 128 };

static bool is_this_program(const char *path) {
    const char *slash = strrchr(path, '/');
    return strcmp(slash ? slash + 1 : path, "puzzled") == 0;
}

bool config_read_beside(Config *config, const char *command_line, int argc, char **argv) {
    static char words[8192]; // `config` points into it
    FILE *file = fopen(command_line, "re");
    size_t size = file ? fread(words, 1, sizeof words - 1, file) : 0;
    if (file) {
        fclose(file);
    }
    char *joined[MOST_WORDS];
    int count = 0;
    for (char *word = words; word < words + size && count + argc < MOST_WORDS;
         word += strlen(word) + 1) {
        if (count ? count > 1 || strcmp(word, "serve") != 0 : is_this_program(word)) {
            joined[count++] = word;
        }
    }
    if (count < 2 || joined[1][0] != '-') {
        return config_read(config, argc, argv, stderr);
    }
    memcpy(joined + count, argv + 1, (size_t)(argc - 1) * sizeof *argv);
    return config_read(config, count + argc - 1, joined, stderr);
}
