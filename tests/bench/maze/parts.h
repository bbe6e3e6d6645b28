// The parts of the maze benchmark.
#pragma once

#include <stdbool.h>

void bench_routes(bool with_peers);
void bench_perfect_maze(bool with_peers);
void bench_count(bool with_peers);
void bench_growth(void);
