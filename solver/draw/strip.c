#include "solver/draw/strip.h"

#include <math.h>
#include <stdio.h>

enum { MOST_BOARDS = 100, MOST_CELLS = 20000 };

Strip strip_choose(size_t moves, int cells_a_board) {
    size_t room = (size_t)(MOST_CELLS / cells_a_board);
    size_t most = room > MOST_BOARDS ? MOST_BOARDS : room < 2 ? 2 : room;
    return (Strip){.moves = moves, .boards = moves < most ? moves + 1 : most, .caption = ""};
}

static int row_count(const Strip *strip) {
    return ((int)strip->boards + strip->columns - 1) / strip->columns;
}

// A page somewhat wider than high, with its last row as full as can be.
static void choose_columns(Strip *strip) {
    double shape = (double)strip->board_size.y / strip->board_size.x;
    strip->columns = (int)ceil(fmax(sqrt(1.8 * shape * (double)strip->boards), 4.5 * shape));
    int rows = row_count(strip);
    strip->columns = ((int)strip->boards + rows - 1) / rows;
}

Point strip_corner(const Strip *strip, size_t board) {
    int row = (int)board / strip->columns, column = (int)board % strip->columns;
    return (Point){column * strip->pitch.x, row * strip->pitch.y};
}

bool strip_begin(Strip *strip, Scene *scene, Canvas board) {
    Point size = {(int32_t)board.width, (int32_t)board.height};
    strip->board_size = size;
    choose_columns(strip);
    if (strip->boards == 1) {
        return scene_begin(scene, board);
    }
    int caption_size = board.cell / 4 + (size.x < size.y ? size.x : size.y) / 20;
    int gap = board.margin + caption_size, caption_height = board.margin / 2 + caption_size * 5 / 4;
    strip->pitch = point_add(size, gap, caption_height + gap);

    Canvas all = board;
    Point last = strip_corner(strip, (size_t)(row_count(strip) * strip->columns - 1));
    all.width = last.x + size.x;
    all.height = last.y + size.y + caption_height;
    all.margin += caption_size / 2;
    if (!scene_begin(scene, all)) {
        return false;
    }
    for (size_t index = 0; index < strip->boards && !scene->failed; index++) {
        Point center = point_add(strip_corner(strip, index), size.x / 2,
                                 size.y + caption_height - caption_size / 2);
        char caption[48];
        snprintf(caption, sizeof caption, "%s%zu", strip->caption,
                 strip_moves_before(strip, index));
        scene_text(scene, center, caption_size, scene->style.palette.wall, text_of(caption));
    }
    return !scene->failed;
}
