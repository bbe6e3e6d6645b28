#include "solver/snake/generate/generate.h"

#include "api/reply/json.h"
#include "api/snake/family.h"
#include "solver/core/arena.h"
#include "solver/core/rng.h"

enum { DEFAULT_SIDE = 12, DEFAULT_LENGTH = 8, DEFAULT_DENSITY = SHARE_ONE / 5 };

static bool read_length(Call *call, SnakeRecipe *recipe) {
    Field field = field_of(call, "length");
    int64_t cells = (int64_t)recipe->rows * recipe->cols;
    recipe->length = cells / 2 < DEFAULT_LENGTH ? (int)(cells + 1) / 2 : DEFAULT_LENGTH;
    if (!field_int(field, 1, SNAKE_MAX_LENGTH, &recipe->length)) {
        return false;
    }
    return recipe->length < cells ||
           FIELD_FAIL(field_is_given(field) ? field : field_of(call, "rows"), ERROR_INVALID_FIELD,
                      "A snake of length %d has no room to move on %d x %d cells. The grid needs "
                      "at least one cell more than 'length'.",
                      recipe->length, recipe->rows, recipe->cols);
}

static bool read_recipe(Call *call, SnakeRecipe *recipe) {
    *recipe = (SnakeRecipe){.rows = DEFAULT_SIDE, .cols = DEFAULT_SIDE, .density = DEFAULT_DENSITY};
    return field_int(field_of(call, "rows"), 1, GRID_MAX_CELLS, &recipe->rows) &&
           field_int(field_of(call, "cols"), 1, GRID_MAX_CELLS, &recipe->cols) &&
           read_length(call, recipe) && field_share(field_of(call, "density"), &recipe->density) &&
           snake_read_tail(call, &recipe->tail) &&
           field_int(field_of(call, "difficulty"), 1, MOST_DIFFICULTY, &recipe->difficulty);
}

bool snake_run_generator(Call *call, uint32_t seed, Generated *generated) {
    SnakeRecipe recipe;
    GeneratedSnake *snake = ARENA_NEW(call->context, GeneratedSnake, 1);
    call->algorithm = "bfs";
    if (!snake || !read_recipe(call, &recipe)) {
        return false;
    }
    recipe.seed = seed;
    if (!snake_generate(call->context, &recipe, snake)) {
        ErrorCode code = call->context->error.code;
        return code && field_blame(field_of(call, code == ERROR_TOO_LARGE ? "rows" : "difficulty"));
    }
    *generated = (Generated){.puzzle = &snake->puzzle,
                             .id = snake->id,
                             .steps = snake->steps,
                             .verdict = verdict_optimal(NULL),
                             .measures = snake,
                             .difficulty = recipe.difficulty};
    return true;
}

void snake_write_measures(Buffer *out, const Generated *generated) {
    const GeneratedSnake *snake = generated->measures;
    json_int(out, "detour", snake->detour);
}
