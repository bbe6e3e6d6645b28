// Hill climbing: put or take a stone near the body, and keep the change unless it shortens the
// longest detour.
#include "solver/snake/generate/grade.h"

#include "solver/core/arena.h"
#include "solver/snake/generate/floods.h"

enum { REACH = 2, LEAST_PATIENCE = 200, PATIENCE_A_STEP = 20 };

// On a large grid a fresh layout is a better bet than a long stall.
enum { MOST_IDLE_CELLS = 10000000 };

int snake_detour_of_grade(const SnakeRecipe *recipe) {
    int length = recipe->length - (recipe->tail == TAIL_VACATES ? 2 : 0), root = 1;
    while ((root + 1) * (root + 1) <= length) {
        root++;
    }
    // Every path between two cells has the same parity, so a detour is even.
    int most_pairs = (length < 4 * root ? length : 4 * root) / 2;
    return most_pairs < 1 ? 2 : 2 + 2 * ((recipe->difficulty - 1) * (most_pairs - 1) / 9);
}

// Of the cells off the body whose detour is nearest below `wanted`, the farthest.
static bool choose_goal(Context *context, int wanted, GeneratedSnake *generated) {
    ArenaMark mark = arena_mark(context);
    Floods floods;
    bool has_run = floods_run(context, &generated->puzzle, &floods);
    generated->detour = -1;
    for (Cell at = 1; has_run && at < floods.queued; at++) {
        Cell cell = floods.queue[at];
        int steps = 0, detour = 0;
        // The queue is in order of steps.
        if (!floods.release[cell] && floods_measure(&floods, cell, &steps, &detour) &&
            detour <= wanted && detour >= generated->detour) {
            generated->puzzle.goal = cell;
            generated->steps = steps;
            generated->detour = detour;
        }
    }
    arena_release(context, mark);
    return has_run;
}

// NO_CELL where the choice falls on the body or off the grid.
static Cell pick_cell(const SnakePuzzle *puzzle, Rng *rng) {
    const Grid *grid = &puzzle->grid;
    // The parts nearest the head stay longest in its way.
    uint32_t part = rng_below(rng, 1 + rng_below(rng, (uint32_t)puzzle->length));
    Place place = grid_place(grid, puzzle->body[part]);
    place.row += (int)rng_below(rng, 2 * REACH + 1) - REACH;
    place.col += (int)rng_below(rng, 2 * REACH + 1) - REACH;
    if (place.row < 0 || place.row >= grid->rows || place.col < 0 || place.col >= grid->cols) {
        return NO_CELL;
    }
    Cell cell = grid_cell_at(grid, place);
    for (int at = 0; at < puzzle->length; at++) {
        if (puzzle->body[at] == cell) {
            return NO_CELL;
        }
    }
    return cell;
}

bool snake_shape(Context *context, Rng *rng, int wanted, GeneratedSnake *generated) {
    uint8_t *walls = generated->puzzle.grid.walls;
    int patience = LEAST_PATIENCE + PATIENCE_A_STEP * wanted;
    int affordable = MOST_IDLE_CELLS / generated->puzzle.grid.size + 1;
    patience = patience < affordable ? patience : affordable;
    if (!choose_goal(context, wanted, generated)) {
        return false;
    }
    for (int idle = 0; generated->detour < wanted && idle < patience; idle++) {
        Cell cell = pick_cell(&generated->puzzle, rng);
        if (cell == NO_CELL) {
            continue;
        }
        GeneratedSnake changed = *generated;
        walls[cell] ^= 1;
        if (!choose_goal(context, wanted, &changed)) {
            return false;
        }
        if (changed.detour < generated->detour) {
            walls[cell] ^= 1;
            continue;
        }
        idle = changed.detour > generated->detour ? 0 : idle;
        *generated = changed;
    }
    return true;
}
