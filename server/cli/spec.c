#include "server/cli/spec.h"

#include "api/reply/json.h"
#include "server/assets.h"
#include "solver/core/macros.h"

#include <stdlib.h>

// Every function here takes NULL for a node that is absent.
typedef yaml_node_t Node;

bool spec_load(Spec *spec) {
    const Asset *asset = ASSETS;
    while (asset->path && strcmp(asset->path, "/openapi.yaml") != 0) {
        asset++;
    }
    yaml_parser_t parser;
    if (!asset->path || !yaml_parser_initialize(&parser)) {
        return false;
    }
    yaml_parser_set_input_string(&parser, asset->data, asset->size);
    bool is_loaded = yaml_parser_load(&parser, spec);
    yaml_parser_delete(&parser);
    return is_loaded;
}

void spec_free(Spec *spec) {
    yaml_document_delete(spec);
}

static const char *string_of(const Node *node) {
    return node && node->type == YAML_SCALAR_NODE ? (const char *)node->data.scalar.value : "";
}

// The value at `index` of a list or a mapping, and for a mapping its key.
static const Node *child_at(Spec *spec, const Node *node, int index, const char **key) {
    if (node && node->type == YAML_SEQUENCE_NODE) {
        const yaml_node_item_t *items = node->data.sequence.items.start;
        return index < node->data.sequence.items.top - items
                   ? yaml_document_get_node(spec, items[index])
                   : NULL;
    }
    if (!node || node->type != YAML_MAPPING_NODE ||
        index >= node->data.mapping.pairs.top - node->data.mapping.pairs.start) {
        return NULL;
    }
    const yaml_node_pair_t *pair = node->data.mapping.pairs.start + index;
    if (key) {
        *key = string_of(yaml_document_get_node(spec, pair->key));
    }
    return yaml_document_get_node(spec, pair->value);
}

static const Node *member(Spec *spec, const Node *node, Text name) {
    const char *key = "";
    const Node *child = NULL;
    for (int at = 0; (child = child_at(spec, node, at, &key)) && !text_equals(name, text_of(key));
         at++) {
    }
    return child;
}

// By keys with spaces or `separators` between.
static const Node *descend(Spec *spec, const Node *node, const char *path, const char *separators) {
    for (Text rest = text_of(path), key; text_next_token(&rest, separators, &key);) {
        node = member(spec, node, key);
    }
    return node;
}

static const Node *referred_to(Spec *spec, const Node *node) {
    const char *path = string_of(member(spec, node, text_of("$ref")));
    return *path ? descend(spec, yaml_document_get_root_node(spec), path, "#/") : NULL;
}

// In the schema itself, or else in the first of those that it is made of which has it.
static const Node *find(Spec *spec, const Node *schema, const char *path) {
    static const char *const combiners[] = {"allOf", "oneOf", "anyOf"};
    if (!schema) {
        return NULL;
    }
    const Node *found = descend(spec, schema, path, "");
    for (size_t kind = 0; kind < COUNT_OF(combiners); kind++) {
        const Node *parts = member(spec, schema, text_of(combiners[kind])), *part = NULL;
        for (int at = 0; !found && (part = child_at(spec, parts, at, NULL)); at++) {
            found = find(spec, part, path);
        }
    }
    return found ? found : find(spec, referred_to(spec, schema), path);
}

static const Node *in_operation(Spec *spec, const Operation *operation, const char *path) {
    char whole[160];
    snprintf(whole, sizeof whole, "paths /v1/%s post", operation->name);
    const Node *node = descend(spec, yaml_document_get_root_node(spec), whole, "");
    for (Text rest = text_of(path), key; text_next_token(&rest, "", &key);) {
        const Node *child = member(spec, node, key);
        node = child ? child : member(spec, referred_to(spec, node), key);
    }
    return node;
}

const char *spec_summary(Spec *spec, const Operation *operation) {
    return string_of(in_operation(spec, operation, "summary"));
}

const char *spec_body_description(Spec *spec, const Operation *operation) {
    return string_of(in_operation(spec, operation, "requestBody description"));
}

FieldHelp spec_field(Spec *spec, const Operation *operation, const char *name) {
    enum { MOST_CHOICES = 32 };
    char path[80];
    snprintf(path, sizeof path, "properties %s", name);
    const Node *field = find(
        spec, in_operation(spec, operation, "requestBody content application/json schema"), path);
    bool has_several_types = find(spec, field, "oneOf") != NULL;
    FieldHelp help = {has_several_types ? "" : string_of(find(spec, field, "type")),
                      string_of(find(spec, field, "description")), ""};
    if (has_several_types) {
        return help;
    }
    const Node *choices = find(spec, field, "enum");
    choices = choices ? choices : find(spec, find(spec, field, "items"), "enum");
    const char *names[MOST_CHOICES + 1] = {0};
    for (int at = 0; at < MOST_CHOICES && child_at(spec, choices, at, NULL); at++) {
        names[at] = string_of(child_at(spec, choices, at, NULL));
    }
    if (names[0]) {
        names_join(names, help.choices, sizeof help.choices);
    }
    return help;
}

static bool is_string(const Node *scalar) {
    const char *text = string_of(scalar);
    char *end = NULL;
    strtod(text, &end);
    bool is_literal =
        (end != text && !*end) || names_contain(text, &(Names){NAMES("true", "false", "null")}, 1);
    return scalar->data.scalar.style != YAML_PLAIN_SCALAR_STYLE || !is_literal;
}

static void write_json(Spec *spec, const Node *node, const char *key, Buffer *out) {
    if (node->type == YAML_SCALAR_NODE && is_string(node)) {
        json_string(out, key, string_of(node));
        return;
    }
    json_key(out, key);
    if (node->type == YAML_SCALAR_NODE) {
        buffer_string(out, string_of(node));
        return;
    }
    bool is_list = node->type == YAML_SEQUENCE_NODE;
    buffer_char(out, is_list ? '[' : '{');
    const char *child_key = NULL;
    const Node *child = NULL;
    for (int at = 0; (child = child_at(spec, node, at, &child_key)); at++) {
        write_json(spec, child, child_key, out);
    }
    buffer_char(out, is_list ? ']' : '}');
}

static const Node *first_example(Spec *spec, const Operation *operation, const char *media_type) {
    char path[96];
    snprintf(path, sizeof path, "requestBody content %s examples", media_type);
    return find(spec, child_at(spec, in_operation(spec, operation, path), 0, NULL), "value");
}

void spec_write_example(Spec *spec, const Operation *operation, Buffer *out) {
    const Node *fields = first_example(spec, operation, "application/json");
    const Node *bare = first_example(spec, operation, "text/plain");
    if (fields) {
        write_json(spec, fields, NULL, out);
    } else if (bare && operation->bare_field) {
        json_open_object(out, NULL);
        write_json(spec, bare, operation->bare_field, out);
        json_close_object(out);
    }
}

bool spec_is_boolean(const Operation *operation, const char *field) {
    Spec spec;
    if (!spec_load(&spec)) {
        return false;
    }
    bool is_boolean = strcmp(spec_field(&spec, operation, field).type, "boolean") == 0;
    spec_free(&spec);
    return is_boolean;
}
