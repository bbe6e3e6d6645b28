#include "api/index.h"

#include "api/maze/puzzle.h"
#include "api/operations.h"
#include "api/reply/json.h"
#include "api/request/json_parse.h"
#include "solver/grid/grid.h"
#include "solver/pegs/board.h"
#include "solver/sliding/rules.h"
#include "solver/snake/rules.h"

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
    json_int(out, "sliding_cells", SLIDING_MAX_CELLS);
    json_int(out, "snake_length", SNAKE_MAX_LENGTH);
    json_int(out, "peg_holes", PEGS_MAX_HOLES);
    json_int(out, "batch_items", MAX_BATCH_ITEMS);
    json_int(out, "queries", MAZE_MOST_QUERIES);
    json_int(out, "listed_paths", MAZE_MOST_PATHS);
    json_close_object(out);
}

void index_write(Buffer *out, const Limits *limits, bool api_key_required) {
    json_open_object(out, NULL);
    json_string(out, "name", "puzzled");
    json_string(out, "version", PUZZLED_VERSION);
    json_open_list(out, "operations");
    for (size_t index = 0; index < operations_count(); index++) {
        json_string(out, NULL, operations_at(index)->name);
    }
    json_close_list(out);
    write_limits(out, limits);
    json_bool(out, "api_key_required", api_key_required);
    buffer_string(out, "}\n");
}
