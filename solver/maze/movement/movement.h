// The one model of how a unit moves under all the rules. The general search and the replay both
// take their moves from movement_moves.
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

enum { MOST_MOVES = STEP_COUNT + 1 };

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

// movement_neighbours for hexagons, and for a cell at the edge of a grid that wraps.
Exits movement_hex_neighbours(const Movement *movement, Cell cell, Place place);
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

// Fills in each of these steps as a move, at the cost of the cell entered or of the one left.
ALWAYS_INLINE int movement_steps(const Movement *movement, Cell cell, Place place, Facing facing,
                                 Exits exits, bool is_backward, Move *moves) {
    const Maze *maze = movement->maze;
    const Displacement *shifts =
        movement->shifts[maze->rules.hex && hex_is_shifted(maze->rules.hex, place)];
    bool may_wrap = movement_may_wrap(movement, place);
    int count = 0;
    for (; exits; exits &= exits - 1) {
        Step step = exits_first(exits);
        Place shift = shifts[step].place;
        Move *move = &moves[count++];
        move->place =
            (Place){place.level + shift.level, place.row + shift.row, place.col + shift.col};
        move->to = cell + shifts[step].cell;
        if (may_wrap) {
            move->place = place_wrapped(&maze->grid, move->place);
            move->to = grid_cell_at(&maze->grid, move->place);
        }
        step = is_backward ? step_reverse(step) : step;
        move->step = (uint8_t)step;
        move->facing = facing;
        move->key = 0;
        move->cost = maze_entry_cost(maze, is_backward ? cell : move->to) * movement->factors[step];
        if (movement->has_turns && step < STEP_NEXT_LEVEL) {
            move->cost += movement->turns[facing][step];
            move->facing = (uint8_t)step;
        }
    }
    return count;
}

// Adds the cell's portal to the moves, and gives each move its key. Returns their number.
int movement_add_portal_and_keys(const Movement *movement, Cell cell, Facing facing, Move *moves,
                                 int count);

// The moves from an open cell, for a unit that has every key. Returns their number.
ALWAYS_INLINE int movement_moves(const Movement *movement, Cell cell, Place place, Facing facing,
                                 Move moves[MOST_MOVES]) {
    const Maze *maze = movement->maze;
    unsigned flags = maze->index.flags ? maze->index.flags[cell] : 0;
    Exits exits = movement_neighbours(movement, cell, place) & ~flags;
    int count = movement_steps(movement, cell, place, facing, exits, false, moves);
    return flags & CELL_HAS_PORTAL || maze->rules.door_count
               ? movement_add_portal_and_keys(movement, cell, facing, moves, count)
               : count;
}

// The steps into an open cell, for a search that runs backwards. Each move's `to` is where the step
// is taken from, and a facing is that of the next step. Portals and doors are left to the caller.
int movement_steps_into(const Movement *movement, Cell cell, Place place, Facing facing,
                        Move moves[MOST_MOVES]);
