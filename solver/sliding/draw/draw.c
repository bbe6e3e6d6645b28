#include "solver/sliding/draw/draw.h"

#include "solver/core/arena.h"
#include "solver/draw/figures.h"
#include "solver/draw/strip.h"
#include "solver/sliding/instructions.h"

enum { CELL = 100, RIM = 7, TILE_HALF = 46, TILE_RADIUS = 9 };

static Canvas canvas_for(const SlidingPuzzle *puzzle, int usual_cell_size) {
    return (Canvas){.width = puzzle->cols * CELL + 2 * RIM,
                    .height = puzzle->rows * CELL + 2 * RIM,
                    .margin = CELL / 4,
                    .cell = CELL,
                    .usual_cell_size = usual_cell_size,
                    .least_cell_size = 32};
}

static Point center_of(const SlidingState *state, Point corner, int cell) {
    return point_add(corner, RIM + cell % state->cols * CELL + CELL / 2,
                     RIM + cell / state->cols * CELL + CELL / 2);
}

static void draw_tray(Scene *scene, const SlidingState *state, Point corner) {
    const Palette *palette = &scene->style.palette;
    Point far = point_add(corner, state->cols * CELL + 2 * RIM, state->rows * CELL + 2 * RIM);
    scene_box(scene, corner, far, TILE_RADIUS + RIM + 3,
              (Paint){palette->background, palette->wall, 4});
}

static void draw_tile(Scene *scene, const SlidingState *state, Point corner, int cell,
                      bool is_next) {
    const Palette *palette = &scene->style.palette;
    Paint paint = is_next ? (Paint){palette_tint(palette, palette->path, 22), palette->path, 4}
                          : (Paint){palette->piece, palette->wall, 2};
    Point center = center_of(state, corner, cell);
    scene_box(scene, point_add(center, -TILE_HALF, -TILE_HALF),
              point_add(center, TILE_HALF, TILE_HALF), TILE_RADIUS, paint);
    int largest = state->rows * state->cols - 1;
    int size = largest < 100 ? 50 : largest < 1000 ? 40 : 32;
    scene_number(scene, center, size, color_readable_on(paint.fill), state->tiles[cell]);
}

// Marks the tile that the move at `next` slides, where there is such a move.
static void draw_board(Scene *scene, const SlidingState *state, Point corner, const Steps *moves,
                       size_t next) {
    int blank = state->blank_row * state->cols + state->blank_col, mover = blank;
    if (next < moves->count) {
        mover += step_rows(moves->items[next]) * state->cols + step_cols(moves->items[next]);
    }
    draw_tray(scene, state, corner);
    for (int cell = 0; cell < state->rows * state->cols && !scene->failed; cell++) {
        if (cell != blank) {
            draw_tile(scene, state, corner, cell, cell == mover);
        }
    }
    if (mover != blank) {
        Point from = center_of(state, corner, mover), to = center_of(state, corner, blank);
        figure_arrow(scene, point_towards(from, to, CELL * 0.68),
                     point_towards(from, to, CELL * 1.24), 10, scene->style.palette.path);
    }
}

static void draw_goal(Scene *scene, const SlidingPuzzle *puzzle, Point corner) {
    SlidingState goal = {.rows = puzzle->rows, .cols = puzzle->cols, .tiles = puzzle->goal};
    draw_tray(scene, &goal, corner);
    for (int cell = 0; cell < sliding_cells(puzzle) && !scene->failed; cell++) {
        if (goal.tiles[cell] != SLIDING_BLANK) {
            draw_tile(scene, &goal, corner, cell, false);
        }
    }
}

// Under each board but the last, the moves that lead to the next. It makes them all on `state`.
static void write_captions(Scene *scene, const Strip *strip, SlidingState *state,
                           const Steps *moves, Buffer *captions) {
    scene->hides_moves = moves->count > STRIP_MOST_NAMED_MOVES;
    for (size_t board = 0; board + 1 < strip->boards; board++) {
        size_t first = strip_moves_before(strip, board), end = strip_moves_before(strip, board + 1);
        if (scene->hides_moves) {
            buffer_format(captions, "Moves %zu to %zu. See format=text.", first + 1, end);
        } else {
            buffer_format(captions, "%zu.", first + 1);
        }
        for (size_t at = first; at < end && scene_work(scene, 10); at++) {
            Tile tile = sliding_slide(state, moves->items[at]);
            if (!scene->hides_moves) {
                buffer_format(captions, " %s", sliding_instruction(tile, moves->items[at]).text);
            }
        }
        buffer_char(captions, '\n');
    }
}

static void draw_strip(Scene *scene, const SlidingPuzzle *puzzle, SlidingState *state,
                       const Steps *moves) {
    Strip strip = strip_choose(moves->count, sliding_cells(puzzle));
    SlidingState end;
    if (!sliding_start(scene->context, puzzle, &end)) {
        scene->failed = true;
        return;
    }
    Buffer captions;
    buffer_init(&captions, scene->context, SIZE_MAX);
    write_captions(scene, &strip, &end, moves, &captions);
    bool is_solved = moves->count && sliding_is_at_goal(puzzle, &end);
    bool shows_goal = sliding_has_own_goal(puzzle) && !is_solved;
    buffer_string(&captions, shows_goal && !moves->count ? "Start" : "");
    strip_write_last_caption(&captions, moves->count, is_solved);
    buffer_string(&captions, shows_goal ? "Goal\n" : "");
    if (!strip_begin(&strip, scene, canvas_for(puzzle, moves->count ? 40 : 80), &captions)) {
        return;
    }
    for (size_t board = 0, made = 0; board < strip.boards && !scene->failed; board++) {
        for (; made < strip_moves_before(&strip, board) && scene_work(scene, 1); made++) {
            sliding_slide(state, moves->items[made]);
        }
        draw_board(scene, state, strip_corner(&strip, board), moves, made);
    }
    if (shows_goal) {
        draw_goal(scene, puzzle, strip_corner(&strip, strip.boards));
    }
}

// For each tile the first move that slides it, and for each move the next that slides the same
// tile; the count of moves where there is none. Taking the moves back links them, and leaves the
// board as it was.
static void link_moves(Scene *scene, SlidingState *state, const Steps *moves, size_t *first,
                       size_t *next) {
    for (int tile = 0; tile < state->rows * state->cols; tile++) {
        first[tile] = moves->count;
    }
    for (size_t at = 0; at < moves->count && scene_work(scene, 1); at++) {
        sliding_slide(state, moves->items[at]);
    }
    for (size_t at = moves->count; at-- > 0 && scene_work(scene, 1);) {
        Tile tile = sliding_slide(state, step_reverse(moves->items[at]));
        next[at] = first[tile];
        first[tile] = at;
    }
}

static void move_tile(Scene *scene, const Steps *moves, size_t first, const size_t *next) {
    Point shift = {0, 0};
    scene_begin_motion(scene, 0, 0);
    for (size_t at = first; at < moves->count && !scene->failed; at = next[at]) {
        scene_keyframe(scene, (Keyframe){.time = (double)at, .shift = shift});
        Step step = step_reverse(moves->items[at]);
        shift = point_add(shift, step_cols(step) * CELL, step_rows(step) * CELL);
        scene_keyframe(scene, (Keyframe){.time = (double)at + 0.6, .shift = shift});
    }
}

static void draw_animation(Scene *scene, const SlidingPuzzle *puzzle, SlidingState *state,
                           const Steps *moves) {
    size_t *first = ARENA_NEW(scene->context, size_t, (size_t)sliding_cells(puzzle));
    size_t *next = ARENA_NEW(scene->context, size_t, moves->count);
    Strip strip = {0};
    Buffer captions;
    buffer_init(&captions, scene->context, SIZE_MAX);
    buffer_string(&captions, sliding_has_own_goal(puzzle) ? "\nGoal\n" : "\n");
    if (!first || !next || !strip_begin(&strip, scene, canvas_for(puzzle, 80), &captions)) {
        scene->failed = true;
        return;
    }
    if (sliding_has_own_goal(puzzle)) {
        draw_goal(scene, puzzle, strip_corner(&strip, 1));
    }
    link_moves(scene, state, moves, first, next);
    scene_set_duration(scene, moves->count, 0.45, 120);
    draw_tray(scene, state, (Point){0, 0});
    for (int cell = 0; cell < sliding_cells(puzzle) && !scene->failed; cell++) {
        Tile tile = state->tiles[cell];
        if (first[tile] < moves->count) {
            move_tile(scene, moves, first[tile], next);
        }
        if (tile != SLIDING_BLANK) {
            draw_tile(scene, state, (Point){0, 0}, cell, false);
        }
        scene_end_motion(scene);
    }
}

void sliding_draw(Scene *scene, const SlidingPuzzle *puzzle, const Steps *moves) {
    scene_add_rule(scene, "Slide tiles into the gap, one at a time, until they stand %s.",
                   sliding_has_own_goal(puzzle) ? "as in the goal" : "in order with the gap last");
    SlidingState state;
    if (!sliding_start(scene->context, puzzle, &state)) {
        scene->failed = true;
    } else if (scene->style.is_animated && moves->count) {
        draw_animation(scene, puzzle, &state, moves);
    } else {
        draw_strip(scene, puzzle, &state, moves);
    }
}
