// A trial runs the request again with the alternative's fields, in a context of its own, and ends
// at the first search node unless it has to find a solution.
#include "api/guesses/suggest.h"

#include "api/guesses/assumed.h"
#include "api/operations.h"
#include "api/request/fields.h"
#include "api/request/json_parse.h"
#include "solver/core/arena.h"

#include <stdio.h>
#include <time.h>

enum {
    // No trial starts once the trials have taken as long as the request, or this long.
    LEAST_ALLOWANCE_MS = 10,
    LEAST_SEARCH_MS = 100,
    MOST_TRIALS = 16,
    MOST_MENDS = 3, // that one suggestion makes, where each uncovers the next fault
    TRIAL_REPLY_BYTES = 1024,
};

typedef struct {
    Call *call;
    int64_t allowance_ns, end_ns; // on this thread's processor clock
    int count;
} Trials;

typedef struct {
    Context context;
    Readings readings;
    Request request;
    Buffer out;
    Call call;
} Trial;

void readings_begin(Call *call, Readings *readings) {
    readings->guesses.made = (GuessMark){0};
    readings->is_strict = readings->is_trial = readings->is_settled = false;
    readings->has_origin = false;
    readings->layer_count = 0;
    readings->count = 0;
    call->readings = readings;
    call->context->guesses = &readings->guesses;
}

void suggest(Call *call, SuggestWhen when, const char *fields, const char *format, ...) {
    Readings *readings = call->readings;
    size_t size = strlen(fields) + 1;
    if (!readings || readings->is_settled || readings->count == MOST_ALTERNATIVES ||
        size > SUGGESTION_TEXT_SIZE || (when == SUGGEST_IF_STRICT && !readings->is_strict)) {
        return;
    }
    Alternative *alternative = &readings->alternatives[readings->count++];
    alternative->when = when;
    memcpy(alternative->fields, fields, size);
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(alternative->detail, sizeof alternative->detail, format, arguments);
    va_end(arguments);
}

static int64_t processor_ns(void) {
    struct timespec now;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return (int64_t)now.tv_sec * 1000 * NS_PER_MS + now.tv_nsec;
}

static int64_t at_least_ms(int64_t nanoseconds, int64_t least_ms) {
    return nanoseconds > least_ms * NS_PER_MS ? nanoseconds : least_ms * NS_PER_MS;
}

static bool may_start(Trials *trials) {
    if (!trials->count) {
        trials->allowance_ns = monotonic_ns() - trials->call->started_ns;
        trials->end_ns = processor_ns() + at_least_ms(trials->allowance_ns, LEAST_ALLOWANCE_MS);
    }
    return !context_is_aborted(trials->call->context) && ++trials->count <= MOST_TRIALS &&
           (trials->count == 1 || processor_ns() < trials->end_ns);
}

// "maze/solve" for "maze/count".
static const Operation *solve_operation(const Operation *operation) {
    char name[32];
    snprintf(name, sizeof name, "%.*s/solve", (int)strcspn(operation->name, "/"), operation->name);
    return operations_find(text_of(name));
}

static void begin_trial(const Trials *trials, bool solves, Trial *trial) {
    const Call *parent = trials->call;
    const Operation *operation = parent->request->operation;
    Context *context = &trial->context;
    Budget *shared = parent->context->budget;
    context_init(context);
    int64_t search_end_ns = monotonic_ns() + at_least_ms(trials->allowance_ns, LEAST_SEARCH_MS);
    context->budget->deadline_ns =
        solves && search_end_ns < shared->deadline_ns ? search_end_ns : shared->deadline_ns;
    context->budget->node_limit = solves ? UINT64_MAX : 0;
    context->budget->memory.total = arena_available(parent->context);
    context->budget->memory.parent = &shared->memory;
    context->budget->cancelled = shared->cancelled;
    context->quick_deadline_ns = parent->context->quick_deadline_ns;
    trial->request = (Request){.operation = solves ? solve_operation(operation) : operation,
                               .is_verbatim = parent->request->is_verbatim,
                               .received_ns = parent->request->received_ns};
    trial->call = (Call){.context = context,
                         .service = parent->service,
                         .request = &trial->request,
                         .bare_body = parent->bare_body,
                         .out = &trial->out,
                         .algorithm = "none",
                         .started_ns = parent->started_ns};
    readings_begin(&trial->call, &trial->readings);
    trial->readings.is_trial = true;
    trial->readings.is_strict = parent->readings->is_strict;
    buffer_init(&trial->out, context, TRIAL_REPLY_BYTES);
}

// Gives the trial the request's fields, but for those that it has already.
static bool inherit_fields(const Call *parent, bool solves, Call *call) {
    for (cJSON *member = parent->fields->child; member; member = member->next) {
        if (cJSON_GetObjectItemCaseSensitive(call->fields, member->string) ||
            (solves && strcmp(member->string, "include") == 0)) {
            continue;
        }
        if (!cJSON_AddItemReferenceToObject(call->fields, member->string, member)) {
            return false;
        }
        if (member == parent->bare_field) {
            call->bare_field = call->fields->child->prev;
        }
    }
    return true;
}

static bool run_trial(const Call *parent, const char *fields, bool solves, Trial *trial) {
    Call *call = &trial->call;
    Context *context = call->context;
    call->fields = json_parse(context, text_of(fields));
    if (!call->fields || !inherit_fields(parent, solves, call) ||
        !(solves || names_check_fields(call)) || !assumed_read_strict(call)) {
        return false;
    }
    bool is_done = call->request->operation->run(call);
    if (context->error.code || !assumed_check_strict(call)) {
        return false;
    }
    if (solves) {
        return call->outcome == OUTCOME_SOLVED;
    }
    return context->stop == STOP_NODES ||
           (context->stop == STOP_NONE && (is_done || trial->out.too_large));
}

// `next` gets the fields of `first` too, where it has none of their name.
static bool combine(Context *context, const Alternative *first, Alternative *next) {
    cJSON *fields = json_parse(context, text_of(first->fields));
    cJSON *added = fields ? json_parse(context, text_of(next->fields)) : NULL;
    while (added && added->child) {
        cJSON *member = cJSON_DetachItemViaPointer(added, added->child);
        cJSON_DeleteItemFromObjectCaseSensitive(fields, member->string);
        cJSON_AddItemToArray(fields, member);
    }
    char detail[2 * SUGGESTION_TEXT_SIZE];
    size_t size = (size_t)snprintf(detail, sizeof detail, "%s %s", first->detail, next->detail);
    if (!added || size >= sizeof next->detail) {
        return false;
    }
    memcpy(next->detail, detail, size + 1);
    return cJSON_PrintPreallocated(fields, next->fields, sizeof next->fields, false);
}

static bool works(Trials *trials, Alternative *alternative, const Error *fault, int mends);

// The trial has come to another fault, so what mends that is tried together with the alternative.
static bool works_with_more(Trials *trials, Trial *trial, Alternative *alternative, int mends) {
    Error fault = trial->context.error;
    trial->context.error.code = ERROR_NONE;
    for (size_t index = 0; index < trial->readings.count; index++) {
        Alternative *next = &trial->readings.alternatives[index];
        SuggestWhen wanted =
            fault.code == ERROR_AMBIGUOUS_INPUT ? SUGGEST_IF_STRICT : SUGGEST_IF_READ;
        if (next->when == wanted && combine(&trial->context, alternative, next) &&
            works(trials, next, &fault, mends + 1)) {
            *alternative = *next;
            return true;
        }
    }
    return false;
}

// `fault` is what the alternative is to mend, if anything. The recursion is MOST_MENDS deep.
static bool works(Trials *trials, Alternative *alternative, const Error *fault, int mends) {
    if (!may_start(trials)) {
        return false;
    }
    Trial trial;
    bool solves = alternative->when == SUGGEST_IF_SOLVED;
    begin_trial(trials, solves, &trial);
    Context *outer = json_use_memory_of(&trial.context);
    bool is_working = run_trial(trials->call, alternative->fields, solves, &trial);
    const Error *error = &trial.context.error;
    if (trial.context.stop == STOP_INLINE_BUDGET) {
        context_stop(trials->call->context, STOP_INLINE_BUDGET);
    } else if (!solves && fault->code && error->code && mends < MOST_MENDS &&
               strcmp(error->detail, fault->detail) != 0) {
        is_working = works_with_more(trials, &trial, alternative, mends);
    }
    json_use_memory_of(outer);
    context_free(&trial.context);
    return is_working;
}

static bool is_offered(Trials *trials, Alternative *alternative) {
    const Error *fault = &trials->call->context->error;
    bool is_ambiguous = fault->code == ERROR_AMBIGUOUS_INPUT;
    switch (alternative->when) {
    case SUGGEST_CHECKED:
        return !fault->code || works(trials, alternative, fault, 1);
    case SUGGEST_IF_MENDS:
        return fault->code && !is_ambiguous && works(trials, alternative, fault, 1);
    case SUGGEST_IF_STRICT:
        return is_ambiguous && works(trials, alternative, fault, 1);
    case SUGGEST_IF_SOLVED:
        return (!fault->code || is_ambiguous) && works(trials, alternative, fault, 1);
    default:
        return works(trials, alternative, fault, 1);
    }
}

static bool is_among(const Alternative *alternative, const Alternative *kept, size_t count) {
    for (size_t index = 0; index < count; index++) {
        if (strcmp(alternative->fields, kept[index].fields) == 0) {
            return true;
        }
    }
    return false;
}

void suggestions_settle(Call *call) {
    Readings *readings = call->readings;
    if (readings->is_settled || readings->is_trial) {
        return;
    }
    readings->is_settled = true;
    Trials trials = {.call = call};
    Alternative kept[MOST_SUGGESTIONS];
    size_t count = 0;
    bool is_confirmed = false;
    // The reading that was guessed comes first, and only once.
    for (int pass = 0; pass < 2; pass++) {
        for (size_t index = 0; index < readings->count && count < MOST_SUGGESTIONS; index++) {
            Alternative *alternative = &readings->alternatives[index];
            bool confirms = alternative->when == SUGGEST_IF_STRICT;
            if (confirms == (pass == 0) && !(confirms && is_confirmed) &&
                is_offered(&trials, alternative) && !is_among(alternative, kept, count)) {
                kept[count++] = *alternative;
                is_confirmed |= confirms;
            }
        }
    }
    memcpy(readings->alternatives, kept, count * sizeof *kept);
    readings->count = count;
}
