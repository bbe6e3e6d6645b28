// What the fuzz targets share. Each defines fuzz_one, and harness.c hands it libFuzzer's inputs.
#pragma once

#include "api/api.h"

// Nothing follows the input, so ASan sees a read past its end. The context has small limits.
void fuzz_one(Context *context, Text input);

// Ends the run with a find, unless it holds.
#define REQUIRE(holds) ((holds) ? (void)0 : fuzz_fail(#holds, __FILE__, __LINE__))
_Noreturn void fuzz_fail(const char *what, const char *file, int line);

// Returns `succeeded`. A failure must have left its cause: a limit, or an error for the user.
bool fuzz_succeeded(const Context *context, bool succeeded);

// Takes a byte off the input, for a choice; 0 where none is left.
unsigned fuzz_take_byte(Text *input);

// Parsers may count on this, since a body is checked before they see it.
bool fuzz_is_text(Text input);

// Sends a request under small limits, and checks what must hold for every reply. `target` is as in
// "maze/solve?start=1,1". False, with no reply, where it names no operation.
bool fuzz_request(Text target, Text body, Reply *reply);
