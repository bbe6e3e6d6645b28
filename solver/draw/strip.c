#include "solver/draw/strip.h"

#include "solver/draw/lines.h"

#include <math.h>

enum { MOST_BOARDS = 100, MOST_CELLS = 20000, MOST_COLUMNS_TRIED = 1000 };

Strip strip_choose(size_t moves, int cells_a_board) {
    size_t room = (size_t)(MOST_CELLS / cells_a_board);
    size_t most = room > MOST_BOARDS ? MOST_BOARDS : room < 2 ? 2 : room;
    return (Strip){.moves = moves, .boards = moves < most ? moves + 1 : most};
}

void strip_write_last_caption(Buffer *captions, size_t moves, bool is_solved) {
    if (moves && is_solved) {
        buffer_string(captions, "Solved");
    } else if (moves) {
        buffer_format(captions, "After move %zu", moves);
    }
    buffer_char(captions, '\n');
}

typedef struct {
    int boards;
    int size, lines; // of the font, and of the longest caption
    double width;    // of a line, in font sizes
} Captions;

static int line_pitch(const Captions *captions) {
    return captions->size * 5 / 4;
}

static Captions measure(Scene *scene, Text text, double width, int size) {
    Captions captions = {.size = size, .width = width};
    for (Text line; text_next_line(&text, &line) && scene_work(scene, 1 + 4 * line.size);) {
        int lines = (int)line_count(line, width, line_estimate_width);
        captions.lines = lines > captions.lines ? lines : captions.lines;
        captions.boards++;
    }
    return captions;
}

// The font shrinks so that a sentence fits under its board, and where many would dwarf the board.
// A sentence that is still too long makes the boards stand further apart.
static Captions fit_captions(Scene *scene, Text text, const Canvas *board) {
    double longest = 1, room = (double)(board->width + board->margin);
    Text rest = text, line;
    while (text_next_line(&rest, &line) && scene_work(scene, 1 + line.size)) {
        longest = fmax(longest, line_longest_sentence(line, line_estimate_width));
    }
    int shorter_side = (int)(board->width < board->height ? board->width : board->height);
    int full = board->cell / 4 + shorter_side / 20, least = board->cell * 35 / 100;
    for (int size = (int)fmin(full, fmax(least, room / longest));;
         size = (int)fmax(least, size * 0.8)) {
        Captions captions = measure(scene, text, fmax(longest, room / size), size);
        if (size <= least || captions.lines <= 2 ||
            (int64_t)captions.lines * line_pitch(&captions) <= board->height / 3) {
            return captions;
        }
    }
}

static int rows_for(int boards, int columns) {
    return (boards + columns - 1) / columns;
}

// As fills the frame best. Without one, somewhat wider than high, with a last row that is as full
// as can be.
static int choose_columns(int boards, Point pitch, PointF frame) {
    if (!frame.x) {
        double shape = (double)pitch.y / pitch.x;
        int columns = (int)ceil(fmax(sqrt(1.6 * shape * boards), 4 * shape));
        return rows_for(boards, rows_for(boards, columns));
    }
    int best = 1;
    double best_scale = 0;
    for (int columns = 1; columns <= boards && columns <= MOST_COLUMNS_TRIED; columns++) {
        double scale =
            fmin(frame.x / columns / pitch.x, frame.y / rows_for(boards, columns) / pitch.y);
        best = scale > best_scale ? columns : best;
        best_scale = fmax(scale, best_scale);
    }
    return best;
}

Point strip_corner(const Strip *strip, size_t board) {
    int row = (int)board / strip->columns, column = (int)board % strip->columns;
    return (Point){column * strip->pitch.x, row * strip->pitch.y};
}

static void draw_captions(const Strip *strip, Scene *scene, Text text, const Captions *captions,
                          int first_y) {
    Text caption;
    for (size_t board = 0; text_next_line(&text, &caption) && !scene->failed; board++) {
        Point center = point_add(strip_corner(strip, board), strip->board_size.x / 2, first_y);
        for (; caption.size && scene_work(scene, 100); center.y += line_pitch(captions)) {
            scene_text(scene, center, captions->size, scene->style.palette.wall,
                       line_take(&caption, captions->width, line_estimate_width));
        }
    }
}

bool strip_begin(Strip *strip, Scene *scene, Canvas board, const Buffer *written) {
    scene->failed |= written->failed;
    Text text = {written->data, written->size};
    Captions captions = fit_captions(scene, text, &board);
    Point size = {(int32_t)board.width, (int32_t)board.height};
    strip->board_size = size;
    strip->columns = 1;
    if (scene->failed || !captions.lines) {
        return !scene->failed && scene_begin(scene, board);
    }
    int overhang = (int)fmax(0, captions.width * captions.size - size.x - board.margin) / 2;
    int gap = board.margin + captions.size;
    int caption_height = board.margin / 2 + captions.lines * line_pitch(&captions);
    strip->pitch = point_add(size, gap + 2 * overhang, caption_height + gap);
    strip->columns = choose_columns(captions.boards, strip->pitch, scene->style.frame);

    Canvas all = board;
    all.width = (int64_t)strip->columns * strip->pitch.x - gap - 2 * (int64_t)overhang;
    all.height = (int64_t)rows_for(captions.boards, strip->columns) * strip->pitch.y - gap;
    all.margin += captions.size / 2 + overhang;
    if (scene_begin(scene, all)) {
        draw_captions(strip, scene, text, &captions,
                      size.y + board.margin / 2 + captions.size * 3 / 4);
    }
    return !scene->failed;
}
