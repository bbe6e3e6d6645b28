#include "api/maze/matrix.h"

#include "api/reply/json.h"

static bool write_level(Call *call, const Grid *grid, int level, CellWriter *write,
                        const void *data) {
    Buffer *out = call->out;
    json_open_list(out, NULL);
    for (int row = 0; row < grid->rows; row++) {
        Cell first = grid_cell_at(grid, (Place){level, row, 0});
        json_open_list(out, NULL);
        for (Cell cell = first; cell < first + grid->cols; cell++) {
            write(out, data, cell);
            if (out->failed || !context_work(call->context, 1)) {
                return false;
            }
        }
        json_close_list(out);
    }
    json_close_list(out);
    return true;
}

bool maze_write_matrix(Call *call, const char *key, const MazePuzzle *puzzle, CellWriter *write,
                       const void *data) {
    const Grid *grid = &puzzle->maze.grid;
    json_key(call->out, key);
    if (puzzle->with_level) {
        json_open_list(call->out, NULL);
    }
    for (int level = 0; level < grid->levels; level++) {
        if (!write_level(call, grid, level, write, data)) {
            return false;
        }
    }
    if (puzzle->with_level) {
        json_close_list(call->out);
    }
    return true;
}
