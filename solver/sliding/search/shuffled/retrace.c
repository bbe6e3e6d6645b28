// A large board is too costly to copy, so there is only one. The beam is a tree of moves whose
// leaves stay in depth-first order, and the board walks along it from each leaf to the next.
#include "solver/sliding/search/shuffled/retrace.h"

#include "solver/core/array.h"
#include "solver/core/hash.h"

// The weights come from trials on shuffled boards.
enum {
    SEEN_SLOTS = 1 << 16,
    RANKS = 256,
    STALL_LEVELS = 60, // without a better board
    MOVES_A_POINT = 8, // that a board may lie deeper, and still count as better
    DISTANCE_WEIGHT = 2,
    EVEN_CYCLE_COST = 10,
    ODD_CYCLE_COST = 3,
    LONGEST_COUNTED_CYCLE = 6,
};

// Four times the parent's place in its level, plus the move from it.
typedef uint16_t Link;

typedef struct {
    uint64_t hash;
    int32_t score;
    Link link;
    Tile blank;
} Leaf;

// A node of the tree.
typedef struct {
    size_t level;
    unsigned place;
} Position;

typedef struct {
    Context *context;
    Board board;
    Position position; // of the board
    const uint8_t *exits;
    const RowCol *coordinates;
    Leaf *leaves, *candidates;
    unsigned width, leaf_count, candidate_count;
    ARRAY(Link) links;  // by level from 1, then place
    uint8_t *descent;   // scratch, by level
    int32_t *baselines; // by the blank's cell
    uint32_t *seen;
} Retrace;

static inline Link link_at(const Retrace *search, Position position) {
    return search->links.items[(position.level - 1) * search->width + position.place];
}

static inline Position parent_of(Position position, Link link) {
    return (Position){position.level - 1, link / BLANK_DIRECTIONS};
}

// Up to the common ancestor, and down again. Returns how many moves that took.
static size_t go_to(Retrace *search, Position target) {
    Position from = search->position, to = target;
    size_t moves = 0;
    for (; from.level != to.level || from.place != to.place; moves++) {
        if (from.level >= to.level) {
            Link link = link_at(search, from);
            board_slide(&search->board, blank_reverse(link % BLANK_DIRECTIONS));
            from = parent_of(from, link);
        } else {
            Link link = link_at(search, to);
            to = parent_of(to, link);
            search->descent[to.level] = link % BLANK_DIRECTIONS;
        }
    }
    for (size_t level = to.level; level < target.level; level++) {
        board_slide(&search->board, search->descent[level]);
    }
    search->position = target;
    return moves;
}

// Squared, since a tile that is left far from home is costly to fetch.
static inline int tile_cost(const Retrace *search, int cell, int home) {
    RowCol at = search->coordinates[cell], wanted = search->coordinates[home];
    int down = at.row - wanted.row, across = at.col - wanted.col;
    return DISTANCE_WEIGHT * (down * down + across * across);
}

// Tiles that hold each other's homes look nearly solved, but the blank cannot mend them in passing.
// A cycle of even length is worse: it can only be mended together with another, however far away.
static inline int cycle_cost(const Board *board, int cell) {
    int length = 1;
    for (int next = board->homes[cell]; next != cell; next = board->homes[next], length++) {
        if (next == board->blank || length == LONGEST_COUNTED_CYCLE) {
            return 0;
        }
    }
    return length == 1 ? 0 : length % 2 ? ODD_CYCLE_COST : EVEN_CYCLE_COST;
}

static inline void add_candidate(Retrace *search, unsigned place, BlankDirection direction) {
    Board *board = &search->board;
    const Leaf *leaf = &search->leaves[place];
    int to = board->blank, from = to + blank_offset(direction, board->cols);
    int tile = board->homes[from];
    uint64_t hash = leaf->hash ^ hash_add(0, (uint64_t)tile << 16 | (uint64_t)from) ^
                    hash_add(0, (uint64_t)tile << 16 | (uint64_t)to);
    // The table forgets, and may rarely mistake one board for another. Both only cost quality.
    uint32_t *slot = &search->seen[(hash >> 32) % SEEN_SLOTS];
    if (*slot == (uint32_t)hash) {
        return;
    }
    *slot = (uint32_t)hash;
    int score = leaf->score - tile_cost(search, from, tile) - cycle_cost(board, from);
    board_slide(board, direction);
    score += tile_cost(search, to, tile) + cycle_cost(board, to);
    board_slide(board, blank_reverse(direction));
    search->candidates[search->candidate_count++] =
        (Leaf){hash, score, (Link)(place * BLANK_DIRECTIONS + direction), (Tile)from};
}

static bool generate_candidates(Retrace *search, size_t level) {
    size_t walked = 0;
    search->candidate_count = 0;
    for (unsigned place = 0; place < search->leaf_count; place++) {
        walked += go_to(search, (Position){level, place});
        unsigned directions = search->exits[search->board.blank];
        directions &= ~((unsigned)(level > 0)
                        << blank_reverse(search->leaves[place].link % BLANK_DIRECTIONS));
        for (; directions; directions &= directions - 1) {
            add_candidate(search, place, (BlankDirection)__builtin_ctz(directions));
        }
    }
    return context_expand(search->context, search->candidate_count) &&
           context_work(search->context, walked / 4);
}

// As in beam.c, a candidate is compared mostly with those whose blank is in the same cell.
static void rank_candidates(Retrace *search, uint8_t *ranks) {
    const Leaf *candidates = search->candidates;
    int32_t *baselines = search->baselines, least = INT32_MAX;
    for (unsigned at = 0; at < search->candidate_count; at++) {
        baselines[candidates[at].blank] = INT32_MAX;
        least = candidates[at].score < least ? candidates[at].score : least;
    }
    for (unsigned at = 0; at < search->candidate_count; at++) {
        int32_t *best = &baselines[candidates[at].blank];
        *best = candidates[at].score < *best ? candidates[at].score : *best;
    }
    for (unsigned at = 0; at < search->candidate_count; at++) {
        int32_t best = baselines[candidates[at].blank];
        int32_t rank = candidates[at].score - best + (best - least) / 3;
        ranks[at] = (uint8_t)(rank < RANKS ? rank : RANKS - 1);
    }
}

// Keeps the best, in the order that they have.
static void select_leaves(Retrace *search, Link *links) {
    uint8_t ranks[BLANK_DIRECTIONS * RETRACE_MOST_WIDTH];
    unsigned counts[RANKS] = {0}, cutoff = 0;
    unsigned ties =
        search->candidate_count < search->width ? search->candidate_count : search->width;
    rank_candidates(search, ranks);
    for (unsigned at = 0; at < search->candidate_count; at++) {
        counts[ranks[at]]++;
    }
    for (; counts[cutoff] < ties; cutoff++) {
        ties -= counts[cutoff];
    }
    search->leaf_count = 0;
    for (unsigned at = 0; at < search->candidate_count; at++) {
        if (ranks[at] < cutoff || (ranks[at] == cutoff && ties)) {
            ties -= ranks[at] == cutoff;
            links[search->leaf_count] = search->candidates[at].link;
            search->leaves[search->leaf_count++] = search->candidates[at];
        }
    }
}

// Scores count from the first board's.
static bool run(Retrace *search, size_t most_moves, Position *best) {
    int64_t best_score = 0;
    search->leaf_count = 1;
    for (size_t level = 0;
         search->leaf_count && level < most_moves && level < best->level + STALL_LEVELS; level++) {
        if (!generate_candidates(search, level) ||
            !ARRAY_RESERVE(search->context, &search->links, search->width)) {
            return false;
        }
        select_leaves(search, search->links.items + search->links.count);
        search->links.count += search->width;
        for (unsigned place = 0; place < search->leaf_count; place++) {
            int64_t score = search->leaves[place].score * (int64_t)MOVES_A_POINT + (int64_t)level;
            if (score < best_score) {
                best_score = score;
                *best = (Position){level + 1, place};
            }
        }
    }
    return true;
}

static bool add_moves(Retrace *search, Position best, Moves *moves) {
    go_to(search, (Position){0, 0});
    go_to(search, best);
    bool is_added = moves_extend(search->context, moves,
                                 &(Moves){.items = search->descent, .count = best.level});
    RowCol blank = search->coordinates[search->board.blank];
    RowCol home = search->coordinates[search->board.blank_home];
    for (int left = abs(blank.row - home.row); is_added && left; left--) {
        is_added = moves_add(search->context, moves, blank.row < home.row ? BLANK_DOWN : BLANK_UP);
    }
    for (int left = abs(blank.col - home.col); is_added && left; left--) {
        is_added =
            moves_add(search->context, moves, blank.col < home.col ? BLANK_RIGHT : BLANK_LEFT);
    }
    return is_added;
}

bool retrace_shuffle(Context *context, const Board *board, unsigned width, size_t most_moves,
                     Moves *moves) {
    Retrace search = {.context = context, .width = width};
    search.exits = board_exits(context, board);
    search.coordinates = board_coordinates(context, board);
    search.leaves = ARENA_NEW(context, Leaf, width);
    search.candidates = ARENA_NEW(context, Leaf, BLANK_DIRECTIONS * width);
    search.descent = ARENA_NEW(context, uint8_t, most_moves + 1);
    search.baselines = ARENA_NEW(context, int32_t, board->cells);
    search.seen = ARENA_NEW(context, uint32_t, SEEN_SLOTS);
    Position best = {0, 0};
    return search.exits && search.coordinates && search.leaves && search.candidates &&
           search.descent && search.baselines && search.seen &&
           board_copy(context, board, &search.board) && run(&search, most_moves, &best) &&
           add_moves(&search, best, moves);
}
