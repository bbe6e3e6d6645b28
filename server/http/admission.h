// Whether a request is taken. Where it is not, the connection's reply says why.
#pragma once

#include "server/http/connection.h"

// From its headers. Also finds the operation or document that it asks for.
bool admission_check(Connection *connection, const char *method, const char *path,
                     uint64_t announced_bytes);

// Keeps the next piece of its body.
bool admission_take_piece(Connection *connection, Text piece);

// Fails where the body's end could not be found, so the reply must go at once.
bool admission_check_framing(Connection *connection);

// The path in a request's target.
const char *admission_path_of(const char *target);
