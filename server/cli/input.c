#include "server/cli/input.h"

#include "server/cli/message.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <sys/stat.h>
#include <unistd.h>

enum { READ_BYTES = 256 << 10 };

static bool fail(const Input *input) {
    say("Cannot read %s: %s.", input->name, strerror(errno));
    return false;
}

bool input_open(Input *input, Context *context, const char *name, size_t limit) {
    bool is_file = name && strcmp(name, "-") != 0;
    *input = (Input){.descriptor = is_file ? open(name, O_RDONLY | O_CLOEXEC) : STDIN_FILENO,
                     .name = is_file ? name : "the input",
                     .has_ended = !name};
    if (input->descriptor < 0) {
        return fail(input);
    }
    struct stat file;
    if (fstat(input->descriptor, &file) == 0 && S_ISREG(file.st_mode)) {
        input->size = (uint64_t)file.st_size;
    }
    buffer_init(&input->bytes, context, limit + READ_BYTES);
    return true;
}

void input_close(Input *input) {
    if (input->descriptor > STDIN_FILENO) {
        close(input->descriptor);
    }
}

static bool refuse_size(const Input *input) {
    say("A puzzle in %s is larger than the %zu MiB allowed.", input->name,
        (input->bytes.limit - READ_BYTES) >> 20);
    return false;
}

bool input_read_more(Input *input) {
    char *room = buffer_room(&input->bytes, READ_BYTES);
    if (!room) {
        errno = ENOMEM;
        return input->bytes.too_large ? refuse_size(input) : fail(input);
    }
    ssize_t size = 0;
    while ((size = read(input->descriptor, room, READ_BYTES)) < 0) {
        if (errno != EAGAIN && errno != EINTR) {
            return fail(input);
        }
        poll(&(struct pollfd){.fd = input->descriptor, .events = POLLIN}, 1, -1);
    }
    input->bytes.size += (size_t)size;
    input->has_ended = size == 0;
    return true;
}

void input_drop(Input *input, size_t size) {
    input->bytes.size -= size;
    input->taken += size;
    memmove(input->bytes.data, input->bytes.data + size, input->bytes.size);
}

bool input_read_all(Input *input, Text *all) {
    if (!input->has_ended && input->size > input->bytes.limit) {
        return refuse_size(input);
    }
    while (!input->has_ended) {
        if (!input_read_more(input)) {
            return false;
        }
    }
    buffer_char(&input->bytes, '\0');
    *all = (Text){input->bytes.data, input->bytes.size - 1};
    errno = ENOMEM;
    return !input->bytes.failed || fail(input);
}
