// A strip: boards in rows, each above its caption.
#pragma once

#include "solver/core/buffer.h"
#include "solver/draw/scene.h"

// More moves than this would bury the boards, so the captions only count them.
enum { STRIP_MOST_NAMED_MOVES = 20000 };

typedef struct {
    size_t moves;
    size_t boards; // those that show the moves
    // strip_begin lays out the rest.
    int columns;
    Point board_size, pitch;
} Strip;

// Shows every board where there is room, and else evenly spaced ones, with the first and the last.
Strip strip_choose(size_t moves, int cells_a_board);

// How many moves lead to one of the boards shown.
static inline size_t strip_moves_before(const Strip *strip, size_t board) {
    return strip->boards > 1 ? board * strip->moves / (strip->boards - 1) : 0;
}

// The line of the board that all the moves lead to.
void strip_write_last_caption(Buffer *captions, size_t moves, bool is_solved);

// Begins the scene with room for a board for each line of `captions`, and writes those under them.
// A line may be empty.
bool strip_begin(Strip *strip, Scene *scene, Canvas board, const Buffer *captions);

// The top left corner of a board.
Point strip_corner(const Strip *strip, size_t board);
