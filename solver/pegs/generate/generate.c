// A jump undone is a jump made on the complement, so this plays forwards on the empty holes. Random
// play gets stuck long before the board is full, so later tries keep a beam of tidy positions.
//
// A seed keeps its puzzle for ever. So this shares no score with the solver, and what it keeps and
// picks depends only on the positions themselves, never on their order in a layer.
#include "solver/pegs/generate/generate.h"

#include "solver/pegs/named.h"
#include "solver/pegs/search/jump_table.h"
#include "solver/pegs/search/position_table.h"

// An entry is the empty holes, their rank, and the jump and parent that they came from.
enum { RANK = 1, ORIGIN = 2, STRIDE = 3, JUMP_SHIFT = 32 };

enum { RANDOM_TRIES = 8, FIRST_WIDTH = 8, TRIES_A_WIDTH = 6, MOST_DOUBLINGS = 6 };
enum { CORNER_WEIGHT = 28, EDGE_WEIGHT = 8, NOISE = 16, RANKS = 1 << 13 };

typedef struct {
    Context *context;
    const PegsBoard *board;
    JumpTable jumps;
    int weights[PEGS_MAX_HOLES];
    int wanted; // empty holes
    // Of this try:
    size_t width;
    uint64_t salt;
    PositionTable layers[PEGS_MAX_HOLES];
} Generator;

// In quarters.
static int squared_distance_from_centre(const PegsBoard *board, HolePlace place) {
    if (board->lattice == LATTICE_SQUARE) {
        int across = 2 * place.col - (board->cols - 1), down = 2 * place.row - (board->rows - 1);
        return across * across + down * down;
    }
    int across = place.col - (board->cols - 1) / 2, down = 3 * place.row - 2 * (board->rows - 1);
    return across * across + down * down / 3;
}

// What it costs to leave a hole empty. Far holes are hard to fill, and so are corners. Filling a
// corner uses up an empty hole beside it, so those are worth keeping.
static void weigh_holes(Generator *generator) {
    for (int hole = 0; hole < generator->board->hole_count; hole++) {
        int penalty = holes_have(generator->jumps.corners, hole) +
                      !holes_have(generator->jumps.beside_corners, hole);
        generator->weights[hole] =
            CORNER_WEIGHT * penalty +
            squared_distance_from_centre(generator->board, generator->board->places[hole]);
    }
}

static uint64_t rank_of(const Generator *generator, Holes empty) {
    uint64_t noise = hash_add(generator->salt, empty);
    if (generator->width == 1) {
        return noise % RANKS;
    }
    int rank = (int)(noise % NOISE);
    for (Holes rest = empty; rest;) {
        int hole = holes_take(&rest);
        rank += generator->weights[hole];
        for (int direction = 0; direction < generator->board->direction_count; direction++) {
            int neighbour = (int)generator->board->next[hole][direction];
            rank += EDGE_WEIGHT * (neighbour != PEGS_NO_HOLE && !holes_have(empty, neighbour));
        }
    }
    return (uint64_t)rank;
}

static bool offer(Generator *generator, Holes empty, int count, uint64_t origin) {
    PositionTable *layer = &generator->layers[count];
    if (!position_table_reserve(generator->context, layer, 1, STRIDE)) {
        return false;
    }
    size_t known = layer->count;
    uint64_t *entry = position_table_add(layer, empty) - 1;
    if (layer->count > known) {
        entry[RANK] = rank_of(generator, empty);
        entry[ORIGIN] = origin;
    }
    return context_work(generator->context, 4);
}

// The least rank up to which a closed layer has a full width of positions.
static uint64_t find_cut(Generator *generator, const PositionTable *layer) {
    uint64_t low = 0, high = RANKS;
    while (low < high && context_work(generator->context, layer->count / 16)) {
        uint64_t middle = (low + high) / 2;
        size_t within = 0;
        for (size_t index = 0; index < layer->count; index++) {
            within += position_table_entry(layer, index)[RANK] <= middle;
        }
        low = within < generator->width ? middle + 1 : low;
        high = within < generator->width ? high : middle;
    }
    return high;
}

static bool search_layer(Generator *generator, int count) {
    PositionTable *layer = &generator->layers[count];
    if (!position_table_close(generator->context, layer)) {
        return false;
    }
    uint64_t cut = find_cut(generator, layer);
    for (size_t index = 0; index < layer->count; index++) {
        const uint64_t *entry = position_table_entry(layer, index);
        if (entry[RANK] > cut) {
            continue;
        }
        LegalJumps legal;
        for (int at = jump_table_list(&generator->jumps, *entry, &legal) - 1; at >= 0; at--) {
            const BoardJump *jump = legal.items[at];
            uint64_t origin = (uint64_t)(jump - generator->jumps.jumps) << JUMP_SHIFT | index;
            if (count - jump->taken >= generator->wanted &&
                !offer(generator, *entry ^ jump->changed, count - jump->taken, origin)) {
                return false;
            }
        }
        if (!context_expand(generator->context, 1)) {
            return false;
        }
    }
    return context_work(generator->context, 1);
}

// Any of the positions that were reached, or NULL.
static const uint64_t *pick(const Generator *generator) {
    const PositionTable *layer = &generator->layers[generator->wanted];
    const uint64_t *best = NULL;
    for (size_t index = 0; index < layer->capacity; index++) {
        const uint64_t *entry = position_table_entry(layer, index);
        if (*entry &&
            (!best || hash_add(generator->salt, *entry) < hash_add(generator->salt, *best))) {
            best = entry;
        }
    }
    return best;
}

// On the complement the same jump is played, so the way back is the game itself.
static void trace_back(const Generator *generator, const uint64_t *entry, Jumps *jumps) {
    jumps->count = 0;
    for (int count = generator->wanted; count < generator->board->hole_count - 1;) {
        const BoardJump *jump = &generator->jumps.jumps[entry[ORIGIN] >> JUMP_SHIFT];
        jumps->items[jumps->count++] = jump->jump;
        count += jump->taken;
        entry = position_table_entry(&generator->layers[count], (uint32_t)entry[ORIGIN]);
    }
}

// Leaves the puzzle without pegs where this try got stuck. False at a limit.
static bool try_finish(Generator *generator, PegsPuzzle *puzzle, Jumps *jumps) {
    const PegsBoard *board = generator->board;
    int count = board->hole_count - 1;
    bool is_going = offer(generator, board->all ^ holes_of(puzzle->finish), count, 0);
    for (; is_going && count > generator->wanted; count--) {
        is_going = search_layer(generator, count);
    }
    const uint64_t *picked = is_going ? pick(generator) : NULL;
    puzzle->pegs = picked ? board->all ^ *picked : 0;
    if (picked) {
        trace_back(generator, picked, jumps);
    }
    for (int layer = 0; layer < board->hole_count; layer++) {
        position_table_free(generator->context, &generator->layers[layer]);
    }
    return is_going;
}

// Some finishes cannot be reached from a full board, so a width is tried on several.
static size_t width_of_try(int tries) {
    if (tries < RANDOM_TRIES) {
        return 1;
    }
    int doublings = (tries - RANDOM_TRIES) / TRIES_A_WIDTH;
    return (size_t)FIRST_WIDTH << (doublings < MOST_DOUBLINGS ? doublings : MOST_DOUBLINGS);
}

bool pegs_generate(Context *context, PegsPuzzle *puzzle, int peg_count, Rng *rng, Jumps *jumps) {
    const PegsBoard *board = &puzzle->board;
    Generator generator = {
        .context = context, .board = board, .wanted = board->hole_count - peg_count};
    if (!jump_table_init(context, &generator.jumps, puzzle)) {
        return false;
    }
    weigh_holes(&generator);
    puzzle->pegs = 0;
    for (int tries = 0; !puzzle->pegs; tries++) {
        generator.width = width_of_try(tries);
        generator.salt = rng_next(rng);
        puzzle->finish = (int)rng_below(rng, (uint32_t)board->hole_count);
        if (!try_finish(&generator, puzzle, jumps)) {
            return false;
        }
    }
    return true;
}

uint64_t pegs_id(const PegsPuzzle *puzzle) {
    const char *name = puzzle->named->name;
    uint64_t id = hash_add_bytes(0, name, strlen(name));
    id = hash_add(id, puzzle->pegs);
    id = hash_add(id, (uint64_t)puzzle->finish);
    id = hash_add(id, puzzle->jumps);
    return hash_add(id, puzzle->minimize);
}
