// A data set: `generate` with `count`. The reply holds the first line, and the rest is a stream,
// which makes lines only when asked. So whoever sends them sets the pace, be it HTTP or a shell.
#pragma once

#include "api/call.h"

enum { MAX_STREAM_LINES = 1000000 };

// Makes the next few lines, as a reply to be freed. False where those were the last; if the last
// is a problem, `piece` has its `error` and `outcome`. One thread at a time may call it.
bool stream_next(Stream *stream, const atomic_bool *cancelled, Reply *piece);

// The share of its lines that have been made, from 0 to 1.
double stream_progress(const Stream *stream);

// It may be NULL.
void stream_free(Stream *stream);

// The rest is for run.c.

typedef struct {
    int count; // 0 for a plain reply
    bool is_unique;
} StreamOptions;

bool stream_read_options(Call *call, StreamOptions *options);

// The lines that follow the one which `first` has made. It keeps a copy of the request.
Stream *stream_open(Call *first, StreamOptions options);
