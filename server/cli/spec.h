// What the embedded openapi.yaml says of an operation, so that the help has no words of its own.
#pragma once

#include "api/call.h"

#include <yaml.h>

typedef yaml_document_t Spec;

// False without memory.
bool spec_load(Spec *spec);
void spec_free(Spec *spec);

// Each string is "" where the spec has none.
const char *spec_summary(Spec *spec, const Operation *operation);
const char *spec_body_description(Spec *spec, const Operation *operation);

typedef struct {
    const char *type, *description; // "integer", say
    char choices[400];              // "a, b or c"
} FieldHelp;

FieldHelp spec_field(Spec *spec, const Operation *operation, const char *name);

// The operation's first example, as JSON.
void spec_write_example(Spec *spec, const Operation *operation, Buffer *out);

// Loads the spec for this one question.
bool spec_is_boolean(const Operation *operation, const char *field);
