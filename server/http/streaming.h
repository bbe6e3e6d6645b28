// Sends a stream in chunks. A worker makes one piece while the last is being sent, and none while
// both wait for the reader; so a reader that stalls holds two pieces, and no worker.
#pragma once

#include "server/http/connection.h"

// Takes over `connection->reply`, which has a `rest`. NULL without memory.
struct MHD_Response *streaming_begin(Connection *connection);

// Stops the work. The stream then ends in a problem line.
void streaming_cancel(Streaming *streaming);

// Once the exchange is over. Leaves the stream's totals in `connection->reply`, for the log.
void streaming_end(Connection *connection);
