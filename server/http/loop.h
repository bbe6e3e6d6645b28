// An event loop: one thread, one libmicrohttpd daemon, and its share of the connections.
#pragma once

#include "server/http/connection.h"

Loop *loop_start(Server *server, int index, int max_connections);

// From any thread.
void loop_adopt(Loop *loop, int socket);
void loop_abandon_all(Loop *loop);
int loop_requests_in_flight(const Loop *loop);

// Waits for the last replies.
void loop_stop(Loop *loop);

// The rest is for exchange.c, on the loop's own thread.
int loop_index(const Loop *loop);
uint64_t loop_random(Loop *loop);
void loop_count_in_flight(Loop *loop, int change);

// Queues the connection's job and suspends it until that has run. False where the queue is full.
bool loop_hand_off(Connection *connection);
