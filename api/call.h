// One run of one operation, as its handler sees it.
#pragma once

#include "api/api.h"
#include "api/request/names.h"
#include "solver/core/buffer.h"

#include <cJSON.h>

typedef struct Readings Readings;

typedef struct {
    Context *context;
    const Service *service;
    const Request *request;
    cJSON *fields;
    const cJSON *bare_field; // the field that the body itself fills, or NULL
    Text bare_body;
    Readings *readings; // see guesses/suggest.h

    Buffer *out;
    const char *media_type;    // a REPLY_BYTES handler sets it
    const char *puzzle_status; // for X-Puzzle-Status
    const char *algorithm;     // for `stats`
    Outcome outcome;
    bool rejects;             // for the shell: the moves to verify do not solve
    uint32_t seed;            // of the puzzle that was generated,
    uint64_t puzzle_id;       // and its `id`
    char map_id[MAP_ID_SIZE]; // of the map that it has prepared, or empty
    int64_t started_ns;
} Call;

typedef enum {
    REPLY_VERDICT,   // JSON with `status` and `stats`: a limit becomes `gave_up`
    REPLY_JSON,      // JSON with `stats`: a limit becomes a 422
    REPLY_GENERATED, // JSON that ends in reply_about_end; the body may be empty
    REPLY_READ,      // the same, but for a body that may not
    REPLY_BYTES,     // a picture, or a judge's text
} ReplyKind;

typedef struct Family Family;

struct Operation {
    const char *name;     // "maze/solve"
    const Family *family; // for one that every family has
    ReplyKind reply;
    const char *bare_field; // what a body that is no JSON object fills, or NULL
    bool bare_is_text;      // even where it starts with '['
    bool takes_grid_file;   // a picture or a map file
    Names fields[8];        // all it knows, besides `about`, `time_limit_ms` and `node_limit`

    // For JSON, writes members into the open object in `call->out`. False leaves the cause in
    // the context, and what was written is dropped.
    bool (*run)(Call *call);
};

typedef struct {
    const Operation *operation;
    cJSON *body;
    int64_t deadline_ns;
    size_t memory_bytes; // the most that it may take of its parent's
} NestedCall;

// As api_run, but on a body that is parsed already, on one thread, and in the memory of `parent`.
// Safe on any thread. Free the reply before the parent ends.
bool call_run_nested(const Call *parent, const NestedCall *nested, Reply *reply);

// Runs a generator again on fields that are read and checked already, with limits of its own and
// on one thread. Safe on any thread.
void call_run_with_seed(const Call *parsed, uint32_t seed, Reply *reply);
