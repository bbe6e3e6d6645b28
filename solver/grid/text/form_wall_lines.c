// Walls drawn as lines, with no character that marks the posts:
//
//     ┌───┬───┐     ┌─┬───┐      - - -       _____
//     │   │   │     │ ╵ ╶─┤     |   | |     |_  | |
//     │   ╵   │     └─────┘        -        |_____|
//     └───────┘                 |     |
//                                - - -
//
// Corners, ends and upright strokes stand only at posts, so the posts' pitch is the greatest common
// divisor of their places. As in line art, posts and what lies between them each become a cell.
#include "solver/grid/text/forms.h"

enum { ARM_LEFT = 1, ARM_RIGHT = 2, ARM_UP = 4, ARM_DOWN = 8 };
enum { ARMS_ACROSS = ARM_LEFT | ARM_RIGHT, ARMS_UPRIGHT = ARM_UP | ARM_DOWN };
enum { FIRST_BOX_CHARACTER = 0x2500, BOX_CHARACTERS = 128, MOST_PITCH = 16 };

// The arms of each box-drawing character, as a hexadecimal digit.
static const char BOX_ARMS[BOX_CHARACTERS + 1] =
    "33cc33cc33ccaaaa999966665555eeeeeeeeddddddddbbbbbbbb77777777ffff"
    "ffffffffffff33cc3caaa999666555eeedddbbb777fffa956000142814283c3c";

typedef struct {
    GridText *source;
    MarkedGrid *marked;
    uint8_t arms[256];
    bool is_box;
    bool has_floors; // an underscore lies under a room, on the room's own line
    size_t left, right, col_pitch, row_pitch;
} WallLines;

// Lines or columns of the text, without the last.
typedef struct {
    size_t from, to;
} Span;

static unsigned box_arms(const GridText *source, char byte) {
    uint32_t index =
        symbol_character(alphabet_symbol(&source->alphabet, byte)) - FIRST_BOX_CHARACTER;
    if (index >= BOX_CHARACTERS || alphabet_role(&source->alphabet, byte) != ROLE_UNKNOWN) {
        return 0;
    }
    char digit = BOX_ARMS[index];
    return (unsigned)(is_digit(digit) ? digit - '0' : digit - 'a' + 10);
}

static bool fits_box(const GridText *source) {
    Text top = source->lines[source->first];
    for (size_t at = 0; source->alphabet.wide_count && at < top.size && at < WRAPPING_WINDOW;
         at++) {
        if (box_arms(source, top.data[at])) {
            return true;
        }
    }
    return false;
}

static bool is_floor_art(const GridText *source) {
    return grid_text_has_unknown(source, '_') && !source->has['-'];
}

static bool fits_postless(const GridText *source) {
    Text top = source->lines[source->first];
    char stroke = is_floor_art(source) ? '_' : '-';
    return grid_text_has_unknown(source, '|') && grid_text_has_unknown(source, stroke) &&
           memchr(top.data, stroke, top.size);
}

static size_t common_divisor(size_t one, size_t other) {
    while (other) {
        size_t rest = one % other;
        one = other;
        other = rest;
    }
    return one;
}

static bool stands_at_post(unsigned arms) {
    return arms && arms != ARMS_ACROSS;
}

static bool measure(WallLines *art) {
    const GridText *source = art->source;
    size_t some_post = SIZE_MAX;
    art->left = SIZE_MAX;
    art->row_pitch = source->end - 1 - source->first;
    for (size_t line = source->first; line < source->end; line++) {
        Text text = source->lines[line];
        bool has_posts = !art->is_box && !text_trim(text).size;
        for (size_t column = 0; column < text.size; column++) {
            unsigned arms = art->arms[(uint8_t)text.data[column]];
            has_posts |= arms && arms != ARMS_UPRIGHT;
            if (stands_at_post(arms)) {
                some_post = some_post == SIZE_MAX ? column : some_post;
                art->left = column < art->left ? column : art->left;
                art->right = column > art->right ? column : art->right;
                size_t offset = column > some_post ? column - some_post : some_post - column;
                art->col_pitch = common_divisor(offset, art->col_pitch);
            }
            if (!context_work(source->context, 1)) {
                return false;
            }
        }
        if (has_posts) {
            art->row_pitch = common_divisor(line - source->first, art->row_pitch);
        }
    }
    return true;
}

// In " - - -" the spaces of the top line are posts too.
static void heed_spaces_between_strokes(WallLines *art) {
    Text top = art->source->lines[art->source->first];
    size_t pitch = art->col_pitch;
    for (size_t column = art->left + 1; column < art->right && column + 1 < top.size; column++) {
        if (top.data[column] == ' ' && top.data[column - 1] != ' ' && top.data[column + 1] != ' ') {
            pitch = common_divisor(column - art->left, pitch);
        }
    }
    art->col_pitch = pitch > 1 ? pitch : art->col_pitch;
}

// A small maze may have posts with nothing but straight lines through them. Its rooms then seem
// few and large, and are rather of a usual size.
static void prefer_usual_pitch(WallLines *art) {
    size_t height = art->source->end - 1 - art->source->first;
    if (art->has_floors && height <= 2 * art->row_pitch) {
        art->row_pitch = 1;
    } else if (art->row_pitch > 2 && height <= 2 * art->row_pitch && art->col_pitch <= 4) {
        size_t if_odd = art->is_box ? 1 : art->row_pitch;
        art->row_pitch = art->row_pitch % 2 ? if_odd : 2;
    }
    size_t widest = art->row_pitch == 1 ? 3 : 2 * art->row_pitch;
    if (art->col_pitch > widest && art->right - art->left <= 2 * art->col_pitch) {
        size_t pitch = art->row_pitch == 1 ? 2 : widest;
        while (pitch > 1 && art->col_pitch % pitch) {
            pitch--;
        }
        art->col_pitch = pitch > 1 ? pitch : art->col_pitch;
    }
}

static bool find_pitch(WallLines *art) {
    GridText *source = art->source;
    if (!measure(art)) {
        return false;
    }
    if (art->col_pitch && art->row_pitch) {
        if (!art->is_box) {
            heed_spaces_between_strokes(art);
        }
        prefer_usual_pitch(art);
    }
    size_t least = art->is_box ? 1 : 2;
    return (art->col_pitch >= least && art->col_pitch <= MOST_PITCH &&
            art->row_pitch >= (art->has_floors ? 1 : least) && art->row_pitch <= MOST_PITCH) ||
           GRID_TEXT_FAIL(source, source->first, NO_COLUMN,
                          "the walls are drawn as lines, but not round rooms of one size. The "
                          "corners of all rooms must be in line, with at most %d characters from "
                          "one to the next.",
                          MOST_PITCH);
}

// What draws a row or a column of the grid.
static Span span_of(size_t first, size_t pitch, int index) {
    size_t post = first + (size_t)(index / 2) * pitch;
    return index % 2 ? (Span){post + 1, post + pitch} : (Span){post, post + 1};
}

static unsigned arms_at(const WallLines *art, size_t line, size_t column) {
    return art->arms[(uint8_t)grid_text_at(art->source, line, column)];
}

// Between posts that touch, only their own arms show a wall. Some programs draw the end of a wall
// as a whole straight line, so such a line's arm needs one to meet it.
static bool arms_meet(unsigned before, unsigned after, unsigned axis) {
    bool leaves = before & axis & (ARM_RIGHT | ARM_DOWN),
         arrives = after & axis & (ARM_LEFT | ARM_UP);
    return (leaves && (arrives || before != axis)) || (arrives && after != axis);
}

// `axis` is that of the wall that may stand there, or 0 for a room.
static bool read_between(const WallLines *art, Span lines, Span columns, unsigned axis, Cell cell) {
    GridText *source = art->source;
    size_t drawn = 0, all = (lines.to - lines.from) * (columns.to - columns.from);
    for (size_t line = lines.from; line < lines.to; line++) {
        for (size_t column = columns.from; column < columns.to; column++) {
            unsigned arms = arms_at(art, line, column);
            bool is_floor = art->has_floors && arms == ARMS_ACROSS;
            bool is_room_above = art->has_floors && axis == ARMS_ACROSS && line > source->first;
            if (arms & axis) {
                drawn++;
            } else if (arms && !is_floor) {
                return grid_text_fail_expecting(source, line, column, "a space or a mark");
            } else if (!arms && !is_room_above &&
                       !grid_text_put_ground(source, line, column, cell, art->marked)) {
                return false;
            }
        }
    }
    if (art->is_box && drawn && drawn < all) {
        return GRID_TEXT_FAIL(source, lines.from, columns.from,
                              "a wall is drawn only part of the way from one corner to the next.");
    }
    art->marked->grid.walls[cell] = drawn > 0;
    return context_work(source->context, 1 + all / 4);
}

static bool read_cell(const WallLines *art, int row, int col) {
    Grid *grid = &art->marked->grid;
    Span lines = span_of(art->source->first, art->row_pitch, row);
    Span columns = span_of(art->left, art->col_pitch, col);
    lines.to += art->has_floors && row % 2;
    Cell cell = grid_cell(grid, row, col);
    if (row % 2 == 0 && col % 2 == 0) {
        char post = grid_text_at(art->source, lines.from, columns.from);
        grid->walls[cell] = ROLE_WALL;
        return art->arms[(uint8_t)post] || strchr(" .:,'`o", post) || (art->has_floors && row) ||
               grid_text_fail_expecting(art->source, lines.from, columns.from, "a corner");
    }
    unsigned axis = row % 2 == 0 ? ARMS_ACROSS : col % 2 == 0 ? ARMS_UPRIGHT : 0;
    if (axis == ARMS_ACROSS && columns.from == columns.to) {
        grid->walls[cell] = arms_meet(arms_at(art, lines.from, columns.from - 1),
                                      arms_at(art, lines.from, columns.to), axis);
    } else if (axis == ARMS_UPRIGHT && lines.from == lines.to) {
        grid->walls[cell] = arms_meet(arms_at(art, lines.from - 1, columns.from),
                                      arms_at(art, lines.to, columns.from), axis);
    }
    return lines.from == lines.to || columns.from == columns.to ||
           read_between(art, lines, columns, axis, cell);
}

static bool check_margins(const WallLines *art) {
    GridText *source = art->source;
    for (size_t line = source->first; line < source->end; line++) {
        Text text = source->lines[line], drawn = text_trim(text);
        size_t from = (size_t)(drawn.data - text.data), last = from + drawn.size - 1;
        if (drawn.size && (from < art->left || last > art->right)) {
            return grid_text_fail_expecting(source, line, from < art->left ? from : last,
                                            "nothing outside its walls");
        }
    }
    return true;
}

static bool read_walls(WallLines *art) {
    GridText *source = art->source;
    if (!find_pitch(art) || !check_margins(art) ||
        !grid_text_create_rooms(source, (source->end - 1 - source->first) / art->row_pitch,
                                (art->right - art->left) / art->col_pitch, art->marked)) {
        return false;
    }
    for (int row = 0; row < art->marked->grid.rows; row++) {
        for (int col = 0; col < art->marked->grid.cols; col++) {
            if (!read_cell(art, row, col) || !context_work(source->context, 1)) {
                return false;
            }
        }
    }
    return true;
}

static bool read_box(GridText *source, MarkedGrid *marked) {
    WallLines art = {.source = source, .marked = marked, .is_box = true};
    for (int byte = ASCII_END; byte <= UINT8_MAX; byte++) {
        art.arms[byte] = (uint8_t)box_arms(source, (char)byte);
    }
    return read_walls(&art);
}

static bool read_postless(GridText *source, MarkedGrid *marked) {
    WallLines art = {.source = source, .marked = marked, .has_floors = is_floor_art(source)};
    art.arms['|'] = ARMS_UPRIGHT;
    art.arms[art.has_floors ? '_' : '-'] = ARMS_ACROSS;
    art.arms['+'] = grid_text_has_unknown(source, '+') ? ARMS_ACROSS | ARMS_UPRIGHT : 0;
    return read_walls(&art);
}

const GridForm FORM_BOX_DRAWING = {"box_drawing", fits_box, read_box};
const GridForm FORM_POSTLESS_ART = {"line_art", fits_postless, read_postless};
