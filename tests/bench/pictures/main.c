// A photo of a maze, as a whole request: a grainy, shadowed JPEG seen at an angle.
#include "tests/api/picture/encode.h"
#include "tests/api/picture/sketch.h"
#include "tests/bench/report.h"
#include "tests/support/service.h"

#include <stdio.h>
#include <stdlib.h>

enum { RUNS = 5, MOST_MIB = 150 };

static Text photo_of(int width, int height) {
    static Sketch sketch;
    SketchPlan plan = {1,
                       40,
                       30,
                       width,
                       height,
                       .wall = 0.15,
                       .ends = SKETCH_MARKS,
                       .degrees = -6,
                       .skew = 0.04,
                       .paper = {240, 235, 225},
                       .ink = {35, 35, 40},
                       .shadow = 0.5,
                       .noise = 14,
                       .has_caption = true};
    sketch_carve(plan, &sketch);
    sketch_paint(&sketch);
    Text file = encode_jpeg(&sketch.image, (JpegOptions){.quality = 85});
    free(sketch.image.pixels);
    return file;
}

// Whether the request is answered in that much memory.
static bool is_answered(const char *target, Text body, size_t mib, double *seconds) {
    Service service = *test_service();
    service.limits.memory_bytes = mib << 20;
    QueryField query[MOST_QUERY_FIELDS];
    Request request = test_request(target, body, query);
    Reply reply;
    double started = bench_seconds();
    api_run(&service, &request, &reply);
    *seconds = bench_seconds() - started;
    Text text = reply_body(&reply);
    bool is_solved = reply.http_status == 200 && (!strstr(reply.media_type, "json") ||
                                                  memmem(text.data, text.size, "centerline", 10));
    reply_free(&reply);
    return is_solved;
}

static double best_seconds(const char *target, Text body) {
    double best = INFINITY, seconds = 0;
    for (int run = 0; run < RUNS; run++) {
        bench_require(is_answered(target, body, 1024, &seconds), "the photo is solved");
        best = fmin(best, seconds);
    }
    return best;
}

// The least limit under which it is answered, and the file itself.
static double least_mib(const char *target, Text body) {
    size_t low = 0, high = 512;
    double seconds = 0;
    while (high - low > 1) {
        size_t middle = (low + high) / 2;
        *(is_answered(target, body, middle, &seconds) ? &high : &low) = middle;
    }
    return (double)high + (double)body.size / (1 << 20);
}

int main(void) {
    const char *solve = "maze/solve?include=centerline&time_limit_ms=60000";
    const char *draw = "maze/draw?solution=true&format=png&time_limit_ms=60000";
    Text large = photo_of(4000, 3000), small = photo_of(1265, 949);
    double seconds = best_seconds(solve, large), small_seconds = best_seconds(solve, small);
    double mib = least_mib(solve, large);
    bench_report_target("a photo of 12 megapixels, solved", seconds <= 1, "%.0f ms; target 1 s",
                        1000 * seconds);
    bench_report_target("its memory", mib <= MOST_MIB, "%.0f MiB; target %d", mib, MOST_MIB);
    bench_report_target("against a tenth of the pixels", seconds <= 11 * small_seconds,
                        "%.1f times the time of %.0f ms; target about 10", seconds / small_seconds,
                        1000 * small_seconds);
    bench_report("the same photo, drawn on as a PNG", "%.0f ms, %.0f MiB",
                 1000 * best_seconds(draw, large), least_mib(draw, large));
    free((void *)large.data);
    free((void *)small.data);
    return 0;
}
