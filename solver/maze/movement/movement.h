// The one model of how a unit moves under all the rules. The general search and the replay both
// take their moves from movement_origin and movement_move.
#pragma once

#include "solver/maze/always_inline.h"
#include "solver/maze/rules.h"

typedef struct {
    Place place; // of `to`
    Cell to;
    uint8_t step, facing; // a Step, and the Facing after it
    Checkpoints key;      // that opens `to`, if that is a door
    double cost;          // with that of the turn
} Move;

// What a step adds to a cell and to its place.
typedef struct {
    Place place;
    int cell;
} Displacement;

typedef struct {
    const Maze *maze;
    Exits planar_steps;                 // that the unit has, where nothing is in its way
    Displacement shifts[2][STEP_COUNT]; // by whether the line of hexagons is shifted
    double factors[STEP_COUNT];         // of the cost of the cell entered
    bool has_turns;                     // else every facing is NO_FACING
    // From a facing to another. A metric, and 0 from NO_FACING. To NO_FACING it is the dearest
    // turn, so that turns[a][c] <= turns[a][b] + turns[b][c] holds throughout.
    double turns[FACING_COUNT][FACING_COUNT];
} Movement;

// Each change of direction costs `change_cost` on top of the maze's own costs.
void movement_init(Movement *movement, const Maze *maze, double change_cost);

static inline Facing movement_first_facing(const Movement *movement) {
    const MazeRules *rules = &movement->maze->rules;
    return movement->has_turns && rules->has_facing ? (Facing)rules->facing : NO_FACING;
}

ALWAYS_INLINE Exits movement_hex_neighbours(const Movement *movement, Cell cell, Place place) {
    const Maze *maze = movement->maze;
    const Displacement *shifts = movement->shifts[hex_is_shifted(maze->rules.hex, place)];
    const uint8_t *at = maze->grid.walls + cell;
    Exits walls = 0;
    for (Step step = 0; step < STEP_NEXT_LEVEL; step++) {
        walls |= (Exits)at[shifts[step].cell] << step;
    }
    return (movement->planar_steps & ~walls) | (maze->stairs ? maze_stair_exits(maze, cell) : 0);
}

// For a cell at the edge of a grid that wraps.
Exits movement_edge_neighbours(const Movement *movement, Cell cell, Place place);

static inline bool movement_may_wrap(const Movement *movement, Place place) {
    const Maze *maze = movement->maze;
    return maze->rules.wrap && (place.row == 0 || place.row == maze->grid.rows - 1 ||
                                place.col == 0 || place.col == maze->grid.cols - 1);
}

// The steps from an open cell that the walls allow. Each can be taken back.
static inline Exits movement_neighbours(const Movement *movement, Cell cell, Place place) {
    return movement->maze->rules.hex            ? movement_hex_neighbours(movement, cell, place)
           : movement_may_wrap(movement, place) ? movement_edge_neighbours(movement, cell, place)
                                                : maze_exits(movement->maze, cell);
}

// A state that moves are made from.
typedef struct {
    Cell cell;
    Place place;
    Facing facing;
    Exits exits; // the moves of a unit that has every key, STEP_PORTAL too
    const Displacement *shifts;
    bool may_wrap;
    bool has_turns, has_doors; // here so that a hot loop can make them constants
} Origin;

// 1 << STEP_PORTAL where the cell's portal leads to an open cell, and else 0.
Exits movement_portal_exit(const Movement *movement, Cell cell);

// The cell is open.
ALWAYS_INLINE Origin movement_origin(const Movement *movement, Cell cell, Place place,
                                     Facing facing) {
    const Maze *maze = movement->maze;
    unsigned flags = maze->index.flags ? maze->index.flags[cell] : 0;
    Exits exits = movement_neighbours(movement, cell, place) & ~flags;
    return (Origin){cell,
                    place,
                    facing,
                    flags & CELL_HAS_PORTAL ? exits | movement_portal_exit(movement, cell) : exits,
                    movement->shifts[maze->rules.hex && hex_is_shifted(maze->rules.hex, place)],
                    movement_may_wrap(movement, place),
                    movement->has_turns,
                    maze->rules.door_count > 0};
}

// The key of a cell that is a door.
Checkpoints movement_key(const Movement *movement, Cell door);

// The move by one of the origin's exits.
ALWAYS_INLINE Move movement_move(const Movement *movement, const Origin *from, Step step) {
    const Maze *maze = movement->maze;
    Move move = {.step = (uint8_t)step, .facing = from->facing};
    if (step == STEP_PORTAL) {
        const Portal *portal = rules_portal(&maze->rules, from->cell);
        move.place = grid_place(&maze->grid, portal->to);
        move.to = portal->to;
        move.cost = portal->cost;
    } else {
        const Displacement *shift = &from->shifts[step];
        move.place =
            (Place){from->place.level + shift->place.level, from->place.row + shift->place.row,
                    from->place.col + shift->place.col};
        move.to = from->cell + shift->cell;
        if (from->may_wrap) {
            move.place = place_wrapped(&maze->grid, move.place);
            move.to = grid_cell_at(&maze->grid, move.place);
        }
        move.cost = maze_entry_cost(maze, move.to) * movement->factors[step];
    }
    if (from->has_turns && step < STEP_NEXT_LEVEL) {
        move.cost += movement->turns[from->facing][step];
        move.facing = (uint8_t)step;
    }
    if (from->has_doors && maze->index.flags[move.to] & CELL_IS_DOOR) {
        move.key = movement_key(movement, move.to);
    }
    return move;
}

enum { MOST_MOVES = STEP_COUNT + 1 };

// Fills in the move by each of these exits, and returns their number.
ALWAYS_INLINE int movement_list(const Movement *movement, const Origin *from, Exits exits,
                                Move moves[MOST_MOVES]) {
    int count = 0;
    for (; exits; exits &= exits - 1) {
        moves[count++] = movement_move(movement, from, exits_first(exits));
    }
    return count;
}

// All moves from an open cell.
ALWAYS_INLINE int movement_moves(const Movement *movement, Cell cell, Place place, Facing facing,
                                 Move moves[MOST_MOVES]) {
    Origin from = movement_origin(movement, cell, place, facing);
    return movement_list(movement, &from, from.exits, moves);
}

// The steps into an open cell, for a search that runs backwards. Each move's `to` is where the step
// is taken from, and a facing is that of the next step. Portals and doors are left to the caller.
int movement_steps_into(const Movement *movement, Cell cell, Facing facing, Move moves[STEP_COUNT]);
