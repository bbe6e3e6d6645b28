// Someone's path through a maze, given as moves or as cells.
#include "api/maze/family.h"
#include "api/maze/rules.h"

// An item that is no cell is a bad move, and so no error of the request.
static bool read_place(Field item, bool with_level, Place *place) {
    bool is_read = field_place(item, with_level, place);
    if (!is_read) {
        item.call->context->error = (Error){0};
    }
    return is_read;
}

// Turns the cells into steps, as far as they are steps. `ending` gets the fault that comes then.
static bool read_path(Field path, const MazePuzzle *puzzle, Steps *steps, Replay *ending) {
    Context *context = path.call->context;
    const Maze *maze = &puzzle->maze;
    if (!cJSON_IsArray(path.json)) {
        return field_expected(path, "a list of cells, from the start on");
    }
    Place last = grid_place(&maze->grid, maze->start), place = last;
    Facing facing = maze->rules.has_facing ? (Facing)maze->rules.facing : NO_FACING;
    FIELD_EACH (item, path) {
        Step step = STEP_R;
        if (!read_place(item, puzzle->with_level, &place)) {
            replay_fault(ending, "unreadable", "'path[%d]' is not a cell, %s.", item.index,
                         puzzle->with_level ? "[level, row, col]" : "[row, col]");
        } else if (item.index == 0) {
            if (memcmp(&place, &last, sizeof place) != 0) {
                replay_fault(ending, "wrong_start", "The path must begin at the start, %s.",
                             cell_label(&maze->grid, maze->start).string);
            }
        } else if (!maze_step_between(maze, last, place, facing, &step)) {
            replay_fault(ending, "not_adjacent",
                         "'path[%d]' is not one step from the cell before it.", item.index);
        } else if (!steps_push(context, steps, step) || !context_work(context, 1)) {
            return false;
        }
        if (ending->fault) {
            break;
        }
        last = place;
        facing = item.index && step < STEP_NEXT_LEVEL ? (Facing)step : facing;
    }
    return context->stop == STOP_NONE;
}

bool maze_read_moves(Call *call, const void *read, GivenMoves *given) {
    const MazePuzzle *puzzle = read;
    Field path = field_of(call, "path");
    if (!field_is_given(path)) {
        return read_steps(call, maze_step_syntax(&puzzle->maze), given);
    }
    Steps steps = {0};
    bool is_read = field_exclude(field_of(call, "moves"), path) &&
                   read_path(path, puzzle, &steps, &given->unread);
    given->moves = moves_of_steps(&steps);
    return is_read;
}
