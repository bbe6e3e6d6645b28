// Where a maze is to start and end.
#include "api/maze/generate/plan.h"
#include "api/maze/tiling/tiling.h"
#include "api/request/cells.h"
#include "solver/grid/marks.h"
#include "solver/maze/generate/shaping/reveal.h"

static bool read_entrance(Field field, const MazeLayout *layout, Entrance *entrance) {
    Cell cell = NO_CELL;
    if (!field_is_given(field)) {
        return true;
    }
    if (maze_layout_has_tiling(layout)) {
        bool is_read = field_room(field, &layout->graph, &cell);
        *entrance = maze_layout_room_entrance(layout, cell);
        return is_read;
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
static bool read_given(Call *call, const MazeLayout *layout, MazePlan *plan) {
    bool are_gaps = plan->ends == ENDS_GAPS;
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
    } else if (plan->start.cell == plan->goal.cell && maze_layout_has_tiling(layout)) {
        return field_expected(goal, "another room than 'start'");
    } else if (plan->start.cell == plan->goal.cell) {
        return FIELD_FAIL(goal, ERROR_INVALID_FIELD,
                          "'start' and 'goal' are both %s, but must be different cells.",
                          cell_label(&layout->grid, plan->goal.cell).string);
    }
    return true;
}

// The way into a circle leads from outside to the centre.
static bool apply_rule(Call *call, const MazeLayout *layout, MazePlan *plan) {
    const MazeGraph *graph = &layout->graph;
    if (plan->picture) {
        plan->start = maze_layout_room_entrance(layout, reveal_start(graph, plan->picture));
        plan->goal = maze_layout_room_entrance(layout, plan->start.room + 1);
    } else if (plan->ends == ENDS_GAPS && layout->geometry.tiling == TILING_CIRCLE) {
        plan->start = maze_layout_room_entrance(layout, graph->count - 1);
        plan->goal = maze_layout_room_entrance(layout, 0);
    }
    return plan->ends != ENDS_RANDOM || graph->count > 1 ||
           FIELD_FAIL(field_of(call, "ends"), ERROR_UNSUITABLE_OPTION,
                      "'random' ends are two different rooms, but this maze has only one.");
}

bool maze_read_entrances(Call *call, const MazeLayout *layout, MazePlan *plan) {
    return read_given(call, layout, plan) && apply_rule(call, layout, plan);
}
