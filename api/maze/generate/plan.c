#include "api/maze/generate/plan.h"

#include "api/request/cells.h"

enum { DEFAULT_DECOY_LENGTH = 20, DEFAULT_DENSITY = 3 * SHARE_ONE / 10 };
enum { ENDS_CORNERS, ENDS_FARTHEST, ENDS_GAPS };

static bool belongs_to(Field option, const char *algorithm) {
    const char *chosen = option.call->algorithm;
    return !field_is_given(option) || strcmp(chosen, algorithm) == 0 ||
           FIELD_FAIL(option, ERROR_UNSUITABLE_OPTION,
                      "'%s' is an option of the algorithm '%s', but the algorithm is '%s'.",
                      option.name, algorithm, chosen);
}

static bool read_options(Call *call, MazePlan *plan) {
    Field density = field_of(call, "density"), decoy_length = field_of(call, "decoy_length");
    int algorithm = 0, difficulty = DIFFICULTY_ANY;
    if (!field_choice(field_of(call, "algorithm"), MAZE_CARVER_NAMES, &algorithm) ||
        !field_choice(field_of(call, "difficulty"), NAMES("easy", "medium", "hard"), &difficulty)) {
        return false;
    }
    call->algorithm = MAZE_CARVER_NAMES[algorithm];
    *plan = (MazePlan){.carver = &MAZE_CARVERS[algorithm],
                       .density = DEFAULT_DENSITY,
                       .decoy_length = DEFAULT_DECOY_LENGTH,
                       .difficulty = (Difficulty)difficulty};
    return field_share(field_of(call, "braid"), &plan->braid) &&
           field_share(density, &plan->density) && belongs_to(density, "noise") &&
           field_int(decoy_length, 1, GRID_MAX_CELLS, &plan->decoy_length) &&
           belongs_to(decoy_length, "decoys");
}

static bool read_entrance(Field field, const MazeLayout *layout, Entrance *entrance) {
    Cell cell = NO_CELL;
    if (!field_is_given(field)) {
        return true;
    }
    return field_cell(field, &layout->grid, layout->grid.levels > 1, &cell) &&
           (maze_layout_entrance_at(layout, cell, entrance) ||
            FIELD_FAIL(field, ERROR_INVALID_FIELD,
                       "'%s' is %s, but must be a room, or a cell of the outer wall beside one. "
                       "Rooms have an odd row and an odd column%s.",
                       field.name, cell_label(&layout->grid, cell).string,
                       field_is_given(field_of(field.call, "mask")) ? ", inside the mask" : ""));
}

// An end that is given on the other's corner leaves it the opposite one.
static bool read_entrances(Call *call, const MazeLayout *layout, bool are_gaps, MazePlan *plan) {
    Field start = field_of(call, "start"), goal = field_of(call, "goal");
    Entrance first = maze_layout_corner_entrance(layout, false, are_gaps);
    Entrance last = maze_layout_corner_entrance(layout, true, are_gaps);
    plan->start = first;
    plan->goal = last;
    if (!read_entrance(start, layout, &plan->start) || !read_entrance(goal, layout, &plan->goal)) {
        return false;
    }
    if (!field_is_given(goal)) {
        plan->goal = plan->start.room == last.room && first.room != last.room ? first : last;
    } else if (!field_is_given(start)) {
        plan->start = plan->goal.room == first.room && first.room != last.room ? last : first;
    } else if (plan->start.cell == plan->goal.cell) {
        return FIELD_FAIL(goal, ERROR_INVALID_FIELD,
                          "'start' and 'goal' are both %s, but must be different cells.",
                          cell_label(&layout->grid, plan->goal.cell).string);
    }
    return true;
}

bool maze_read_plan(Call *call, MazeLayout *layout, MazePlan *plan) {
    Field ends_field = field_of(call, "ends");
    int ends = ENDS_CORNERS;
    if (!read_options(call, plan) ||
        !field_choice(ends_field, NAMES("corners", "farthest", "gaps"), &ends) ||
        !field_exclude(field_of(call, "start"), ends_field) ||
        !field_exclude(field_of(call, "goal"), ends_field)) {
        return false;
    }
    plan->moves_ends_apart = ends == ENDS_FARTHEST;
    return maze_read_layout(call, plan->carver, ends == ENDS_GAPS, layout) &&
           read_entrances(call, layout, ends == ENDS_GAPS, plan);
}
