// Random rules of movement, and a plain Dijkstra over whole states that shares no code with the
// solver's model.
#pragma once

#include "tests/solver/maze/oracle.h"

// Gives a maze some of these rules, less any that do not go together, and applies them.
void movement_oracle_add_rules(Context *context, Rng *rng, RuleSet wanted, Maze *maze);

typedef struct {
    Place place;
    int facing;       // a Step, or -1
    unsigned been_on; // a bit for each door's key, and then for each cell to visit
    int via_count;
    double cost;
    int turns;
} Unit;

Unit movement_oracle_start(const Maze *maze);

// Moves the unit, if the step is legal but for `max_cost`.
bool movement_oracle_step(const Maze *maze, Unit *unit, Step step);

bool movement_oracle_is_done(const Maze *maze, const Unit *unit);

typedef struct {
    Unit best;     // of the least cost at a goal that counts, and then the fewest turns
    double *costs; // the least by cell
} Explored;

// Costs are INFINITY where there is no path within `max_cost`.
Explored movement_oracle_explore(Context *context, const Maze *maze, Unit from);
