// The listening socket, and the client behind --healthcheck.
#pragma once

#include <stdbool.h>
#include <stddef.h>

// A non-blocking socket, or -1 after saying on stderr what is wrong.
int network_listen(const char *host, int port);

// The URL at which a client on this machine reaches the listener.
void network_url(int listener, char *url, size_t size);

bool network_is_ready(const char *host, int port);
