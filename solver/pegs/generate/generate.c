// A jump undone is a jump made on the complement, so this plays forwards on the empty holes. Random
// play gets stuck long before the board is full, so later tries keep a beam of tidy positions.
//
// A seed keeps its puzzle for ever. So this shares no score with the solver, and what it keeps and
// picks depends only on the positions themselves, never on their order in a level.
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
    Level levels[PEGS_MAX_HOLES];
} Maker;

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
static void weigh_holes(Maker *maker) {
    for (int hole = 0; hole < maker->board->hole_count; hole++) {
        int burden =
            holes_have(maker->jumps.corners, hole) + !holes_have(maker->jumps.beside_corners, hole);
        maker->weights[hole] =
            CORNER_WEIGHT * burden +
            squared_distance_from_centre(maker->board, maker->board->places[hole]);
    }
}

static uint64_t rank_of(const Maker *maker, Holes empty) {
    uint64_t noise = hash_add(maker->salt, empty);
    if (maker->width == 1) {
        return noise % RANKS;
    }
    int rank = (int)(noise % NOISE);
    for (Holes rest = empty; rest;) {
        int hole = holes_take(&rest);
        rank += maker->weights[hole];
        for (int direction = 0; direction < maker->board->direction_count; direction++) {
            int neighbour = (int)maker->board->next[hole][direction];
            rank += EDGE_WEIGHT * (neighbour != PEGS_NO_HOLE && !holes_have(empty, neighbour));
        }
    }
    return (uint64_t)rank;
}

static bool offer(Maker *maker, Holes empty, int count, uint64_t origin) {
    Level *level = &maker->levels[count];
    if (!level_reserve(maker->context, level, 1, STRIDE)) {
        return false;
    }
    size_t known = level->count;
    uint64_t *entry = level_add(level, empty) - 1;
    if (level->count > known) {
        entry[RANK] = rank_of(maker, empty);
        entry[ORIGIN] = origin;
    }
    return context_work(maker->context, 4);
}

// The least rank up to which a closed level has a full width of positions.
static uint64_t find_cut(Maker *maker, const Level *level) {
    uint64_t low = 0, high = RANKS;
    while (low < high && context_work(maker->context, level->count / 16)) {
        uint64_t middle = (low + high) / 2;
        size_t within = 0;
        for (size_t index = 0; index < level->count; index++) {
            within += level_entry(level, index)[RANK] <= middle;
        }
        low = within < maker->width ? middle + 1 : low;
        high = within < maker->width ? high : middle;
    }
    return high;
}

static bool play_level(Maker *maker, int count) {
    Level *level = &maker->levels[count];
    if (!level_close(maker->context, level)) {
        return false;
    }
    uint64_t cut = find_cut(maker, level);
    for (size_t index = 0; index < level->count; index++) {
        const uint64_t *entry = level_entry(level, index);
        if (entry[RANK] > cut) {
            continue;
        }
        LegalJumps legal;
        for (int at = jump_table_list(&maker->jumps, *entry, &legal) - 1; at >= 0; at--) {
            const BoardJump *jump = legal.items[at];
            uint64_t origin = (uint64_t)(jump - maker->jumps.jumps) << JUMP_SHIFT | index;
            if (count - jump->taken >= maker->wanted &&
                !offer(maker, *entry ^ jump->changed, count - jump->taken, origin)) {
                return false;
            }
        }
        if (!context_expand(maker->context, 1)) {
            return false;
        }
    }
    return context_work(maker->context, 1);
}

// Any of the positions that were reached, or NULL.
static const uint64_t *pick(const Maker *maker) {
    const Level *level = &maker->levels[maker->wanted];
    const uint64_t *best = NULL;
    for (size_t index = 0; index < level->capacity; index++) {
        const uint64_t *entry = level_entry(level, index);
        if (*entry && (!best || hash_add(maker->salt, *entry) < hash_add(maker->salt, *best))) {
            best = entry;
        }
    }
    return best;
}

// On the complement the same jump is played, so the way back is the game itself.
static void retrace(const Maker *maker, const uint64_t *entry, Jumps *jumps) {
    jumps->count = 0;
    for (int count = maker->wanted; count < maker->board->hole_count - 1;) {
        const BoardJump *jump = &maker->jumps.jumps[entry[ORIGIN] >> JUMP_SHIFT];
        jumps->items[jumps->count++] = jump->jump;
        count += jump->taken;
        entry = level_entry(&maker->levels[count], (uint32_t)entry[ORIGIN]);
    }
}

// Leaves the puzzle without pegs where this try got stuck. False at a limit.
static bool try_finish(Maker *maker, PegsPuzzle *puzzle, Jumps *jumps) {
    const PegsBoard *board = maker->board;
    int count = board->hole_count - 1;
    bool is_going = offer(maker, board->all ^ holes_of(puzzle->finish), count, 0);
    for (; is_going && count > maker->wanted; count--) {
        is_going = play_level(maker, count);
    }
    const uint64_t *picked = is_going ? pick(maker) : NULL;
    puzzle->pegs = picked ? board->all ^ *picked : 0;
    if (picked) {
        retrace(maker, picked, jumps);
    }
    for (int level = 0; level < board->hole_count; level++) {
        level_free(maker->context, &maker->levels[level]);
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
    Maker maker = {.context = context, .board = board, .wanted = board->hole_count - peg_count};
    if (!jump_table_init(context, &maker.jumps, puzzle)) {
        return false;
    }
    weigh_holes(&maker);
    puzzle->pegs = 0;
    for (int tries = 0; !puzzle->pegs; tries++) {
        maker.width = width_of_try(tries);
        maker.salt = rng_next(rng);
        puzzle->finish = (int)rng_below(rng, (uint32_t)board->hole_count);
        if (!try_finish(&maker, puzzle, jumps)) {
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
