// Walls drawn as lines between posts, at any pitch:
//
//     +--+--+      o---o---o      Each line of posts and each column of posts becomes a row or
//     |S    |      | S   G |      a column of the grid, and so does all that lies between two.
//     +--+  +      o---o---o
#include "solver/grid/text/forms.h"

#include "solver/core/arena.h"

typedef struct {
    GridText *sheet;
    MarkedGrid *marked;
    size_t width;  // of the longest line
    bool *is_post; // for each column of the text
    size_t post_lines, post_columns;
} Art;

// A line, and the row of the grid that it draws.
typedef struct {
    size_t line;
    int row;
    bool repeats; // the line above drew the same row
} Stroke;

static char character_at(const GridText *sheet, size_t line, size_t column) {
    return column < sheet->lines[line].size ? sheet->lines[line].data[column] : ' ';
}

static bool is_post(const GridText *sheet, char character) {
    return (character == '+' || lower_case(character) == 'o') &&
           alphabet_role(&sheet->alphabet, character) == ROLE_UNKNOWN;
}

static bool draws_lines(const GridText *sheet, char character) {
    return sheet->has[(uint8_t)character] &&
           alphabet_role(&sheet->alphabet, character) == ROLE_UNKNOWN;
}

bool form_line_art_fits(const GridText *sheet) {
    Text top = text_trim(sheet->lines[sheet->first]);
    return top.size && is_post(sheet, top.data[0]) &&
           (draws_lines(sheet, '-') || draws_lines(sheet, '|'));
}

static bool has_posts(const GridText *sheet, size_t line) {
    Text text = sheet->lines[line];
    for (size_t column = 0; column < text.size; column++) {
        if (is_post(sheet, text.data[column])) {
            return true;
        }
    }
    return false;
}

static void note_posts(Art *art, Text line) {
    for (size_t column = 0; column < line.size; column++) {
        if (!art->is_post[column] && is_post(art->sheet, line.data[column])) {
            art->is_post[column] = true;
            art->post_columns++;
        }
    }
}

static bool find_posts(Art *art) {
    GridText *sheet = art->sheet;
    for (size_t line = sheet->first; line < sheet->end; line++) {
        art->width = sheet->lines[line].size > art->width ? sheet->lines[line].size : art->width;
    }
    art->is_post = ARENA_NEW(sheet->context, bool, art->width);
    bool follows_posts = false;
    for (size_t line = sheet->first; art->is_post && line < sheet->end; line++) {
        bool is_post_line = has_posts(sheet, line);
        if (is_post_line && follows_posts) {
            return SHEET_FAIL(sheet, line, NO_COLUMN,
                              "two lines of posts follow one another, with no rooms between.");
        }
        if (is_post_line) {
            art->post_lines++;
            note_posts(art, sheet->lines[line]);
        }
        follows_posts = is_post_line;
        if (!context_work(sheet->context, 1 + sheet->lines[line].size / 8)) {
            return false;
        }
    }
    if (art->is_post && (!follows_posts || art->post_lines < 2 || art->post_columns < 2)) {
        return SHEET_FAIL(sheet, sheet->end - 1, NO_COLUMN,
                          "the drawing ends before its rooms are closed by posts, as in '+--+'.");
    }
    return art->is_post != NULL;
}

static bool fail_expecting(const Art *art, size_t line, size_t column, const char *expected) {
    GridText *sheet = art->sheet;
    bool is_past_end = column >= sheet->lines[line].size;
    return SHEET_FAIL(
        sheet, line, column, "found %s, where this line drawing must have %s.",
        is_past_end ? "the end of the line" : sheet_quote(sheet, line, column, 1).string, expected);
}

// Open ground, which may hold a mark.
static bool read_ground(const Art *art, size_t line, size_t column, Cell cell,
                        const char *expected) {
    char character = character_at(art->sheet, line, column);
    Role role = character == ' ' ? ROLE_OPEN : alphabet_role(&art->sheet->alphabet, character);
    if (role == ROLE_START || role == ROLE_GOAL) {
        return sheet_put(art->sheet, line, column, cell, art->marked);
    }
    return role == ROLE_OPEN || fail_expecting(art, line, column, expected);
}

// A wall is drawn all the way from post to post, or not at all.
static bool read_wall(const Art *art, size_t line, size_t column, Cell cell, char stroke,
                      bool continues) {
    uint8_t *wall = &art->marked->grid.walls[cell];
    bool is_drawn = character_at(art->sheet, line, column) == stroke;
    if (continues && is_drawn != *wall) {
        return fail_expecting(art, line, column,
                              *wall ? "the rest of a wall" : "the rest of a gap");
    }
    *wall = is_drawn;
    return is_drawn || read_ground(art, line, column, cell, "a wall, a space or a mark");
}

static bool read_character(const Art *art, Stroke stroke, size_t column, int col) {
    const Grid *grid = &art->marked->grid;
    char character = character_at(art->sheet, stroke.line, column);
    if (col < 0 || col >= grid->cols) {
        return is_space(character) ||
               fail_expecting(art, stroke.line, column, "nothing outside its posts");
    }
    Cell cell = grid_cell(grid, stroke.row, col);
    if (stroke.row % 2 && col % 2) {
        return read_ground(art, stroke.line, column, cell, "a space or a mark");
    }
    if (stroke.row % 2) {
        return read_wall(art, stroke.line, column, cell, '|', stroke.repeats);
    }
    if (col % 2) {
        return read_wall(art, stroke.line, column, cell, '-', !art->is_post[column - 1]);
    }
    grid->walls[cell] = ROLE_WALL;
    return is_post(art->sheet, character) || character == '-' || character == '|' ||
           fail_expecting(art, stroke.line, column, "a post, as another line has");
}

static bool read_line(const Art *art, Stroke stroke) {
    int posts = 0;
    for (size_t column = 0; column < art->width; column++) {
        if (art->is_post[column] && column && art->is_post[column - 1]) {
            return SHEET_FAIL(art->sheet, stroke.line, column,
                              "posts stand in this column and in the one before, with no room "
                              "between. The posts of all lines must be in line.");
        }
        posts += art->is_post[column];
        int col = 2 * posts - 1 - art->is_post[column];
        if (!read_character(art, stroke, column, col) || !context_work(art->sheet->context, 1)) {
            return false;
        }
    }
    return true;
}

bool form_line_art_read(GridText *sheet, MarkedGrid *marked) {
    Art art = {.sheet = sheet, .marked = marked};
    if (!find_posts(&art) ||
        !marked_grid_create(sheet->context, 1, 2 * (int64_t)art.post_lines - 1,
                            2 * (int64_t)art.post_columns - 1, false, marked)) {
        return false;
    }
    Stroke stroke = {.row = -1};
    for (stroke.line = sheet->first; stroke.line < sheet->end; stroke.line++) {
        stroke.repeats = stroke.row % 2 == 1 && !has_posts(sheet, stroke.line);
        stroke.row += !stroke.repeats;
        if (!read_line(&art, stroke)) {
            return false;
        }
    }
    return true;
}
