// The API without a server.
#pragma once

#include "api/api.h"

// Shared by a whole test program, with the default limits.
Service *test_service(void);

enum { MOST_QUERY_FIELDS = 16 };

// `target` is as in "maze/solve?start=1,1", without percent-decoding. The request points into
// it, into `body`, which has a NUL after it, and into `query`.
Request test_request(const char *target, Text body, QueryField query[MOST_QUERY_FIELDS]);
