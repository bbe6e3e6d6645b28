// ARGS may name one part: routes, perfect, count or growth. A second word, "alone", skips the
// peers. WARTHOG_JPS and GGCOUNT are the paths of two peers' programs: warthog-jps, of
// ShortestPathLab/warthog-jps, and ggcount_single, of kunisura/GGCount.
#include "tests/bench/maze/parts.h"

#include <string.h>

int main(int argc, char **argv) {
    const char *only = argc > 1 ? argv[1] : NULL;
    bool with_peers = argc < 3 || strcmp(argv[2], "alone") != 0;
    if (!only || strcmp(only, "routes") == 0) {
        bench_routes(with_peers);
    }
    if (!only || strcmp(only, "perfect") == 0) {
        bench_perfect_maze(with_peers);
    }
    if (!only || strcmp(only, "count") == 0) {
        bench_count(with_peers);
    }
    if (!only || strcmp(only, "growth") == 0) {
        bench_growth();
    }
    return 0;
}
