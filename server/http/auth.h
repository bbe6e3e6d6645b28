// The optional API key.
#pragma once

#include <stdbool.h>
#include <stddef.h>

enum { API_KEY_MAX_SIZE = 512 };

typedef struct {
    char bytes[API_KEY_MAX_SIZE]; // zero past its size
    size_t size;                  // 0 where no key is needed
} ApiKey;

// False after saying on stderr what is wrong.
bool api_key_load(ApiKey *key, const char *path);

// `authorization` is the header's value, or NULL. The time taken tells nothing about the key.
bool api_key_admits(const ApiKey *key, const char *authorization);
