#include "api/sliding/puzzle.h"

#include "api/reply/json.h"
#include "api/sliding/goal.h"
#include "api/sliding/tiles.h"

bool sliding_read_size(Call *call, int *rows, int *cols) {
    enum { SHORTEST = 2, LONGEST = SLIDING_MAX_CELLS / SHORTEST };
    return field_int(field_of(call, "rows"), SHORTEST, LONGEST, rows) &&
           field_int(field_of(call, "cols"), SHORTEST, LONGEST, cols);
}

// No arrangement starts with a letter but 'x', or the 'n' of null.
static bool is_name(Field field) {
    Text text = field_trimmed(field);
    char first = text.size ? lower_case(text.data[0]) : '\0';
    return first >= 'a' && first <= 'z' && first != 'x' && first != 'n';
}

bool sliding_read_goal(Call *call, SlidingPuzzle *puzzle) {
    Field field = field_of(call, "goal");
    if (field_is_given(field) && !is_name(field)) {
        TileList goal;
        bool is_read = sliding_read_tiles(field, puzzle->rows, puzzle->cols, &goal);
        puzzle->goal = is_read ? goal.tiles : NULL;
        return is_read;
    }
    return sliding_read_named_goal(field, puzzle);
}

bool sliding_read_puzzle(Call *call, SlidingPuzzle *puzzle) {
    Field field = field_of(call, "tiles");
    int rows = 0, cols = 0;
    TileList list;
    if (!field_require(field, "the board, such as '1 2 3 x 4 6 7 5 8'") ||
        !sliding_read_size(call, &rows, &cols) || !sliding_read_tiles(field, rows, cols, &list)) {
        return false;
    }
    *puzzle = (SlidingPuzzle){.rows = list.rows, .cols = list.cols, .tiles = list.tiles};
    return sliding_read_goal(call, puzzle) && sliding_suggest_goals(call, puzzle);
}

bool sliding_read_mode(Call *call, SlidingMode *mode) {
    int chosen = (int)*mode;
    bool is_read =
        field_choice(field_of(call, "mode"), NAMES("auto", "optimal", "fast", "rows"), &chosen);
    *mode = (SlidingMode)chosen;
    return is_read;
}

void sliding_write_tiles(Buffer *out, const char *key, const Tile *tiles, int count) {
    json_open_list(out, key);
    for (int cell = 0; cell < count; cell++) {
        json_int(out, NULL, tiles[cell]);
    }
    json_close_list(out);
}

static void write_rows(Buffer *out, const char *key, const Tile *tiles, int rows, int cols) {
    json_open_list(out, key);
    for (int row = 0; row < rows; row++) {
        sliding_write_tiles(out, NULL, tiles + row * cols, cols);
    }
    json_close_list(out);
}

void sliding_write_puzzle(Buffer *out, const SlidingPuzzle *puzzle) {
    int cells = sliding_cells(puzzle);
    write_rows(out, "tiles", puzzle->tiles, puzzle->rows, puzzle->cols);
    if (sliding_is_ordered(puzzle->goal, cells, SLIDING_BLANK_FIRST)) {
        json_string(out, "goal", "blank_first");
    } else if (!sliding_is_ordered(puzzle->goal, cells, SLIDING_BLANK_LAST)) {
        write_rows(out, "goal", puzzle->goal, puzzle->rows, puzzle->cols);
    }
}
