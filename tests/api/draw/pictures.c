#include "tests/api/draw/pictures.h"

#include <stdio.h>

const SamplePuzzle SAMPLE_PUZZLES[SAMPLE_PUZZLE_COUNT] = {
    {"maze/draw", SMALL_MAZE},
    {"sliding/draw", "'tiles':'1 2 3 x 4 6 7 5 8'"},
    {"snake/draw", "'rows':4,'cols':4,'body':[[2,2],[2,3],[3,3]]"},
    {"pegs/draw", "'board':'triangle4','pegs':[1,2,5]"},
};

const char *picture_of(Answer answer) {
    if (answer.status != 200) {
        fail_msg("HTTP %d %s", answer.status, answer.body.data);
    }
    return answer.body.data;
}

int occurrences(const char *text, const char *part) {
    int count = 0;
    for (; (text = strstr(text, part)); text++) {
        count++;
    }
    return count;
}

RandomGrid random_grid(Rng *rng) {
    RandomGrid grid = {.rows = 1 + (int)rng_below(rng, RANDOM_GRID_SIDE)};
    grid.cols = 1 + (int)rng_below(rng, RANDOM_GRID_SIDE);
    uint32_t density = rng_below(rng, 8);
    char *json = grid.json;
    for (int row = 0; row < grid.rows; row++) {
        for (int col = 0; col < grid.cols; col++) {
            grid.cells[row][col] = (row || col) && rng_below(rng, 10) < density ? '#' : '.';
        }
        json += snprintf(json, RANDOM_GRID_SIDE + 4, "%c'%s'", row ? ',' : '[', grid.cells[row]);
    }
    *json = ']';
    return grid;
}
