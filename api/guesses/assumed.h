// Guesses in replies: `assumed`, `suggestions`, and the refusal that `strict` asks for.
#pragma once

#include "api/call.h"

// Reads `strict`.
bool assumed_read_strict(Call *call);

// Fails where the request is strict and something was guessed. It is checked after every handler;
// one that searches long or sends early checks as soon as it has read its puzzle.
bool assumed_check_strict(Call *call);

// `assumed` and `suggestions`, where there are any, into the open object.
void assumed_write(Call *call);

// The input's form, for `about`.
const char *assumed_form(const Call *call);

// The codes with commas between, for X-Puzzle-Assumed.
void assumed_list_codes(const Call *call, char codes[ASSUMED_CODES_SIZE]);

// The sentences, a line each and with a NUL after them, for a reply that cannot hold them.
void assumed_list_details(const Call *call, char details[PROBLEM_SIZE]);

// Tries the alternatives, if the context's error is one that fields could mend.
void assumed_settle_refusal(Call *call);

// Adds the suggestions that this has left to a problem, as far as they fit.
void assumed_add_to_problem(const Call *call, Reply *reply);
