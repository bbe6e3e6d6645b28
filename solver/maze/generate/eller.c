// Eller's algorithm, a row at a time: join neighbours of different sets at random, and let each set
// go on downwards at least once.
//
// As in John Tromp's version, a set is a circular list of its columns in order. Sets in a plane
// never cross, so two neighbours share a set exactly where one follows the other in its list.
// Both choices are coin tosses, which no processor predicts, so they are made without branches.
#include "solver/core/arena.h"
#include "solver/maze/generate/carve.h"
#include "solver/maze/generate/coins.h"

typedef struct {
    int32_t before, after;
} Link;

static inline int32_t pick(bool condition, int32_t yes, int32_t no) {
    return no ^ ((yes ^ no) & -(int32_t)condition);
}

// Splices the list of `col + 1` in after `col`, where wanted and they are different lists.
static inline bool join_east(Link *links, int32_t col, bool wanted) {
    int32_t after = links[col].after, last = links[col + 1].before;
    bool joins = wanted & (after != col + 1);
    links[last].after = pick(joins, after, col + 1);
    links[after].before = pick(joins, last, col);
    links[col].after = pick(joins, col + 1, after);
    links[col + 1].before = pick(joins, col, last);
    return joins;
}

// The room below starts a set of its own, where wanted and the set has another way down.
static inline bool close_south(Link *links, int32_t col, bool wanted) {
    Link link = links[col];
    bool closes = wanted & (link.after != col);
    links[link.before].after = pick(closes, link.after, col);
    links[link.after].before = pick(closes, link.before, col);
    links[col] = (Link){pick(closes, col, link.before), pick(closes, col, link.after)};
    return closes;
}

static void carve_row(Link *restrict links, int32_t cols, Coins *coins, uint8_t *restrict doors,
                      const uint8_t *restrict doors_above) {
    Coins local = *coins;
    unsigned west = 0;
    for (int32_t col = 0; col < cols; col++) {
        unsigned tossed = coins_toss(&local, 2);
        unsigned east = col + 1 < cols && join_east(links, col, tossed & 1);
        unsigned south = !close_south(links, col, tossed >> 1);
        unsigned north = doors_above[col] >> WAY_SOUTH & 1;
        doors[col] = east << WAY_EAST | west << WAY_WEST | south << WAY_SOUTH | north << WAY_NORTH;
        west = east;
    }
    *coins = local;
}

static void carve_last_row(const Rooms *rooms, Link *links, Cell first) {
    int32_t cols = rooms->layout.cols;
    for (int32_t col = 0; col < cols; col++) {
        if (rooms->doors[first + col - rooms->layout.stride] >> WAY_SOUTH & 1) {
            rooms_open(rooms, first + col, WAY_NORTH);
        }
        if (col + 1 < cols && join_east(links, col, true)) {
            rooms_open(rooms, first + col, WAY_EAST);
        }
    }
}

bool carve_eller(Context *context, const Rooms *rooms, Rng *rng, Cell corner) {
    const Grid *layout = &rooms->layout;
    Link *links = ARENA_NEW(context, Link, (size_t)layout->cols);
    if (!links) {
        return false;
    }
    for (int32_t col = 0; col < layout->cols; col++) {
        links[col] = (Link){col, col};
    }
    Coins coins = coins_from(rng);
    Cell first = corner;
    for (int row = 0; row + 1 < layout->rows; row++, first += layout->stride) {
        uint8_t *doors = rooms->doors + first;
        carve_row(links, layout->cols, &coins, doors, doors - layout->stride);
        if (!context_expand(context, (uint64_t)layout->cols)) {
            return false;
        }
    }
    carve_last_row(rooms, links, first);
    return context_expand(context, (uint64_t)layout->cols);
}
