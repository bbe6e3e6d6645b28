// A task is a run of neighbouring lines, which its thread appends to a buffer of its own. Tasks
// start in order, so the lines that were made are a prefix, up to the first task that ended early.
#include "api/stream/lines.h"

#include "solver/core/arena.h"
#include "solver/core/buffer.h"

enum {
    ROUND_BYTES = 512 << 10,
    ROUND_NS = 50 * NS_PER_MS,
    TASK_NS = 150000, // long enough to hide the cost of handing it out
    MOST_LINES_A_TASK = 64,
    MOST_TASKS = 1024,
};

typedef struct {
    Context context;
    Buffer lines; // each a Line, and then its bytes
    int64_t busy_ns;
} Output;

typedef struct {
    const Output *output;
    size_t offset, count;
} Task;

typedef struct {
    const LineMaker *maker;
    size_t count;
    int64_t end_ns;
    Output *outputs; // one a thread
    Task *tasks;
    atomic_size_t bytes, tasks_done;
} Round;

static bool make_line(const LineMaker *maker, size_t index, Buffer *lines, Task *task) {
    Reply reply;
    reply_init(&reply);
    bool goes_on = maker->make(maker->source, index, &reply);
    Line line = {reply_body(&reply), reply.outcome,   reply.error,
                 reply.rejects,      reply.puzzle_id, reply.nodes};
    buffer_append(lines, &line, sizeof line);
    buffer_append(lines, line.text.data, line.text.size);
    reply_free(&reply);
    task->count += !lines->failed;
    return goes_on && !lines->failed && lines->size - task->offset < ROUND_BYTES;
}

static bool run_task(void *shared, size_t index, int thread) {
    Round *round = shared;
    const LineMaker *maker = round->maker;
    Output *output = &round->outputs[thread];
    if (!output->lines.context) {
        context_init(&output->context);
        output->context.budget->memory.parent = maker->service->pool;
        buffer_init(&output->lines, &output->context, SIZE_MAX);
    }
    Task task = {output, output->lines.size, 0};
    size_t first = index * maker->lines_a_task;
    int64_t began_ns = monotonic_ns();
    bool goes_on = true;
    while (goes_on && task.count < maker->lines_a_task && first + task.count < round->count) {
        goes_on = make_line(maker, first + task.count, &output->lines, &task);
    }
    round->tasks[index] = task;
    int64_t now_ns = monotonic_ns();
    output->busy_ns += now_ns - began_ns;
    // While an earlier task holds the round up, this thread may as well go on.
    bool is_waited_for = round->tasks_done++ >= index;
    round->bytes += output->lines.size - task.offset;
    return goes_on && round->bytes < ROUND_BYTES && (now_ns < round->end_ns || !is_waited_for);
}

static size_t deliver(const Round *round, size_t task_count) {
    const LineMaker *maker = round->maker;
    size_t taken = 0;
    for (size_t index = 0; index < task_count && taken == index * maker->lines_a_task; index++) {
        const Task *task = &round->tasks[index];
        for (size_t made = 0, offset = task->offset; made < task->count; made++) {
            const char *record = task->output->lines.data + offset;
            Line line;
            memcpy(&line, record, sizeof line);
            line.text.data = record + sizeof line;
            offset += sizeof line + line.text.size;
            taken++;
            if (!maker->take(maker->source, &line)) {
                return taken;
            }
        }
    }
    return taken;
}

static size_t clamp_size(size_t value, size_t low, size_t high) {
    return value < low ? low : value > high ? high : value;
}

size_t lines_make_round(Context *context, LineMaker *maker, size_t count) {
    const ParallelFor *threads = maker->service->parallel_for;
    size_t width = threads ? (size_t)threads->width : 1;
    maker->lines_a_task = clamp_size(maker->lines_a_task, 1, MOST_LINES_A_TASK);
    size_t task_count = clamp_size((count - 1) / maker->lines_a_task + 1, 1, MOST_TASKS);
    Round round = {.maker = maker,
                   .count = count,
                   .end_ns = monotonic_ns() + ROUND_NS,
                   .outputs = ARENA_RESIZE(context, Output, NULL, width),
                   .tasks = ARENA_RESIZE(context, Task, NULL, task_count)};
    if (!round.outputs || !round.tasks) {
        arena_free(context, round.outputs);
        arena_free(context, round.tasks);
        return 0;
    }
    if (threads) {
        threads->run(threads->threads, task_count, run_task, &round);
    } else {
        for (size_t index = 0; index < task_count && run_task(&round, index, 0); index++) {
        }
    }
    size_t taken = deliver(&round, task_count);
    if (!taken) {
        context_stop(context, round.tasks[0].output->context.stop);
    }
    int64_t busy_ns = 1;
    for (Output *output = round.outputs; output < round.outputs + width; output++) {
        busy_ns += output->busy_ns;
        context_free(&output->context);
    }
    maker->lines_a_task = taken * TASK_NS / (size_t)busy_ns;
    arena_free(context, round.outputs);
    arena_free(context, round.tasks);
    return taken;
}
