#include "solver/sliding/search/beam.h"

#include "solver/core/array.h"
#include "solver/core/hash.h"

enum {
    MOST_CHILDREN = 3, // but for the first board
    BATCH = 8,         // parents
    SEEN_PER_WIDTH = 8,
    FEWEST_SEEN = 1024,
    RANKS = 256,
    LEAST_STALL_LEVELS = 24, // levels without a better board
};

// After it come the tiles, a byte each, and then the PdbValues, if any.
typedef struct {
    uint64_t hash;
    int32_t score; // 0 at the goal alone
    uint8_t blank, directions;
    uint8_t homes[];
} Node;

typedef struct {
    uint64_t hash;
    int32_t score;
    uint32_t link : 24; // four times the parent's place in its level, plus the move from it
    uint32_t blank : 8;
} Candidate;

typedef struct {
    Context *context;
    const Board *board;
    BeamOptions options;
    uint8_t *exits;
    BeamHeuristic heuristic;
    uint64_t *keys; // for hashing: by cell, and then by tile
    size_t node_size, values_offset;
    char *nodes, *next_nodes;
    uint32_t node_count;
    Candidate *candidates;
    PdbChange *changes; // by candidate
    uint32_t candidate_count;
    int32_t baselines[BEAM_MOST_CELLS]; // by the blank's cell
    uint32_t *seen, seen_mask;
    uint32_t *links; // by level, then place
} Beam;

static size_t values_offset(const Board *board) {
    return (offsetof(Node, homes) + (size_t)board->cells + 7) / 8 * 8;
}

static size_t node_size(const Board *board, const BeamOptions *options) {
    return values_offset(board) + (options->pdb ? (pdb_values_size(options->pdb) + 7) / 8 * 8 : 0);
}

size_t beam_bytes_per_width(const Board *board, const BeamOptions *options) {
    return 2 * node_size(board, options) + MOST_CHILDREN * (sizeof(Candidate) + sizeof(PdbChange)) +
           (2 * SEEN_PER_WIDTH + (size_t)options->most_moves) * sizeof(uint32_t);
}

static Node *node_at(const Beam *beam, char *nodes, uint32_t place) {
    return (Node *)(nodes + place * beam->node_size);
}

static PdbValues *values_of(const Beam *beam, Node *node) {
    return (PdbValues *)((char *)node + beam->values_offset);
}

static bool allocate(Beam *beam) {
    Context *context = beam->context;
    size_t width = beam->options.width, cells = (size_t)beam->board->cells, seen = FEWEST_SEEN;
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
    beam->links = ARENA_NEW(context, uint32_t, width * (size_t)beam->options.most_moves);
    beam->changes = ARENA_NEW(context, PdbChange, beam->options.pdb ? most_candidates : 1);
    return beam->seen && beam->exits && beam->keys && beam->nodes && beam->next_nodes &&
           beam->candidates && beam->links && beam->changes;
}

static void make_root(Beam *beam) {
    const Board *board = beam->board;
    Node *root = node_at(beam, beam->nodes, 0);
    root->blank = (uint8_t)board->blank;
    root->directions = beam->exits[board->blank];
    for (int cell = 0; cell < board->cells; cell++) {
        root->homes[cell] = (uint8_t)board->homes[cell];
    }
    for (int key = 0; key < 2 * board->cells; key++) {
        beam->keys[key] = hash_add(0, (uint64_t)key);
    }
    if (beam->options.pdb) {
        pdb_look_up(beam->options.pdb, board, values_of(beam, root));
    }
    heuristic_init(&beam->heuristic, board, beam->options.pdb);
    root->score = heuristic_score(&beam->heuristic, root->homes, values_of(beam, root));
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
    PdbProbe probes[BATCH * BLANK_DIRECTIONS];
    uint32_t count;
} Batch;

static inline void begin_children(Beam *beam, uint32_t place, Batch *batch) {
    Node *node = node_at(beam, beam->nodes, place);
    const int cells = beam->board->cells, to = node->blank;
    for (unsigned directions = node->directions; directions;
         directions &= directions - 1, batch->count++) {
        BlankDirection direction = (BlankDirection)__builtin_ctz(directions);
        int from = to + blank_offset(direction, beam->board->cols), tile = node->homes[from];
        Slide slide = {(uint8_t)from, (uint8_t)to};
        uint64_t hash = node->hash + beam->keys[cells + tile] * (beam->keys[to] - beam->keys[from]);
        int32_t score =
            node->score + heuristic_change(&beam->heuristic, node->homes, slide, direction & 1);
        uint32_t at = beam->candidate_count + batch->count;
        __builtin_prefetch(seen_slot(beam, hash));
        if (beam->options.pdb) {
            const PdbValues *values = values_of(beam, node);
            batch->probes[batch->count] =
                pdb_begin_slide(beam->options.pdb, values, tile, slide, &beam->changes[at]);
            score -= heuristic_pdb_cost(&beam->heuristic, values->sums);
        }
        beam->candidates[at] =
            (Candidate){hash, score, place * BLANK_DIRECTIONS + direction, slide.from};
    }
}

static inline void end_children(Beam *beam, const Batch *batch, int moves_left) {
    uint32_t first = beam->candidate_count, kept = first;
    for (uint32_t at = 0; at < batch->count; at++) {
        Candidate candidate = beam->candidates[first + at];
        bool may_arrive = true;
        if (beam->options.pdb) {
            PdbChange change = beam->changes[first + at];
            pdb_end_slide(batch->probes[at], &change);
            candidate.score += heuristic_pdb_cost(&beam->heuristic, change.sums);
            may_arrive = pdb_estimate(change.sums) <= moves_left;
            beam->changes[kept] = change;
        }
        beam->candidates[kept] = candidate;
        kept += may_arrive & is_new(beam, candidate.hash);
    }
    beam->candidate_count = kept;
}

static bool generate_candidates(Beam *beam, int moves_left) {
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
// get a bonus of two thirds of the gap.
static void set_baselines(Beam *beam) {
    int32_t *baselines = beam->baselines, least = INT32_MAX;
    for (int cell = 0; cell < beam->board->cells; cell++) {
        baselines[cell] = INT32_MAX;
    }
    for (uint32_t at = 0; at < beam->candidate_count; at++) {
        const Candidate *candidate = &beam->candidates[at];
        int32_t *best = &baselines[candidate->blank];
        *best = candidate->score < *best ? candidate->score : *best;
        least = candidate->score < least ? candidate->score : least;
    }
    for (int cell = 0; cell < beam->board->cells; cell++) {
        baselines[cell] -= (baselines[cell] - least) / 3;
    }
}

// From 0, for the best.
static inline int32_t rank_of(const Beam *beam, const Candidate *candidate) {
    int32_t rank = candidate->score - beam->baselines[candidate->blank];
    return rank < RANKS ? rank : RANKS - 1;
}

// Candidates below `rank` are kept, and `ties` of those at it.
typedef struct {
    int32_t rank;
    uint32_t ties;
} Cutoff;

static Cutoff find_cutoff(Beam *beam) {
    uint32_t counts[RANKS] = {0};
    set_baselines(beam);
    for (uint32_t at = 0; at < beam->candidate_count; at++) {
        counts[rank_of(beam, &beam->candidates[at])]++;
    }
    Cutoff cutoff = {0, beam->options.width < beam->candidate_count ? beam->options.width
                                                                    : beam->candidate_count};
    for (; counts[cutoff.rank] < cutoff.ties; cutoff.rank++) {
        cutoff.ties -= counts[cutoff.rank];
    }
    return cutoff;
}

static inline void make_child(Beam *beam, uint32_t candidate_place, Node *child) {
    const Candidate *candidate = &beam->candidates[candidate_place];
    BlankDirection direction = candidate->link % BLANK_DIRECTIONS;
    memcpy(child, node_at(beam, beam->nodes, candidate->link / BLANK_DIRECTIONS), beam->node_size);
    int from = child->blank + blank_offset(direction, beam->board->cols), tile = child->homes[from];
    child->homes[child->blank] = (uint8_t)tile;
    child->homes[from] = 0;
    child->hash = candidate->hash;
    child->score = candidate->score;
    child->blank = (uint8_t)from;
    child->directions = beam->exits[from] & ~(1U << blank_reverse(direction));
    if (beam->options.pdb) {
        pdb_exchange(beam->options.pdb, values_of(beam, child), tile,
                     &beam->changes[candidate_place]);
    }
}

// A board of the search, by the number of moves to it and its place in that level.
typedef struct {
    int32_t score;
    int moves;
    uint32_t place;
} BestNode;

static bool select_level(Beam *beam, int level, BestNode *best) {
    Cutoff cutoff = find_cutoff(beam);
    uint32_t *links = beam->links + (size_t)level * beam->options.width, count = 0;
    // First the places of the chosen candidates, which needs no branch that is hard to predict.
    for (uint32_t at = 0; at < beam->candidate_count && count < beam->options.width; at++) {
        int32_t rank = rank_of(beam, &beam->candidates[at]);
        bool is_tie = (rank == cutoff.rank) & (cutoff.ties > 0);
        links[count] = at;
        count += (rank < cutoff.rank) | is_tie;
        cutoff.ties -= is_tie;
    }
    for (uint32_t place = 0; place < count; place++) {
        Node *child = node_at(beam, beam->next_nodes, place);
        make_child(beam, links[place], child);
        links[place] = beam->candidates[links[place]].link;
        if (child->score < best->score) {
            *best = (BestNode){child->score, level + 1, place};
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

static bool run(Beam *beam, Moves *moves) {
    make_root(beam);
    BestNode best = {.score = node_at(beam, beam->nodes, 0)->score};
    int most_moves = beam->options.most_moves;
    int stall_levels = beam->options.pdb ? most_moves : LEAST_STALL_LEVELS + beam->board->rows;
    for (int level = 0; best.score && level < most_moves && level < best.moves + stall_levels;
         level++) {
        if (!generate_candidates(beam, most_moves - level - 1)) {
            return false;
        }
        if (!beam->candidate_count) {
            break;
        }
        if (!select_level(beam, level, &best)) {
            return false;
        }
    }
    moves->count = (size_t)best.moves;
    for (uint32_t place = best.place; best.moves--;) {
        uint32_t link = beam->links[(size_t)best.moves * beam->options.width + place];
        moves->items[best.moves] = link % BLANK_DIRECTIONS;
        place = link / BLANK_DIRECTIONS;
    }
    return true;
}

bool beam_search(Context *context, const Board *board, const BeamOptions *options, Moves *moves) {
    *moves = (Moves){0};
    bool has_room = ARRAY_RESERVE(context, moves, options->most_moves);
    ArenaMark mark = arena_mark(context);
    Beam beam = {.context = context,
                 .board = board,
                 .options = *options,
                 .node_size = node_size(board, options),
                 .values_offset = values_offset(board)};
    bool is_done = has_room && allocate(&beam) && run(&beam, moves);
    arena_release(context, mark);
    return is_done;
}
