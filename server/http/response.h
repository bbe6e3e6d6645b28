// The headers of a reply.
#pragma once

#include "server/http/connection.h"

// Sends `connection->reply`.
enum MHD_Result response_send(Connection *connection);

enum MHD_Result response_send_preflight(Connection *connection);
