// Walter Pullen's hunt and kill: walk at random until stuck, then start again from the first room
// in reading order that lies beside the maze. A bitmap of those rooms spares the hunt its rescans.
#include "solver/core/arena.h"
#include "solver/maze/generate/algorithms/carve.h"

typedef struct {
    uint64_t *words;
    size_t first_word; // all before it are empty
} Frontier;

static void note_neighbours(const MazeGraph *graph, Frontier *frontier, Cell room,
                            unsigned directions) {
    frontier->words[room / 64] &= ~(UINT64_C(1) << room % 64);
    for (; directions; directions &= directions - 1) {
        size_t next = (size_t)graph_next(graph, room, directions_first(directions));
        frontier->words[next / 64] |= UINT64_C(1) << next % 64;
        frontier->first_word = next / 64 < frontier->first_word ? next / 64 : frontier->first_word;
    }
}

static Cell hunt(Frontier *frontier) {
    while (!frontier->words[frontier->first_word]) {
        frontier->first_word++;
    }
    return (Cell)frontier->first_word * 64 + __builtin_ctzll(frontier->words[frontier->first_word]);
}

bool carve_hunt_and_kill(Context *context, const MazeGraph *graph, Rng *rng) {
    uint8_t *unvisited = graph_scratch_copy(graph, graph->adjacent);
    Frontier frontier = {.words = ARENA_NEW(context, uint64_t, (size_t)graph->shape.size / 64 + 1)};
    if (!frontier.words) {
        return false;
    }
    Cell room = graph_random_room(graph, rng, 0);
    for (Cell visited = 1; visited < graph->count; visited++) {
        graph_visit(graph, unvisited, room);
        note_neighbours(graph, &frontier, room, unvisited[room]);
        if (unvisited[room]) {
            room = graph_open(graph, room, graph_choose(graph, rng, unvisited[room]));
        } else {
            room = hunt(&frontier);
            graph_open(graph, room,
                       graph_choose(graph, rng, graph->adjacent[room] & ~unvisited[room]));
        }
        if (!context_expand(context, 1)) {
            return false;
        }
    }
    return true;
}
