#include "api/pegs/puzzle.h"

#include "api/guesses/suggest.h"
#include "api/pegs/layout.h"
#include "api/reply/json.h"
#include "solver/pegs/named.h"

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

static void guess_board(Call *call) {
    guess_note(call->context, GUESS_BOARD,
               "No board is named, so the rules are those of 'moving_pegs': a jump may take "
               "several pegs in line.");
    suggest(call, SUGGEST_IF_STRICT, "{\"board\":\"moving_pegs\"}",
            "Keep the rules of 'moving_pegs'.");
    // Both boards have the same holes, so what one takes the other does. A generator may not.
    bool generates = call->request->operation->reply == REPLY_GENERATED;
    suggest(call, generates ? SUGGEST_IF_READ : SUGGEST_CHECKED, "{\"board\":\"triangle5\"}",
            "Use the rules of the triangular toy: a jump takes one peg, and the last may stand "
            "anywhere.");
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
    if (!field_is_given(field_of(call, "board"))) {
        guess_board(call);
    }
    pegs_set_up_named(&PEGS_NAMED_BOARDS[index], puzzle);
    Field lattice = field_of(call, "lattice");
    int given = (int)puzzle->board.lattice;
    if (!field_choice(lattice, PEGS_LATTICE_NAMES, &given)) {
        return false;
    }
    if (given != (int)puzzle->board.lattice) {
        return FIELD_FAIL(lattice, ERROR_CONFLICTING_FIELDS,
                          "'lattice' is '%s', but the board '%s' has the other one. Give a "
                          "'layout' with it, or leave it out.",
                          PEGS_LATTICE_NAMES[given], names[index]);
    }
    return read_rules(call, puzzle);
}

static bool read_layout(Field layout, PegsPuzzle *puzzle) {
    Call *call = layout.call;
    LayoutReader reader;
    if (!field_exclude(field_of(call, "board"), layout) || !pegs_read_layout(layout, &reader)) {
        return false;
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
        if (named) {
            suggest(field.call, SUGGEST_IF_READ, "{\"hole\":1}",
                    "Start with the first hole empty.");
        }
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
            suggest(finish.call, SUGGEST_IF_READ, "{\"finish\":\"anywhere\"}",
                    "Let the last peg stand anywhere.");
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
    Field layout = field_of(call, "layout"), symbols = field_of(call, "symbols");
    if (field_is_given(symbols) && !field_is_given(layout)) {
        return FIELD_FAIL(symbols, ERROR_CONFLICTING_FIELDS,
                          "'symbols' names the characters of a 'layout', but there is none.");
    }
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
    if (puzzle->board.lattice != LATTICE_SQUARE || layout_shape(&puzzle->board) != SHAPE_PLAIN) {
        json_string(out, "lattice", PEGS_LATTICE_NAMES[puzzle->board.lattice]);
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
