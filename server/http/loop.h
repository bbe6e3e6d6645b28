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

// The rest is for the loop's own thread.
int loop_index(const Loop *loop);
uint64_t loop_random(Loop *loop);
void loop_count_in_flight(Loop *loop, int change);

// False where the queue is full.
bool loop_submit(Loop *loop, LoopJob *job);

// True where the job was still waiting. It then neither runs nor is `done`.
bool loop_withdraw(LoopJob *job);

// While it is suspended, a connection has no deadline, and a hang-up cancels its work.
void loop_suspend(Connection *connection);
void loop_resume(Connection *connection, Stage stage);
