// What the symbols of a grid may mean, where the defaults do not cover them.
#pragma once

#include "api/guesses/suggest.h"
#include "solver/grid/text/alphabet.h"

// By Role.
#define GRID_ROLE_NAMES NAMES("open", "wall", "start", "goal")

// What the symbols mean by a well-known convention: Pac-Man's, A and B as ends, or stars as walls.
// False where none covers them all. `form` is the convention's name, if it has one.
bool guess_grid_symbols(const Census *census, Symbols *own, const char **form);

// Records that guess, once the grid has been read with it.
void note_grid_symbols(Call *call, const Symbols *own);

// For a grid that was refused: unknown symbols as ends where each stands once, and else as wall and
// open, both ways round. `has_lines` says that walls and ground are drawn as line art.
void suggest_grid_symbols(Call *call, const Census *census, const Symbols *own, bool has_lines);

// A lone X or @ among '#' walls, as an end that is `absent`.
void suggest_lone_marks(Call *call, const Census *census, const Symbols *own, unsigned absent);

void suggest_one_as_open(Call *call, SuggestWhen when);
void suggest_empty_as_open(Call *call, const Symbols *own);
