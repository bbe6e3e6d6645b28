// Frontier dynamic programming, after Knuth's SIMPATH (The Art of Computer Programming, 7.1.4).
//
// Taking a vertex decides all its remaining edges. The edges chosen so far form pieces of path, and
// what can still become of them depends only on the frontier: which of its vertices are unused,
// which are passed through, and which two are the ends of one piece. So choices that agree there
// are counted together. The entrance and the exit each begin as the end of a piece that leads
// outside; a path is whole when those two pieces meet and no other is left.
#include "solver/maze/count/frontier.h"

#include "solver/maze/always_inline.h"
#include "solver/maze/count/layer.h"

// Each vertex on the frontier has a slot in the key, which holds one of these.
enum { UNUSED, PASSED, LEADS_OUTSIDE, LEADS_TO_SLOT /* plus the slot at the other end */ };
enum { CODE_BITS = 5, CODE_MASK = 31, SLOTS_PER_WORD = WIDEST_FRONTIER / 2 };
enum { NO_SLOT = -1, TAKEN = -2 };

// The bits of a word that are set only in the slots of ends.
static const uint64_t END_BITS = ~UINT64_C(0x0084210842108421);

// A cell has 10 edges at most. The exit may have more, but only one of them is used.
enum { MOST_CHOICES = 64, BATCH_SIZE = 192 };

// What taking one vertex does.
typedef struct {
    int slot;
    StateKey arrivals; // the entrance or the exit, where it comes onto the frontier
    bool is_terminal;  // the entrance or the exit, where it is taken first of all
    int *onward;       // the slot at the end of each edge still open
    int onward_count;
} Transition;

// New states wait here while their buckets are fetched.
typedef struct {
    StateKey key;
    size_t bucket;
    const uint64_t *count;
} Pending;

typedef struct {
    Context *context;
    const JunctionGraph *graph;
    int8_t *slots; // by vertex
    uint32_t used_slots;
    Layer layer, next;
    Pending *pending;
    Natural *total;
} Counter;

ALWAYS_INLINE int code_at(StateKey key, int slot, size_t key_words) {
    bool is_high = key_words > 1 && slot >= SLOTS_PER_WORD;
    return (int)((is_high ? key.high : key.low) >> (slot - is_high * SLOTS_PER_WORD) * CODE_BITS) &
           CODE_MASK;
}

ALWAYS_INLINE StateKey with_code(StateKey key, int slot, int code, size_t key_words) {
    bool is_high = key_words > 1 && slot >= SLOTS_PER_WORD;
    int shift = (slot - is_high * SLOTS_PER_WORD) * CODE_BITS;
    uint64_t change = (uint64_t)(code_at(key, slot, key_words) ^ code) << shift;
    return (StateKey){key.low ^ (is_high ? 0 : change), key.high ^ (is_high ? change : 0)};
}

// Adds an edge into a slot that is not passed, and returns where the piece then ends.
ALWAYS_INLINE int enter(StateKey *key, int slot, size_t key_words) {
    int code = code_at(*key, slot, key_words);
    *key = with_code(*key, slot, PASSED, key_words);
    return code == UNUSED ? LEADS_TO_SLOT + slot : code;
}

// Runs a piece that ends at `end` on into `slot`. Returns the next free place in `pending`.
ALWAYS_INLINE Pending *extend(Counter *counter, Pending *pending, StateKey key, int end, int slot,
                              const uint64_t *count, size_t key_words) {
    bool closes_loop = end == LEADS_TO_SLOT + slot;
    if (closes_loop || code_at(key, slot, key_words) == PASSED) {
        return pending;
    }
    int other_end = enter(&key, slot, key_words);
    if (end == LEADS_OUTSIDE && other_end == LEADS_OUTSIDE) {
        if (!((key.low | key.high) & END_BITS)) {
            natural_add(counter->context, counter->total, count, counter->layer.states.limbs);
        }
        return pending;
    }
    if (end != LEADS_OUTSIDE) {
        key = with_code(key, end - LEADS_TO_SLOT, other_end, key_words);
    }
    if (other_end != LEADS_OUTSIDE) {
        key = with_code(key, other_end - LEADS_TO_SLOT, end, key_words);
    }
    *pending = (Pending){.key = key, .count = count};
    return pending + 1;
}

// A vertex on a path has two edges, and any other has none.
ALWAYS_INLINE Pending *branch(Counter *counter, const Transition *transition, Pending *pending,
                              const uint64_t *entry, size_t key_words) {
    const uint64_t *count = entry + key_words;
    StateKey key = layer_key(entry, key_words);
    int code = transition->is_terminal ? LEADS_OUTSIDE : code_at(key, transition->slot, key_words);
    key = with_code(key, transition->slot, UNUSED, key_words);
    key = (StateKey){key.low | transition->arrivals.low, key.high | transition->arrivals.high};
    if (code >= LEADS_OUTSIDE) {
        for (int edge = 0; edge < transition->onward_count; edge++) {
            pending =
                extend(counter, pending, key, code, transition->onward[edge], count, key_words);
        }
        return pending;
    }
    *pending++ = (Pending){.key = key, .count = count};
    for (int first = 0; code == UNUSED && first + 1 < transition->onward_count; first++) {
        int slot = transition->onward[first];
        if (code_at(key, slot, key_words) == PASSED) {
            continue;
        }
        StateKey entered = key;
        int end = enter(&entered, slot, key_words);
        for (int edge = first + 1; edge < transition->onward_count; edge++) {
            pending =
                extend(counter, pending, entered, end, transition->onward[edge], count, key_words);
        }
    }
    return pending;
}

ALWAYS_INLINE bool advance_as(Counter *counter, const Transition *transition, size_t key_words,
                              size_t limbs) {
    const CountArray *layer = &counter->layer.states;
    Pending *first = counter->pending;
    for (size_t at = 0; at < layer->count;) {
        size_t from = at;
        Pending *end = first;
        for (; at < layer->count && end < first + BATCH_SIZE && at < from + BATCH_SIZE; at++) {
            end = branch(counter, transition, end, layer->entries + at * (key_words + limbs),
                         key_words);
        }
        if (!layer_reserve(counter->context, &counter->next, (size_t)(end - first)) ||
            !context_expand(counter->context, at - from) ||
            !context_work(counter->context, (at - from) * (limbs / 8))) {
            return false;
        }
        Layer next = counter->next;
        for (Pending *state = first; state < end; state++) {
            state->bucket = layer_bucket(&next, state->key);
            __builtin_prefetch(next.buckets + state->bucket);
        }
        for (const Pending *state = first; state < end; state++) {
            layer_add(&next, state->key, state->bucket, state->count, key_words, limbs);
        }
        counter->next.states.count = next.states.count;
    }
    return true;
}

static size_t most_choices(const Transition *transition) {
    return (size_t)transition->onward_count + MOST_CHOICES;
}

static bool advance(Counter *counter, const Transition *transition) {
    const CountArray *layer = &counter->layer.states;
    if (!count_array_make_headroom(counter->context, &counter->layer.states,
                                   most_choices(transition))) {
        return false;
    }
    size_t key_words = layer->key_words, limbs = layer->limbs;
    // The common shapes get code of their own.
    if (!layer_reset(counter->context, &counter->next, key_words, limbs, layer->count) ||
        !(key_words == 2 ? advance_as(counter, transition, 2, limbs)
          : limbs == 1   ? advance_as(counter, transition, 1, 1)
          : limbs == 2   ? advance_as(counter, transition, 1, 2)
                         : advance_as(counter, transition, 1, limbs))) {
        return false;
    }
    Layer spent = counter->layer;
    counter->layer = counter->next;
    counter->next = spent;
    return true;
}

static void plan_transition(Counter *counter, int32_t vertex, Transition *transition) {
    const JunctionGraph *graph = counter->graph;
    int8_t *slots = counter->slots;
    bool is_first = slots[vertex] == NO_SLOT;
    *transition = (Transition){.slot = is_first ? 0 : slots[vertex],
                               .is_terminal =
                                   is_first && (vertex == graph->entrance || vertex == graph->exit),
                               .onward = transition->onward};
    slots[vertex] = TAKEN;
    counter->used_slots &= ~(1U << transition->slot);
    Neighbours neighbours = junctions_neighbours(graph, vertex);
    for (int32_t at = 0; at < neighbours.count; at++) {
        int32_t neighbour = neighbours.items[at];
        if (slots[neighbour] == NO_SLOT) {
            int slot = __builtin_ctz(~counter->used_slots);
            slots[neighbour] = (int8_t)slot;
            counter->used_slots |= 1U << slot;
            if (neighbour == graph->entrance || neighbour == graph->exit) {
                transition->arrivals = with_code(transition->arrivals, slot, LEADS_OUTSIDE, 2);
            }
        }
        if (slots[neighbour] != TAKEN) {
            transition->onward[transition->onward_count++] = (uint8_t)slots[neighbour];
        }
    }
}

bool frontier_count(Context *context, const JunctionGraph *graph, const VertexOrder *order,
                    Natural *total) {
    size_t most_edges = (size_t)junctions_neighbours(graph, graph->exit).count + STEP_COUNT;
    Transition transition = {.onward = ARENA_NEW(context, int, most_edges)};
    Counter counter = {.context = context,
                       .graph = graph,
                       .slots = ARENA_NEW(context, int8_t, graph->cells.count),
                       .pending =
                           ARENA_NEW(context, Pending, BATCH_SIZE + MOST_CHOICES + most_edges),
                       .total = total};
    size_t key_words = order->width > SLOTS_PER_WORD ? 2 : 1;
    if (!transition.onward || !counter.slots || !counter.pending ||
        !layer_reset(context, &counter.layer, key_words, 1, 1) ||
        !layer_reserve(context, &counter.layer, 1)) {
        return false;
    }
    memset(counter.slots, NO_SLOT, graph->cells.count);
    layer_add(&counter.layer, (StateKey){0}, 0, &(uint64_t){1}, key_words, 1);
    for (size_t at = 0; at < graph->cells.count && context_work(context, 2); at++) {
        plan_transition(&counter, order->vertices[at], &transition);
        advance(&counter, &transition);
    }
    layer_free(context, &counter.layer);
    layer_free(context, &counter.next);
    return !context->stop;
}
