// The threads for long requests, behind a bounded queue.
#pragma once

#include "api/api.h"

enum { DEADLINE_UNKNOWN = 0 };

typedef struct Job {
    void (*run)(struct Job *job);
    // Called once its worker counts as free again, so that a client's next request finds room.
    void (*report)(struct Job *job);
    // Sets `deadline_ns`, where that is DEADLINE_UNKNOWN and the job has to wait.
    void (*find_deadline)(struct Job *job);
    int64_t deadline_ns; // past it, running the job only makes it give up
    bool is_admitted;    // it carries on an earlier job, so even a full queue takes it
    struct Job *next;
} Job;

typedef struct Workers Workers;

Workers *workers_start(int count, int queue_size);

// Waits for the jobs that were taken.
void workers_stop(Workers *workers);

// False where the queue is full.
bool workers_submit(Workers *workers, Job *job);

// True where the job was still waiting, and now will not run.
bool workers_withdraw(Workers *workers, Job *job);

// Lets a job spread its parts over the cores that other jobs leave idle.
const ParallelFor *workers_parallel_for(const Workers *workers);

typedef struct {
    int busy, queued;
} WorkerLoad;

WorkerLoad workers_load(Workers *workers);

// Takes no lock.
bool workers_are_idle(const Workers *workers);
