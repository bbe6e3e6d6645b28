// A game's rules of movement, as a request gives them. docs/movement.md says what each means.
#pragma once

#include "solver/grid/grid.h"

// A set of steps: bit s stands for Step s.
typedef unsigned Exits;

// A set of rules. A method that is right only under some rules lists those, and is used only where
// maze_uses_only them. So a rule that is added here is off for all such methods until each opts in.
typedef unsigned RuleSet;

enum {
    RULE_DIAGONAL = 1 << 0,
    RULE_COSTS = 1 << 1,
    RULE_LEVELS = 1 << 2,
    RULE_UNIT_SIZE = 1 << 3,
    RULE_HEX = 1 << 4,
    RULE_WRAP = 1 << 5,
    RULE_ONE_WAY = 1 << 6,
    RULE_PORTALS = 1 << 7,
    RULE_DOORS = 1 << 8,
    RULE_VIA = 1 << 9,
    RULE_VISIT = 1 << 10,
    RULE_TURN_COST = 1 << 11,
    RULE_FEWEST_TURNS = 1 << 12,
    RULE_MAX_COST = 1 << 13,

    // Those under which a state is a cell, maze_exits gives its moves, and each can be taken back.
    CELL_GRAPH_RULES = RULE_DIAGONAL | RULE_COSTS | RULE_LEVELS | RULE_UNIT_SIZE,
    // For the general search alone.
    ALL_RULES = INT32_MAX,
};

// The field of the lowest rule in a set that is not empty.
const char *rule_name(RuleSet rules);

// The odd or even rows (R) are shifted right, or columns (Q) down.
typedef enum { HEX_NONE, HEX_ODD_R, HEX_EVEN_R, HEX_ODD_Q, HEX_EVEN_Q } HexLayout;

typedef struct {
    Cell cell;
    Exits moves;
} OneWay;

typedef struct {
    Cell from, to;
    double cost;
} Portal;

typedef struct {
    Cell cell, key;
} Door;

// Zeroed, it has none. Each list but `via` is sorted by its items' first member, and no two items
// share that.
typedef struct {
    HexLayout hex;
    int unit_size; // 0 stands for 1
    bool wrap, fewest_turns, has_facing, has_max_cost;
    Step facing;
    double turn_cost, max_cost;
    const OneWay *one_way;
    const Portal *portals; // one for each way
    const Door *doors;
    const Cell *via, *visit;
    size_t one_way_count, portal_count, door_count, via_count, visit_count;
} MazeRules;

// For qsort and bsearch: compares two items that begin with a Cell.
int compare_first_cells(const void *one, const void *other);

// The item for a cell, or NULL.
const Portal *rules_portal(const MazeRules *rules, Cell from);
const Door *rules_door(const MazeRules *rules, Cell cell);

// Gives the rules lists of their own. False at a limit.
bool maze_rules_copy(Context *context, MazeRules *rules);

// A checkpoint is a key or a cell to visit: one that a path must remember having been on.
enum { MOST_CHECKPOINTS = 16 };

// Bit i stands for the checkpoint at i.
typedef uint16_t Checkpoints;

// The low bits of a cell's flags are the steps by which it may not be left.
enum {
    CELL_HAS_PORTAL = 1 << STEP_COUNT,
    CELL_IS_DOOR = CELL_HAS_PORTAL << 1,
    CELL_IS_CHECKPOINT = CELL_IS_DOOR << 1,
};

// The lists of the rules, arranged for lookup by cell.
typedef struct {
    const uint16_t *flags; // by cell; NULL where there are none
    Cell checkpoints[MOST_CHECKPOINTS];
    int checkpoint_count;
    Checkpoints to_visit;
} RuleIndex;

// Fails with ERROR_TOO_LARGE past MOST_CHECKPOINTS.
bool rule_index_create(Context *context, const Grid *grid, const MazeRules *rules,
                       RuleIndex *index);

// The checkpoint on a cell, as a set of one or none.
Checkpoints rule_index_checkpoint(const RuleIndex *index, Cell cell);
