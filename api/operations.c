#include "api/operations.h"

#include "api/request/names.h"
#include "solver/core/macros.h"

extern const Operation maze_solve_operation, maze_verify_operation, maze_generate_operation,
    maze_draw_operation, maze_paths_operation, maze_count_operation, maze_routes_operation,
    maze_distances_operation, maze_reach_operation, maze_prepare_operation;
extern const Operation sliding_solve_operation, sliding_verify_operation,
    sliding_generate_operation, sliding_draw_operation, sliding_judge_operation;
extern const Operation snake_solve_operation, snake_verify_operation, snake_generate_operation,
    snake_draw_operation, snake_judge_operation;
extern const Operation pegs_solve_operation, pegs_verify_operation, pegs_generate_operation,
    pegs_draw_operation, pegs_judge_operation, pegs_count_operation;
extern const Operation maze_read_operation, sliding_read_operation, snake_read_operation,
    pegs_read_operation;
extern const Operation batch_operation, book_operation;

static const Operation *const OPERATIONS[] = {
    &maze_solve_operation,     &maze_verify_operation,
    &maze_generate_operation,  &maze_draw_operation,
    &maze_read_operation,      &maze_paths_operation,
    &maze_count_operation,     &maze_routes_operation,
    &maze_distances_operation, &maze_reach_operation,
    &maze_prepare_operation,   &sliding_solve_operation,
    &sliding_verify_operation, &sliding_generate_operation,
    &sliding_draw_operation,   &sliding_read_operation,
    &sliding_judge_operation,  &snake_solve_operation,
    &snake_verify_operation,   &snake_generate_operation,
    &snake_draw_operation,     &snake_read_operation,
    &snake_judge_operation,    &pegs_solve_operation,
    &pegs_verify_operation,    &pegs_generate_operation,
    &pegs_draw_operation,      &pegs_read_operation,
    &pegs_judge_operation,     &pegs_count_operation,
    &batch_operation,          &book_operation,
};

size_t operations_count(void) {
    return COUNT_OF(OPERATIONS);
}

const Operation *operations_at(size_t index) {
    return OPERATIONS[index];
}

const Operation *operations_find(Text name) {
    for (size_t index = 0; index < COUNT_OF(OPERATIONS); index++) {
        if (text_is(name, OPERATIONS[index]->name)) {
            return OPERATIONS[index];
        }
    }
    return NULL;
}

const char *operations_nearest(Text name) {
    const char *names[COUNT_OF(OPERATIONS) + 1] = {0};
    for (size_t index = 0; index < COUNT_OF(OPERATIONS); index++) {
        names[index] = OPERATIONS[index]->name;
    }
    return names_nearest(name, &(Names){names}, 1);
}
