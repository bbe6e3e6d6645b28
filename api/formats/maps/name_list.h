// Names from a file for a message, as many as fit: "'Ground', 'Trees', ...".
#pragma once

#include "solver/core/text.h"

#include <stdio.h>

// Start from a zeroed one.
typedef struct {
    char string[144];
    size_t size;
    bool is_cut;
} NameList;

static inline void name_list_add_bare(NameList *list, const char *item) {
    const char *comma = list->size ? ", " : "";
    if (!list->is_cut) {
        list->is_cut = list->size + strlen(item) + 2 * strlen(", ...") > sizeof list->string;
        list->size += (size_t)snprintf(list->string + list->size, sizeof list->string - list->size,
                                       "%s%s", comma, list->is_cut ? "..." : item);
    }
}

static inline void name_list_add(NameList *list, const char *name) {
    if (!list->is_cut) {
        name_list_add_bare(list, text_quote(text_of(name)).string);
    }
}

static inline const char *name_list_text(const NameList *list) {
    return list->size ? list->string : "none";
}
