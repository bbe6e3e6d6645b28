// The snake at one moment of the search, and the scratch space that its bounds share.
#pragma once

#include "solver/core/array.h"
#include "solver/snake/bounds/bounds.h"

// A cell that a flood has reached.
typedef struct {
    Cell cell;
    int step;
    int origin; // for a flood from several cells
} SnakeVisit;

typedef struct {
    Context *context;
    const Grid *grid;
    Cell goal;
    int offsets[SNAKE_SIDES];
    const int32_t *from_goal; // see snake_goal_distances

    int gap; // even
    // The parts that can be in the head's way. The next would come free at step 2, and has the
    // head's colour, so the head cannot be there sooner.
    int parts;
    int now;    // steps made
    Cell *ring; // the head's last cells, by step
    unsigned ring_mask;
    int32_t *free_at; // by cell: the step from which it may be entered, and 0 off the body

    ARRAY(SnakeVisit) visits; // in order
    int32_t *visit_of;        // by cell: its index in `visits` plus 1, or 0

    uint64_t work; // a measure of time that is the same on every machine
} SnakePosition;

// By cell, 1 more than its distance from the goal where walls alone count, and 0 where it was not
// reached. Stops after about `most` cells; `*complete` says whether that was all. NULL at a limit.
int32_t *snake_goal_distances(Context *context, const SnakePuzzle *puzzle, Cell most,
                              bool *complete);

// The snake must be longer than one cell.
bool snake_position_init(SnakePosition *position, Context *context, const SnakePuzzle *puzzle,
                         const int32_t *from_goal);

// Takes the body off the board. Each part must then be put down again.
void snake_position_clear_body(SnakePosition *position, int now);

static inline Cell snake_part(const SnakePosition *position, int part) {
    return position->ring[(unsigned)(position->now - part) & position->ring_mask];
}

static inline void snake_put_part(SnakePosition *position, int part, Cell cell) {
    position->ring[(unsigned)(position->now - part) & position->ring_mask] = cell;
    position->free_at[cell] = position->now - part + position->gap;
}

static inline void snake_advance(SnakePosition *position, Cell head) {
    position->free_at[snake_part(position, position->parts - 1)] = 0;
    position->now++;
    snake_put_part(position, 0, head);
}

// In how many steps from now the cell may be entered: 3 or more on the body, and 0 or less off it.
static inline int snake_release(const SnakePosition *position, Cell cell) {
    return position->free_at[cell] - position->now;
}

static inline bool snake_is_free(const SnakePosition *position, Cell cell) {
    return grid_is_open(position->grid, cell) && !position->free_at[cell];
}

static inline int snake_distance(const SnakePosition *position, Cell cell) {
    return position->from_goal[cell] - 1;
}

static inline bool snake_work(SnakePosition *position, size_t units) {
    position->work += units;
    return context_work(position->context, units);
}

void snake_forget_visits(SnakePosition *position);

static inline bool snake_visit(SnakePosition *position, SnakeVisit visit) {
    if (!ARRAY_PUSH(position->context, &position->visits, visit)) {
        return false;
    }
    position->visit_of[visit.cell] = (int32_t)position->visits.count;
    return true;
}

// NULL where there is none. The next visit may move it.
static inline const SnakeVisit *snake_visit_at(const SnakePosition *position, Cell cell) {
    int32_t number = position->visit_of[cell];
    return number ? &position->visits.items[number - 1] : NULL;
}

// Cells from the head's to the goal, each beside the last.
typedef ARRAY(Cell) SnakePath;

// Sets the count, and keeps the cells that were there.
bool snake_path_resize(Context *context, SnakePath *path, size_t count);
