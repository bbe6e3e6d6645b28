// A peg board as text, on the lattice that the first byte picks. Whatever is accepted must read
// back the same after it has been written.
#include "solver/pegs/layout.h"
#include "tests/fuzz/harness.h"

static void check_round_trip(Context *context, const LayoutReader *first) {
    const PegsBoard *board = &first->board;
    LayoutReader again = {.board.lattice = board->lattice};
    for (int row = 0; row < board->rows; row++) {
        LayoutRow written = layout_write_row(board, first->pegs, row);
        REQUIRE(layout_read_row(context, &again, text_of(written.string)));
    }
    REQUIRE(layout_finish(context, &again));
    REQUIRE(again.board.hole_count == board->hole_count && again.pegs == first->pegs);
    for (int hole = 0; hole < board->hole_count; hole++) {
        for (int direction = 0; direction < board->direction_count; direction++) {
            REQUIRE(again.board.next[hole][direction] == board->next[hole][direction]);
        }
    }
}

void fuzz_one(Context *context, Text input) {
    LayoutReader reader = {.board.lattice =
                               fuzz_take_byte(&input) % 2 ? LATTICE_TRIANGLE : LATTICE_SQUARE};
    if (!fuzz_is_text(input)) {
        return;
    }
    bool read = true;
    for (Text row; read && text_next_line(&input, &row);) {
        read = layout_read_row(context, &reader, row);
    }
    if (fuzz_succeeded(context, read && layout_finish(context, &reader))) {
        REQUIRE(reader.board.hole_count > 0 && !(reader.pegs & ~reader.board.all));
        check_round_trip(context, &reader);
    }
}
