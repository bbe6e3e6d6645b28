#include "server/http/network.h"

#include <errno.h>
#include <netdb.h>
#include <netinet/in.h>
#include <netinet/tcp.h>
#include <stdio.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/time.h>
#include <unistd.h>

enum { BACKLOG = 4096, PROBE_SECONDS = 3 };

static bool bind_and_listen(int socket, const struct addrinfo *address) {
    int on = 1;
    setsockopt(socket, SOL_SOCKET, SO_REUSEADDR, &on, sizeof on);
    setsockopt(socket, IPPROTO_TCP, TCP_NODELAY, &on, sizeof on);
    return bind(socket, address->ai_addr, address->ai_addrlen) == 0 && listen(socket, BACKLOG) == 0;
}

static bool connect_patiently(int socket, const struct addrinfo *address) {
    struct timeval patience = {.tv_sec = PROBE_SECONDS};
    setsockopt(socket, SOL_SOCKET, SO_RCVTIMEO, &patience, sizeof patience);
    setsockopt(socket, SOL_SOCKET, SO_SNDTIMEO, &patience, sizeof patience);
    return connect(socket, address->ai_addr, address->ai_addrlen) == 0;
}

// The first of the host's addresses on which `attach` succeeds.
static int open_socket(const char *host, int port, int flags,
                       bool (*attach)(int, const struct addrinfo *), const char *action) {
    char service[12];
    snprintf(service, sizeof service, "%d", port);
    struct addrinfo *addresses = NULL;
    int failure =
        getaddrinfo(host, service, &(struct addrinfo){.ai_socktype = SOCK_STREAM}, &addresses);
    int opened = -1, cause = 0;
    for (struct addrinfo *address = addresses; address && opened < 0; address = address->ai_next) {
        opened = socket(address->ai_family, SOCK_STREAM | SOCK_CLOEXEC | flags, 0);
        bool attached = opened >= 0 && attach(opened, address);
        cause = errno;
        if (!attached && opened >= 0) {
            close(opened);
            opened = -1;
        }
    }
    if (!failure) {
        freeaddrinfo(addresses);
    }
    if (opened < 0) {
        fprintf(stderr, "puzzled: cannot %s %s port %d: %s%s\n", action, host, port,
                failure ? gai_strerror(failure) : strerror(cause),
                cause == EADDRINUSE ? "; choose another with --port or PORT" : "");
    }
    return opened;
}

int network_listen(const char *host, int port) {
    return open_socket(host, port, SOCK_NONBLOCK, bind_and_listen, "listen on");
}

static const char *reachable(const char *host) {
    return strcmp(host, "0.0.0.0") == 0 ? "127.0.0.1" : strcmp(host, "::") == 0 ? "::1" : host;
}

void network_url(int listener, char *url, size_t size) {
    struct sockaddr_storage address = {0};
    socklen_t length = sizeof address;
    char host[INET6_ADDRSTRLEN] = "", port[8] = "";
    getsockname(listener, (struct sockaddr *)&address, &length);
    getnameinfo((struct sockaddr *)&address, length, host, sizeof host, port, sizeof port,
                NI_NUMERICHOST | NI_NUMERICSERV);
    snprintf(url, size, strchr(host, ':') ? "http://[%s]:%s" : "http://%s:%s", reachable(host),
             port);
}

bool network_is_ready(const char *host, int port) {
    static const char request[] =
        "GET /readyz HTTP/1.1\r\nHost: localhost\r\nConnection: close\r\n\r\n";
    static const char ready[] = "HTTP/1.1 200";
    int server = open_socket(reachable(host), port, 0, connect_patiently, "reach");
    if (server < 0) {
        return false;
    }
    char reply[sizeof ready] = "";
    bool is_ready = send(server, request, sizeof request - 1, MSG_NOSIGNAL) > 0 &&
                    recv(server, reply, sizeof ready - 1, MSG_WAITALL) > 0 &&
                    strcmp(reply, ready) == 0;
    close(server);
    if (!is_ready) {
        fprintf(stderr, "puzzled: the server on %s port %d is not ready\n", reachable(host), port);
    }
    return is_ready;
}
