#include "tests/api/grid/understood.h"

#include <stdio.h>

const char *rows_in(Answer answer) {
    static char joined[1 << 16];
    if (answer.status != 200) {
        return string_at(answer.json, "detail");
    }
    size_t size = 0;
    const cJSON *row = NULL;
    cJSON_ArrayForEach (row, json_at(answer.json, "grid")) {
        size += (size_t)snprintf(joined + size, sizeof joined - size, "%s%s", size ? "/" : "",
                                 cJSON_GetStringValue(row));
        assert_true(size < sizeof joined);
    }
    return size ? joined : "";
}

const char *understood(Text body) {
    return rows_in(send_bytes("maze/solve?start=0,0&goal=0,0&include=grid", body));
}
