#include "solver/maze/generate/generate.h"

#include "solver/core/arena.h"
#include "solver/core/macros.h"
#include "solver/maze/generate/braid.h"
#include "solver/maze/generate/sweep.h"

enum { ROOMS_A_STAIRCASE = 48, MOST_CANDIDATES = 15 };

// One of the mazes that a seed stands for. Its doors are in the site.
typedef struct {
    int index;
    Entrance start, goal;
    MazeMeasures measures;
    int64_t effort;
} Candidate;

// Stream 0 places the staircases, and each candidate has the next.
static Rng stream_of(const MazePlan *plan, int stream) {
    return rng_from((uint64_t)stream << 32 | plan->seed);
}

// With a way between levels at every room, a third of all doors would be stairs. A few places are
// offered instead, and the algorithm takes those that it wants.
static bool offer_staircases(Context *context, const Rooms *rooms, Rng *rng, int count) {
    for (int level = 0; level + 1 < rooms->layout.levels; level++) {
        for (int offered = 0; offered < count; offered++) {
            rooms_join(rooms, rooms->ways, rooms_random(rooms, rng, level), WAY_NEXT);
            if (!context_work(context, 1 + (uint64_t)(rooms->layout.size / rooms->count))) {
                return false;
            }
        }
    }
    return true;
}

// Each level is a tree of its own, so just one staircase to the next keeps the whole a tree.
static bool carve_levels(Context *context, const Rooms *rooms, const MazeCarver *carver, Rng *rng) {
    for (int level = 0; level < rooms->layout.levels; level++) {
        Cell corner = grid_cell_at(&rooms->layout, (Place){level, 0, 0});
        if (!carver->carve_rectangle(context, rooms, rng, corner)) {
            return false;
        }
        if (level > 0) {
            rooms_open(rooms, rooms_random(rooms, rng, level), WAY_PREVIOUS);
        }
    }
    return true;
}

static bool carve(Context *context, MazeLayout *layout, const MazePlan *plan, Rng *rng) {
    const Rooms *rooms = &layout->rooms;
    const MazeCarver *carver = plan->carver;
    if (carver->carve_cells) {
        CellWork work = {&layout->grid, plan->start.room, plan->goal.room, plan->decoy_length,
                         plan->density};
        memset(layout->grid.walls, 1, (size_t)layout->grid.size);
        return carver->carve_cells(context, rooms, rng, &work) &&
               rooms_find_neighbours(context, &layout->grid, rooms->doors);
    }
    memset(rooms->doors, 0, (size_t)rooms->layout.size);
    if (carver->carve_graph) {
        return rooms->count == 1 || carver->carve_graph(context, rooms, rng);
    }
    return carve_levels(context, rooms, carver, rng);
}

// Goes to the farthest room, and again from there, until that gains nothing. Then each end is as
// far from the other as any room is; in a tree, no two rooms are farther apart.
static bool move_ends_apart(Context *context, const MazeLayout *layout, Candidate *candidate) {
    Cell one = candidate->start.room, other = one;
    for (int32_t steps = -1;;) {
        ArenaMark mark = arena_mark(context);
        Sweep sweep;
        if (!sweep_rooms(context, &layout->rooms, layout->rooms.doors, other, NO_CELL, &sweep)) {
            return false;
        }
        arena_release(context, mark);
        if (sweep.farthest_steps == steps) {
            break;
        }
        steps = sweep.farthest_steps;
        one = other;
        other = sweep.farthest;
    }
    candidate->start = maze_layout_room_entrance(layout, one < other ? one : other);
    candidate->goal = maze_layout_room_entrance(layout, one < other ? other : one);
    return true;
}

static bool make_candidate(Context *context, MazeLayout *layout, const MazePlan *plan, int index,
                           Candidate *candidate) {
    const Rooms *rooms = &layout->rooms;
    Rng rng = stream_of(plan, 1 + index);
    Grid *cells = plan->carver->carve_cells ? &layout->grid : NULL;
    *candidate = (Candidate){.index = index, .start = plan->start, .goal = plan->goal};
    ArenaMark mark = arena_mark(context);
    if (!carve(context, layout, plan, &rng)) {
        return false;
    }
    arena_release(context, mark);
    bool is_tree = !plan->braid && plan->carver->carve_cells != carve_noise;
    MazeMeasures *measures = &candidate->measures;
    if ((plan->braid && !braid_maze(context, rooms, &rng, plan->braid, cells)) ||
        (plan->moves_ends_apart && !move_ends_apart(context, layout, candidate)) ||
        !measure_maze(context, rooms, candidate->start.room, candidate->goal.room, is_tree,
                      plan->difficulty != DIFFICULTY_ANY, measures)) {
        return false;
    }
    arena_release(context, mark);
    measures->steps += candidate->start.steps + candidate->goal.steps;
    candidate->effort =
        measures->steps + measures->decisions + (int64_t)rooms->pitch * measures->searched;
    return true;
}

// Fewer for a large maze, by its size alone, since no clock may choose.
static int candidate_count(const Rooms *rooms) {
    return rooms->count <= 10000 ? MOST_CANDIDATES : rooms->count <= 250000 ? 7 : 3;
}

// The index of the easiest candidate, the median or the hardest.
static bool choose_by_difficulty(Context *context, MazeLayout *layout, const MazePlan *plan,
                                 int *chosen) {
    Candidate ranked[MOST_CANDIDATES];
    int count = candidate_count(&layout->rooms);
    for (int index = 0; index < count; index++) {
        Candidate candidate;
        if (!make_candidate(context, layout, plan, index, &candidate)) {
            return false;
        }
        int rank = index;
        for (; rank > 0 && ranked[rank - 1].effort > candidate.effort; rank--) {
            ranked[rank] = ranked[rank - 1];
        }
        ranked[rank] = candidate;
    }
    *chosen = ranked[(count - 1) * (int)plan->difficulty / DIFFICULTY_HARD].index;
    return true;
}

static bool list_stairs(Context *context, const MazeLayout *layout, GeneratedMaze *made) {
    const Rooms *rooms = &layout->rooms;
    size_t capacity = 0;
    for (Cell room = 0; rooms->layout.levels > 1 && room < rooms->layout.size; room++) {
        if (rooms->doors[room] >> WAY_NEXT & 1) {
            made->stairs = arena_reserve(context, made->stairs, &capacity, made->stair_count + 1,
                                         sizeof(Cell));
            if (!made->stairs || !context_work(context, ROOMS_A_STAIRCASE / 16)) {
                return false;
            }
            made->stairs[made->stair_count++] = maze_layout_room_entrance(layout, room).cell;
        }
    }
    return true;
}

// Cells are 0 or 1, so eight runs of them are hashed as one, each in its own bit of the bytes.
static uint64_t hash_walls(uint64_t hash, const Grid *grid) {
    enum { RUN = 512, BITS = 8 };
    const uint8_t *walls = grid->walls, *end = walls + grid->size;
    while (end - walls >= BITS * RUN) {
        uint8_t packed[RUN] = {0};
        for (int bit = 0; bit < BITS; bit++, walls += RUN) {
            for (int at = 0; at < RUN; at++) {
                packed[at] = (uint8_t)(2 * packed[at] + walls[at]);
            }
        }
        hash = hash_add_bytes(hash, packed, sizeof packed);
    }
    return hash_add_bytes(hash, walls, (size_t)(end - walls));
}

static uint64_t identify(const Grid *grid, const GeneratedMaze *made) {
    const Cell facts[] = {grid->levels, grid->rows, grid->cols, made->start, made->goal};
    uint64_t hash = 0;
    for (size_t index = 0; index < COUNT_OF(facts); index++) {
        hash = hash_add(hash, (uint64_t)facts[index]);
    }
    for (size_t index = 0; index < made->stair_count; index++) {
        hash = hash_add(hash, (uint64_t)made->stairs[index]);
    }
    return hash_walls(hash, grid);
}

bool maze_generate(Context *context, MazeLayout *layout, const MazePlan *plan,
                   GeneratedMaze *made) {
    const Rooms *rooms = &layout->rooms;
    Rng rng = stream_of(plan, 0);
    int staircases = 1 + rooms->count / rooms->layout.levels / ROOMS_A_STAIRCASE, index = 0;
    Candidate chosen;
    if ((plan->carver->carve_graph && !offer_staircases(context, rooms, &rng, staircases)) ||
        (plan->difficulty != DIFFICULTY_ANY &&
         !choose_by_difficulty(context, layout, plan, &index)) ||
        !make_candidate(context, layout, plan, index, &chosen) ||
        (!plan->carver->carve_cells && !maze_layout_build_rooms(context, layout))) {
        return false;
    }
    maze_layout_build_entrance(layout, chosen.start);
    maze_layout_build_entrance(layout, chosen.goal);
    *made = (GeneratedMaze){.start = chosen.start.cell,
                            .goal = chosen.goal.cell,
                            .measures = chosen.measures,
                            .effort = chosen.effort};
    if (!list_stairs(context, layout, made)) {
        return false;
    }
    made->id = identify(&layout->grid, made);
    return true;
}
