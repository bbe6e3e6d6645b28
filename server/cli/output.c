#include "server/cli/output.h"

#include "server/cli/message.h"
#include "server/cli/progress.h"
#include "server/fatal.h"
#include "solver/core/macros.h"

#include <fcntl.h>
#include <limits.h>
#include <poll.h>
#include <signal.h>
#include <stdatomic.h>
#include <sys/stat.h>
#include <unistd.h>

enum { EXIT_BY_SIGNAL = 128 };

// Static, for the signal handler.
static char draft[PATH_MAX];
static atomic_bool has_draft;

static void end_by_signal(int number) {
    if (has_draft) {
        unlink(draft);
    }
    sigset_t raised;
    sigemptyset(&raised);
    sigaddset(&raised, number);
    signal(number, SIG_DFL);
    sigprocmask(SIG_UNBLOCK, &raised, NULL);
    raise(number);
    _exit(EXIT_BY_SIGNAL + number);
}

void output_handle_signals(void) {
    static const int endings[] = {SIGINT, SIGTERM, SIGHUP};
    for (size_t at = 0; at < COUNT_OF(endings); at++) {
        struct sigaction old, action = {.sa_handler = end_by_signal};
        if (sigaction(endings[at], NULL, &old) == 0 && old.sa_handler != SIG_IGN) {
            sigaction(endings[at], &action, NULL);
        }
    }
    signal(SIGXFSZ, SIG_IGN);
}

static bool fail(Output *output) {
    say("Cannot write %s: %s.", output->name, strerror(errno));
    output->failed = true;
    return false;
}

// In the file's own folder, so that renaming it is one step.
static int open_draft(Output *output, const struct stat *older) {
    output->path = older ? realpath(output->name, NULL) : strdup(output->name);
    if (!output->path || (older && access(output->path, W_OK) != 0)) {
        return -1;
    }
    const char *slash = strrchr(output->path, '/');
    snprintf(draft, sizeof draft, "%.*s.puzzled-XXXXXX",
             slash ? (int)(slash + 1 - output->path) : 0, output->path);
    int descriptor = mkostemp(draft, O_CLOEXEC);
    has_draft = descriptor >= 0;
    if (has_draft) {
        mode_t mask = umask(0);
        umask(mask);
        fchmod(descriptor, older ? older->st_mode & 0777 : 0666 & ~mask);
    }
    return descriptor;
}

bool output_open(Output *output, const char *name) {
    *output = (Output){.descriptor = STDOUT_FILENO, .name = name ? name : "the output"};
    if (name) {
        struct stat older;
        bool exists = stat(name, &older) == 0;
        bool is_device = exists && (!S_ISREG(older.st_mode) || strncmp(name, "/dev/std", 8) == 0);
        output->descriptor = is_device ? open(name, O_WRONLY | O_APPEND | O_CLOEXEC)
                                       : open_draft(output, exists ? &older : NULL);
    }
    if (output->descriptor < 0) {
        fail(output);
        free(output->path);
        return false;
    }
    output->is_terminal = isatty(output->descriptor);
    return true;
}

bool output_write(Output *output, Text bytes) {
    if (output->is_terminal) {
        progress_stop();
    }
    while (bytes.size && !output->failed) {
        ssize_t written = write(output->descriptor, bytes.data, bytes.size);
        if (written >= 0) {
            bytes = text_skip(bytes, (size_t)written);
            output->has_bytes = true;
        } else if (errno == EPIPE) {
            end_by_signal(SIGPIPE);
        } else if (errno == EAGAIN) {
            poll(&(struct pollfd){.fd = output->descriptor, .events = POLLOUT}, 1, -1);
        } else if (errno != EINTR) {
            fail(output);
        }
    }
    return !output->failed;
}

bool output_close(Output *output, bool succeeded) {
    if (!output->path) {
        return !output->failed;
    }
    if (close(output->descriptor) != 0) {
        fail(output);
    }
    bool is_kept =
        !output->failed && (succeeded || (output->has_bytes && access(output->path, F_OK) != 0));
    if (is_kept && rename(draft, output->path) != 0) {
        is_kept = fail(output);
    }
    if (!is_kept) {
        unlink(draft);
    }
    if (!is_kept && output->has_bytes && !output->failed) {
        say("%s is left as it was.", output->name);
    }
    has_draft = false;
    free(output->path);
    return !output->failed;
}
