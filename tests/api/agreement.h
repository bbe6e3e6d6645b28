// Whether a reply that was cut short claims only what the whole reply bears out.
#pragma once

#include <cJSON.h>
#include <stdbool.h>

// For the JSON of two 200s. `by_sweeps` says that pegs were solved for the fewest sweeps.
bool reply_agrees(const cJSON *cut, const cJSON *whole, bool by_sweeps);

// Whether a problem's `code` is one that a limit or a cancel may cause.
bool problem_is_from_a_stop(const cJSON *problem);
