#include "solver/maze/movement/movement.h"

#include <stdlib.h>

static void price_turns(Movement *movement, double change_cost) {
    const MazeRules *rules = &movement->maze->rules;
    for (Step from = 0; from < STEP_NEXT_LEVEL; from++) {
        for (Step to = 0; to < STEP_NEXT_LEVEL; to++) {
            int angle = rules->hex
                            ? abs(hex_degrees(rules->hex, from) - hex_degrees(rules->hex, to))
                            : 45 * abs((int)from - (int)to);
            angle = angle > 180 ? 360 - angle : angle;
            movement->turns[from][to] = rules->turn_cost * angle / 90 + (angle ? change_cost : 0);
        }
        movement->turns[from][NO_FACING] = 2 * rules->turn_cost + change_cost;
    }
}

void movement_init(Movement *movement, const Maze *maze, double change_cost) {
    HexLayout hex = maze->rules.hex;
    *movement = (Movement){.maze = maze,
                           .planar_steps = hex              ? hex_steps(hex)
                                           : maze->diagonal ? 0xff
                                                            : 0x55,
                           .has_turns = maze->rules.turn_cost > 0 || maze->rules.fewest_turns};
    for (Step step = 0; step < STEP_COUNT; step++) {
        movement->factors[step] = step_is_diagonal(step) && !hex ? maze->diagonal_cost : 1;
        for (int line = 0; line < (hex ? 2 : 1); line++) {
            Place from = {0, line, line};
            Place to = hex ? hex_place_after(hex, from, step) : place_after(from, step, 1);
            movement->shifts[hex && hex_is_shifted(hex, from)][step] =
                (Displacement){{to.level, to.row - line, to.col - line},
                               grid_cell_at(&maze->grid, to) - grid_cell_at(&maze->grid, from)};
        }
    }
    if (movement->has_turns) {
        price_turns(movement, change_cost);
    }
}

// The rule for diagonals is read off a copy of the cell's surroundings.
Exits movement_edge_neighbours(const Movement *movement, Cell cell, Place place) {
    enum { SIDE = 3, MIDDLE = 4 };
    const Maze *maze = movement->maze;
    uint8_t around[SIDE * SIDE] = {0};
    for (Step step = 0; step < STEP_NEXT_LEVEL; step++) {
        Place beside = place_wrapped(&maze->grid, place_after(place, step, 1));
        around[MIDDLE + step_rows(step) * SIDE + step_cols(step)] =
            maze->grid.walls[grid_cell_at(&maze->grid, beside)];
    }
    return planar_exits(around + MIDDLE, SIDE, maze->diagonal) |
           (maze->stairs ? maze_stair_exits(maze, cell) : 0);
}

Exits movement_portal_exit(const Movement *movement, Cell cell) {
    const Maze *maze = movement->maze;
    return (Exits)grid_is_open(&maze->grid, rules_portal(&maze->rules, cell)->to) << STEP_PORTAL;
}

Checkpoints movement_key(const Movement *movement, Cell door) {
    const Maze *maze = movement->maze;
    return rule_index_checkpoint(&maze->index, rules_door(&maze->rules, door)->key);
}

// A turn costs the same either way, so a step that is made from the next one's facing has its cost.
int movement_steps_into(const Movement *movement, Cell cell, Facing facing,
                        Move moves[STEP_COUNT]) {
    const Maze *maze = movement->maze;
    Origin here = movement_origin(movement, cell, grid_place(&maze->grid, cell), facing);
    int count = 0;
    for (Exits exits = movement_neighbours(movement, cell, here.place); exits; exits &= exits - 1) {
        Move out = movement_move(movement, &here, exits_first(exits));
        Origin there = movement_origin(movement, out.to, out.place, facing);
        Step step = step_reverse(exits_first(exits));
        if (there.exits >> step & 1) {
            Move in = movement_move(movement, &there, step);
            moves[count++] = (Move){out.place, out.to, in.step, in.facing, 0, in.cost};
        }
    }
    return count;
}
