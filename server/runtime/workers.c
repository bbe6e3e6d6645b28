// Three kinds of thread share one lock:
// - workers take jobs in order;
// - assistants take the parts of a batch, but only while a core is idle. A batch therefore holds
//   one worker like any other request, and a newcomer never waits for the parts;
// - one usher answers the jobs whose time ran out in the queue, so that a time limit holds even
//   behind long searches.
#include "server/runtime/workers.h"

#include "server/fatal.h"
#include "server/runtime/thread.h"

// Below the event loops, so that probes and quick requests stay quick.
enum { WORKER_NICENESS = 10 };

typedef struct Spread {
    void (*task)(void *shared, size_t index);
    void *shared;
    size_t count, taken;
    int assistants;
    struct Spread *next;
} Spread;

struct Workers {
    pthread_mutex_t lock;
    pthread_cond_t job_waits, part_waits, part_done, queue_changed;
    Job *first, **end;
    Spread *spreads;
    int count, queue_size, queued, assisting;
    atomic_int busy; // also read without the lock
    bool stopping;
    pthread_t *threads;
};

static Job *unlink_job(Workers *workers, Job **link) {
    Job *job = *link;
    *link = job->next;
    if (!*link) {
        workers->end = link;
    }
    workers->queued--;
    return job;
}

static void call_unlocked(Workers *workers, void (*step)(Job *), Job *job) {
    pthread_mutex_unlock(&workers->lock);
    step(job);
    pthread_mutex_lock(&workers->lock);
}

static void *work(void *argument) {
    Workers *workers = argument;
    thread_lower_priority(WORKER_NICENESS);
    pthread_mutex_lock(&workers->lock);
    while (workers->first || !workers->stopping) {
        if (!workers->first) {
            pthread_cond_wait(&workers->job_waits, &workers->lock);
            continue;
        }
        workers->busy++;
        Job *job = unlink_job(workers, &workers->first);
        call_unlocked(workers, job->run, job);
        workers->busy--;
        call_unlocked(workers, job->report, job);
        if (workers->spreads) {
            pthread_cond_signal(&workers->part_waits);
        }
    }
    pthread_mutex_unlock(&workers->lock);
    return NULL;
}

static Job **most_urgent(Workers *workers) {
    Job **urgent = &workers->first;
    for (Job **link = urgent; *link; link = &(*link)->next) {
        urgent = (*link)->deadline_ns < (*urgent)->deadline_ns ? link : urgent;
    }
    return urgent;
}

static void *usher(void *argument) {
    enum { NS_PER_SECOND = 1000 * NS_PER_MS };
    Workers *workers = argument;
    pthread_mutex_lock(&workers->lock);
    while (!workers->stopping) {
        Job **urgent = most_urgent(workers);
        if (!*urgent) {
            pthread_cond_wait(&workers->queue_changed, &workers->lock);
        } else if ((*urgent)->deadline_ns < monotonic_ns()) {
            Job *job = unlink_job(workers, urgent);
            call_unlocked(workers, job->run, job);
            call_unlocked(workers, job->report, job);
        } else {
            int64_t until_ns = (*urgent)->deadline_ns + 1;
            struct timespec until = {until_ns / NS_PER_SECOND, until_ns % NS_PER_SECOND};
            pthread_cond_timedwait(&workers->queue_changed, &workers->lock, &until);
        }
    }
    pthread_mutex_unlock(&workers->lock);
    return NULL;
}

static void run_part(Workers *workers, Spread *spread) {
    size_t index = spread->taken++;
    pthread_mutex_unlock(&workers->lock);
    spread->task(spread->shared, index);
    pthread_mutex_lock(&workers->lock);
}

static Spread *least_assisted(const Workers *workers) {
    Spread *chosen = NULL;
    for (Spread *spread = workers->spreads; spread; spread = spread->next) {
        if (spread->taken < spread->count && (!chosen || spread->assistants < chosen->assistants)) {
            chosen = spread;
        }
    }
    return chosen;
}

static void *assist(void *argument) {
    Workers *workers = argument;
    thread_lower_priority(WORKER_NICENESS);
    pthread_mutex_lock(&workers->lock);
    while (!workers->stopping) {
        Spread *spread = least_assisted(workers);
        if (!spread || workers->busy + workers->assisting >= workers->count) {
            pthread_cond_wait(&workers->part_waits, &workers->lock);
            continue;
        }
        workers->assisting++;
        spread->assistants++;
        run_part(workers, spread);
        workers->assisting--;
        if (--spread->assistants == 0 && spread->taken == spread->count) {
            pthread_cond_broadcast(&workers->part_done);
        }
    }
    pthread_mutex_unlock(&workers->lock);
    return NULL;
}

static void spread_parts(void *threads, size_t count, void (*task)(void *, size_t), void *shared) {
    Workers *workers = threads;
    pthread_mutex_lock(&workers->lock);
    Spread spread = {.task = task, .shared = shared, .count = count, .next = workers->spreads};
    workers->spreads = &spread;
    pthread_cond_broadcast(&workers->part_waits);
    while (spread.taken < count) {
        run_part(workers, &spread);
    }
    while (spread.assistants) {
        pthread_cond_wait(&workers->part_done, &workers->lock);
    }
    Spread **link = &workers->spreads;
    while (*link != &spread) {
        link = &(*link)->next;
    }
    *link = spread.next;
    pthread_mutex_unlock(&workers->lock);
}

ParallelFor workers_spreader(Workers *workers) {
    return (ParallelFor){spread_parts, workers};
}

Workers *workers_start(int count, int queue_size) {
    Workers *workers = require_zeroed(1, sizeof *workers);
    *workers = (Workers){.lock = PTHREAD_MUTEX_INITIALIZER,
                         .job_waits = PTHREAD_COND_INITIALIZER,
                         .part_waits = PTHREAD_COND_INITIALIZER,
                         .part_done = PTHREAD_COND_INITIALIZER,
                         .end = &workers->first,
                         .count = count,
                         .queue_size = queue_size,
                         .threads = require_zeroed(2 * (size_t)count, sizeof(pthread_t))};
    pthread_condattr_t monotonic;
    pthread_condattr_init(&monotonic);
    pthread_condattr_setclock(&monotonic, CLOCK_MONOTONIC);
    pthread_cond_init(&workers->queue_changed, &monotonic);
    pthread_condattr_destroy(&monotonic);
    for (int index = 0; index < count; index++) {
        workers->threads[index] = thread_start("worker", work, workers);
        workers->threads[count + index] = index ? thread_start("assistant", assist, workers)
                                                : thread_start("usher", usher, workers);
    }
    return workers;
}

void workers_stop(Workers *workers) {
    pthread_mutex_lock(&workers->lock);
    workers->stopping = true;
    pthread_cond_broadcast(&workers->job_waits);
    pthread_cond_broadcast(&workers->part_waits);
    pthread_cond_broadcast(&workers->queue_changed);
    pthread_mutex_unlock(&workers->lock);
    for (int index = 0; index < 2 * workers->count; index++) {
        pthread_join(workers->threads[index], NULL);
    }
    free(workers->threads);
    free(workers);
}

bool workers_submit(Workers *workers, Job *job) {
    pthread_mutex_lock(&workers->lock);
    int ahead = workers->busy + workers->queued;
    bool has_room = ahead < workers->count + workers->queue_size;
    if (has_room) {
        job->next = NULL;
        *workers->end = job;
        workers->end = &job->next;
        workers->queued++;
        pthread_cond_signal(ahead < workers->count ? &workers->job_waits : &workers->queue_changed);
    }
    pthread_mutex_unlock(&workers->lock);
    return has_room;
}

bool workers_withdraw(Workers *workers, Job *job) {
    pthread_mutex_lock(&workers->lock);
    Job **link = &workers->first;
    while (*link && *link != job) {
        link = &(*link)->next;
    }
    bool found = *link != NULL;
    if (found) {
        unlink_job(workers, link);
    }
    pthread_mutex_unlock(&workers->lock);
    return found;
}

WorkerLoad workers_load(Workers *workers) {
    pthread_mutex_lock(&workers->lock);
    WorkerLoad load = {workers->busy, workers->queued};
    pthread_mutex_unlock(&workers->lock);
    return load;
}

bool workers_are_idle(const Workers *workers) {
    return atomic_load_explicit(&workers->busy, memory_order_relaxed) == 0;
}
