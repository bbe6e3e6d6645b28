#include "server/runtime/table_file.h"

#include "solver/core/hash.h"

#include <errno.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

enum {
    FORMAT = 1, // must change with the meaning or the layout of a pattern's bits
    WORDS_AT_ONCE = 1 << 17,
};

static bool name_file(char path[PATH_MAX], const char *directory, const Pattern *pattern,
                      const char *suffix) {
    int size = snprintf(path, PATH_MAX, "%s/sliding-%dx%d-%08x.v%d%s", directory,
                        pattern->index.rows, pattern->index.cols, pattern->homes, FORMAT, suffix);
    errno = size < PATH_MAX ? 0 : ENAMETOOLONG;
    return size < PATH_MAX;
}

// Reads or writes the bits, in pieces so that a stop is noticed soon. Each step of the checksum is
// a bijection, so damage to any one word always shows.
static bool transfer(Context *context, FILE *file, const Pattern *pattern, bool writes,
                     uint64_t *checksum) {
    uint64_t shape = (uint64_t)pattern->index.rows << 8 | (uint64_t)pattern->index.cols;
    uint64_t hash = hash_add(hash_add(FORMAT, shape), pattern->homes);
    uint64_t *words = pattern->bits;
    for (size_t left = pattern_words(pattern); left;) {
        size_t count = left < WORDS_AT_ONCE ? left : WORDS_AT_ONCE;
        size_t moved = writes ? fwrite(words, sizeof *words, count, file)
                              : fread(words, sizeof *words, count, file);
        if (moved != count || !context_poll(context)) {
            return false;
        }
        for (left -= count; count; count--) {
            hash = hash_add(hash, *words++);
        }
    }
    *checksum = hash;
    return true;
}

bool table_file_load(Context *context, const char *directory, Pattern *pattern) {
    char path[PATH_MAX];
    FILE *file = name_file(path, directory, pattern, "") ? fopen(path, "rbe") : NULL;
    if (!file) {
        return false;
    }
    uint64_t checksum = 0, stored = 0;
    bool is_whole = transfer(context, file, pattern, false, &checksum) &&
                    fread(&stored, sizeof stored, 1, file) == 1 && stored == checksum &&
                    fgetc(file) == EOF;
    fclose(file);
    if (!is_whole) {
        memset(pattern->bits, 0, pattern_words(pattern) * sizeof *pattern->bits);
    }
    return is_whole;
}

// Closes the descriptor. There is no fsync: what a crash leaves behind fails its checksum.
static bool write_whole(Context *context, int descriptor, const Pattern *pattern) {
    FILE *file = fdopen(descriptor, "wb");
    if (!file) {
        close(descriptor);
        return false;
    }
    uint64_t checksum = 0;
    bool is_written = fchmod(descriptor, 0644) == 0 &&
                      transfer(context, file, pattern, true, &checksum) &&
                      fwrite(&checksum, sizeof checksum, 1, file) == 1;
    return fclose(file) == 0 && is_written;
}

bool table_file_save(Context *context, const char *directory, const Pattern *pattern) {
    char path[PATH_MAX], draft[PATH_MAX];
    if (!name_file(path, directory, pattern, "") ||
        !name_file(draft, directory, pattern, ".XXXXXX") ||
        (mkdir(directory, 0755) != 0 && errno != EEXIST)) {
        return false;
    }
    int descriptor = mkstemp(draft);
    if (descriptor < 0) {
        return false;
    }
    if (write_whole(context, descriptor, pattern) && rename(draft, path) == 0) {
        return true;
    }
    int cause = errno;
    unlink(draft);
    errno = cause;
    return false;
}
