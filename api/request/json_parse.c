#include "api/request/json_parse.h"

#include "api/errors.h"
#include "api/request/packed_rows.h"
#include "solver/core/array.h"
#include "solver/core/hash.h"

#include <ctype.h>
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

static bool has_four_hex_digits(Text text) {
    size_t count = 0;
    while (count < 4 && count < text.size && isxdigit((uint8_t)text.data[count])) {
        count++;
    }
    return count == 4;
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
            if (text.size - at >= 2 && text.data[at + 1] == 'u' &&
                !has_four_hex_digits(text_skip(text, at + 2))) {
                return fail_at(context, ERROR_MALFORMED_JSON, text, at,
                               "a \\u escape without four hexadecimal digits");
            }
            at++;
        }
    }
    *offset = at;
    return true;
}

// From its first character to its last.
static bool check_number(Context *context, Text text, size_t *offset) {
    size_t size = json_number_size(text_skip(text, *offset));
    if (!size) {
        return fail_at(context, ERROR_MALFORMED_JSON, text, *offset,
                       "a number with a leading zero or a missing digit (text needs quotes)");
    }
    *offset += size - 1;
    return true;
}

typedef struct {
    Text text;
    int count;
} Row;

// The pass over the text before cJSON's.
typedef struct {
    Context *context;
    Text text;
    int depth;
    int matrix_depth, row_depth; // where the matrix that it is in opened, and its rows may; or 0
    ARRAY(Row) rows;             // to be packed
    size_t rows_stored;
} Scan;

// cJSON reads this string in place of a packed row. No other has that byte, which is not UTF-8.
static const char PLACEHOLDER[] = "\"\xff\"";

// `key` has its quotes. The fields named here hold matrices, in a batch's items too.
static void note_key(Scan *scan, Text key) {
    bool has_levels = text_equals(key, text_of("\"levels\""));
    if (!scan->row_depth &&
        (has_levels || text_equals(key, text_of("\"grid\"")) ||
         text_equals(key, text_of("\"costs\"")) || text_equals(key, text_of("\"mask\"")))) {
        scan->matrix_depth = scan->depth;
        scan->row_depth = scan->depth + 1 + has_levels;
    }
}

// Moves to the row's last byte, if there is one to pack.
static bool try_packing(Scan *scan, size_t *at) {
    Row row = {.text = text_skip(scan->text, *at)};
    row.text.size = packed_row_measure(row.text, &row.count);
    if (!row.text.size) {
        scan->depth++;
        return true;
    }
    *at += row.text.size - 1;
    return ARRAY_PUSH(scan->context, &scan->rows, row);
}

static bool scan_token(Scan *scan, Text *string, size_t *at) {
    char byte = scan->text.data[*at];
    size_t first = *at;
    switch (byte) {
    case '"':
        if (!check_string(scan->context, scan->text, at)) {
            return false;
        }
        *string = (Text){scan->text.data + first, *at < scan->text.size ? *at + 1 - first : 0};
        return true;
    case ':':
        note_key(scan, *string);
        return true;
    case ',':
        scan->row_depth = scan->depth > scan->matrix_depth ? scan->row_depth : 0;
        return true;
    case '[':
        if (scan->row_depth && scan->depth >= scan->row_depth && scan->depth < JSON_MAX_DEPTH) {
            return try_packing(scan, at);
        }
        scan->depth++;
        return true;
    case '{':
    case '}':
        scan->row_depth = 0;
        scan->depth += byte == '{' ? 1 : -1;
        return true;
    case ']':
        scan->depth--;
        return true;
    default:
        if ((uint8_t)byte < ' ' && byte != '\n' && byte != '\r' && byte != '\t') {
            return fail_at(scan->context, ERROR_MALFORMED_JSON, scan->text, *at,
                           "a control character");
        }
        return !(is_digit(byte) || byte == '-') || check_number(scan->context, scan->text, at);
    }
}

// Finds the rows to pack, and what cJSON lets pass or does not name: deep nesting, control
// characters, bad escapes, and numbers such as 0010, which would silently lose a row's digits.
static bool scan_bytes(Scan *scan) {
    Text string = {0};
    for (size_t at = 0, polled = 0; at < scan->text.size; at++) {
        if (at - polled >= BYTES_A_POLL) {
            if (!context_work(scan->context, (at - polled) / 16)) {
                return false;
            }
            polled = at;
        }
        if (!scan_token(scan, &string, &at)) {
            return false;
        }
        if (scan->depth > JSON_MAX_DEPTH) {
            return fail_at(scan->context, ERROR_NESTING_TOO_DEEP, scan->text, at,
                           "more than the 32 levels of nesting that are allowed");
        }
    }
    return true;
}

// The text with a placeholder for each packed row.
static bool leave_out_rows(const Scan *scan, Text *left) {
    size_t size = scan->text.size;
    for (size_t index = 0; index < scan->rows.count; index++) {
        size -= scan->rows.items[index].text.size - strlen(PLACEHOLDER);
    }
    char *bytes = ARENA_NEW(scan->context, char, size + 1), *end = bytes;
    const char *from = scan->text.data;
    for (size_t index = 0; bytes && index < scan->rows.count; index++) {
        Text row = scan->rows.items[index].text;
        end = mempcpy(mempcpy(end, from, (size_t)(row.data - from)), PLACEHOLDER,
                      strlen(PLACEHOLDER));
        from = row.data + row.size;
    }
    if (bytes) {
        memcpy(end, from, size - (size_t)(end - bytes));
    }
    *left = (Text){bytes, size};
    return bytes != NULL;
}

static size_t offset_with_rows(const Scan *scan, size_t offset) {
    for (size_t index = 0; index < scan->rows.count; index++) {
        Text row = scan->rows.items[index].text;
        if (offset > (size_t)(row.data - scan->text.data)) {
            offset += row.size - strlen(PLACEHOLDER);
        }
    }
    return offset;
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

// Refuses duplicate keys, and puts the packed rows in their places. The recursion is at most
// JSON_MAX_DEPTH deep.
static bool finish_tree(Scan *scan, cJSON *json) {
    for (cJSON *child = json->child; child; child = child->next) {
        if (child->child && !finish_tree(scan, child)) {
            return false;
        }
        if (scan->rows_stored < scan->rows.count && cJSON_IsString(child) &&
            child->valuestring[0] == PLACEHOLDER[1]) {
            Row row = scan->rows.items[scan->rows_stored++];
            packed_row_store(child, row.text, row.count);
        }
    }
    return !cJSON_IsObject(json) || check_object_keys(scan->context, json);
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

static cJSON *parse(Scan *scan) {
    Context *context = scan->context;
    Text text = scan->text, left = text;
    if (!scan_bytes(scan) || (scan->rows.count && !leave_out_rows(scan, &left))) {
        return NULL;
    }
    const char *end = left.data;
    cJSON *json = cJSON_ParseWithLengthOpts(left.data, left.size, &end, false);
    size_t offset = offset_with_rows(scan, (size_t)(end - left.data));
    if (json) {
        Text after = text_trim(text_skip(text, offset));
        if (after.size) {
            fail_at(context, ERROR_MALFORMED_JSON, text, (size_t)(after.data - text.data),
                    "more text after its end");
            return NULL;
        }
        return finish_tree(scan, json) ? json : NULL;
    }
    if (context->stop == STOP_MEMORY) {
        error_set(&context->error, ERROR_BODY_TOO_LARGE,
                  "Once parsed, the JSON does not fit the %zu MiB that a request may use.",
                  context->budget->memory.total >> 20);
    } else if (context->stop == STOP_NONE) {
        explain_syntax(context, text, start_of_fault(text, offset));
    }
    return NULL;
}

cJSON *json_parse(Context *context, Text text) {
    return parse(&(Scan){.context = context, .text = text});
}

cJSON *json_parse_grid(Context *context, Text text) {
    return parse(&(Scan){.context = context, .text = text, .row_depth = 1});
}
