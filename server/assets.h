// The files that the program carries inside it. embed.sh writes the table.
#pragma once

#include <stddef.h>

typedef struct {
    const char *path; // "/openapi.yaml", "/index.html", ...
    const unsigned char *data;
    size_t size;
} Asset;

// Ends in an asset without a path.
extern const Asset ASSETS[];
