#include "solver/snake/draw.h"

// Of two cells side by side: 0 for right, 1 for down, 2 for left and 3 for up.
static int direction_between(Cell from, Cell to) {
    return to == from + 1 ? 0 : to > from ? 1 : to == from - 1 ? 2 : 3;
}

// The body may hide a part of the way, so the moves are spelt out too.
static void write_moves(Buffer *out, const SnakeTrail *trail) {
    buffer_string(out, "\nMoves: ");
    for (size_t steps = 0; steps < trail->steps && !out->failed; steps++) {
        Cell from = snake_trail_part(trail, steps, 0), to = snake_trail_part(trail, steps + 1, 0);
        buffer_char(out, "RDLU"[direction_between(from, to)]);
    }
    buffer_char(out, '\n');
}

bool snake_draw_text(Buffer *out, const SnakePuzzle *puzzle, const SnakeTrail *trail) {
    char *letters = cells_spell(out->context, &puzzle->grid);
    if (!letters) {
        return false;
    }
    for (size_t steps = 1; steps <= trail->steps; steps++) {
        letters[snake_trail_part(trail, steps, 0)] = '*';
    }
    const Cell *body = puzzle->body;
    for (int part = 1; part < puzzle->length; part++) {
        letters[body[part]] = ">v<^"[direction_between(body[part], body[part - 1])];
    }
    letters[puzzle->goal] = 'G';
    letters[body[0]] = 'H';
    cells_write(out, &puzzle->grid, letters, 0);
    if (trail->steps) {
        write_moves(out, trail);
    }
    return !out->failed;
}
