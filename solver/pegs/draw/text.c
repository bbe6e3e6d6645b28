#include "solver/pegs/draw/draw.h"

#include "solver/pegs/instructions.h"

// Each row as in `layout`, and beside it the numbers of its holes.
static void write_position(Buffer *out, const PegsBoard *board, Holes pegs) {
    bool is_triangle = board->lattice == LATTICE_TRIANGLE;
    int peg_pitch = is_triangle ? 1 : 2, number_pitch = peg_pitch + 1;
    int numbers_start = (board->cols - 1) * peg_pitch + 5;
    for (int row = 0, first = 0; row < board->rows && !out->failed; row++) {
        int end = first, written = 0;
        for (; end < board->hole_count && board->places[end].row == row; end++) {
            int reach = board->places[end].col * peg_pitch + 1;
            buffer_format(out, "%*c", reach - written, holes_have(pegs, end) ? 'o' : '.');
            written = reach;
        }
        for (; first < end; first++) {
            int reach = numbers_start + board->places[first].col * number_pitch + 2;
            buffer_format(out, "%*d", reach - written, first + 1);
            written = reach;
        }
        buffer_char(out, '\n');
    }
}

bool pegs_draw_text(Buffer *out, const PegsPuzzle *puzzle, const Jumps *jumps) {
    Holes pegs = puzzle->pegs;
    write_position(out, &puzzle->board, pegs);
    for (size_t at = 0; at < jumps->count; at++) {
        Jump jump = jumps->items[at];
        pegs = pegs_after(puzzle, pegs, jump);
        buffer_format(out, "\n%zu. %s\n", at + 1, pegs_instruction(&puzzle->board, jump).text);
        write_position(out, &puzzle->board, pegs);
    }
    return !out->failed;
}
