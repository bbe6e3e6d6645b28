// Reads someone's jumps: a list of [from, to], or text such as "12-5, 3-8".
#include "api/pegs/family.h"

#include <inttypes.h>

// Those before the first that names no two holes of the board.
typedef struct {
    Jumps jumps;
    Replay *unread;
} JumpReader;

static const char SEPARATORS[] = ",;->";

// The first move past the longest game is illegal, so none after it matters.
static bool wants_more(const JumpReader *reader) {
    return !reader->unread->fault && reader->jumps.count < PEGS_MAX_HOLES;
}

static void note_unreadable(JumpReader *reader, const char *what) {
    replay_fault(reader->unread, "unreadable",
                 "%s is not a jump. Write [from, to], with two hole numbers.", what);
}

static void add_jump(JumpReader *reader, const PegsBoard *board, const int64_t ends[2]) {
    for (int end = 0; end < 2; end++) {
        if (ends[end] < 1 || ends[end] > board->hole_count) {
            replay_fault(reader->unread, "no_such_hole",
                         "There is no hole %" PRId64 "; the board has holes 1 to %d.", ends[end],
                         board->hole_count);
            return;
        }
    }
    reader->jumps.items[reader->jumps.count++] =
        (Jump){(uint8_t)(ends[0] - 1), (uint8_t)(ends[1] - 1)};
}

static bool is_used_up(Text rest) {
    Text token;
    return !text_next_token(&rest, SEPARATORS, &token);
}

static bool take_two_numbers(Text *rest, int64_t ends[2]) {
    Text token;
    return text_next_token(rest, SEPARATORS, &token) && text_to_int(token, &ends[0]) &&
           text_next_token(rest, SEPARATORS, &token) && text_to_int(token, &ends[1]);
}

static void read_text(Text rest, const PegsBoard *board, JumpReader *reader) {
    while (wants_more(reader) && !is_used_up(rest)) {
        Text start = rest, first;
        int64_t ends[2];
        if (take_two_numbers(&rest, ends)) {
            add_jump(reader, board, ends);
        } else {
            text_next_token(&start, SEPARATORS, &first);
            Text move = {first.data, (size_t)(rest.data - first.data)};
            note_unreadable(reader, text_quote(move).string);
        }
    }
}

static bool read_pair(Field pair, int64_t ends[2]) {
    if (cJSON_IsString(pair.json)) {
        Text rest = text_of(pair.json->valuestring);
        return take_two_numbers(&rest, ends) && is_used_up(rest);
    }
    if (!cJSON_IsArray(pair.json) || cJSON_GetArraySize(pair.json) != 2) {
        return false;
    }
    FIELD_EACH (end, pair) {
        if (!field_as_int(end, &ends[end.index])) {
            return false;
        }
    }
    return true;
}

static bool read_jumps(Field moves, const PegsBoard *board, JumpReader *reader) {
    if (cJSON_IsString(moves.json)) {
        read_text(text_of(moves.json->valuestring), board, reader);
        return true;
    }
    if (field_is_given(moves) && !cJSON_IsArray(moves.json)) {
        return field_expected(moves, "a list of [from, to], or a string such as '12-5, 3-8'");
    }
    FIELD_EACH (item, moves) {
        int64_t ends[2] = {0};
        if (!wants_more(reader)) {
            break;
        }
        if (read_pair(item, ends)) {
            add_jump(reader, board, ends);
        } else {
            note_unreadable(reader, field_label(item).string);
        }
    }
    return true;
}

bool pegs_read_moves(Call *call, const void *puzzle, GivenMoves *given) {
    JumpReader reader = {.unread = &given->unread};
    return read_jumps(field_of(call, "moves"), &((const PegsPuzzle *)puzzle)->board, &reader) &&
           moves_of_jumps(call->context, &reader.jumps, &given->moves);
}

bool pegs_read_answer(Call *call, const void *puzzle, const Answer *answer, GivenMoves *given) {
    JumpReader reader = {.unread = &given->unread};
    AnswerNumbers ends;
    if (!answer_jumps(call->context, answer, &ends)) {
        return false;
    }
    for (size_t at = 0; at < ends.count && wants_more(&reader); at += 2) {
        add_jump(&reader, &((const PegsPuzzle *)puzzle)->board,
                 (int64_t[]){ends.items[at].number, ends.items[at + 1].number});
    }
    return moves_of_jumps(call->context, &reader.jumps, &given->moves);
}
