// Workers take jobs in order. One expiry thread answers the jobs whose time ran out in the queue,
// so that a time limit holds even behind long searches.
#include "server/runtime/workers.h"

#include "server/fatal.h"
#include "server/runtime/helpers.h"
#include "server/runtime/thread.h"

struct Workers {
    pthread_mutex_t lock;
    pthread_cond_t job_waits, queue_changed, examined;
    Job *first, **end;
    const Job *under_examination; // stays in the queue while the expiry thread reads it
    int count, queue_size, queued;
    atomic_int busy; // also read without the lock
    bool stopping;
    Helpers *helpers;
    pthread_t threads[]; // the workers, then the expiry thread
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
        if (workers->first == workers->under_examination) {
            pthread_cond_wait(&workers->examined, &workers->lock);
            continue;
        }
        workers->busy++;
        Job *job = unlink_job(workers, &workers->first);
        helpers_claim_core(workers->helpers);
        call_unlocked(workers, job->run, job);
        helpers_release_core(workers->helpers);
        workers->busy--;
        call_unlocked(workers, job->report, job);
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

static void examine(Workers *workers, Job *job) {
    workers->under_examination = job;
    call_unlocked(workers, job->find_deadline, job);
    workers->under_examination = NULL;
    pthread_cond_broadcast(&workers->examined);
}

static void *expire_jobs(void *argument) {
    enum { NS_PER_SECOND = 1000 * NS_PER_MS };
    Workers *workers = argument;
    pthread_mutex_lock(&workers->lock);
    while (!workers->stopping) {
        Job **urgent = most_urgent(workers);
        if (!*urgent) {
            pthread_cond_wait(&workers->queue_changed, &workers->lock);
        } else if ((*urgent)->deadline_ns == DEADLINE_UNKNOWN) {
            examine(workers, *urgent);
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

const ParallelFor *workers_parallel_for(const Workers *workers) {
    return helpers_parallel_for(workers->helpers);
}

Workers *workers_start(int count, int queue_size) {
    Workers *workers = require_zeroed(1, sizeof *workers + ((size_t)count + 1) * sizeof(pthread_t));
    *workers = (Workers){.lock = PTHREAD_MUTEX_INITIALIZER,
                         .job_waits = PTHREAD_COND_INITIALIZER,
                         .examined = PTHREAD_COND_INITIALIZER,
                         .end = &workers->first,
                         .count = count,
                         .queue_size = queue_size,
                         .helpers = helpers_start(count)};
    pthread_condattr_t monotonic;
    pthread_condattr_init(&monotonic);
    pthread_condattr_setclock(&monotonic, CLOCK_MONOTONIC);
    pthread_cond_init(&workers->queue_changed, &monotonic);
    pthread_condattr_destroy(&monotonic);
    for (int index = 0; index < count; index++) {
        workers->threads[index] = thread_start("worker", work, workers);
    }
    workers->threads[count] = thread_start("expiry", expire_jobs, workers);
    return workers;
}

void workers_stop(Workers *workers) {
    pthread_mutex_lock(&workers->lock);
    workers->stopping = true;
    pthread_cond_broadcast(&workers->job_waits);
    pthread_cond_broadcast(&workers->queue_changed);
    pthread_mutex_unlock(&workers->lock);
    for (int index = 0; index <= workers->count; index++) {
        pthread_join(workers->threads[index], NULL);
    }
    helpers_stop(workers->helpers);
    free(workers);
}

bool workers_submit(Workers *workers, Job *job) {
    pthread_mutex_lock(&workers->lock);
    int ahead = workers->busy + workers->queued;
    bool has_room = job->is_admitted || ahead < workers->count + workers->queue_size;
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
    while (workers->under_examination == job) {
        pthread_cond_wait(&workers->examined, &workers->lock);
    }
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
