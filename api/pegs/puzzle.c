#include "api/pegs/puzzle.h"

#include "api/reply/json.h"
#include "solver/pegs/layout.h"
#include "solver/pegs/named.h"

static const char *const LATTICE_NAMES[] = {"square", "triangle", NULL};
static const char *const JUMP_RULE_NAMES[] = {"single", "long", NULL};
static const char *const OBJECTIVE_NAMES[] = {"jumps", "sweeps", NULL};

static bool read_rules(Call *call, PegsPuzzle *puzzle) {
    int jumps = (int)puzzle->jumps, minimize = MINIMIZE_JUMPS;
    if (!field_choice(field_of(call, "jumps"), JUMP_RULE_NAMES, &jumps) ||
        !field_choice(field_of(call, "minimize"), OBJECTIVE_NAMES, &minimize)) {
        return false;
    }
    puzzle->jumps = (JumpRule)jumps;
    puzzle->minimize = (PegsObjective)minimize;
    return true;
}

bool pegs_read_named_board(Call *call, PegsPuzzle *puzzle) {
    const char *names[PEGS_NAMED_COUNT + 1] = {0};
    for (int at = 0; at < PEGS_NAMED_COUNT; at++) {
        names[at] = PEGS_NAMED_BOARDS[at].name;
    }
    int index = 0;
    if (!field_choice(field_of(call, "board"), names, &index)) {
        return false;
    }
    pegs_set_up_named(&PEGS_NAMED_BOARDS[index], puzzle);
    Field lattice = field_of(call, "lattice");
    int given = (int)puzzle->board.lattice;
    if (!field_choice(lattice, LATTICE_NAMES, &given)) {
        return false;
    }
    if (given != (int)puzzle->board.lattice) {
        return FIELD_FAIL(lattice, ERROR_CONFLICTING_FIELDS,
                          "'lattice' is '%s', but the board '%s' has the other one. Give a "
                          "'layout' with it, or leave it out.",
                          LATTICE_NAMES[given], names[index]);
    }
    return read_rules(call, puzzle);
}

static bool read_layout_rows(Field layout, LayoutReader *reader) {
    Context *context = layout.call->context;
    Text rest = {0}, row = {0};
    if (cJSON_IsArray(layout.json)) {
        FIELD_EACH (item, layout) {
            if (!field_text(item, &row) || !layout_read_row(context, reader, row)) {
                return field_blame(item);
            }
        }
        return true;
    }
    if (!cJSON_IsString(layout.json) || !field_text(layout, &rest)) {
        return field_expected(layout, "a list of rows, or one string of lines");
    }
    while (text_next_line(&rest, &row)) {
        if (!layout_read_row(context, reader, row)) {
            return false;
        }
    }
    return true;
}

static bool read_layout(Field layout, PegsPuzzle *puzzle) {
    Call *call = layout.call;
    int lattice = LATTICE_SQUARE;
    if (!field_exclude(field_of(call, "board"), layout) ||
        !field_choice(field_of(call, "lattice"), LATTICE_NAMES, &lattice)) {
        return false;
    }
    LayoutReader reader = {.board.lattice = (Lattice)lattice};
    if (!read_layout_rows(layout, &reader) || !layout_finish(call->context, &reader)) {
        return field_blame(layout);
    }
    *puzzle = (PegsPuzzle){.board = reader.board, .pegs = reader.pegs, .finish = PEGS_ANYWHERE};
    return read_rules(call, puzzle);
}

static bool read_pegs(Field list, PegsPuzzle *puzzle) {
    if (!field_list(&list, PEGS_MAX_HOLES, NULL)) {
        return false;
    }
    puzzle->pegs = 0;
    FIELD_EACH (item, list) {
        int hole = 1;
        if (!field_int(item, 1, puzzle->board.hole_count, &hole)) {
            return false;
        }
        if (holes_have(puzzle->pegs, hole - 1)) {
            return FIELD_FAIL(item, ERROR_INVALID_PUZZLE,
                              "'%s' names hole %d again, but a hole holds only one peg.",
                              field_label(item).string, hole);
        }
        puzzle->pegs |= holes_of(hole - 1);
    }
    return true;
}

static bool read_hole(Field field, PegsPuzzle *puzzle) {
    const PegsNamedBoard *named = puzzle->named;
    int hole = named ? named->usual_hole : 0;
    if (!field_int(field, 1, puzzle->board.hole_count, &hole)) {
        return false;
    }
    if (!hole) {
        return !named || field_require(field, "the one empty hole, counted from 1; or 'pegs', the "
                                              "holes that hold a peg; or a 'layout'");
    }
    puzzle->pegs = puzzle->board.all ^ holes_of(hole - 1);
    if (named && named->finishes_at_start) {
        puzzle->finish = hole - 1;
    }
    return true;
}

static bool read_position(Call *call, PegsPuzzle *puzzle) {
    Field hole = field_of(call, "hole"), pegs = field_of(call, "pegs");
    if (!field_exclude(hole, pegs) ||
        !(field_is_given(pegs) ? read_pegs(pegs, puzzle) : read_hole(hole, puzzle))) {
        return false;
    }
    Field source = field_is_given(pegs) ? pegs : hole;
    source = field_is_given(source) ? source : field_of(call, "layout");
    return puzzle->pegs ||
           FIELD_FAIL(source, ERROR_INVALID_PUZZLE,
                      "'%s' leaves the board without a peg, but a game needs at least one.",
                      source.name);
}

static bool read_finish(Field finish, PegsPuzzle *puzzle) {
    if (!field_is_given(finish)) {
        return true;
    }
    Text word = field_trimmed(finish);
    Holes empty = puzzle->board.all ^ puzzle->pegs;
    int64_t hole = 0;
    if (text_is(word, "anywhere")) {
        puzzle->finish = PEGS_ANYWHERE;
    } else if (text_is(word, "start")) {
        if (holes_count(empty) != 1) {
            return FIELD_FAIL(finish, ERROR_UNSUITABLE_OPTION,
                              "'finish' is 'start', which needs exactly one empty hole, but there "
                              "are %d. Give a hole or 'anywhere'.",
                              holes_count(empty));
        }
        puzzle->finish = holes_first(empty);
    } else if (field_as_int(finish, &hole) && hole >= 1 && hole <= puzzle->board.hole_count) {
        puzzle->finish = (int)hole - 1;
    } else {
        return field_expected(finish, "a hole from 1 to %d, 'start' or 'anywhere'",
                              puzzle->board.hole_count);
    }
    return true;
}

bool pegs_read_puzzle(Call *call, PegsPuzzle *puzzle) {
    Field layout = field_of(call, "layout");
    return (field_is_given(layout) ? read_layout(layout, puzzle)
                                   : pegs_read_named_board(call, puzzle)) &&
           read_position(call, puzzle) && read_finish(field_of(call, "finish"), puzzle);
}

void pegs_write_holes(Buffer *out, const char *key, Holes holes) {
    json_open_list(out, key);
    while (holes) {
        json_int(out, NULL, holes_take(&holes) + 1);
    }
    json_close_list(out);
}

static void write_layout(Buffer *out, const PegsPuzzle *puzzle) {
    json_open_list(out, "layout");
    for (int row = 0; row < puzzle->board.rows; row++) {
        json_string(out, NULL, layout_write_row(&puzzle->board, puzzle->pegs, row).string);
    }
    json_close_list(out);
    if (puzzle->board.lattice != LATTICE_SQUARE) {
        json_string(out, "lattice", LATTICE_NAMES[puzzle->board.lattice]);
    }
}

void pegs_write_puzzle(Buffer *out, const PegsPuzzle *puzzle) {
    if (puzzle->named) {
        json_string(out, "board", puzzle->named->name);
        pegs_write_holes(out, "pegs", puzzle->pegs);
    } else {
        write_layout(out, puzzle);
    }
    if (puzzle->finish == PEGS_ANYWHERE) {
        json_string(out, "finish", "anywhere");
    } else {
        json_int(out, "finish", puzzle->finish + 1);
    }
    if (puzzle->jumps != (puzzle->named ? puzzle->named->jumps : JUMPS_SINGLE)) {
        json_string(out, "jumps", JUMP_RULE_NAMES[puzzle->jumps]);
    }
    if (puzzle->minimize != MINIMIZE_JUMPS) {
        json_string(out, "minimize", OBJECTIVE_NAMES[puzzle->minimize]);
    }
}
