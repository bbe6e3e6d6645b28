// A strip: the boards of a solution in rows, each above the number of moves made.
#pragma once

#include "solver/draw/scene.h"

typedef struct {
    size_t moves;
    size_t boards;       // those shown
    const char *caption; // before the number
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

// Begins the scene with room for all the boards, and writes their captions.
bool strip_begin(Strip *strip, Scene *scene, Canvas board);

// The top left corner of a board.
Point strip_corner(const Strip *strip, size_t board);
