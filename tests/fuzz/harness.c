#include "tests/fuzz/harness.h"

#include "api/call.h"
#include "solver/core/unicode.h"
#include "tests/support/service.h"

#include <stdio.h>
#include <stdlib.h>

enum { MEMORY_BYTES = 16 << 20, REPLY_BYTES_LIMIT = 1 << 20, TIME_MS = 20, NODES = 20000 };

void fuzz_fail(const char *what, const char *file, int line) {
    fprintf(stderr, "%s:%d: this does not hold: %s\n", file, line, what);
    abort();
}

bool fuzz_is_text(Text input) {
    return utf8_valid_size(input) == input.size;
}

bool fuzz_succeeded(const Context *context, bool succeeded) {
    const Error *error = &context->error;
    REQUIRE(error->code != ERROR_INTERNAL);
    REQUIRE(succeeded ? !error->code : context->stop || (error->code && error->detail[0]));
    return succeeded;
}

unsigned fuzz_take_byte(Text *input) {
    if (!input->size) {
        return 0;
    }
    unsigned byte = (unsigned char)input->data[0];
    *input = text_skip(*input, 1);
    return byte;
}

static char *with_nul(Text text) {
    char *copy = calloc(text.size + 1, 1);
    REQUIRE(copy != NULL);
    return memcpy(copy, text.data, text.size);
}

static void check_reply(const Reply *reply) {
    Text body = reply_body(reply);
    bool is_json = strstr(reply->media_type, "json") != NULL;
    if (reply->http_status == 500 || (is_json && !fuzz_is_text(body))) {
        fprintf(stderr, "%.*s\n", (int)body.size, body.data);
    }
    REQUIRE(reply->http_status == 200 || (reply->http_status >= 400 && reply->http_status < 500));
    REQUIRE(reply->http_status == 200 || is_json);
    REQUIRE(fuzz_is_text(body) || strcmp(reply->media_type, "image/png") == 0 ||
            strcmp(reply->media_type, "application/pdf") == 0);
    if (is_json) {
        const char *end = NULL;
        cJSON *json = cJSON_ParseWithLengthOpts(body.data, body.size, &end, false);
        REQUIRE(cJSON_IsObject(json));
        REQUIRE(text_trim(text_skip(body, (size_t)(end - body.data))).size == 0);
        cJSON_Delete(json);
    }
}

bool fuzz_request(Text target, Text body, Reply *reply) {
    Service service = *test_service();
    service.limits.memory_bytes = MEMORY_BYTES;
    service.limits.reply_bytes = REPLY_BYTES_LIMIT;
    service.limits.max_time_ms = TIME_MS;
    char *target_copy = with_nul(target), *body_copy = with_nul(body), nodes[16];
    QueryField query[MOST_QUERY_FIELDS + 1];
    Request request = test_request(target_copy, (Text){body_copy, body.size}, query);
    if (body.size && !strstr(target_copy, "node_limit") && !strstr(body_copy, "node_limit")) {
        snprintf(nodes, sizeof nodes, "%d", NODES);
        query[request.query_count++] = (QueryField){text_of("node_limit"), text_of(nodes)};
    }
    if (request.operation) {
        REQUIRE(api_run(&service, &request, reply));
        check_reply(reply);
    }
    free(target_copy);
    free(body_copy);
    return request.operation != NULL;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Context context;
    context_init(&context);
    context.budget->memory.total = MEMORY_BYTES;
    context.budget->memory.parent = test_service()->pool;
    fuzz_one(&context, (Text){(const char *)data, size});
    context_free(&context);
    REQUIRE(atomic_load(&test_service()->pool->used) == 0);
    return 0;
}
