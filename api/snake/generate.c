#include "solver/snake/generate/generate.h"

#include "api/reply/json.h"
#include "api/reply/reply.h"
#include "api/snake/puzzle.h"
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
           snake_read_tail(call, &recipe->tail) && field_seed(call, &recipe->seed);
}

static bool run(Call *call) {
    SnakeRecipe recipe;
    GeneratedSnake made;
    SnakeTrail trail;
    Replay replay;
    call->algorithm = "bfs";
    if (!read_recipe(call, &recipe)) {
        return false;
    }
    if (!snake_generate(call->context, &recipe, &made)) {
        return call->context->error.code && field_blame(field_of(call, "rows"));
    }
    if (!snake_replay(call->context, &made.puzzle, &(Steps){0}, &trail, &replay)) {
        return false;
    }
    snake_write_puzzle(call->out, &made.puzzle, &trail);
    reply_about_begin(call, recipe.seed, made.id);
    json_int(call->out, "steps", made.steps);
    json_bool(call->out, "optimal", true);
    json_int(call->out, "detour", made.detour);
    reply_about_end(call);
    return true;
}

const Operation snake_generate_operation = {
    .name = "snake/generate",
    .reply = REPLY_GENERATED,
    .fields = {NAMES("rows", "cols", "length", "density", "tail", "seed")},
    .run = run};
