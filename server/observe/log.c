#include "server/observe/log.h"

#include "api/reply/json.h"
#include "server/fatal.h"
#include "server/runtime/thread.h"

#include <inttypes.h>
#include <poll.h>
#include <time.h>
#include <unistd.h>

enum { BACKLOG_BYTES = 1 << 20, LINE_BYTES = 2048, GATHER_US = 2000, LAST_WRITE_SECONDS = 2 };

struct Log {
    LogFormat format;
    Metrics *metrics;
    pthread_mutex_t lock;
    pthread_cond_t has_lines;
    pthread_t thread;
    bool stopping;
    size_t size;
    char backlog[BACKLOG_BYTES], writing[BACKLOG_BYTES];
};

// Returns how many bytes could not be written.
static size_t write_all(const char *bytes, size_t size) {
    while (size) {
        ssize_t written = write(STDOUT_FILENO, bytes, size);
        if (written > 0) {
            bytes += written;
            size -= (size_t)written;
        } else if (errno == EAGAIN) {
            poll(&(struct pollfd){.fd = STDOUT_FILENO, .events = POLLOUT}, 1, -1);
        } else if (errno != EINTR) {
            break;
        }
    }
    return size;
}

static void write_backlog(Log *log, size_t size) {
    for (size_t at = size - write_all(log->writing, size); at < size; at++) {
        if (log->writing[at] == '\n') {
            metrics_count_event(log->metrics, EVENT_LOG_DROPPED);
        }
    }
}

static void *write_lines(void *argument) {
    Log *log = argument;
    pthread_mutex_lock(&log->lock);
    while (log->size || !log->stopping) {
        if (!log->size) {
            pthread_cond_wait(&log->has_lines, &log->lock);
            continue;
        }
        size_t size = log->size;
        memcpy(log->writing, log->backlog, size);
        log->size = 0;
        pthread_mutex_unlock(&log->lock);
        write_backlog(log, size);
        usleep(GATHER_US); // under load, one write then serves many lines
        pthread_mutex_lock(&log->lock);
    }
    pthread_mutex_unlock(&log->lock);
    return NULL;
}

Log *log_start(LogFormat format, Metrics *metrics) {
    if (format == LOG_OFF) {
        return NULL;
    }
    Log *log = require_zeroed(1, sizeof *log);
    log->format = format;
    log->metrics = metrics;
    pthread_mutex_init(&log->lock, NULL);
    pthread_cond_init(&log->has_lines, NULL);
    log->thread = thread_start("log", write_lines, log);
    return log;
}

bool log_stop(Log *log) {
    if (!log) {
        return true;
    }
    pthread_mutex_lock(&log->lock);
    log->stopping = true;
    pthread_cond_signal(&log->has_lines);
    pthread_mutex_unlock(&log->lock);
    // A reader that has stalled must not keep the program from ending.
    struct timespec until = {.tv_sec = time(NULL) + LAST_WRITE_SECONDS};
    bool has_ended = pthread_timedjoin_np(log->thread, NULL, &until) == 0;
    if (has_ended) {
        free(log);
    }
    return has_ended;
}

static void write_time(Buffer *line) {
    struct timespec now;
    struct tm utc;
    clock_gettime(CLOCK_REALTIME, &now);
    gmtime_r(&now.tv_sec, &utc);
    buffer_format(line, "%04d-%02d-%02dT%02d:%02d:%02d.%03ldZ", utc.tm_year + 1900, utc.tm_mon + 1,
                  utc.tm_mday, utc.tm_hour, utc.tm_min, utc.tm_sec, now.tv_nsec / NS_PER_MS);
}

static void write_json(Buffer *line, const LogEntry *entry) {
    buffer_string(line, "{\"time\":\"");
    write_time(line);
    buffer_char(line, '"');
    json_string(line, "request_id", entry->id);
    json_string(line, "client", entry->client);
    json_string(line, "method", entry->method);
    json_string(line, "path", entry->path);
    json_int(line, "status", entry->status);
    json_string(line, "outcome", entry->outcome);
    if (entry->code) {
        json_string(line, "code", entry->code);
    }
    json_milliseconds(line, "duration_ms", entry->duration_ns);
    json_int(line, "bytes_in", (int64_t)entry->bytes_in);
    json_int(line, "bytes_out", (int64_t)entry->bytes_out);
    json_int(line, "nodes", (int64_t)entry->nodes);
    buffer_string(line, "}\n");
}

// Percent-encoded, so that it can neither start a line or a column nor drive a terminal.
static void write_word(Buffer *line, const char *word) {
    buffer_char(line, ' ');
    for (; *word; word++) {
        if (*word > ' ' && *word < 0x7f && *word != '%') {
            buffer_char(line, *word);
        } else {
            buffer_format(line, "%%%02X", (uint8_t)*word);
        }
    }
}

static void write_text(Buffer *line, const LogEntry *entry) {
    write_time(line);
    write_word(line, entry->client);
    write_word(line, entry->method);
    write_word(line, entry->path);
    buffer_format(line, " %d %s %.3fms %" PRIu64 "B %s\n", entry->status,
                  entry->code ? entry->code : entry->outcome,
                  (double)entry->duration_ns / NS_PER_MS, entry->bytes_out, entry->id);
}

void log_request(Log *log, const LogEntry *entry) {
    char bytes[LINE_BYTES];
    Buffer line = buffer_over(bytes, sizeof bytes);
    (log->format == LOG_JSON ? write_json : write_text)(&line, entry);
    pthread_mutex_lock(&log->lock);
    bool fits = !line.failed && line.size <= BACKLOG_BYTES - log->size;
    if (fits) {
        memcpy(log->backlog + log->size, bytes, line.size);
        log->size += line.size;
        pthread_cond_signal(&log->has_lines);
    }
    pthread_mutex_unlock(&log->lock);
    if (!fits) {
        metrics_count_event(log->metrics, EVENT_LOG_DROPPED);
    }
}
