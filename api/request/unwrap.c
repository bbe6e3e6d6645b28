#include "api/request/unwrap.h"

#include "api/request/json_parse.h"
#include "solver/input/literal.h"

bool field_unwrap(Field *field, bool is_grid, Excerpt *text) {
    Context *context = field->call->context;
    Text whole = {0}, lists = {0};
    if (!field_text(*field, &whole) || !wrapping_remove(context, whole, text) ||
        !literal_normalize(context, text, &lists)) {
        return field_blame(*field);
    }
    if (lists.size) {
        field->json = (is_grid ? json_parse_grid : json_parse)(context, lists);
    }
    return field->json != NULL;
}

static bool is_one_line(Text text) {
    Text line;
    text = text_skip(text, strspn(text.data, "\r\n"));
    text_next_line(&text, &line);
    return strspn(text.data, "\r\n") >= text.size;
}

bool field_check_line_ends(Field field, Text text, const char *example) {
    return !field_is_bare(field) || field.call->request->is_verbatim || !is_one_line(text) ||
           FIELD_FAIL(field, ERROR_INVALID_PUZZLE,
                      "The body is a single line, so it has probably lost its line ends: "
                      "'curl -d @file' drops them, so use 'curl --data-binary @file'. Send a "
                      "single row as JSON: {\"%s\": %s}.",
                      field.name, example);
}
