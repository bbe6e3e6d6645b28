// Best-first search over the cells of the three tiles and the blank, from all the times at once.
// Its estimate is near the true cost but may pass it, so a setup is short and not proven shortest.
#include "solver/sliding/search/shuffled/setup.h"

#include "solver/core/array.h"
#include "solver/core/hash.h"

enum {
    SLOTS = 1 << 16,
    MOST_EXPANDED = SLOTS / 2,
    BUCKETS = 4096,
    NONE = 0,
    MOVES_A_CELL = 3, // that a tile is taken, where it turns at every step
    NEAR_CELLS = 4,
};

typedef struct {
    TileTriple triple;
    uint32_t parent; // or the time, for a node with no moves
    uint32_t next;   // in its bucket
    uint16_t moves;
} Node;

typedef struct {
    TileTriple triple;
    uint32_t search; // the slot is empty unless this is the current one
} Slot;

struct SetupSearch {
    Context *context;
    const RowCol *coordinates;
    const uint8_t *exits;
    int cols;
    ARRAY(Node) nodes;         // from 1
    uint32_t buckets[BUCKETS]; // by the moves made and expected
    int lowest;
    Slot *expanded;
    uint32_t serial;
    Setup found;
};

SetupSearch *setup_search_new(Context *context, const Board *board, const RowCol *coordinates) {
    SetupSearch *search = ARENA_NEW(context, SetupSearch, 1);
    if (!search) {
        return NULL;
    }
    search->context = context;
    search->coordinates = coordinates;
    search->cols = board->cols;
    search->exits = board_exits(context, board);
    search->expanded = ARENA_NEW(context, Slot, SLOTS);
    return search->exits && search->expanded ? search : NULL;
}

static inline TileTriple after_move(TileTriple triple, int offset) {
    Tile cell = (Tile)(triple.blank + offset);
    for (int at = 0; at < 3; at++) {
        triple.cells[at] = triple.cells[at] == cell ? triple.blank : triple.cells[at];
    }
    triple.blank = cell;
    return triple;
}

typedef struct {
    int least, most;
} Range;

static inline Range range_of(int one, int other, int third) {
    int least = one < other ? one : other, most = one < other ? other : one;
    return (Range){third < least ? third : least, third > most ? third : most};
}

static inline int excess(Range range) {
    return range.most > range.least ? range.most - range.least - 1 : 0;
}

// 0 only where they fill a block. Until the tiles fit one, the blank must go to the one that is
// farthest from the others, and bring it nearer. Past a few cells that counts for more than it can
// cost, so that the search does not widen.
static inline int estimate(const SetupSearch *search, TileTriple triple) {
    RowCol blank = search->coordinates[triple.blank], at[3];
    for (int tile = 0; tile < 3; tile++) {
        at[tile] = search->coordinates[triple.cells[tile]];
    }
    Range rows = range_of(at[0].row, at[1].row, at[2].row);
    Range cols = range_of(at[0].col, at[1].col, at[2].col);
    int cells = excess(rows) + excess(cols);
    if (!cells) {
        RowCol corner = {(int16_t)(at[0].row ^ at[1].row ^ at[2].row),
                         (int16_t)(at[0].col ^ at[1].col ^ at[2].col)};
        return row_col_distance(blank, corner);
    }
    int farthest = 0, nearest_pair = INT32_MAX;
    for (int tile = 0; tile < 3; tile++) {
        int others = row_col_distance(at[(tile + 1) % 3], at[(tile + 2) % 3]);
        farthest = others < nearest_pair ? tile : farthest;
        nearest_pair = others < nearest_pair ? others : nearest_pair;
    }
    return MOVES_A_CELL * (cells > NEAR_CELLS ? 2 * cells - NEAR_CELLS : cells) +
           row_col_distance(blank, at[farthest]) - 1;
}

// One that would take too many moves is dropped.
static inline bool push(SetupSearch *search, Node node) {
    int bucket = node.moves + estimate(search, node.triple);
    if (bucket >= BUCKETS) {
        return true;
    }
    node.next = search->buckets[bucket];
    search->buckets[bucket] = (uint32_t)search->nodes.count;
    search->lowest = bucket < search->lowest ? bucket : search->lowest;
    return ARRAY_PUSH(search->context, &search->nodes, node);
}

static bool is_new(SetupSearch *search, TileTriple triple) {
    size_t at = hash_add_bytes(0, &triple, sizeof triple) % SLOTS;
    for (; search->expanded[at].search == search->serial; at = (at + 1) % SLOTS) {
        if (!memcmp(&search->expanded[at].triple, &triple, sizeof triple)) {
            return false;
        }
    }
    search->expanded[at] = (Slot){triple, search->serial};
    return true;
}

// The best node that has not been expanded.
static uint32_t pop(SetupSearch *search) {
    while (search->lowest < BUCKETS) {
        uint32_t node = search->buckets[search->lowest];
        if (node == NONE) {
            search->lowest++;
            continue;
        }
        search->buckets[search->lowest] = search->nodes.items[node].next;
        if (is_new(search, search->nodes.items[node].triple)) {
            return node;
        }
    }
    return NONE;
}

// A circuit takes each tile to the cell of the one that the blank met before it, and the first to
// the last one's. So the blank must meet them in falling order, starting from any.
static void find_circuit(const SetupSearch *search, TileTriple triple,
                         uint8_t circuit[BLANK_DIRECTIONS]) {
    RowCol blank = search->coordinates[triple.blank];
    int opposite = 0;
    while (opposite < 2 &&
           row_col_distance(blank, search->coordinates[triple.cells[opposite]]) == 1) {
        opposite++;
    }
    const int path[] = {triple.blank, triple.cells[(opposite + 1) % 3], triple.cells[opposite],
                        triple.cells[(opposite + 2) % 3], triple.blank};
    for (int at = 0; at < BLANK_DIRECTIONS; at++) {
        circuit[at] = blank_direction(path[at + 1] - path[at]);
    }
}

static const Setup *record(SetupSearch *search, const Node *node) {
    Setup *setup = &search->found;
    setup->moves.count = 0;
    if (!ARRAY_RESERVE(search->context, &setup->moves, node->moves)) {
        return NULL;
    }
    find_circuit(search, node->triple, setup->circuit);
    setup->moves.count = node->moves;
    for (; node->moves; node = &search->nodes.items[node->parent]) {
        setup->moves.items[node->moves - 1] =
            blank_direction(node->triple.blank - search->nodes.items[node->parent].triple.blank);
    }
    setup->time = node->parent;
    return setup;
}

static bool push_starts(SetupSearch *search, TileTriple triple, const Moves *moves) {
    search->serial++;
    search->nodes.count = 0;
    search->lowest = BUCKETS;
    memset(search->buckets, 0, sizeof search->buckets);
    bool is_pushed = ARRAY_PUSH(search->context, &search->nodes, (Node){0}) &&
                     push(search, (Node){.triple = triple});
    for (uint32_t time = 1; is_pushed && time <= moves->count; time++) {
        triple = after_move(triple, blank_offset(moves->items[time - 1], search->cols));
        is_pushed = push(search, (Node){.triple = triple, .parent = time});
    }
    return is_pushed;
}

const Setup *setup_find(SetupSearch *search, TileTriple start, const Moves *moves) {
    if (!push_starts(search, start, moves)) {
        return NULL;
    }
    for (uint32_t count = 0, best; count < MOST_EXPANDED && (best = pop(search)) != NONE; count++) {
        Node node = search->nodes.items[best];
        if (node.moves == search->lowest) {
            return record(search, &node);
        }
        for (unsigned left = search->exits[node.triple.blank]; left; left &= left - 1) {
            int offset = blank_offset((BlankDirection)__builtin_ctz(left), search->cols);
            Node child = {after_move(node.triple, offset), best,
                          .moves = (uint16_t)(node.moves + 1)};
            if (!push(search, child) || !context_expand(search->context, 1)) {
                return NULL;
            }
        }
    }
    return NULL;
}
