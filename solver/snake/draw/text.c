#include "solver/snake/draw/draw.h"

#include "solver/snake/bounds/bounds.h"

// The body may hide a part of the path, so the moves are spelt out too.
static void write_moves(Buffer *out, const Grid *grid, const SnakeTrail *trail) {
    buffer_string(out, "\nMoves: ");
    for (size_t steps = 0; steps < trail->steps && !out->failed; steps++) {
        Cell from = snake_trail_part(trail, steps, 0), to = snake_trail_part(trail, steps + 1, 0);
        buffer_char(out, "RDLU"[snake_side_towards(grid, from, to)]);
    }
    buffer_char(out, '\n');
}

bool snake_draw_text(Buffer *out, const SnakePuzzle *puzzle, const SnakeTrail *trail) {
    char *chars = cells_to_chars(out->context, &puzzle->grid);
    if (!chars) {
        return false;
    }
    for (size_t steps = 1; steps <= trail->steps; steps++) {
        if (!context_output_work(out->context, 1)) {
            return false;
        }
        chars[snake_trail_part(trail, steps, 0)] = '*';
    }
    const Cell *body = puzzle->body;
    for (int part = 1; part < puzzle->length; part++) {
        chars[body[part]] = ">v<^"[snake_side_towards(&puzzle->grid, body[part], body[part - 1])];
    }
    chars[puzzle->goal] = 'G';
    chars[body[0]] = 'H';
    cells_write(out, &puzzle->grid, chars, 0);
    if (trail->steps) {
        write_moves(out, &puzzle->grid, trail);
    }
    return !out->failed;
}
