// Writes each example request to a file in the given folder, as an input for fuzz_request.c.
#include "tests/api/examples.h"

#include <stdio.h>
#include <stdlib.h>

static bool write_seed(const char *path, const Example *example) {
    FILE *file = fopen(path, "wb");
    if (!file) {
        return false;
    }
    bool written = fprintf(file, "%s\n", example->target) > 0 &&
                   fwrite(example->body.data, 1, example->body.size, file) == example->body.size;
    return fclose(file) == 0 && written;
}

int main(int argc, char **argv) {
    if (argc != 2) {
        fprintf(stderr, "usage: %s FOLDER\n", argv[0]);
        return EXIT_FAILURE;
    }
    Examples examples = examples_read("");
    for (size_t at = 0; at < examples.count; at++) {
        char path[4096];
        snprintf(path, sizeof path, "%s/%zu", argv[1], at);
        if (!write_seed(path, &examples.items[at])) {
            perror(path);
            return EXIT_FAILURE;
        }
    }
    return EXIT_SUCCESS;
}
