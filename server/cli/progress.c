#include "server/cli/progress.h"

#include "server/runtime/thread.h"
#include "solver/core/context.h"

#include <poll.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/eventfd.h>
#include <unistd.h>

enum { FIRST_DELAY_MS = 500, FRAME_MS = 100, WIDTH = 30, RUNNER = 4, UNKNOWN = -1 };

static struct {
    bool is_running;
    pthread_t thread;
    int stop_event;
    int64_t began_ns, limit_ms;
    atomic_int thousandths;
} bar;

static void draw(int frame) {
    int64_t elapsed_ms = (monotonic_ns() - bar.began_ns) / NS_PER_MS;
    int64_t thousandths = bar.thousandths;
    if (thousandths == UNKNOWN && bar.limit_ms) {
        thousandths = elapsed_ms < bar.limit_ms ? 1000 * elapsed_ms / bar.limit_ms : 1000;
    }
    char cells[WIDTH + 1] = "", percent[24] = "";
    memset(cells, ' ', WIDTH);
    if (thousandths == UNKNOWN) {
        int travel = WIDTH - RUNNER;
        memset(cells + travel - abs(frame % (2 * travel) - travel), '#', RUNNER);
    } else {
        memset(cells, '#', (size_t)(thousandths * WIDTH / 1000));
        snprintf(percent, sizeof percent, " %d%%", (int)(thousandths / 10));
    }
    dprintf(STDERR_FILENO, "\r[%s]%s %.1f s\033[K", cells, percent, (double)elapsed_ms / 1000);
}

static void *animate(void *unused) {
    struct pollfd stop = {.fd = bar.stop_event, .events = POLLIN};
    int frame = 0;
    while (poll(&stop, 1, frame ? FRAME_MS : FIRST_DELAY_MS) <= 0) {
        // A job in the background must not write over the one in front.
        pid_t front = tcgetpgrp(STDERR_FILENO);
        if (front < 0 || front == getpgrp()) {
            draw(frame++);
        }
    }
    if (frame) {
        dprintf(STDERR_FILENO, "\r\033[K");
    }
    return unused;
}

void progress_start(int64_t limit_ms) {
    const char *terminal = getenv("TERM");
    if (!isatty(STDERR_FILENO) || (terminal && strcmp(terminal, "dumb") == 0)) {
        return;
    }
    bar.began_ns = monotonic_ns();
    bar.limit_ms = limit_ms;
    bar.thousandths = UNKNOWN;
    bar.stop_event = eventfd(0, EFD_CLOEXEC);
    bar.is_running = bar.stop_event >= 0;
    if (bar.is_running) {
        bar.thread = thread_start("progress", animate, NULL);
    }
}

void progress_set(double share) {
    bar.thousandths = share < 1 ? (int)(1000 * share) : 1000;
}

void progress_stop(void) {
    if (bar.is_running) {
        eventfd_write(bar.stop_event, 1);
        pthread_join(bar.thread, NULL);
        close(bar.stop_event);
        bar.is_running = false;
    }
}
