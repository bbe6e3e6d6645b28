// The rows of a large matrix stay in the request's text, since a cJSON node takes 64 bytes and
// 100 ns a cell. A packed row is one node. field_list turns it into an ordinary list, for a reader
// that has no faster way.
#pragma once

#include "solver/core/text.h"

#include <cJSON.h>

// Of the JSON number that starts `text`, or 0 where it is malformed.
size_t json_number_size(Text text);

// Of the list that starts `text`, if it has one item or more and they are all numbers, constants or
// strings without escapes, in valid JSON; otherwise 0.
size_t packed_row_measure(Text text, int *count);

// Makes the node stand for a row that was measured.
void packed_row_store(cJSON *node, Text row, int count);

static inline bool is_packed_row(const cJSON *node) {
    return node && (node->type & cJSON_Raw);
}

static inline int packed_row_count(const cJSON *row) {
    return row->valueint;
}

static inline Text packed_row_text(const cJSON *row) {
    return (Text){row->valuestring, (size_t)row->valuedouble};
}

// Where its first item begins, for the two functions below.
static inline const char *packed_row_begin(const cJSON *row) {
    return row->valuestring + 1;
}

// Takes the next item as it is written.
Text packed_row_next(const char **at);

// Takes the next item if it is one digit before a comma, as most are. Otherwise it is '\0'.
static inline char packed_row_next_digit(const char **at) {
    const char *item = *at + (**at == ' ');
    if (!is_digit(item[0]) || item[1] != ',') {
        return '\0';
    }
    *at = item + 2;
    return item[0];
}

// All its items, with NAN for null. False where one is neither that nor a number.
bool packed_row_numbers(const cJSON *row, double *numbers);
