#include "api/reply/problem.h"

#include "api/reply/json.h"

typedef struct {
    int status;
    const char *code, *title;
} Kind;

static const Kind KINDS[ERROR_CODE_COUNT] = {
    [ERROR_MALFORMED_JSON] = {400, "malformed_json", "Malformed JSON"},
    [ERROR_DUPLICATE_KEY] = {400, "duplicate_key", "Duplicate key"},
    [ERROR_NESTING_TOO_DEEP] = {400, "nesting_too_deep", "JSON nested too deeply"},
    [ERROR_EMPTY_BODY] = {400, "empty_body", "Empty body"},
    [ERROR_BODY_TOO_LARGE] = {413, "body_too_large", "Body too large"},
    [ERROR_MALFORMED_BODY] = {400, "malformed_body", "Malformed body"},
    [ERROR_UNSUPPORTED_ENCODING] = {415, "unsupported_encoding", "Unsupported content encoding"},
    [ERROR_INVALID_TEXT] = {422, "invalid_text", "Not UTF-8 or UTF-16 text"},
    [ERROR_UNKNOWN_FIELD] = {422, "unknown_field", "Unknown field"},
    [ERROR_MISSING_FIELD] = {422, "missing_field", "Missing field"},
    [ERROR_INVALID_FIELD] = {422, "invalid_field", "Invalid field"},
    [ERROR_CONFLICTING_FIELDS] = {422, "conflicting_fields", "Conflicting fields"},
    [ERROR_INVALID_PUZZLE] = {422, "invalid_puzzle", "Invalid puzzle"},
    [ERROR_UNSUITABLE_OPTION] = {422, "unsuitable_option", "Option does not suit the puzzle"},
    [ERROR_TOO_LARGE] = {422, "too_large", "Past a size limit"},
    [ERROR_REPLY_TOO_LARGE] = {422, "reply_too_large", "Reply too large"},
    [ERROR_AMBIGUOUS_INPUT] = {422, "ambiguous_input", "Reading takes a guess"},
    [ERROR_UNCLEAR_PICTURE] = {422, "unclear_picture", "Picture cannot be read with confidence"},
    [ERROR_TIME_LIMIT] = {422, "time_limit", "Time limit reached"},
    [ERROR_NODE_LIMIT] = {422, "node_limit", "Node limit reached"},
    [ERROR_MEMORY_LIMIT] = {422, "memory_limit", "Memory limit reached"},
    [ERROR_EXHAUSTED] = {422, "exhausted", "No more different puzzles"},
    [ERROR_UNAUTHORIZED] = {401, "unauthorized", "API key needed"},
    [ERROR_NOT_FOUND] = {404, "not_found", "No such route"},
    [ERROR_UNKNOWN_MAP] = {404, "unknown_map", "No such map"},
    [ERROR_METHOD_NOT_ALLOWED] = {405, "method_not_allowed", "Method not allowed"},
    [ERROR_QUEUE_FULL] = {503, "queue_full", "Queue full"},
    [ERROR_MEMORY_BUSY] = {503, "memory_busy", "Memory in use"},
    [ERROR_STOPPING] = {503, "stopping", "Server stopping"},
    [ERROR_CANCELLED] = {503, "cancelled", "Request cancelled"},
    [ERROR_INTERNAL] = {500, "internal_error", "Internal error"},
};

const char *problem_code(ErrorCode code) {
    return KINDS[code].code;
}

int problem_status(ErrorCode code) {
    return KINDS[code].status;
}

static Outcome outcome_of(ErrorCode code) {
    switch (code) {
    case ERROR_TIME_LIMIT:
    case ERROR_NODE_LIMIT:
    case ERROR_MEMORY_LIMIT:
    case ERROR_EXHAUSTED:
        return OUTCOME_GAVE_UP;
    case ERROR_CANCELLED:
        return OUTCOME_CANCELLED;
    case ERROR_INTERNAL:
        return OUTCOME_FAILED;
    default:
        return KINDS[code].status == 503 ? OUTCOME_BUSY : OUTCOME_INVALID;
    }
}

static bool write_problem(const Error *error, size_t longest_text, Reply *reply) {
    const Kind *kind = &KINDS[error->code];
    Buffer out = buffer_over(reply->problem, sizeof reply->problem);
    buffer_format(&out, "{\"type\":\"urn:puzzled:problem:%s\"", kind->code);
    json_string(&out, "title", kind->title);
    json_int(&out, "status", kind->status);
    json_string(&out, "code", kind->code);
    json_text(&out, "detail", (Text){error->detail, strnlen(error->detail, longest_text)});
    if (error->pointer[0]) {
        json_text(&out, "pointer", (Text){error->pointer, strnlen(error->pointer, longest_text)});
    }
    buffer_string(&out, "}\n");
    reply->size = out.size;
    return !out.failed;
}

void problem_reply(const Error *error, Reply *reply) {
    *reply = (Reply){.http_status = KINDS[error->code].status,
                     .media_type = "application/problem+json",
                     .outcome = outcome_of(error->code),
                     .error = error->code};
    // Escapes can make a text six times as long.
    for (size_t longest = ERROR_DETAIL_SIZE; !write_problem(error, longest, reply);) {
        longest /= 2;
    }
}

void problem_format(Reply *reply, ErrorCode code, const char *format, ...) {
    Error error = {0};
    va_list arguments;
    va_start(arguments, format);
    error_vset(&error, code, format, arguments);
    va_end(arguments);
    problem_reply(&error, reply);
}
