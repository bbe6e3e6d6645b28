#include "api/request/json_parse.h"

#include "api/errors.h"
#include "solver/core/arena.h"
#include "solver/core/hash.h"

#include <stdlib.h>

enum { BYTES_A_POLL = 4096 };

// cJSON's hooks take no argument of ours.
static _Thread_local Context *memory;

static void *allocate(size_t size) {
    if (!memory) {
        return malloc(size);
    }
    // The only place where a long parse can notice a limit.
    return context_work(memory, 2) ? arena_alloc(memory, size, 1) : NULL;
}

static void release(void *block) {
    if (!memory) {
        free(block);
    }
}

void json_parse_init(void) {
    cJSON_InitHooks(&(cJSON_Hooks){.malloc_fn = allocate, .free_fn = release});
}

Context *json_use_memory_of(Context *context) {
    Context *replaced = memory;
    memory = context;
    return replaced;
}

static bool fail_at(Context *context, ErrorCode code, Text text, size_t offset, const char *what) {
    TextPlace place = text_place(text, offset);
    return CONTEXT_FAIL(context, code, "The JSON has %s at line %zu, column %zu.", what, place.line,
                        place.column);
}

// From the opening quote to the closing one.
static bool check_string(Context *context, Text text, size_t *offset) {
    size_t at = *offset + 1;
    for (; at < text.size && text.data[at] != '"'; at++) {
        if ((uint8_t)text.data[at] < ' ') {
            return fail_at(context, ERROR_MALFORMED_JSON, text, at,
                           "a line end or control character inside a string (write it as \\n or "
                           "\\t, or close the string)");
        }
        if (text.data[at] == '\\') {
            if (text.size - at >= 6 && memcmp(text.data + at, "\\u0000", 6) == 0) {
                return fail_at(context, ERROR_MALFORMED_JSON, text, at,
                               "\\u0000, which no field allows,");
            }
            at++;
        }
    }
    *offset = at;
    return true;
}

static bool skip_digits(Text text, size_t *at) {
    size_t first = *at;
    while (*at < text.size && is_digit(text.data[*at])) {
        ++*at;
    }
    return *at > first;
}

static bool skip_one_of(Text text, size_t *at, char one, char other) {
    bool found = *at < text.size && (text.data[*at] == one || text.data[*at] == other);
    *at += found;
    return found;
}

// From its first character to its last.
static bool check_number(Context *context, Text text, size_t *offset) {
    size_t first = *offset + (text.data[*offset] == '-'), at = first;
    bool is_valid = skip_digits(text, &at) && (text.data[first] != '0' || at == first + 1) &&
                    (!skip_one_of(text, &at, '.', '.') || skip_digits(text, &at));
    if (is_valid && skip_one_of(text, &at, 'e', 'E')) {
        skip_one_of(text, &at, '+', '-');
        is_valid = skip_digits(text, &at);
    }
    if (!is_valid) {
        return fail_at(context, ERROR_MALFORMED_JSON, text, *offset,
                       "a number with a leading zero or a missing digit (text needs quotes)");
    }
    *offset = at - 1;
    return true;
}

// What cJSON lets pass or does not name: deep nesting, control characters, "\u0000", and numbers
// such as 0010, which would silently lose a row's digits.
static bool check_bytes(Context *context, Text text) {
    int depth = 0;
    for (size_t at = 0, polled = 0; at < text.size; at++) {
        if (at - polled >= BYTES_A_POLL) {
            if (!context_work(context, (at - polled) / 8)) {
                return false;
            }
            polled = at;
        }
        char byte = text.data[at];
        if (byte == '"' && !check_string(context, text, &at)) {
            return false;
        }
        if ((is_digit(byte) || byte == '-') && !check_number(context, text, &at)) {
            return false;
        }
        depth += (byte == '[' || byte == '{') - (byte == ']' || byte == '}');
        if (depth > JSON_MAX_DEPTH) {
            return fail_at(context, ERROR_NESTING_TOO_DEEP, text, at,
                           "more than the 32 levels of nesting that are allowed");
        }
        if ((uint8_t)byte < ' ' && byte != '\n' && byte != '\r' && byte != '\t') {
            return fail_at(context, ERROR_MALFORMED_JSON, text, at, "a control character");
        }
    }
    return true;
}

static bool fail_duplicate(Context *context, const char *key) {
    return CONTEXT_FAIL(context, ERROR_DUPLICATE_KEY,
                        "The key %s stands twice in one object; give it once.",
                        text_quote(text_of(key)).string);
}

static bool check_object_keys(Context *context, const cJSON *object) {
    size_t count = (size_t)cJSON_GetArraySize(object), slots = 2 * count;
    if (count < 2) {
        return true;
    }
    ArenaMark mark = arena_mark(context);
    const char **keys = ARENA_NEW(context, const char *, slots);
    if (!keys) {
        return false;
    }
    for (const cJSON *member = object->child; member; member = member->next) {
        size_t slot = hash_add_bytes(0, member->string, strlen(member->string)) % slots;
        for (; context_work(context, 1) && keys[slot]; slot = (slot + 1) % slots) {
            if (strcmp(keys[slot], member->string) == 0) {
                return fail_duplicate(context, member->string);
            }
        }
        if (context->stop != STOP_NONE) {
            return false;
        }
        keys[slot] = member->string;
    }
    arena_release(context, mark);
    return true;
}

// The recursion is at most JSON_MAX_DEPTH deep.
static bool check_keys(Context *context, const cJSON *json) {
    for (const cJSON *child = json->child; child; child = child->next) {
        if (child->child && !check_keys(context, child)) {
            return false;
        }
    }
    return !cJSON_IsObject(json) || check_object_keys(context, json);
}

// cJSON places a key that lacks its quote one byte late.
static size_t start_of_fault(Text text, size_t offset) {
    if (offset < 2 || offset > text.size || strchr(" \t\r\n[{,:", text.data[offset - 1])) {
        return offset;
    }
    Text before = text_trim((Text){text.data, offset - 1});
    return offset - (before.size && strchr("{,", before.data[before.size - 1]));
}

static void explain_syntax(Context *context, Text text, size_t offset) {
    Text rest = text_trim(text_skip(text, offset < text.size ? offset : text.size)), line = rest;
    TextPlace place = text_place(text, offset);
    text_next_line(&rest, &line);
    error_set(&context->error, ERROR_MALFORMED_JSON,
              "The JSON cannot be read at line %zu, column %zu, %s%s. Look for a missing or extra "
              "quote, comma or bracket.",
              place.line, place.column, line.size ? "near " : "where it ends",
              line.size ? text_quote(line).string : "");
}

cJSON *json_parse(Context *context, Text text) {
    if (!check_bytes(context, text)) {
        return NULL;
    }
    const char *end = text.data;
    cJSON *json = cJSON_ParseWithLengthOpts(text.data, text.size, &end, false);
    if (json) {
        Text after = text_trim(text_skip(text, (size_t)(end - text.data)));
        if (after.size) {
            fail_at(context, ERROR_MALFORMED_JSON, text, (size_t)(after.data - text.data),
                    "more text after its end");
            return NULL;
        }
        return check_keys(context, json) ? json : NULL;
    }
    if (context->stop == STOP_MEMORY) {
        error_set(&context->error, ERROR_BODY_TOO_LARGE,
                  "Once parsed, the JSON does not fit the %zu MiB that a request may use. A grid "
                  "takes far less as text, or as a list of strings, than as lists of numbers.",
                  context->budget->memory.total >> 20);
    } else if (context->stop == STOP_NONE) {
        explain_syntax(context, text, start_of_fault(text, (size_t)(end - text.data)));
    }
    return NULL;
}
