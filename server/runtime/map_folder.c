#include "server/runtime/map_folder.h"

#include "api/maze/prepared/cache.h"
#include "api/operations.h"

#include <dirent.h>
#include <errno.h>
#include <limits.h>
#include <stdlib.h>
#include <sys/stat.h>

enum { HOUR_MS = 3600000 };

static bool fail(FILE *errors, const char *path, const char *cause) {
    fprintf(errors, "puzzled: --maps: %s: %s\n", path, cause);
    return false;
}

// With a NUL after it; free the bytes. NULL leaves the cause in errno.
static char *read_whole(const char *path, size_t *size) {
    FILE *file = fopen(path, "rbe");
    char *bytes = file ? calloc(*size + 1, 1) : NULL;
    if (bytes) {
        *size = fread(bytes, 1, *size, file);
    }
    int cause = errno;
    if (bytes && ferror(file)) {
        free(bytes);
        bytes = NULL;
    }
    if (file) {
        fclose(file);
    }
    errno = cause;
    return bytes;
}

// The refusal's detail, or each guess, since no client will see these.
static void relay(const Reply *reply, const char *path, FILE *errors) {
    Text body = reply_body(reply);
    cJSON *json = cJSON_ParseWithLength(body.data, body.size);
    if (reply->error) {
        const char *detail = cJSON_GetStringValue(cJSON_GetObjectItem(json, "detail"));
        fail(errors, path, detail ? detail : "It cannot be prepared.");
    }
    const cJSON *guess;
    cJSON_ArrayForEach (guess, cJSON_GetObjectItem(json, "assumed")) {
        fprintf(errors, "puzzled: --maps: %s: assumed: %s\n", path,
                cJSON_GetStringValue(cJSON_GetObjectItem(guess, "detail")));
    }
    cJSON_Delete(json);
}

static bool prepare(const Service *service, Text body, const char *path, const char *name,
                    FILE *errors) {
    Request request = {.operation = operations_find(text_of("maze/prepare")),
                       .body = body,
                       .received_ns = monotonic_ns()};
    Reply reply;
    reply_init(&reply);
    api_run(service, &request, &reply);
    relay(&reply, path, errors);
    bool is_kept =
        !reply.error && (map_cache_pin(service->maps, reply.map_id, name) ||
                         fail(errors, path, "Another file has the same name, but for its ending."));
    reply_free(&reply);
    return is_kept;
}

static bool load_file(const Service *service, const char *folder, char *name, FILE *errors) {
    char path[PATH_MAX];
    struct stat status;
    if (snprintf(path, sizeof path, "%s/%s", folder, name) >= (int)sizeof path) {
        return fail(errors, name, strerror(ENAMETOOLONG));
    }
    if (stat(path, &status) != 0) {
        return fail(errors, path, strerror(errno));
    }
    if (S_ISDIR(status.st_mode)) {
        return true;
    }
    size_t size = (size_t)status.st_size;
    if (!S_ISREG(status.st_mode) || size > service->limits.body_bytes) {
        return fail(errors, path, "It must be a plain file, no larger than --max-body-mb.");
    }
    char *bytes = read_whole(path, &size), *ending = strrchr(name, '.');
    if (ending) {
        *ending = '\0';
    }
    bool is_kept = bytes ? prepare(service, (Text){bytes, size}, path, name, errors)
                         : fail(errors, path, strerror(errno));
    free(bytes);
    return is_kept;
}

static int is_shown(const struct dirent *entry) {
    return entry->d_name[0] != '.';
}

bool map_folder_load(const Service *service, const char *folder, FILE *errors) {
    Service patient = *service;
    patient.limits.max_time_ms = patient.limits.default_time_ms = HOUR_MS;
    struct dirent **entries = NULL;
    int count = scandir(folder, &entries, is_shown, alphasort);
    bool is_loaded = count >= 0 || fail(errors, folder, strerror(errno));
    for (int at = 0; at < count; at++) {
        is_loaded = is_loaded && load_file(&patient, folder, entries[at]->d_name, errors);
        free(entries[at]);
    }
    free((void *)entries);
    return is_loaded;
}
