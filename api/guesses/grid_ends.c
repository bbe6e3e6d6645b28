#include "api/guesses/grid_ends.h"

#include "api/guesses/grid_symbols.h"
#include "api/request/cells.h"
#include "api/request/grid.h"
#include "solver/grid/inverse.h"

void suggest_ends(Call *call, SuggestWhen when, const Grid *grid, unsigned absent, Cell start,
                  Cell goal) {
    char fields[SUGGESTION_TEXT_SIZE];
    Buffer out = buffer_over(fields, sizeof fields);
    buffer_char(&out, '{');
    if (absent & END_START) {
        json_cell(&out, "start", grid, start, grid_has_levels(call));
    }
    if (absent & END_GOAL) {
        json_cell(&out, "goal", grid, goal, grid_has_levels(call));
    }
    buffer_append(&out, "}", sizeof "}");
    if (absent == END_BOTH) {
        suggest(call, when, fields, "Start at %s and end at %s.", cell_label(grid, start).string,
                cell_label(grid, goal).string);
    } else {
        suggest(call, when, fields, "%s at %s.", absent == END_START ? "Start" : "End",
                cell_label(grid, absent == END_START ? start : goal).string);
    }
}

// The candidates come in reading order, so those far apart in the list are offered first.
static bool suggest_candidates(Call *call, const MarkedGrid *marked, unsigned absent,
                               const Ends *known) {
    EndCandidates found;
    if (!ends_find_candidates(call->context, marked, &found)) {
        return false;
    }
    const Grid *grid = &marked->grid;
    int offered = 0;
    for (int apart = found.count - 1; absent == END_BOTH && apart > 0; apart--) {
        for (int first = 0; first + apart < found.count && offered++ < MOST_SUGGESTIONS; first++) {
            suggest_ends(call, SUGGEST_IF_READ, grid, absent, found.cells[first],
                         found.cells[first + apart]);
        }
    }
    Cell other = absent == END_GOAL ? known->start : known->goal_count ? known->goals[0] : NO_CELL;
    for (int at = 0; absent != END_BOTH && at < found.count; at++) {
        Cell cell = found.cells[absent == END_START ? at : found.count - 1 - at];
        if (cell != other && offered++ < MOST_SUGGESTIONS) {
            suggest_ends(call, SUGGEST_IF_READ, grid, absent, cell, cell);
        }
    }
    return true;
}

// Whether a flood fill can speak for the search, since no field changes how a path goes.
static bool has_plain_rules(const Call *call) {
    Names plain = NAMES("grid", "symbols", "include", "time_limit_ms", "strict", "about");
    for (const cJSON *member = call->fields->child; member; member = member->next) {
        if (!names_contain(member->string, &plain, 1)) {
            return false;
        }
    }
    return true;
}

static bool has_open_end(const Grid *grid, const Ends *ends) {
    bool has_wall_goal = false;
    for (size_t at = 0; at < ends->goal_count; at++) {
        has_wall_goal |= !grid_is_open(grid, ends->goals[at]);
    }
    return (ends->start != NO_CELL && grid_is_open(grid, ends->start)) ||
           (ends->goal_count && !has_wall_goal);
}

static bool suggest_inverse(Call *call, const MarkedGrid *marked, const Ends *given) {
    Context *context = call->context;
    if (given->start != NO_CELL || given->goal_count) {
        if (!has_open_end(&marked->grid, given)) {
            suggest_one_as_open(call, SUGGEST_IF_READ);
        }
        return true;
    }
    // The flood fill needs a copy of the grid and a stack, and must not cost the answer its memory.
    bool has_room = arena_available(context) / 8 > (size_t)marked->grid.size;
    bool is_solvable = true, is_checked = has_room && has_plain_rules(call);
    if (is_checked && !inverse_is_solvable(context, marked, &is_solvable)) {
        return false;
    }
    if (is_solvable) {
        suggest_one_as_open(call, is_checked ? SUGGEST_CHECKED : SUGGEST_IF_SOLVED);
    }
    return true;
}

bool suggest_for_ends(Call *call, const MarkedGrid *marked, unsigned wanted, const Ends *given,
                      const Ends *ends) {
    unsigned absent = wanted & ends_absent(ends);
    if (ends->guessed && call_is_strict(call)) {
        suggest_ends(call, SUGGEST_IF_STRICT, &marked->grid, ends->guessed, ends->start,
                     ends->goal_count ? ends->goals[0] : NO_CELL);
    }
    bool may_invert =
        marked->may_be_inverted && wanted && call->readings && !call->readings->is_trial;
    if (may_invert && !suggest_inverse(call, marked, given)) {
        return false;
    }
    if (absent && call->context->error.code) {
        if (!suggest_candidates(call, marked, absent, ends)) {
            return false;
        }
        if (may_invert) {
            suggest_one_as_open(call, SUGGEST_IF_MENDS);
        }
    }
    return true;
}
