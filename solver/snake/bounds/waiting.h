// A floor from an easier puzzle: after its first step the head may stand still, and only the body
// as it lies now is in its way. Every real route is a route there too.
#pragma once

#include "solver/snake/search/position.h"

typedef struct {
    int steps;  // to the goal
    Cell last;  // where the flood ended, with no body left between it and the goal
    bool waits; // if not, the route is a real one
} SnakeWaiting;

// `floor` is a proven floor. Where `ceiling` steps or more are needed, `steps` is `ceiling` and
// there is no route. False at a limit.
bool snake_waiting_floor(SnakePosition *position, int floor, int ceiling, SnakeWaiting *waiting);

// Its route without the waits, straight after snake_waiting_floor. No cell comes twice in it but
// the head's.
bool snake_waiting_route(SnakePosition *position, const SnakeWaiting *waiting, SnakeRoute *route);
