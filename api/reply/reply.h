// The parts of a reply that every family shares.
#pragma once

#include "api/call.h"
#include "solver/core/verdict.h"

enum { NO_STEPS = -1 };

// Writes `status` and what goes with it. A solution gets reply_steps, unless that is NO_STEPS.
void reply_verdict(Call *call, const Verdict *verdict, int64_t steps);

// Writes `steps` and `optimal`, and without a proof `lower_bound` and `stopped_by`.
void reply_steps(Call *call, const Verdict *verdict, int64_t steps);

// Writes `valid`, `solved`, `steps` and `fault`.
void reply_replay(Call *call, const Replay *replay);

// Every solution is replayed through the rules before it is sent. False where that shows it wrong.
bool reply_check_solution(Call *call, const Replay *replay);

// Opens `about` with `seed` and `id`.
void reply_about_begin(Call *call, uint32_t seed, uint64_t id);
void reply_about_end(Call *call);

void reply_stats(Call *call);

const char *status_name(Status status);

// Turns the context's stop into its error, for a handler that wants to name the place with
// error_prefix. An earlier error stands.
void reply_fail_at_stop(Call *call);

// For a handler that can tell beforehand that its reply will pass the limit.
void reply_fail_too_large(Call *call);
