#include "tests/bench/sliding/peer.h"

#include "tests/bench/report.h"

#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

bool peer_solve(const Boards *boards, Result *results) {
    if (!getenv("FIFTEEN_PEER")) {
        return false;
    }
    char path[] = "/tmp/puzzled-boards-XXXXXX";
    FILE *file = fdopen(mkstemp(path), "w");
    double *numbers = calloc(2 * (size_t)boards->count, sizeof *numbers);
    bench_require(file && numbers, "writing the peer's boards");
    fprintf(file, "4 4 %d\n", boards->count);
    for (int cell = 0; cell < 16 * boards->count; cell++) {
        fprintf(file, "%d\n", boards->puzzles[cell / 16].tiles[cell % 16]);
    }
    fclose(file);
    bench_run_peer(numbers, 2 * boards->count,
                   "cd \"$(dirname \"$FIFTEEN_PEER\")\" && \"./$(basename \"$FIFTEEN_PEER\")\" "
                   "-d databases/663-reg -b %s | "
                   "awk '/^Time elapsed/ { time = $3 } /^Solution:/ { print time, $2 }'",
                   path);
    for (size_t at = 0; at < (size_t)boards->count; at++) {
        results[at] = (Result){.seconds = numbers[2 * at], .steps = numbers[2 * at + 1]};
    }
    unlink(path);
    free(numbers);
    return true;
}
