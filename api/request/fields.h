// Typed reading of a request's fields. A value may come from the query, so each reader also takes
// its type written as a string. Where the field is absent, a reader succeeds and leaves its result
// alone: set the default first. On failure the error has the field's JSON pointer.
#pragma once

#include "api/call.h"
#include "api/request/names.h"

typedef struct Field {
    Call *call;
    const cJSON *json; // NULL where absent
    const struct Field *parent;
    const char *name; // NULL for an item of a list
    int index;
} Field;

// The largest integer that a double holds exactly.
#define FIELD_LARGEST_INT INT64_C(9007199254740991)

Field field_of(Call *call, const char *name);
Field field_member(const Field *object, const char *name);

static inline bool field_is_given(Field field) {
    return field.json != NULL;
}

// `list` is a variable that has passed field_list. An item that is null counts as given.
#define FIELD_EACH(item, list)                                                                     \
    for (Field item = {(list).call, (list).json ? (list).json->child : NULL, &(list), NULL, 0};    \
         (item).json; (item).json = (item).json->next, (item).index++)

// Only to blame an item: it has no value.
Field field_item(const Field *list, int index);

// "goal", "walls[3]" or "queries[2].start", for a message.
typedef struct {
    char string[96];
} FieldLabel;

FieldLabel field_label(Field field);

// Gives the context's error this field's pointer, unless it has one.
void field_point_at(Field field);

// For what a solver's parser has refused: `return parse(...) || field_blame(field);`
static inline bool field_blame(Field field) {
    field_point_at(field);
    return false;
}

// The same, and puts the field's label before the detail.
bool field_blame_by_name(Field field);

#define FIELD_FAIL(field, ...)                                                                     \
    (error_set(&(field).call->context->error, __VA_ARGS__), field_blame(field))

// "'seed' is 1.5, but must be ..."
void field_explain(Field field, const char *format, ...) PRINTF_LIKE(2, 3);
#define field_expected(...) (field_explain(__VA_ARGS__), false)

// Refuses a field that the operation's lists lack.
bool names_check_fields(Call *call);

// For a field that must be an object with only these members.
bool names_check_members(const Field *object, Names known);

// `what` completes "'tiles' is missing: give ...".
bool field_require(Field field, const char *what);

// Fails where both are given.
bool field_exclude(Field one, Field other);

bool field_int(Field field, int min, int max, int *value);
bool field_int64(Field field, int64_t min, int64_t max, int64_t *value);
bool field_number(Field field, double min, double max, double *value);
bool field_bool(Field field, bool *value);

// From 0 to 1, in the millionths that rng_chance takes.
bool field_share(Field field, uint32_t *millionths);

// Without an error: whether it is a whole number, for a field of several types.
bool field_as_int(Field field, int64_t *value);
// Likewise: a string without the white space around it, and empty for any other type.
Text field_trimmed(Field field);

// Valid UTF-8 with a NUL after it, or for a body the bytes of a picture.
bool field_text(Field field, Text *value);

// Whether the request's body is this field's text or picture.
bool field_is_bare(Field field);

// The index of one of `names`, in any letter case.
bool field_choice(Field field, Names names, int *index);

// Makes sure that it is a list of at most `most` items, splitting a string such as "1,2" into
// one. `count` may be NULL; it is 0 for an absent list.
bool field_list(Field *field, size_t most, size_t *count);

// Reads `include`: bit i of `parts` stands for names[i].
bool field_include(Call *call, Names names, unsigned *parts);

// Reads `seed`, or picks one.
bool field_seed(Call *call, uint32_t *seed);
