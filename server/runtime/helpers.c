#include "server/runtime/helpers.h"

#include "server/fatal.h"
#include "server/runtime/thread.h"

// One call of ParallelFor.run.
typedef struct Group {
    ParallelStep step;
    void *shared;
    size_t count, taken;
    int members, running; // helpers within a step, and those of them that are not paused
    bool is_joining;      // its caller has nothing left but to wait for them
    struct Group *next;
} Group;

typedef struct {
    Helpers *helpers;
    pthread_t thread;
    Group *group;
} Helper;

struct Helpers {
    ParallelFor parallel_for;
    pthread_mutex_t lock;
    pthread_cond_t may_work, part_done;
    Group *groups;
    atomic_int claimed; // cores; changed under the lock
    int niceness;
    bool stopping;
    Helper members[]; // by thread number, so the first is unused
};

static bool has_idle_core(const Helpers *helpers) {
    return helpers->claimed < helpers->parallel_for.width;
}

static void give_up_core(Helpers *helpers) {
    helpers->claimed--;
    if (helpers->groups) {
        pthread_cond_broadcast(&helpers->may_work);
    }
}

void helpers_claim_core(Helpers *helpers) {
    pthread_mutex_lock(&helpers->lock);
    helpers->claimed++;
    pthread_mutex_unlock(&helpers->lock);
}

void helpers_release_core(Helpers *helpers) {
    pthread_mutex_lock(&helpers->lock);
    give_up_core(helpers);
    pthread_mutex_unlock(&helpers->lock);
}

static void run_step(Helpers *helpers, Group *group, int thread) {
    size_t index = group->taken++;
    pthread_mutex_unlock(&helpers->lock);
    bool goes_on = group->step(group->shared, index, thread);
    pthread_mutex_lock(&helpers->lock);
    if (!goes_on) {
        group->taken = group->count;
    }
}

static Group *least_helped(const Helpers *helpers) {
    Group *chosen = NULL;
    for (Group *group = helpers->groups; group; group = group->next) {
        if (group->taken < group->count && (!chosen || group->members < chosen->members)) {
            chosen = group;
        }
    }
    return chosen;
}

static void *help(void *argument) {
    Helper *helper = argument;
    Helpers *helpers = helper->helpers;
    thread_lower_priority(helpers->niceness);
    pthread_mutex_lock(&helpers->lock);
    while (!helpers->stopping) {
        Group *group = helper->group = least_helped(helpers);
        if (!group || !has_idle_core(helpers)) {
            pthread_cond_wait(&helpers->may_work, &helpers->lock);
            continue;
        }
        helpers->claimed++;
        group->members++;
        group->running++;
        run_step(helpers, group, (int)(helper - helpers->members));
        group->running--;
        group->members--;
        if (group->taken < group->count) {
            helpers->claimed--; // only to take it again
        } else {
            give_up_core(helpers);
            pthread_cond_broadcast(&helpers->part_done);
        }
    }
    pthread_mutex_unlock(&helpers->lock);
    return NULL;
}

// A caller that waits at the join leaves its core to its own helpers, so one of them always runs,
// and the request keeps its time limit however busy the server is.
static void yield(void *threads, int thread) {
    Helpers *helpers = threads;
    int cores = helpers->parallel_for.width;
    if (atomic_load_explicit(&helpers->claimed, memory_order_relaxed) <= cores) {
        return;
    }
    pthread_mutex_lock(&helpers->lock);
    Group *group = helpers->members[thread].group;
    helpers->claimed--;
    group->running--;
    while (!has_idle_core(helpers) && (!group->is_joining || group->running)) {
        pthread_cond_wait(&helpers->may_work, &helpers->lock);
    }
    helpers->claimed++;
    group->running++;
    pthread_mutex_unlock(&helpers->lock);
}

static void join(Helpers *helpers, Group *group) {
    group->is_joining = true;
    give_up_core(helpers);
    while (group->members) {
        pthread_cond_wait(&helpers->part_done, &helpers->lock);
    }
    helpers->claimed++;
}

static void run(void *threads, size_t count, ParallelStep step, void *shared) {
    Helpers *helpers = threads;
    pthread_mutex_lock(&helpers->lock);
    Group group = {.step = step, .shared = shared, .count = count, .next = helpers->groups};
    helpers->groups = &group;
    pthread_cond_broadcast(&helpers->may_work);
    while (group.taken < count) {
        run_step(helpers, &group, 0);
    }
    if (group.members) {
        join(helpers, &group);
    }
    Group **link = &helpers->groups;
    while (*link != &group) {
        link = &(*link)->next;
    }
    *link = group.next;
    pthread_mutex_unlock(&helpers->lock);
}

const ParallelFor *helpers_parallel_for(const Helpers *helpers) {
    return &helpers->parallel_for;
}

Helpers *helpers_start_at(int cores, int niceness) {
    Helpers *helpers = require_zeroed(1, sizeof *helpers + (size_t)cores * sizeof(Helper));
    helpers->parallel_for = (ParallelFor){run, yield, helpers, cores};
    helpers->niceness = niceness;
    pthread_mutex_init(&helpers->lock, NULL);
    pthread_cond_init(&helpers->may_work, NULL);
    pthread_cond_init(&helpers->part_done, NULL);
    for (Helper *helper = helpers->members + 1; helper < helpers->members + cores; helper++) {
        helper->helpers = helpers;
        helper->thread = thread_start("helper", help, helper);
    }
    return helpers;
}

void helpers_stop(Helpers *helpers) {
    pthread_mutex_lock(&helpers->lock);
    helpers->stopping = true;
    pthread_cond_broadcast(&helpers->may_work);
    pthread_mutex_unlock(&helpers->lock);
    for (int thread = 1; thread < helpers->parallel_for.width; thread++) {
        pthread_join(helpers->members[thread].thread, NULL);
    }
    free(helpers);
}
