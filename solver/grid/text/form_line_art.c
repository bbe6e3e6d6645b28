// Walls drawn as lines between posts, at any pitch:
//
//     +--+--+      o---o---o      Each line of posts and each column of posts becomes a row or
//     |S    |      | S   G |      a column of the grid, and so does all that lies between two.
//     +--+  +      o---o---o
#include "solver/grid/text/forms.h"

#include "solver/core/arena.h"

typedef struct {
    GridText *source;
    MarkedGrid *marked;
    size_t width;  // of the longest line
    bool *is_post; // for each column of the text
    size_t post_lines, post_columns;
} LineArt;

// A line, and the row of the grid that it draws.
typedef struct {
    size_t line;
    int row;
    bool repeats; // the line above drew the same row
} ArtLine;

static bool is_post(const GridText *source, char character) {
    return (character == '+' || lower_case(character) == 'o') &&
           alphabet_role(&source->alphabet, character) == ROLE_UNKNOWN;
}

static bool fits(const GridText *source) {
    Text top = text_trim(source->lines[source->first]);
    return top.size && is_post(source, top.data[0]) &&
           (grid_text_has_unknown(source, '-') || grid_text_has_unknown(source, '|'));
}

static bool has_posts(const GridText *source, size_t line) {
    Text text = source->lines[line];
    for (size_t column = 0; column < text.size; column++) {
        if (is_post(source, text.data[column])) {
            return true;
        }
    }
    return false;
}

static void note_posts(LineArt *art, Text line) {
    for (size_t column = 0; column < line.size; column++) {
        if (!art->is_post[column] && is_post(art->source, line.data[column])) {
            art->is_post[column] = true;
            art->post_columns++;
        }
    }
}

static bool find_posts(LineArt *art) {
    GridText *source = art->source;
    for (size_t line = source->first; line < source->end; line++) {
        art->width = source->lines[line].size > art->width ? source->lines[line].size : art->width;
    }
    art->is_post = ARENA_NEW(source->context, bool, art->width);
    bool follows_posts = false;
    for (size_t line = source->first; art->is_post && line < source->end; line++) {
        bool is_post_line = has_posts(source, line);
        if (is_post_line && follows_posts) {
            return GRID_TEXT_FAIL(source, line, NO_COLUMN,
                                  "two lines of posts follow one another, with no rooms between.");
        }
        if (is_post_line) {
            art->post_lines++;
            note_posts(art, source->lines[line]);
        }
        follows_posts = is_post_line;
        if (!context_work(source->context, 1 + source->lines[line].size / 8)) {
            return false;
        }
    }
    if (art->is_post && (!follows_posts || art->post_lines < 2 || art->post_columns < 2)) {
        return GRID_TEXT_FAIL(
            source, source->end - 1, NO_COLUMN,
            "the drawing ends before its rooms are closed by posts, as in '+--+'.");
    }
    return art->is_post != NULL;
}

// A wall is drawn all the way from post to post, or not at all.
static bool read_wall(const LineArt *art, size_t line, size_t column, Cell cell, char stroke,
                      bool continues) {
    uint8_t *wall = &art->marked->grid.walls[cell];
    bool is_drawn = grid_text_at(art->source, line, column) == stroke;
    if (continues && is_drawn != *wall) {
        return grid_text_fail_expecting(art->source, line, column,
                                        *wall ? "the rest of a wall" : "the rest of a gap");
    }
    *wall = is_drawn;
    return is_drawn || grid_text_put_ground(art->source, line, column, cell, art->marked);
}

static bool read_character(const LineArt *art, ArtLine at, size_t column, int col) {
    const Grid *grid = &art->marked->grid;
    char character = grid_text_at(art->source, at.line, column);
    if (col < 0 || col >= grid->cols) {
        return is_space(character) ||
               grid_text_fail_expecting(art->source, at.line, column, "nothing outside its posts");
    }
    Cell cell = grid_cell(grid, at.row, col);
    if (at.row % 2 && col % 2) {
        return grid_text_put_ground(art->source, at.line, column, cell, art->marked);
    }
    if (at.row % 2) {
        return read_wall(art, at.line, column, cell, '|', at.repeats);
    }
    if (col % 2) {
        return read_wall(art, at.line, column, cell, '-', !art->is_post[column - 1]);
    }
    grid->walls[cell] = ROLE_WALL;
    return is_post(art->source, character) || character == '-' || character == '|' ||
           grid_text_fail_expecting(art->source, at.line, column, "a post, as another line has");
}

static bool read_line(const LineArt *art, ArtLine at) {
    int posts = 0;
    for (size_t column = 0; column < art->width; column++) {
        if (art->is_post[column] && column && art->is_post[column - 1]) {
            return GRID_TEXT_FAIL(art->source, at.line, column,
                                  "posts stand in this column and in the one before, with no room "
                                  "between. The posts of all lines must be in line.");
        }
        posts += art->is_post[column];
        int col = 2 * posts - 1 - art->is_post[column];
        if (!read_character(art, at, column, col) || !context_work(art->source->context, 1)) {
            return false;
        }
    }
    return true;
}

static bool read_art(GridText *source, MarkedGrid *marked) {
    LineArt art = {.source = source, .marked = marked};
    if (!find_posts(&art) ||
        !grid_text_create_rooms(source, art.post_lines - 1, art.post_columns - 1, marked)) {
        return false;
    }
    ArtLine at = {.row = -1};
    for (at.line = source->first; at.line < source->end; at.line++) {
        at.repeats = at.row % 2 == 1 && !has_posts(source, at.line);
        at.row += !at.repeats;
        if (!read_line(&art, at)) {
            return false;
        }
    }
    return true;
}

const GridForm FORM_LINE_ART = {"line_art", fits, read_art};
