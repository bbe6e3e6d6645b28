// A request's time limit, before its body is parsed: waiting and parsing must keep it too.
#pragma once

#include "api/api.h"

// The `time_limit_ms` of the query, else of the body's JSON object, else DEFAULT_TIME_MS. One pass
// over the body, without allocating. Where it cannot tell, as for a value that will be refused or a
// body in UTF-16 or gzip, it is INT_MAX, so it never cuts a request short.
int time_limit_peek(const Request *request);
