#include "solver/core/parallel.h"

#include "solver/core/arena.h"

typedef struct {
    Budget *budget;
    Context *contexts; // one a thread, zeroed until it takes a task
    ParallelTask task;
    void *shared;
} Fork;

static bool is_sound(const Context *context) {
    return context->stop == STOP_NONE && context->error.code == ERROR_NONE;
}

int parallel_width(const Context *context) {
    const Budget *budget = context->budget;
    bool is_alone = !budget->parallel_for || budget->node_limit != UINT64_MAX ||
                    context->is_forked || context->faults || context->quick_deadline_ns;
    return is_alone ? 1 : budget->parallel_for->width;
}

static bool run_task(void *argument, size_t index, int thread) {
    const Fork *fork = argument;
    Context *context = &fork->contexts[thread];
    if (!context->is_forked) {
        context->budget = fork->budget;
        context->arena.pool = &fork->budget->memory;
        context->is_forked = true;
        context->thread = thread;
    }
    bool goes_on = fork->task(context, fork->shared, index, thread);
    // Not before the task has ended, since it may recover from a failed allocation.
    Stop none = STOP_NONE;
    if (context->stop != STOP_NONE) {
        atomic_compare_exchange_strong(&fork->budget->forked_stop, &none, context->stop);
    }
    return goes_on && is_sound(context);
}

static void join(Context *context, Context *forked) {
    context->nodes += forked->nodes;
    if (forked->stop != STOP_NONE) {
        context_stop(context, forked->stop);
    }
    if (forked->error.code && !context->error.code) {
        context->error = forked->error;
    }
    blocks_adopt(&context->arena, &forked->arena);
}

static bool run_alone(Context *context, size_t count, ParallelTask task, void *shared) {
    for (size_t index = 0; index < count && is_sound(context); index++) {
        if (!task(context, shared, index, 0)) {
            break;
        }
    }
    return is_sound(context);
}

bool parallel_for(Context *context, size_t count, ParallelTask task, void *shared) {
    int width = parallel_width(context);
    if (width == 1 || count < 2 || !is_sound(context)) {
        return run_alone(context, count, task, shared);
    }
    Budget *budget = context->budget;
    Fork fork = {budget, ARENA_RESIZE(context, Context, NULL, (size_t)width), task, shared};
    if (!fork.contexts) {
        return false;
    }
    budget->parallel_for->run(budget->parallel_for->threads, count, run_task, &fork);
    Stop first = atomic_exchange(&budget->forked_stop, STOP_NONE);
    if (first != STOP_NONE) {
        context_stop(context, first);
    }
    for (int thread = 0; thread < width; thread++) {
        join(context, &fork.contexts[thread]);
    }
    arena_free(context, fork.contexts);
    return context_poll(context) && is_sound(context);
}
