// A grid as someone drew it: its cells, and what the drawing says about the ends.
#pragma once

#include "solver/grid/cell_list.h"

// What a symbol stands for. The first two are what Grid stores.
typedef enum { ROLE_OPEN, ROLE_WALL, ROLE_START, ROLE_GOAL, ROLE_PATH, ROLE_UNKNOWN } Role;

enum { SYMBOL_ROLE_COUNT = ROLE_PATH };

// Rows and columns, the last ones included.
typedef struct {
    int top, left, bottom, right;
} Box;

typedef struct {
    Grid grid;
    Cell start;     // the mark, or NO_CELL
    CellList goals; // the marks, in reading order
    Box box;        // where the ends are sought: all of the grid, less a picture's margin
    // For each cell, terrain_find of its symbol. NULL unless a terrain was given, and the form has
    // a symbol a cell.
    uint16_t *terrain;
    bool may_be_inverted; // its walls are the digit 1 and its open cells 0, only by default
                          // What else the file held, for the code that knows its type; or NULL.
    const struct MazePicture *picture;
    const struct MapFile *map_file;
} MarkedGrid;

// As grid_create, with no marks yet.
bool marked_grid_create(Context *context, int64_t levels, int64_t rows, int64_t cols, bool wall,
                        MarkedGrid *marked);

// Gives it a `terrain` of zeros.
bool marked_grid_add_terrain(Context *context, MarkedGrid *marked);

// Sets a cell, and notes a mark on it. Refuses a second start.
bool marked_grid_put(Context *context, MarkedGrid *marked, Cell cell, Role role);

// Copies a grid of one level, with its marks, into a level of the same size.
bool marked_grid_put_level(Context *context, MarkedGrid *marked, int level, const MarkedGrid *flat);

// Where open cells surround all the walls, as in a picture with a margin, they become wall, and
// the box is what they enclose.
bool marked_grid_close_margin(Context *context, MarkedGrid *marked);

// "[1, 2]", or on a grid of several levels "[0, 1, 2]", for a message.
typedef struct {
    char string[48];
} CellLabel;

CellLabel cell_label(const Grid *grid, Cell cell);
