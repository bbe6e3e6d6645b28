#include "api/routes.h"

#include "api/names.h"
#include "solver/core/count.h"

#define OPERATIONS(X)                                                                              \
    X(maze_solve)                                                                                  \
    X(maze_verify)                                                                                 \
    X(maze_generate)                                                                               \
    X(maze_draw) X(maze_paths) X(maze_count) X(maze_routes) X(maze_distances) X(sliding_solve)     \
        X(sliding_verify) X(sliding_generate) X(sliding_draw) X(sliding_judge) X(snake_solve)      \
            X(snake_verify) X(snake_generate) X(snake_draw) X(snake_judge) X(pegs_solve)           \
                X(pegs_verify) X(pegs_generate) X(pegs_draw) X(pegs_judge) X(pegs_count) X(batch)

// Weak, so that the table may name an operation that is not written yet.
#define DECLARE(name) extern const Operation name##_operation __attribute__((weak));
#define ROW(name) &name##_operation,
OPERATIONS(DECLARE)
static const Operation *const ROUTES[] = {OPERATIONS(ROW)};

size_t routes_count(void) {
    return COUNT_OF(ROUTES);
}

const Operation *routes_at(size_t index) {
    return ROUTES[index];
}

const Operation *routes_find(Text name) {
    for (size_t index = 0; index < COUNT_OF(ROUTES); index++) {
        const char *known = ROUTES[index] ? ROUTES[index]->name : "";
        if (text_is(name, known)) {
            return ROUTES[index];
        }
    }
    return NULL;
}

const char *routes_nearest(Text name) {
    const char *names[COUNT_OF(ROUTES) + 1] = {0};
    for (size_t index = 0; index < COUNT_OF(ROUTES); index++) {
        names[index] = ROUTES[index] ? ROUTES[index]->name : "";
    }
    return names_nearest(name, &(Names){names}, 1);
}
