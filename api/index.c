#include "api/index.h"

#include "api/json.h"
#include "api/json_parse.h"
#include "api/routes.h"
#include "solver/grid/grid.h"

static void write_limits(Buffer *out, const Limits *limits) {
    int max_time_ms = limits->max_time_ms;
    json_open_object(out, "limits");
    json_int(out, "body_bytes", (int64_t)limits->body_bytes);
    json_int(out, "json_depth", JSON_MAX_DEPTH);
    json_int(out, "default_time_ms", max_time_ms < DEFAULT_TIME_MS ? max_time_ms : DEFAULT_TIME_MS);
    json_int(out, "max_time_ms", max_time_ms);
    json_int(out, "memory_bytes", (int64_t)limits->memory_bytes);
    json_int(out, "reply_bytes", (int64_t)limits->reply_bytes);
    json_int(out, "grid_cells", GRID_MAX_CELLS);
    json_int(out, "sliding_cells", 10000);
    json_int(out, "snake_length", 10000);
    json_int(out, "peg_holes", 64);
    json_int(out, "batch_items", MAX_BATCH_ITEMS);
    json_int(out, "queries", 10000);
    json_int(out, "listed_paths", 10000);
    json_close_object(out);
}

void index_write(Buffer *out, const Limits *limits, bool api_key_required) {
    json_open_object(out, NULL);
    json_string(out, "name", "puzzled");
    json_string(out, "version", PUZZLED_VERSION);
    json_open_list(out, "operations");
    for (size_t index = 0; index < routes_count(); index++) {
        if (routes_at(index)) {
            json_string(out, NULL, routes_at(index)->name);
        }
    }
    json_close_list(out);
    write_limits(out, limits);
    json_bool(out, "api_key_required", api_key_required);
    buffer_string(out, "}\n");
}
