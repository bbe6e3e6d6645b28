// A* with a bucket queue (Dial, 1969), where all steps cost alike. A step adds 1 to the cost and
// changes the heuristic by at most 1, so it raises the key by 0, 1 or 2. Three buckets therefore
// hold the whole open list, and no cell's cost need be kept.
#include "solver/maze/search/bucket_astar.h"

#include "solver/maze/search/heuristic.h"

// An item of a bucket is a cell, and the step that leads to it.
enum { STEP_BITS = 4, BUCKET_COUNT = 3 };

typedef struct {
    Search *search;
    Heuristic heuristic;
    CellList buckets[BUCKET_COUNT]; // by how far their key is above the least
} BucketAStar;

static int heuristic_of_cell(const BucketAStar *astar, Cell cell) {
    return (int)heuristic_at(&astar->heuristic, grid_place(&astar->search->maze->grid, cell));
}

// Most open cells are closed by a better path before their turn. A full bucket drops those.
static bool push(const Search *search, CellList *bucket, int32_t item) {
    if (bucket->count == bucket->capacity) {
        size_t kept = 0;
        for (size_t at = 0; at < bucket->count; at++) {
            bucket->items[kept] = bucket->items[at];
            kept += !(search->marks[bucket->items[at] >> STEP_BITS] & MARK_CLOSED);
        }
        bucket->count = kept;
        if (!cell_list_reserve(search->context, bucket, kept + 1)) {
            return false;
        }
    }
    bucket->items[bucket->count++] = item;
    return true;
}

static bool relax_neighbours(BucketAStar *astar, Cell cell) {
    const Search *search = astar->search;
    int estimate = heuristic_of_cell(astar, cell);
    for (Exits exits = maze_exits(search->maze, cell); exits; exits &= exits - 1) {
        Step step = exits_first(exits);
        Cell next = cell + search->offsets.of[step];
        uint8_t *mark = &search->marks[next];
        if (*mark & MARK_CLOSED) {
            continue;
        }
        int rise = 1 + heuristic_of_cell(astar, next) - estimate;
        // An open cell is in one of the three buckets, so the last cannot improve its key.
        if ((rise < BUCKET_COUNT - 1 || !(*mark & MARK_SEEN)) &&
            !push(search, &astar->buckets[rise], next << STEP_BITS | step)) {
            return false;
        }
        *mark |= MARK_SEEN;
    }
    return true;
}

// Empties the first bucket, unless it meets a goal or a limit.
static Cell expand_least(BucketAStar *astar) {
    Search *search = astar->search;
    for (CellList *bucket = &astar->buckets[0]; bucket->count;) {
        int32_t item = bucket->items[--bucket->count];
        Cell cell = item >> STEP_BITS;
        if (search->marks[cell] & MARK_CLOSED) {
            continue;
        }
        search->marks[cell] |= MARK_CLOSED | (item & MARK_STEP);
        if (!search_expand(search, cell) || !relax_neighbours(astar, cell)) {
            break;
        }
        if (search->marks[cell] & MARK_GOAL) {
            return cell;
        }
    }
    return NO_CELL;
}

Cell search_bucket_astar(Search *search, bool is_guided) {
    const Maze *maze = search->maze;
    Context *context = search->context;
    BucketAStar astar = {.search = search};
    if (is_guided) {
        astar.heuristic = heuristic_of(maze, maze->diagonal ? 1 : 2);
    }
    CellList *buckets = astar.buckets;
    Cell goal = NO_CELL;
    cell_list_push(context, &buckets[0], maze->start << STEP_BITS);
    for (int key = heuristic_of_cell(&astar, maze->start);
         goal == NO_CELL && !context->stop &&
         buckets[0].count + buckets[1].count + buckets[2].count;
         key++) {
        search->lower_bound = key * maze->least_cost;
        goal = expand_least(&astar);
        CellList emptied = buckets[0];
        buckets[0] = buckets[1];
        buckets[1] = buckets[2];
        buckets[2] = emptied;
    }
    for (int at = 0; at < BUCKET_COUNT; at++) {
        arena_free(context, buckets[at].items);
    }
    return goal;
}
