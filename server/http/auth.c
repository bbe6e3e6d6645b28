#include "server/http/auth.h"

#include "solver/core/unicode.h"

#include <errno.h>
#include <stdio.h>

static bool fits_a_header(Text key) {
    for (size_t at = 0; at < key.size; at++) {
        if ((uint8_t)key.data[at] < ' ') {
            return false;
        }
    }
    return key.size > 0 && key.size <= API_KEY_MAX_SIZE;
}

bool api_key_load(ApiKey *key, const char *path) {
    *key = (ApiKey){0};
    FILE *file = fopen(path, "rbe");
    if (!file) {
        fprintf(stderr, "puzzled: cannot read the key file %s: %s\n", path, strerror(errno));
        return false;
    }
    char content[4 * API_KEY_MAX_SIZE];
    Text text = {content, fread(content, 1, sizeof content, file)};
    fclose(file);
    Context context;
    context_init(&context);
    if (unicode_to_utf8(&context, &text) && fits_a_header(text_trim(text))) {
        key->size = text_trim(text).size;
        memcpy(key->bytes, text_trim(text).data, key->size);
    } else {
        fprintf(stderr, "puzzled: the key file %s must hold one line of 1 to %d characters\n", path,
                API_KEY_MAX_SIZE);
    }
    context_free(&context);
    return key->size > 0;
}

bool api_key_admits(const ApiKey *key, const char *authorization) {
    if (!key->size) {
        return true;
    }
    Text rest = text_of(authorization ? authorization : ""), scheme;
    if (!text_next_token(&rest, "", &scheme) || !text_is(scheme, "Bearer")) {
        return false;
    }
    Text given = text_trim(rest);
    char padded[API_KEY_MAX_SIZE] = {0};
    memcpy(padded, given.data, given.size < sizeof padded ? given.size : sizeof padded);
    volatile size_t difference = given.size ^ key->size;
    for (size_t at = 0; at < sizeof padded; at++) {
        difference |= (uint8_t)(padded[at] ^ key->bytes[at]);
    }
    return difference == 0;
}
