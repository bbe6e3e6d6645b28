#include "solver/snake/draw/draw.h"

#include "solver/grid/instructions.h"
#include "solver/snake/bounds/bounds.h"

// The body may hide a part of the path, so the moves are spelt out too, as letters and in words.
static bool write_moves(Buffer *out, const Grid *grid, const SnakeTrail *trail) {
    Steps steps = {.items = ARENA_NEW(out->context, uint8_t, trail->steps), .count = trail->steps};
    if (!steps.items) {
        return false;
    }
    buffer_string(out, "\nMoves: ");
    for (size_t at = 0; at < steps.count && !out->failed; at++) {
        Cell from = snake_trail_part(trail, at, 0), to = snake_trail_part(trail, at + 1, 0);
        steps.items[at] = (uint8_t)(2 * snake_side_towards(grid, from, to));
        buffer_string(out, step_name(steps.items[at]));
    }
    buffer_char(out, '\n');
    for (size_t at = 0, number = 1; at < steps.count && !out->failed; number++) {
        Instruction instruction = steps_instruction(&steps, at);
        buffer_format(out, "%zu. %s\n", number, instruction.text);
        at += instruction.moves;
    }
    return !out->failed;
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
    return trail->steps ? write_moves(out, &puzzle->grid, trail) : !out->failed;
}
