#include "tests/bench/maze/request.h"

#include "tests/bench/report.h"
#include "tests/support/service.h"

#include <stdio.h>
#include <stdlib.h>

Timed time_request(const char *target, Text body, int runs) {
    const Service *service = test_service();
    Timed timed = {0};
    double seconds[MOST_RUNS];
    bench_require(runs <= MOST_RUNS, "few runs");
    for (int run = 0; run < runs; run++) {
        QueryField query[MOST_QUERY_FIELDS];
        Request request = test_request(target, body, query);
        Reply reply;
        double started = bench_seconds();
        api_run(service, &request, &reply);
        seconds[run] = bench_seconds() - started;
        Text text = reply_body(&reply);
        bench_require(reply.http_status == 200, text.data);
        timed.reply = timed.reply ? timed.reply : cJSON_ParseWithLength(text.data, text.size);
        reply_free(&reply);
    }
    timed.seconds = bench_median(seconds, (size_t)runs);
    return timed;
}

double number_in(const cJSON *object, const char *name) {
    const cJSON *number = cJSON_GetObjectItem(object, name);
    bench_require(cJSON_IsNumber(number), name);
    return cJSON_GetNumberValue(number);
}

Generated generate_maze(const char *fields) {
    cJSON *reply = time_request("maze/generate?time_limit_ms=60000", text_of(fields), 1).reply;
    Generated maze = {0};
    char *text = NULL;
    FILE *lines = open_memstream(&text, &maze.text.size);
    const cJSON *row;
    cJSON_ArrayForEach (row, cJSON_GetObjectItem(reply, "grid")) {
        fprintf(lines, "%s\n", row->valuestring);
    }
    fclose(lines);
    maze.text.data = text;
    for (int axis = 0; axis < 2; axis++) {
        maze.start[axis] = cJSON_GetArrayItem(cJSON_GetObjectItem(reply, "start"), axis)->valueint;
        maze.goal[axis] = cJSON_GetArrayItem(cJSON_GetObjectItem(reply, "goal"), axis)->valueint;
    }
    cJSON_Delete(reply);
    return maze;
}

Handover hand_over(Text text) {
    Handover handover = {"/tmp/puzzled-bench-XXXXXX"};
    FILE *file = fdopen(mkstemp(handover.path), "w");
    bench_require(file && fwrite(text.data, 1, text.size, file) == text.size && fclose(file) == 0,
                  "writing a file for a peer");
    return handover;
}
