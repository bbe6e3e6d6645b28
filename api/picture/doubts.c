// The ends of a drawing in a request, and what the user is told where the reader is unsure.
#include "api/picture/picture.h"

#include "api/guesses/suggest.h"
#include "api/request/grid.h"

#include <stdio.h>

static const char *const REASONS[] = {
    [DOUBT_BLANK] = "The picture is blank.",
    [DOUBT_TOO_FINE] = "The picture's corridors are too narrow to be told from its walls. Send a "
                       "larger or sharper one.",
    [DOUBT_NO_MAZE] = "The picture shows no maze: no walls are found with even corridors between "
                      "them. Send one that the maze fills, in even light.",
    [DOUBT_SEVERAL_MAZES] = "The picture seems to show more than one maze, or a maze beside a "
                            "large illustration. Crop it to the maze.",
    [DOUBT_STRAY_ENDS] = "The openings that are found reach only a small part of the maze, so they "
                         "may be gaps in a frame. Crop the picture, or give 'start' and 'goal'.",
    [DOUBT_FAINT_WALL] = "Every way between the ends crosses a faint line, which may or may not be "
                         "a wall. Send a larger or sharper picture.",
    [DOUBT_CRACK] = "Every way between the ends passes a gap far narrower than the corridors, "
                    "which may be a flaw in a wall. Send a larger or sharper picture.",
    [DOUBT_CUT_APART] = "No way is found between the ends, but the picture is not clear enough to "
                        "prove that there is none. It may have bridges, corridors that have run "
                        "together, or other ends: give those as 'start' and 'goal'.",
};

bool picture_refuse(Call *call, Doubt doubt) {
    return FIELD_FAIL(field_of(call, "grid"), ERROR_UNCLEAR_PICTURE, "%s", REASONS[doubt]);
}

typedef struct {
    char string[48];
} EndText;

// `before` and then the cell, or nothing for an absent end.
static EndText end_text(const char *before, DrawnEnd end) {
    EndText text = {""};
    if (end.source) {
        snprintf(text.string, sizeof text.string, "%s[%d, %d]", before, end.pixel.y, end.pixel.x);
    }
    return text;
}

void picture_suggest_ends(Call *call, DrawnEnds ends, bool confirms) {
    char fields[SUGGESTION_TEXT_SIZE];
    ends.goal.source = field_is_given(field_of(call, "goals")) ? END_ABSENT : ends.goal.source;
    snprintf(fields, sizeof fields, "{\"picture\":\"drawing\"%s%s}",
             end_text(",\"start\":", ends.start).string, end_text(",\"goal\":", ends.goal).string);
    suggest(call, confirms ? SUGGEST_IF_STRICT : SUGGEST_IF_READ, fields, "Go%s%s.",
            end_text(" from ", ends.start).string, end_text(" to ", ends.goal).string);
}

static bool refuse_ends(Call *call, const MazePicture *picture, const char *name) {
    for (int index = 0; index < picture->likely_count; index++) {
        picture_suggest_ends(call, picture->likely[index], false);
    }
    return FIELD_FAIL(field_of(call, name), ERROR_MISSING_FIELD,
                      "'%s' is missing, and the picture does not show it: the maze has %d coloured "
                      "mark%s and %d other opening%s, not two in all. Give the ends as [row, "
                      "column] in pixels, or mark the start with a green dot and the goal with a "
                      "red one.",
                      name, picture->mark_count, picture->mark_count == 1 ? "" : "s",
                      picture->opening_count, picture->opening_count == 1 ? "" : "s");
}

static Cell take_end(Call *call, const Grid *grid, const char *name, DrawnEnd end) {
    if (end.source != END_AT_MARK) {
        guess_note(call->context, GUESS_ENDS, "The %s is taken to be [%d, %d], %s of the maze.",
                   name, end.pixel.y, end.pixel.x,
                   end.source == END_IN_CORNER   ? "in a corner"
                   : end.source == END_AT_FIGURE ? "on a figure in a room"
                                                 : "in an opening");
    }
    return grid_cell(grid, end.pixel.y, end.pixel.x);
}

bool picture_complete_ends(Call *call, const MarkedGrid *marked, unsigned wanted, Ends *ends) {
    const MazePicture *picture = marked->picture;
    DrawnEnds found = picture->ends;
    bool takes_start = (wanted & END_START) && ends->start == NO_CELL;
    bool takes_goal = (wanted & END_GOAL) && !ends->goal_count;
    bool lacks_start = takes_start && !found.start.source;
    if (lacks_start || (takes_goal && !found.goal.source)) {
        return (wanted & ENDS_IF_FOUND) ||
               refuse_ends(call, picture, lacks_start ? "start" : "goal");
    }
    // A lattice is judged wall by wall, so a flaw in the pixels does not reach its grid.
    if (picture->doubt && (wanted & END_BOTH) == END_BOTH && !picture->lattice.grid.rows) {
        return picture_refuse(call, picture->doubt);
    }
    if (takes_start) {
        ends->start = take_end(call, &marked->grid, "start", found.start);
    }
    if (takes_goal) {
        Cell *goal = ARENA_NEW(call->context, Cell, 1);
        if (!goal) {
            return false;
        }
        *goal = take_end(call, &marked->grid, "goal", found.goal);
        ends->goals = goal;
        ends->goal_count = 1;
    }
    if (takes_start || takes_goal) {
        picture_suggest_ends(call, found, true);
    }
    return true;
}
