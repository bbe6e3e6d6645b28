// The operations that every family has. A family declares each as
// `{SOLVE_OPERATION("maze", MAZE_FAMILY), .fields = {its own, SOLVE_FIELDS}}`.
#pragma once

#include "api/draw/drawing.h"
#include "api/family/family.h"

bool family_run_solve(Call *call);
bool family_run_verify(Call *call);
bool family_run_generate(Call *call);
bool family_run_draw(Call *call);
bool family_run_read(Call *call);

#define SOLVE_FIELDS NAMES("include")
#define SOLVE_OPERATION(prefix, table)                                                             \
    .name = prefix "/solve", .family = &(table), .reply = REPLY_VERDICT, .run = family_run_solve

#define VERIFY_FIELDS NAMES("moves", "answer", "grade")
#define VERIFY_OPERATION(prefix, table)                                                            \
    .name = prefix "/verify", .family = &(table), .reply = REPLY_JSON, .run = family_run_verify

#define GENERATE_FIELDS NAMES("seed", "include", "count", "unique")
#define GENERATE_OPERATION(prefix, table)                                                          \
    .name = prefix "/generate", .family = &(table), .reply = REPLY_GENERATED,                      \
    .run = family_run_generate

#define DRAW_FIELDS NAMES(DRAWING_NAMES)
#define DRAW_OPERATION(prefix, table)                                                              \
    .name = prefix "/draw", .family = &(table), .reply = REPLY_BYTES, .run = family_run_draw

#define READ_OPERATION(prefix, table)                                                              \
    .name = prefix "/read", .family = &(table), .reply = REPLY_READ, .run = family_run_read
