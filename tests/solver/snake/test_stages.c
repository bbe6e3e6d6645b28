// Each lower bound and each path on its own against brute force, since in the whole solver one
// stage could hide another's fault.
#include "solver/snake/bounds/blocks.h"
#include "solver/snake/bounds/waiting.h"
#include "solver/snake/search/astar.h"
#include "solver/snake/search/branch_and_bound.h"
#include "solver/snake/search/states.h"
#include "solver/snake/search/stretch.h"
#include "tests/solver/snake/brute_force.h"
#include "tests/solver/snake/cases.h"
#include "tests/support/unit.h"

typedef struct {
    Context context;
    SnakePuzzle puzzle;
    SnakePosition position;
    int steps; // the true fewest, or SNAKE_NEVER
} Case;

// False where the puzzle is not one that the later stages see.
static bool set_up(Case *example) {
    const SnakePuzzle *puzzle = &example->puzzle;
    bool complete;
    const int32_t *from_goal =
        snake_goal_distances(&example->context, puzzle, puzzle->grid.size, &complete);
    assert_true(from_goal && complete);
    return puzzle->length > 1 && from_goal[puzzle->body[0]] > 1 &&
           snake_position_init(&example->position, &example->context, puzzle, from_goal);
}

// Returns how often the check says that its stage made a difference.
static int count_over_cases(bool (*check)(Case *example)) {
    int count = 0;
    for (uint64_t seed = 0; seed < 3000; seed++) {
        Case example;
        context_init(&example.context);
        Rng rng = rng_from(seed);
        SnakeShape room = {4, 5, 6 + (int)(seed % 11), .stone_percent = 15};
        example.puzzle = seed % 4 ? random_small_snake(&example.context, &rng, 6, 14)
                                  : snake_facing_room(&example.context, &rng, room);
        if (set_up(&example)) {
            example.steps = brute_force_snake_steps(&example.puzzle);
            example.steps = example.steps < 0 ? SNAKE_NEVER : example.steps;
            count += check(&example);
        }
        context_free(&example.context);
    }
    return count;
}

static void assert_solves(Case *example, const Steps *moves) {
    SnakeTrail trail;
    Replay replay;
    assert_true(snake_replay(&example->context, &example->puzzle, moves, &trail, &replay));
    assert_true(replay.solved);
}

static SnakeWaiting waiting_of(Case *example) {
    SnakeWaiting waiting;
    assert_true(snake_waiting_bound(&example->position, 0, SNAKE_NEVER, &waiting));
    return waiting;
}

static bool check_astar(Case *example) {
    SnakeBounds bounds;
    assert_true(snake_bounds_init(&example->context, &bounds));
    assert_true(snake_astar(&example->context, &example->puzzle, &bounds));
    assert_in_range(example->steps, bounds.lower_bound, bounds.upper_bound);
    if (bounds.upper_bound != SNAKE_NEVER) {
        assert_solves(example, &bounds.moves);
    }
    return snake_is_settled(&bounds);
}

static bool check_waiting(Case *example) {
    SnakeWaiting waiting = waiting_of(example);
    assert_true(waiting.steps <= example->steps);
    assert_true(waiting.waits || waiting.steps == example->steps);
    return waiting.steps > snake_distance(&example->position, example->puzzle.body[0]);
}

static bool check_blocks(Case *example) {
    int lower_bound = 0;
    assert_true(snake_block_bound(&example->position, SIZE_MAX, &lower_bound));
    assert_true(lower_bound <= example->steps);
    return lower_bound > waiting_of(example).steps;
}

static bool check_stretch(Case *example) {
    SnakePosition *position = &example->position;
    SnakeWaiting waiting = waiting_of(example);
    SnakeStretcher stretcher = {0};
    bool legal = false;
    if (waiting.waits) {
        assert_true(snake_waiting_path(position, &waiting, &stretcher.path));
        assert_true(snake_stretch(position, &stretcher, &legal));
    }
    if (legal) {
        Steps moves = {0};
        for (const Cell *cell = stretcher.path.items; moves.count + 1 < stretcher.path.count;
             cell++) {
            Step step = (Step)(2 * snake_side_towards(position->grid, cell[0], cell[1]));
            assert_true(steps_push(&example->context, &moves, step));
        }
        assert_solves(example, &moves);
    }
    return legal;
}

static bool check_search(Case *example) {
    SnakeBounds bounds = {.upper_bound = SNAKE_NEVER,
                          .lower_bound =
                              snake_distance(&example->position, example->puzzle.body[0])};
    snake_branch_and_bound(&example->position, &bounds);
    assert_int_equal(bounds.upper_bound, example->steps);
    assert_int_equal(bounds.lower_bound, example->steps);
    return example->steps != SNAKE_NEVER;
}

// Breadth-first search on the table of states, with no lower bound to help it.
static bool check_states(Case *example) {
    SnakePosition *position = &example->position;
    SnakeStates states;
    assert_true(snake_states_init(&states, position, 0));
    int32_t at = states.current;
    for (; at < (int32_t)states.all.count && states.all.items[at].head != position->goal; at++) {
        assert_true(snake_states_load(&states, at));
        for (int side = 0; side < SNAKE_SIDES; side++) {
            int32_t child;
            Cell cell = snake_part(position, 0) + position->offsets[side];
            assert_true(!snake_is_free(position, cell) ||
                        snake_states_add_child(&states, cell, &child));
        }
    }
    bool found = at < (int32_t)states.all.count;
    assert_int_equal(found ? states.all.items[at].steps : SNAKE_NEVER, example->steps);
    return found;
}

TEST(astar_brackets_the_truth) {
    assert_true(count_over_cases(check_astar) > 200);
}

TEST(waiting_gives_a_lower_bound) {
    assert_true(count_over_cases(check_waiting) > 200);
}

TEST(blocks_give_a_lower_bound) {
    assert_true(count_over_cases(check_blocks) > 200);
}

// The rules alone can check this, so the boards may be larger.
TEST(stretched_paths_are_legal) {
    int stretched = 0;
    for (uint64_t seed = 0; seed < 1500; seed++) {
        Case example;
        context_init(&example.context);
        Rng rng = rng_from(seed);
        SnakeShape shape = {16, 16, 10 + (int)(seed % 70), .stone_percent = (int)(seed % 17)};
        example.puzzle = random_snake(&example.context, &rng, shape);
        example.puzzle.goal = example.puzzle.body[example.puzzle.length / 4];
        stretched += set_up(&example) && check_stretch(&example);
        context_free(&example.context);
    }
    assert_true(stretched > 200);
}

TEST(the_search_alone_is_exact) {
    assert_true(count_over_cases(check_search) > 200);
}

TEST(states_tell_bodies_apart) {
    assert_true(count_over_cases(check_states) > 200);
}

// Makes the moves from the state `from`, and returns the state that the last one adds.
static int32_t play(SnakeStates *states, int32_t from, const char *moves) {
    const SnakePosition *position = states->position;
    for (; *moves; moves++) {
        Step step;
        assert_true(step_parse((Text){moves, 1}, &step) && snake_states_load(states, from));
        Cell cell = snake_part(position, 0) + grid_offset(position->grid, step);
        assert_true(snake_states_add_child(states, cell, &from));
    }
    return from;
}

// Only a snake's head and neck are in its way at this length, and each line of play below ends
// with them on [1, 3] and [1, 2].
TEST(a_body_that_comes_again_is_kept_only_if_it_comes_sooner) {
    Case example = {0};
    SnakePuzzle *puzzle = &example.puzzle;
    context_init(&example.context);
    assert_true(grid_create(&example.context, 1, 4, 4, false, &puzzle->grid));
    coil_snake(&example.context, puzzle, 1, 0, 1, 2);
    puzzle->goal = grid_cell(&puzzle->grid, 3, 3);
    SnakeStates states;
    assert_true(set_up(&example) && snake_states_init(&states, &example.position, 0));
    int32_t root = states.current, right = play(&states, root, "R");
    int32_t late = play(&states, right, "DRUR");
    assert_int_not_equal(late, SNAKE_NO_STATE);
    assert_int_equal(play(&states, root, "URRDR"), SNAKE_NO_STATE);
    assert_false(states.all.items[late].is_superseded);
    assert_int_not_equal(play(&states, right, "RR"), SNAKE_NO_STATE);
    assert_true(states.all.items[late].is_superseded);
    context_free(&example.context);
}

RUN_TESTS(cmocka_unit_test(astar_brackets_the_truth), cmocka_unit_test(waiting_gives_a_lower_bound),
          cmocka_unit_test(blocks_give_a_lower_bound), cmocka_unit_test(stretched_paths_are_legal),
          cmocka_unit_test(the_search_alone_is_exact), cmocka_unit_test(states_tell_bodies_apart),
          cmocka_unit_test(a_body_that_comes_again_is_kept_only_if_it_comes_sooner))
