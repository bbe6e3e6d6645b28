#include "solver/sliding/bounds/move_automaton.h"

#include "solver/core/array.h"
#include "solver/core/hash.h"

enum { LONGEST = 32, UNSET = AUTOMATON_FORBIDDEN - 1 };

static const BlankDirection IN_ORDER[] = {BLANK_RIGHT, BLANK_LEFT, BLANK_DOWN, BLANK_UP};

typedef struct {
    uint64_t moves; // two bits each, the first lowest
    uint8_t start, length;
} Sequence;

typedef struct {
    Sequence sequence;
    uint8_t blank;
    uint16_t state;
    uint8_t tiles[AUTOMATON_MOST_CELLS];
} Visit;

typedef struct {
    Context *context;
    Board shape;
    const uint8_t *exits;
    ARRAY(AutomatonState) trie; // of the forbidden sequences, with a root for each cell
    AutomatonState *states;     // the trie with every transition filled in
    ARRAY(Visit) visits;
    uint32_t *slots; // a hash set of the visits, by their index from 1
    size_t slot_count;
    bool is_full;
} Builder;

static bool add_state(Builder *builder) {
    return ARRAY_PUSH(builder->context, &builder->trie,
                      (AutomatonState){{UNSET, UNSET, UNSET, UNSET}});
}

// Leaving one out, for want of state numbers, only prunes less.
static bool forbid(Builder *builder, Sequence sequence) {
    builder->is_full |= builder->trie.count + sequence.length >= UNSET;
    if (builder->is_full) {
        return true;
    }
    size_t state = sequence.start;
    for (; sequence.length > 1; sequence.length--, sequence.moves >>= 2) {
        if (builder->trie.items[state].next[sequence.moves & 3] == UNSET) {
            builder->trie.items[state].next[sequence.moves & 3] = (uint16_t)builder->trie.count;
            if (!add_state(builder)) {
                return false;
            }
        }
        state = builder->trie.items[state].next[sequence.moves & 3];
    }
    builder->trie.items[state].next[sequence.moves & 3] = AUTOMATON_FORBIDDEN;
    return true;
}

// Aho and Corasick's construction: where the trie has no transition, a state takes that of its
// longest suffix in the trie. No forbidden sequence holds another, so every state has such a one.
static bool compile(Builder *builder) {
    Context *context = builder->context;
    size_t count = builder->trie.count, cells = (size_t)builder->shape.cells, end = cells;
    AutomatonState *states = ARENA_RESIZE(context, AutomatonState, builder->states, count);
    builder->states = states ? states : builder->states;
    uint16_t *queue = ARENA_RESIZE(context, uint16_t, NULL, 2 * count);
    if (!states || !queue) {
        return false;
    }
    uint16_t *suffixes = queue + count;
    for (size_t at = 0; at < end; at++) {
        size_t state = at < cells ? at : queue[at];
        for (BlankDirection direction = 0; direction < BLANK_DIRECTIONS; direction++) {
            int shorter = AUTOMATON_FORBIDDEN, own = builder->trie.items[state].next[direction];
            if (at >= cells) {
                shorter = states[suffixes[at]].next[direction];
            } else if (builder->exits[at] >> direction & 1) {
                shorter = (int)at + blank_offset(direction, builder->shape.cols);
            }
            states[state].next[direction] = (uint16_t)(own == UNSET ? shorter : own);
            if (own < UNSET) {
                queue[end] = (uint16_t)own;
                suffixes[end++] = (uint16_t)shorter;
            }
        }
    }
    arena_free(context, queue);
    return context_work(context, count);
}

// Keeps the visit that stands after the last one, unless its board has been seen.
static bool keep_if_new(Builder *builder) {
    const Visit *visits = builder->visits.items, *visit = &visits[builder->visits.count];
    size_t mask = builder->slot_count - 1;
    size_t slot = hash_add_bytes(0, visit->tiles, sizeof visit->tiles) & mask;
    for (; builder->slots[slot]; slot = (slot + 1) & mask) {
        if (!memcmp(visits[builder->slots[slot] - 1].tiles, visit->tiles, sizeof visit->tiles)) {
            return false;
        }
    }
    builder->slots[slot] = (uint32_t)++builder->visits.count;
    return true;
}

static bool extend(Builder *builder, size_t parent, BlankDirection direction) {
    uint16_t state = builder->states[builder->visits.items[parent].state].next[direction];
    if (state == AUTOMATON_FORBIDDEN) {
        return true;
    }
    if (!ARRAY_RESERVE(builder->context, &builder->visits, 1)) {
        return false;
    }
    Visit *visit = &builder->visits.items[builder->visits.count];
    *visit = builder->visits.items[parent];
    int cell = visit->blank + blank_offset(direction, builder->shape.cols);
    visit->sequence.moves |= (uint64_t)direction << 2 * visit->sequence.length++;
    visit->tiles[visit->blank] = visit->tiles[cell];
    visit->tiles[cell] = visit->sequence.start;
    visit->blank = (uint8_t)cell;
    visit->state = state;
    return keep_if_new(builder) || forbid(builder, visit->sequence);
}

// Breadth first, which meets the sequences in their order. The automaton knows all the shorter
// ones, so a board that comes again does so by a sequence that holds no forbidden one.
static bool find_duplicates(Builder *builder, int start, int length) {
    memset(builder->slots, 0, builder->slot_count * sizeof *builder->slots);
    Visit *root = builder->visits.items;
    *root = (Visit){{.start = (uint8_t)start}, .blank = (uint8_t)start, .state = (uint16_t)start};
    for (int cell = 0; cell < builder->shape.cells; cell++) {
        root->tiles[cell] = (uint8_t)cell;
    }
    builder->visits.count = 0;
    keep_if_new(builder);
    for (size_t at = 0;
         at < builder->visits.count && builder->visits.items[at].sequence.length < length; at++) {
        for (int nth = 0; nth < BLANK_DIRECTIONS; nth++) {
            if (!extend(builder, at, IN_ORDER[nth])) {
                return false;
            }
        }
        if (!context_work(builder->context, 2)) {
            return false;
        }
    }
    return true;
}

static bool build(Builder *builder, size_t effort) {
    Context *context = builder->context;
    for (int cell = 0; cell < builder->shape.cells; cell++) {
        if (!add_state(builder)) {
            return false;
        }
    }
    size_t visited = 0, most = BLANK_DIRECTIONS + 1; // in all, and from any one cell
    for (int length = 2; length <= LONGEST && visited <= effort && !builder->is_full; length++) {
        // One more move gives each sequence at most three more.
        while (builder->slot_count <= 4 * most) {
            builder->slot_count *= 2;
        }
        arena_free(context, builder->slots);
        builder->slots = ARENA_RESIZE(context, uint32_t, NULL, builder->slot_count);
        if (!builder->slots || !compile(builder)) {
            return false;
        }
        visited = 0;
        for (int start = 0; start < builder->shape.cells; start++) {
            if (!find_duplicates(builder, start, length)) {
                return false;
            }
            visited += builder->visits.count;
            most = builder->visits.count > most ? builder->visits.count : most;
        }
    }
    return compile(builder);
}

const AutomatonState *move_automaton_build(Context *context, int rows, int cols, size_t effort) {
    Builder builder = {
        context, {.rows = rows, .cols = cols, .cells = rows * cols}, .slot_count = 1};
    builder.exits = board_exits(context, &builder.shape);
    bool is_built =
        builder.exits && ARRAY_RESERVE(context, &builder.visits, 1) && build(&builder, effort);
    ARRAY_FREE(context, &builder.trie);
    ARRAY_FREE(context, &builder.visits);
    arena_free(context, builder.slots);
    return is_built ? builder.states : NULL;
}
