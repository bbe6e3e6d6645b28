// The API as a function: bytes in, bytes out, and no sockets.
#pragma once

#include "api/errors.h"
#include "solver/core/context.h"
#include "solver/core/text.h"

#define PUZZLED_VERSION "1.1.0"

typedef struct SlidingTables SlidingTables;
typedef struct MapCache MapCache;
typedef struct Operation Operation;
typedef struct Stream Stream;

typedef struct {
    size_t body_bytes, memory_bytes, reply_bytes;
    int max_time_ms, default_time_ms;
} Limits;

enum { DEFAULT_TIME_MS = 5000, MAX_BATCH_ITEMS = 10000 };

// What all requests share.
typedef struct {
    Limits limits;
    MemoryPool *pool; // NULL for no limit
    const SlidingTables *sliding_tables;
    const ParallelFor *parallel_for; // NULL for one thread
    MapCache *maps;                  // NULL where none are kept
} Service;

typedef struct {
    Text name, value; // decoded; `value.data` is NULL for a name alone
} QueryField;

typedef struct {
    const Operation *operation;
    Text body;                                   // with a NUL after it
    const char *content_type, *content_encoding; // the headers, or NULL
    const QueryField *query;
    size_t query_count;
    int64_t received_ns;
    int64_t quick_ns; // above 0 for a quick try, of about this long
    bool is_item;     // one of many, so its reply cannot be a stream
    bool is_verbatim; // the body is a file as it was saved, so it has lost no line ends
    const atomic_bool *cancelled;
    Faults *faults;
} Request;

typedef enum {
    OUTCOME_OK, // an answer without a verdict
    OUTCOME_SOLVED,
    OUTCOME_UNSOLVABLE,
    OUTCOME_GAVE_UP,
    OUTCOME_INVALID,
    OUTCOME_BUSY,
    OUTCOME_CANCELLED,
    OUTCOME_FAILED,
    OUTCOME_COUNT
} Outcome;

enum { PROBLEM_SIZE = 3072, ASSUMED_CODES_SIZE = 64, MAP_ID_SIZE = 41 };

typedef struct {
    int http_status;
    const char *media_type;
    const char *puzzle_status;        // for X-Puzzle-Status, or NULL
    char assumed[ASSUMED_CODES_SIZE]; // for X-Puzzle-Assumed, or empty
    char map_id[MAP_ID_SIZE];         // of the map that was prepared, for X-Puzzle-Map; or empty
    Outcome outcome;
    ErrorCode error;
    bool rejects;       // `verify` found that the moves do not solve
    uint64_t puzzle_id; // from `generate`
    uint64_t nodes;
    Stream *rest; // NULL, or the lines that follow the body: see stream/stream.h
    size_t size;
    // The body is `data`, held by `memory` and counted in the pool until reply_free. A problem
    // stands in `problem` instead, since it must not fail for want of memory.
    const char *data;
    Arena memory;
    union {
        char problem[PROBLEM_SIZE];
        char assumed_details[PROBLEM_SIZE]; // where `assumed` has codes: a sentence a line
    };
} Reply;

static inline Text reply_body(const Reply *reply) {
    return (Text){reply->data ? reply->data : reply->problem, reply->size};
}

// Once, before any thread uses the API.
void api_init(void);

Limits api_default_limits(void);

// When the request's time runs out, found without parsing it.
int64_t api_deadline(const Service *service, const Request *request);

// False, with no reply, only where the work is too much for a quick try: run it again without
// `quick_ns`.
bool api_run(const Service *service, const Request *request, Reply *reply);

// Makes it empty, without touching `problem`, which is large.
void reply_init(Reply *reply);
void reply_free(Reply *reply);

const char *outcome_name(Outcome outcome);
