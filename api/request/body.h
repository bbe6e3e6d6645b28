#pragma once

#include "api/call.h"

// Turns the body and the query into `call->fields`.
bool body_read(Call *call);

// The same for a batch item's body, which may be absent.
bool body_adopt(Call *call, cJSON *body);
