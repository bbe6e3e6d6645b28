// Reads an arrangement of tiles, piece by piece, and checks it.
#pragma once

#include "solver/sliding/rules.h"

typedef struct {
    Tile *tiles;
    int count, capacity;
    int rows, cols; // of the rows that have been ended
} TileList;

// With room for `most` tiles, or for the largest board if that is less.
bool tile_list_init(Context *context, TileList *list, size_t most);

bool tile_list_add_number(Context *context, TileList *list, int64_t number);

// A number, or a spelling of the blank.
bool tile_list_add_token(Context *context, TileList *list, Text token);

// The tiles of a line, which with `packed` are one character each.
bool tile_list_add_line(Context *context, TileList *list, Text line, bool packed);

// Fails where the row is not as long as the first.
bool tile_list_end_row(Context *context, TileList *list);

// Whether a line is a single run of characters, such as "x46".
bool tile_line_is_packed(Text line);

// One line, or one tile a line, shows no shape: that leaves `rows` and `cols` at 0.
void tile_list_end_lines(TileList *list);

// A whole text, with line ends or '/' between rows.
bool tile_list_parse(Context *context, Text text, TileList *list);

// Settles `rows` and `cols` from what the tiles show and what is given, with 0 for not given.
bool tile_list_shape(Context *context, TileList *list, int rows, int cols);

// Makes sure that each tile stands once, and turns a blank written as the number of cells into
// SLIDING_BLANK. On an error, `bad` is the index of the tile at fault.
bool tile_list_check(Context *context, TileList *list, int *bad);
