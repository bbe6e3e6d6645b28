// Someone's way through a maze of a tiling, and advice on it.
#include "api/coach/coach.h"
#include "api/maze/tiling/tiling.h"
#include "api/reply/json.h"

#include <math.h>
#include <stdio.h>

static const RoomMaze *maze_of_puzzle(const void *puzzle) {
    return &((const RoomPuzzle *)puzzle)->maze;
}

// Numbers with spaces or commas between.
static bool scan_rooms(Context *context, Text text, CellList *rooms, Replay *unread) {
    static const char separators[] = " \t\r\n,";
    const char *at = text.data, *end = text.data + text.size;
    while (at < end && !unread->fault && context_work(context, 1)) {
        at += strspn(at, separators);
        Text token = {at, strcspn(at, separators)};
        int64_t room = 0;
        at += token.size;
        if (text_to_int(token, &room) && room == (Cell)room) {
            cell_list_push(context, rooms, (Cell)room);
        } else if (token.size) {
            replay_fault(unread, "unreadable", "%s is not the number of a room.",
                         text_quote(token).string);
        }
    }
    return !context->stop;
}

bool field_room_moves(Field field, GivenMoves *given) {
    Context *context = field.call->context;
    CellList rooms = {0};
    if (cJSON_IsString(field.json)) {
        scan_rooms(context, text_of(field.json->valuestring), &rooms, &given->unread);
    } else if (field_is_given(field) && !cJSON_IsArray(field.json)) {
        return field_expected(field, "a list of rooms");
    }
    FIELD_EACH (item, field) {
        int64_t room = 0;
        if (!field_as_int(item, &room) || room != (Cell)room) {
            replay_fault(&given->unread, "unreadable", "'%s' is not the number of a room.",
                         field_label(item).string);
            break;
        }
        if (!cell_list_push(context, &rooms, (Cell)room) || !context_work(context, 1)) {
            return false;
        }
    }
    given->moves = (MoveList){rooms.items, rooms.count};
    return !context->stop;
}

bool tiling_read_moves(Call *call, const void *puzzle, GivenMoves *given) {
    Field moves = field_of(call, "moves"), path = field_of(call, "path");
    if (!field_exclude(moves, path) ||
        !field_room_moves(field_is_given(path) ? path : moves, given)) {
        return false;
    }
    const Cell *rooms = given->moves.items, start = maze_of_puzzle(puzzle)->start;
    if (!field_is_given(path) || !given->moves.count) {
        return true;
    }
    if (rooms[0] == start) {
        given->moves = (MoveList){rooms + 1, given->moves.count - 1};
        return true;
    }
    *given = (GivenMoves){0};
    replay_fault(&given->unread, "wrong_start", "The path must begin at the start, room %d.",
                 start);
    return true;
}

static void write_move(Buffer *out, const void *move) {
    json_int(out, NULL, *(const Cell *)move);
}

static bool write_instructions(Call *call, const void *puzzle, MoveList moves) {
    (void)puzzle;
    const Cell *rooms = moves.items;
    for (size_t at = 0; at < moves.count && !call->out->failed; at++) {
        char sentence[32];
        snprintf(sentence, sizeof sentence, "Go to room %d.", rooms[at]);
        json_string(call->out, NULL, sentence);
    }
    return true;
}

// The start may be left out, and a room may be named twice running, as in "0 to 1, then 1 to 2".
static bool read_answer(Call *call, const void *puzzle, const Answer *answer, GivenMoves *given) {
    AnswerNumbers numbers;
    CellList rooms = {0};
    if (!answer_numbers(call->context, answer, &numbers) ||
        !cell_list_reserve(call->context, &rooms, numbers.count)) {
        return false;
    }
    for (size_t at = 0; at < numbers.count; at++) {
        Cell last = rooms.count ? rooms.items[rooms.count - 1] : maze_of_puzzle(puzzle)->start;
        if (numbers.items[at].number != last) {
            rooms.items[rooms.count++] = numbers.items[at].number;
        }
    }
    given->moves = (MoveList){rooms.items, rooms.count};
    return true;
}

static bool list_moves(Context *context, const void *puzzle, MoveList *moves) {
    const RoomMaze *maze = maze_of_puzzle(puzzle);
    Cell *rooms = ARENA_NEW(context, Cell, DIRECTION_COUNT);
    *moves = (MoveList){rooms, 0};
    for (unsigned exits = maze->graph.passages[maze->start]; rooms && exits; exits &= exits - 1) {
        rooms[moves->count++] = graph_next(&maze->graph, maze->start, directions_first(exits));
    }
    return rooms != NULL;
}

static bool prepare(Lookahead *lookahead, const void *puzzle) {
    lookahead->table = tiling_steps_to_goal(lookahead->call->context, maze_of_puzzle(puzzle));
    return lookahead->table != NULL;
}

static bool cost_to_go(const Lookahead *lookahead, const void *puzzle, double *cost) {
    const int32_t *steps = lookahead->table;
    if (!steps) {
        return lookahead_search(lookahead, puzzle, cost);
    }
    Cell room = maze_of_puzzle(puzzle)->start;
    *cost = steps[room] < 0 ? INFINITY : (double)steps[room];
    return true;
}

const Coach TILING_COACH = {
    .write_move = write_move,
    .write_instructions = write_instructions,
    .read_answer = read_answer,
    .list_moves = list_moves,
    .prepare = prepare,
    .cost_to_go = cost_to_go,
};
