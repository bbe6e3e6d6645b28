// What the symbols of a peg layout may mean, where the defaults do not cover them.
#pragma once

#include "api/call.h"
#include "solver/pegs/layout_text.h"

// By PegRole.
#define PEGS_ROLE_NAMES NAMES("peg", "hole", "none")

// `none` is first what the corners hold, and the rest are peg and hole both ways round.
void pegs_suggest_symbols(Call *call, const LayoutText *layout);
