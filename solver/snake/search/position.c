#include "solver/snake/search/position.h"

#include "solver/core/arena.h"

int32_t *snake_goal_distances(Context *context, const SnakePuzzle *puzzle, Cell most,
                              bool *complete) {
    const Grid *grid = &puzzle->grid;
    int32_t *from_goal = ARENA_NEW(context, int32_t, (size_t)grid->size);
    ArenaMark mark = arena_mark(context);
    Cell *queue = ARENA_NEW(context, Cell, (size_t)most + SNAKE_SIDES);
    if (!from_goal || !queue) {
        return NULL;
    }
    Cell done = 0, count = 0;
    queue[count++] = puzzle->goal;
    from_goal[puzzle->goal] = 1;
    for (; done < count && count <= most; done++) {
        if (!context_expand(context, 1)) {
            return NULL;
        }
        int32_t further = from_goal[queue[done]] + 1;
        for (int side = 0; side < SNAKE_SIDES; side++) {
            Cell cell = queue[done] + snake_side_offset(grid, side);
            bool is_new = grid_is_open(grid, cell) & !from_goal[cell];
            from_goal[cell] |= further & -(int32_t)is_new; // random walls would mispredict a branch
            queue[count] = cell;
            count += is_new;
        }
    }
    *complete = done == count;
    arena_release(context, mark);
    return from_goal;
}

bool snake_position_init(SnakePosition *position, Context *context, const SnakePuzzle *puzzle,
                         const int32_t *from_goal) {
    int gap = snake_even_gap(puzzle);
    unsigned ring_size = 2;
    while (ring_size < (unsigned)gap) {
        ring_size *= 2;
    }
    *position = (SnakePosition){.context = context,
                                .grid = &puzzle->grid,
                                .goal = puzzle->goal,
                                .from_goal = from_goal,
                                .gap = gap,
                                .parts = gap - 2,
                                .ring_mask = ring_size - 1};
    position->ring = ARENA_NEW(context, Cell, ring_size);
    position->free_at = ARENA_NEW(context, int32_t, (size_t)puzzle->grid.size);
    position->visit_of = ARENA_NEW(context, int32_t, (size_t)puzzle->grid.size);
    if (!position->ring || !position->free_at || !position->visit_of) {
        return false;
    }
    for (int side = 0; side < SNAKE_SIDES; side++) {
        position->offsets[side] = snake_side_offset(&puzzle->grid, side);
    }
    for (int part = 0; part < position->parts; part++) {
        snake_put_part(position, part, puzzle->body[part]);
    }
    return true;
}

void snake_position_clear_body(SnakePosition *position, int now) {
    for (int part = 0; part < position->parts; part++) {
        position->free_at[snake_part(position, part)] = 0;
    }
    position->now = now;
}

void snake_forget_visits(SnakePosition *position) {
    for (size_t at = 0; at < position->visits.count; at++) {
        position->visit_of[position->visits.items[at].cell] = 0;
    }
    position->visits.count = 0;
}

bool snake_path_resize(Context *context, SnakePath *path, size_t count) {
    if (count > path->count && !ARRAY_RESERVE(context, path, count - path->count)) {
        return false;
    }
    path->count = count;
    return true;
}
