#include "solver/sliding/search/beam.h"

#include "solver/core/arena.h"
#include "solver/core/hash.h"

enum {
    MOST_CHILDREN = 3, // but for the first board
    BATCH = 8,         // parents
    SEEN_PER_WIDTH = 8,
    FEWEST_SEEN = 1024,
    RANKS = 256,
    LEAST_PATIENCE = 24, // levels without a better board
};

// After it come the tiles, a byte each, and then the patterns' reading, if any.
typedef struct {
    uint64_t hash;
    int32_t score; // 0 at the goal alone
    uint8_t blank, ways;
    uint8_t homes[];
} Node;

typedef struct {
    uint64_t hash;
    int32_t score;
    uint32_t link : 24; // four times the parent's place in its level, plus the way from it
    uint32_t blank : 8;
} Candidate;

typedef struct {
    Context *context;
    const Board *board;
    BeamPlan plan;
    uint8_t *exits;
    Promise promise;
    uint64_t *keys; // for hashing: by cell, and then by tile
    size_t node_size, reading_offset;
    char *nodes, *next_nodes;
    uint32_t node_count;
    Candidate *candidates;
    ReadingChange *changes; // by candidate
    uint32_t candidate_count;
    int32_t handicaps[PROMISE_MOST_CELLS]; // by the blank's cell
    uint32_t *seen, seen_mask;
    uint32_t *links; // by level, then place
} Beam;

static size_t reading_offset(const Board *board) {
    return (offsetof(Node, homes) + (size_t)board->cells + 7) / 8 * 8;
}

static size_t node_size(const Board *board, const BeamPlan *plan) {
    return reading_offset(board) + (plan->partition ? partition_reading_size(plan->partition) : 0);
}

size_t beam_bytes_per_width(const Board *board, const BeamPlan *plan) {
    return 2 * node_size(board, plan) +
           MOST_CHILDREN * (sizeof(Candidate) + sizeof(ReadingChange)) +
           (2 * SEEN_PER_WIDTH + (size_t)plan->most_moves) * sizeof(uint32_t);
}

static Node *node_at(const Beam *beam, char *nodes, uint32_t place) {
    return (Node *)(nodes + place * beam->node_size);
}

static Reading *reading_of(const Beam *beam, Node *node) {
    return (Reading *)((char *)node + beam->reading_offset);
}

static bool allocate(Beam *beam) {
    Context *context = beam->context;
    size_t width = beam->plan.width, cells = (size_t)beam->board->cells, seen = FEWEST_SEEN;
    size_t most_candidates = width * MOST_CHILDREN + 1;
    while (seen < width * SEEN_PER_WIDTH) {
        seen *= 2;
    }
    beam->seen_mask = (uint32_t)seen - 1;
    beam->seen = ARENA_NEW(context, uint32_t, seen);
    beam->exits = board_exits(context, beam->board);
    beam->keys = ARENA_NEW(context, uint64_t, 2 * cells);
    beam->nodes = arena_alloc(context, width, beam->node_size);
    beam->next_nodes = arena_alloc(context, width, beam->node_size);
    beam->candidates = ARENA_NEW(context, Candidate, most_candidates);
    beam->links = ARENA_NEW(context, uint32_t, width * (size_t)beam->plan.most_moves);
    beam->changes = ARENA_NEW(context, ReadingChange, beam->plan.partition ? most_candidates : 1);
    return beam->seen && beam->exits && beam->keys && beam->nodes && beam->next_nodes &&
           beam->candidates && beam->links && beam->changes;
}

static void plant_root(Beam *beam) {
    const Board *board = beam->board;
    Node *root = node_at(beam, beam->nodes, 0);
    root->blank = (uint8_t)board->blank;
    root->ways = beam->exits[board->blank];
    for (int cell = 0; cell < board->cells; cell++) {
        root->homes[cell] = (uint8_t)board->homes[cell];
    }
    for (int key = 0; key < 2 * board->cells; key++) {
        beam->keys[key] = hash_add(0, (uint64_t)key);
    }
    if (beam->plan.partition) {
        partition_read(beam->plan.partition, board, reading_of(beam, root));
    }
    promise_init(&beam->promise, board, beam->plan.partition);
    root->score = promise_score(&beam->promise, root->homes, reading_of(beam, root));
    beam->node_count = 1;
}

static inline uint32_t *seen_slot(const Beam *beam, uint64_t hash) {
    return &beam->seen[(uint32_t)(hash >> 40) & beam->seen_mask];
}

// The table forgets, and may rarely mistake one board for another. Both only cost quality.
static inline bool is_new(Beam *beam, uint64_t hash) {
    uint32_t *slot = seen_slot(beam, hash), mark = (uint32_t)(hash >> 8), old = *slot;
    *slot = mark;
    return old != mark;
}

// Children whose reads from memory are under way. They stand after the candidates.
typedef struct {
    Probe probes[BATCH * WAY_COUNT];
    uint32_t count;
} Batch;

static inline void begin_children(Beam *beam, uint32_t place, Batch *batch) {
    Node *node = node_at(beam, beam->nodes, place);
    const int cells = beam->board->cells, to = node->blank;
    for (unsigned ways = node->ways; ways; ways &= ways - 1, batch->count++) {
        Way way = (Way)__builtin_ctz(ways);
        int from = to + way_offset(way, beam->board->cols), tile = node->homes[from];
        Slide slide = {(uint8_t)from, (uint8_t)to};
        uint64_t hash = node->hash + beam->keys[cells + tile] * (beam->keys[to] - beam->keys[from]);
        int32_t score = node->score + promise_change(&beam->promise, node->homes, slide, way & 1);
        uint32_t at = beam->candidate_count + batch->count;
        __builtin_prefetch(seen_slot(beam, hash));
        if (beam->plan.partition) {
            const Reading *reading = reading_of(beam, node);
            batch->probes[batch->count] = partition_begin_slide(beam->plan.partition, reading, tile,
                                                                slide, &beam->changes[at]);
            score -= promise_pattern_price(&beam->promise, reading->sums);
        }
        beam->candidates[at] = (Candidate){hash, score, place * WAY_COUNT + way, slide.from};
    }
}

static inline void end_children(Beam *beam, const Batch *batch, int moves_left) {
    uint32_t first = beam->candidate_count, kept = first;
    for (uint32_t at = 0; at < batch->count; at++) {
        Candidate candidate = beam->candidates[first + at];
        bool may_arrive = true;
        if (beam->plan.partition) {
            ReadingChange change = beam->changes[first + at];
            partition_end_slide(batch->probes[at], &change);
            candidate.score += promise_pattern_price(&beam->promise, change.sums);
            may_arrive = reading_estimate(change.sums) <= moves_left;
            beam->changes[kept] = change;
        }
        beam->candidates[kept] = candidate;
        kept += may_arrive & is_new(beam, candidate.hash);
    }
    beam->candidate_count = kept;
}

static bool propose(Beam *beam, int moves_left) {
    Batch batch;
    beam->candidate_count = 0;
    for (uint32_t place = 0; place < beam->node_count;) {
        batch.count = 0;
        do {
            begin_children(beam, place++, &batch);
        } while (place % BATCH && place < beam->node_count);
        end_children(beam, &batch, moves_left);
        if (!context_expand(beam->context, batch.count)) {
            return false;
        }
    }
    return true;
}

// Left alone, a beam fills with variations of one board, and its blank never leaves a corner that
// is done. So where the best candidate with the blank in some cell trails, all with the blank there
// are let off two thirds of that.
static void set_handicaps(Beam *beam) {
    int32_t *handicaps = beam->handicaps, least = INT32_MAX;
    for (int cell = 0; cell < beam->board->cells; cell++) {
        handicaps[cell] = INT32_MAX;
    }
    for (uint32_t at = 0; at < beam->candidate_count; at++) {
        const Candidate *candidate = &beam->candidates[at];
        int32_t *best = &handicaps[candidate->blank];
        *best = candidate->score < *best ? candidate->score : *best;
        least = candidate->score < least ? candidate->score : least;
    }
    for (int cell = 0; cell < beam->board->cells; cell++) {
        handicaps[cell] -= (handicaps[cell] - least) / 3;
    }
}

// From 0, for the best.
static inline int32_t rank_of(const Beam *beam, const Candidate *candidate) {
    int32_t rank = candidate->score - beam->handicaps[candidate->blank];
    return rank < RANKS ? rank : RANKS - 1;
}

// Candidates below `rank` are kept, and `ties` of those at it.
typedef struct {
    int32_t rank;
    uint32_t ties;
} Cut;

static Cut find_cut(Beam *beam) {
    uint32_t counts[RANKS] = {0};
    set_handicaps(beam);
    for (uint32_t at = 0; at < beam->candidate_count; at++) {
        counts[rank_of(beam, &beam->candidates[at])]++;
    }
    Cut cut = {0,
               beam->plan.width < beam->candidate_count ? beam->plan.width : beam->candidate_count};
    for (; counts[cut.rank] < cut.ties; cut.rank++) {
        cut.ties -= counts[cut.rank];
    }
    return cut;
}

static inline void make_child(Beam *beam, uint32_t candidate_place, Node *child) {
    const Candidate *candidate = &beam->candidates[candidate_place];
    Way way = candidate->link % WAY_COUNT;
    memcpy(child, node_at(beam, beam->nodes, candidate->link / WAY_COUNT), beam->node_size);
    int from = child->blank + way_offset(way, beam->board->cols), tile = child->homes[from];
    child->homes[child->blank] = (uint8_t)tile;
    child->homes[from] = 0;
    child->hash = candidate->hash;
    child->score = candidate->score;
    child->blank = (uint8_t)from;
    child->ways = beam->exits[from] & ~(1U << way_reverse(way));
    if (beam->plan.partition) {
        partition_exchange(beam->plan.partition, reading_of(beam, child), tile,
                           &beam->changes[candidate_place]);
    }
}

// A board of the search, by the number of moves to it and its place in that level.
typedef struct {
    int32_t score;
    int moves;
    uint32_t place;
} Milestone;

static bool select_level(Beam *beam, int level, Milestone *best) {
    Cut cut = find_cut(beam);
    uint32_t *links = beam->links + (size_t)level * beam->plan.width, count = 0;
    // First the places of the chosen candidates, which needs no branch that is hard to predict.
    for (uint32_t at = 0; at < beam->candidate_count && count < beam->plan.width; at++) {
        int32_t rank = rank_of(beam, &beam->candidates[at]);
        bool is_tie = (rank == cut.rank) & (cut.ties > 0);
        links[count] = at;
        count += (rank < cut.rank) | is_tie;
        cut.ties -= is_tie;
    }
    for (uint32_t place = 0; place < count; place++) {
        Node *child = node_at(beam, beam->next_nodes, place);
        make_child(beam, links[place], child);
        links[place] = beam->candidates[links[place]].link;
        if (child->score < best->score) {
            *best = (Milestone){child->score, level + 1, place};
        }
        if (!context_work(beam->context, 1)) {
            return false;
        }
    }
    char *parents = beam->nodes;
    beam->nodes = beam->next_nodes;
    beam->next_nodes = parents;
    beam->node_count = count;
    return true;
}

static bool run(Beam *beam, Route *route) {
    plant_root(beam);
    Milestone best = {.score = node_at(beam, beam->nodes, 0)->score};
    int most_moves = beam->plan.most_moves;
    int patience = beam->plan.partition ? most_moves : LEAST_PATIENCE + beam->board->rows;
    for (int level = 0; best.score && level < most_moves && level < best.moves + patience;
         level++) {
        if (!propose(beam, most_moves - level - 1)) {
            return false;
        }
        if (!beam->candidate_count) {
            break;
        }
        if (!select_level(beam, level, &best)) {
            return false;
        }
    }
    route->count = (size_t)best.moves;
    for (uint32_t place = best.place; best.moves--;) {
        uint32_t link = beam->links[(size_t)best.moves * beam->plan.width + place];
        route->items[best.moves] = link % WAY_COUNT;
        place = link / WAY_COUNT;
    }
    return true;
}

bool beam_search(Context *context, const Board *board, const BeamPlan *plan, Route *route) {
    *route = (Route){0};
    route->items = arena_reserve(context, NULL, &route->capacity, (size_t)plan->most_moves, 1);
    ArenaMark mark = arena_mark(context);
    Beam beam = {.context = context,
                 .board = board,
                 .plan = *plan,
                 .node_size = node_size(board, plan),
                 .reading_offset = reading_offset(board)};
    bool is_done = route->items && allocate(&beam) && run(&beam, route);
    arena_release(context, mark);
    return is_done;
}
