#include "tests/solver/sliding/oracle.h"

#include "solver/core/arena.h"
#include "tests/support/unit.h"

#include <stdlib.h>

static int blank_of(const Tile *tiles) {
    int cell = 0;
    while (tiles[cell]) {
        cell++;
    }
    return cell;
}

static bool move_blank(Tile *tiles, int rows, int cols, int *blank, char letter) {
    int row = *blank / cols + (letter == 'D') - (letter == 'U');
    int col = *blank % cols + (letter == 'R') - (letter == 'L');
    if (row < 0 || row >= rows || col < 0 || col >= cols) {
        return false;
    }
    tiles[*blank] = tiles[row * cols + col];
    *blank = row * cols + col;
    tiles[*blank] = 0;
    return true;
}

// Keeps the board that stands after the last one, if it is new. `slots` hold indexes from 1.
static void keep_if_new(Ball *ball, size_t *slots, size_t slot_count, int distance) {
    size_t cells = (size_t)ball->rows * ball->cols, size = cells * sizeof(Tile);
    const Tile *tiles = ball->tiles + ball->count * cells;
    size_t slot = hash_add_bytes(0, tiles, size) % slot_count;
    for (; slots[slot]; slot = (slot + 1) % slot_count) {
        if (!memcmp(ball->tiles + (slots[slot] - 1) * cells, tiles, size)) {
            return;
        }
    }
    ball->distances[ball->count++] = distance;
    slots[slot] = ball->count;
}

Ball ball_around(int rows, int cols, const Tile *goal, size_t most) {
    size_t cells = (size_t)rows * cols, size = cells * sizeof(Tile);
    Ball ball = {rows, cols, 0, calloc(most, size), calloc(most, sizeof(int))};
    size_t *slots = calloc(2 * most, sizeof *slots);
    assert_true(ball.tiles && ball.distances && slots);
    memcpy(ball.tiles, goal, size);
    keep_if_new(&ball, slots, 2 * most, 0);
    for (size_t next = 0; next < ball.count; next++) {
        for (const char *letter = "UDLR"; *letter && ball.count < most; letter++) {
            Tile *tiles = memcpy(ball.tiles + ball.count * cells, ball.tiles + next * cells, size);
            int blank = blank_of(tiles);
            if (move_blank(tiles, rows, cols, &blank, *letter)) {
                keep_if_new(&ball, slots, 2 * most, ball.distances[next] + 1);
            }
        }
    }
    free(slots);
    return ball;
}

void ball_free(Ball *ball) {
    free(ball->tiles);
    free(ball->distances);
}

SlidingPuzzle ball_puzzle(const Ball *ball, size_t index) {
    return (SlidingPuzzle){ball->rows, ball->cols, ball->tiles + index * ball->rows * ball->cols,
                           ball->tiles};
}

Tile *shuffled_tiles(Context *context, Rng *rng, int cells, int blank) {
    Tile *tiles = ARENA_NEW(context, Tile, cells);
    for (int cell = 1; cell < cells; cell++) {
        int other = 1 + (int)rng_below(rng, (uint32_t)cell);
        tiles[cell] = tiles[other];
        tiles[other] = (Tile)cell;
    }
    tiles[0] = tiles[blank];
    tiles[blank] = 0;
    return tiles;
}

void assert_solves(const SlidingPuzzle *puzzle, const Steps *steps) {
    size_t size = sliding_cells(puzzle) * sizeof(Tile);
    Tile *tiles = malloc(size);
    assert_non_null(tiles);
    memcpy(tiles, puzzle->tiles, size);
    int blank = blank_of(puzzle->tiles);
    for (size_t at = 0; at < steps->count; at++) {
        const char *name = step_name(steps->items[at]);
        assert_true(!name[1] && move_blank(tiles, puzzle->rows, puzzle->cols, &blank, name[0]));
    }
    assert_memory_equal(tiles, puzzle->goal, size);
    free(tiles);
}
