#pragma once

#include "api/call.h"

// The reply of `GET /v1`: the version, the operations and the limits in force.
void index_write(Buffer *out, const Limits *limits, bool api_key_required);
