#include "solver/pegs/rules.h"

int pegs_jump_towards(const PegsPuzzle *puzzle, Holes pegs, int from, int direction, Holes *after) {
    const PegsBoard *board = &puzzle->board;
    Holes taken = 0;
    int to = (int)board->next[from][direction];
    while (to != PEGS_NO_HOLE && holes_have(pegs, to)) {
        if (taken && puzzle->jumps == JUMPS_SINGLE) {
            return PEGS_NO_HOLE;
        }
        taken |= holes_of(to);
        to = (int)board->next[to][direction];
    }
    if (!taken || to == PEGS_NO_HOLE) {
        return PEGS_NO_HOLE;
    }
    *after = pegs ^ holes_of(from) ^ taken ^ holes_of(to);
    return to;
}

bool pegs_find_line(const PegsBoard *board, Jump jump, Holes *between) {
    for (int direction = 0; direction < board->direction_count; direction++) {
        *between = 0;
        for (int hole = (int)board->next[jump.from][direction]; hole != PEGS_NO_HOLE;
             hole = (int)board->next[hole][direction]) {
            if (hole == jump.to) {
                return true;
            }
            *between |= holes_of(hole);
        }
    }
    return false;
}

Holes pegs_after(const PegsPuzzle *puzzle, Holes pegs, Jump jump) {
    if (!holes_have(pegs, jump.from)) {
        return 0;
    }
    for (int direction = 0; direction < puzzle->board.direction_count; direction++) {
        Holes after = 0;
        if (pegs_jump_towards(puzzle, pegs, jump.from, direction, &after) == jump.to) {
            return after;
        }
    }
    return 0;
}

static void explain_illegal(const PegsBoard *board, Holes pegs, Jump jump, Replay *replay) {
    int from = jump.from + 1, to = jump.to + 1;
    Holes between = 0;
    if (!holes_have(pegs, jump.from)) {
        replay_fault(replay, "no_peg", "Hole %d has no peg to jump with.", from);
    } else if (holes_have(pegs, jump.to)) {
        replay_fault(replay, "occupied", "Hole %d holds a peg, so no jump can land there.", to);
    } else if (!pegs_find_line(board, jump, &between)) {
        replay_fault(replay, "not_in_line", "No straight line of holes joins %d and %d.", from, to);
    } else if (!between) {
        replay_fault(replay, "nothing_to_jump",
                     "Holes %d and %d are neighbours, but a jump must pass over a peg.", from, to);
    } else if (between & ~pegs) {
        replay_fault(replay, "nothing_to_jump",
                     "Hole %d, between %d and %d, is empty, but a jump passes over pegs only.",
                     holes_first(between & ~pegs) + 1, from, to);
    } else {
        replay_fault(replay, "too_long",
                     "From %d to %d passes over %d pegs, but a single jump takes only one.", from,
                     to, holes_count(between));
    }
}

int pegs_count_sweeps(const Jumps *jumps, size_t count) {
    int sweeps = 0;
    for (size_t at = 0; at < count; at++) {
        sweeps += at == 0 || jumps->items[at].from != jumps->items[at - 1].to;
    }
    return sweeps;
}

Holes pegs_replay(const PegsPuzzle *puzzle, const Jumps *jumps, Replay *replay) {
    Holes pegs = puzzle->pegs;
    *replay = (Replay){0};
    for (; replay->steps < jumps->count; replay->steps++) {
        Holes after = pegs_after(puzzle, pegs, jumps->items[replay->steps]);
        if (!after) {
            explain_illegal(&puzzle->board, pegs, jumps->items[replay->steps], replay);
            return pegs;
        }
        pegs = after;
    }
    replay->solved = pegs_is_won(puzzle, pegs);
    return pegs;
}
