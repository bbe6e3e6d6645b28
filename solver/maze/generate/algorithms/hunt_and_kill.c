// Walter Pullen's hunt and kill: walk at random until stuck, then start again from the first room
// in reading order that lies beside the maze. A bitmap of those rooms spares the hunt its rescans.
#include "solver/core/arena.h"
#include "solver/maze/generate/algorithms/carve.h"

typedef struct {
    uint64_t *words;
    size_t first_word; // all before it are empty
} Quarry;

static void note_neighbours(const Rooms *rooms, Quarry *quarry, Cell room, unsigned ways) {
    quarry->words[room / 64] &= ~(UINT64_C(1) << room % 64);
    for (; ways; ways &= ways - 1) {
        size_t next = (size_t)room + rooms->offsets[ways_first(ways)];
        quarry->words[next / 64] |= UINT64_C(1) << next % 64;
        quarry->first_word = next / 64 < quarry->first_word ? next / 64 : quarry->first_word;
    }
}

static Cell hunt(Quarry *quarry) {
    while (!quarry->words[quarry->first_word]) {
        quarry->first_word++;
    }
    return (Cell)quarry->first_word * 64 + __builtin_ctzll(quarry->words[quarry->first_word]);
}

bool carve_hunt_and_kill(Context *context, const Rooms *rooms, Rng *rng) {
    uint8_t *fresh = rooms_scratch_copy(rooms, rooms->ways);
    Quarry quarry = {.words = ARENA_NEW(context, uint64_t, (size_t)rooms->layout.size / 64 + 1)};
    if (!quarry.words) {
        return false;
    }
    Cell room = rooms_random(rooms, rng, 0);
    for (Cell entered = 1; entered < rooms->count; entered++) {
        rooms_enter(rooms, fresh, room);
        note_neighbours(rooms, &quarry, room, fresh[room]);
        if (fresh[room]) {
            room = rooms_open(rooms, room, rooms_choose(rooms, rng, fresh[room]));
        } else {
            room = hunt(&quarry);
            rooms_open(rooms, room, rooms_choose(rooms, rng, rooms->ways[room] & ~fresh[room]));
        }
        if (!context_expand(context, 1)) {
            return false;
        }
    }
    return true;
}
