#include "solver/maze/generate/algorithms/algorithms.h"

// clang-format off
#define CARVERS(X) \
    X(backtracker, graph) \
    X(kruskal, graph) \
    X(prim, graph) \
    X(wilson, graph) \
    X(aldous_broder, graph) \
    X(eller, rectangle) \
    X(hunt_and_kill, graph) \
    X(growing_tree, graph) \
    X(division, rectangle) \
    X(sidewinder, rectangle) \
    X(binary_tree, rectangle) \
    X(decoys, cells) \
    X(noise, cells)
// clang-format on

#define CARVER(name, kind) {.carve_##kind = carve_##name},
#define NAME(name, kind) #name,

const MazeCarver MAZE_CARVERS[] = {CARVERS(CARVER)};
const char *const MAZE_CARVER_NAMES[] = {CARVERS(NAME) NULL};
