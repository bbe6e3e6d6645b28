#include "tests/support/service.h"

#include "api/operations.h"
#include "solver/sliding/bounds/tables.h"

Service *test_service(void) {
    static MemoryPool pool = {.total = (size_t)8 << 30};
    static Service service;
    if (!service.pool) {
        api_init();
        service = (Service){
            .limits = api_default_limits(), .pool = &pool, .sliding_tables = sliding_tables_new()};
    }
    return &service;
}

Request test_request(const char *target, Text body, QueryField query[MOST_QUERY_FIELDS]) {
    size_t name_size = strcspn(target, "?");
    Request request = {.operation = operations_find((Text){target, name_size}),
                       .body = body,
                       .query = query,
                       .received_ns = monotonic_ns()};
    for (const char *at = target + name_size; *at && request.query_count < MOST_QUERY_FIELDS;) {
        at++;
        size_t size = strcspn(at, "&"), before_value = strcspn(at, "=&");
        Text value = {0};
        if (before_value < size) {
            value = (Text){at + before_value + 1, size - before_value - 1};
        }
        query[request.query_count++] = (QueryField){{at, before_value}, value};
        at += size;
    }
    return request;
}
