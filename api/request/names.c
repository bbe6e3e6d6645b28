#include "api/request/names.h"

#include "solver/core/macros.h"

#include <limits.h>
#include <stdio.h>

enum { LONGEST_COMPARED = 32 };

static int smaller(int one, int other) {
    return one < other ? one : other;
}

// Insertions, deletions, changes and swaps of neighbours, as Damerau counted typing errors.
static int edit_distance(Text one, Text other) {
    int rows = (int)(one.size < LONGEST_COMPARED ? one.size : LONGEST_COMPARED);
    int cols = smaller((int)other.size, LONGEST_COMPARED);
    int edits[LONGEST_COMPARED + 1][LONGEST_COMPARED + 1] = {{0}};
    for (int row = 0; row <= rows; row++) {
        for (int col = 0; col <= cols; col++) {
            if (!row || !col) {
                edits[row][col] = row + col;
                continue;
            }
            char letter = lower_case(one.data[row - 1]);
            int best = smaller(edits[row - 1][col], edits[row][col - 1]) + 1;
            best = smaller(best, edits[row - 1][col - 1] + (letter != other.data[col - 1]));
            if (row > 1 && col > 1 && letter == other.data[col - 2] &&
                lower_case(one.data[row - 2]) == other.data[col - 1]) {
                best = smaller(best, edits[row - 2][col - 2] + 1);
            }
            edits[row][col] = best;
        }
    }
    return edits[rows][cols];
}

const char *names_nearest(Text name, const Names *lists, size_t count) {
    const char *nearest = "";
    int fewest = INT_MAX;
    for (size_t list = 0; list < count; list++) {
        for (Names known = lists[list]; known && *known; known++) {
            int edits = edit_distance(name, text_of(*known));
            if (edits < fewest) {
                fewest = edits;
                nearest = *known;
            }
        }
    }
    return nearest;
}

void names_join(Names names, char *joined, size_t size) {
    joined[0] = '\0';
    for (size_t at = 0, used = 0; names[at] && used < size; at++) {
        const char *before = !at ? "" : names[at + 1] ? ", " : " or ";
        used += (size_t)snprintf(joined + used, size - used, "%s%s", before, names[at]);
    }
}

static bool is_known(const char *name, const Names *lists, size_t count) {
    for (size_t list = 0; list < count; list++) {
        for (Names known = lists[list]; known && *known; known++) {
            if (**known == *name && strcmp(*known, name) == 0) {
                return true;
            }
        }
    }
    return false;
}

static bool check(Field member, const cJSON *object, const Names *lists, size_t count) {
    cJSON_ArrayForEach (member.json, object) {
        member.name = member.json->string;
        if (!cJSON_IsNull(member.json) && !is_known(member.name, lists, count)) {
            Text name = text_of(member.name);
            return FIELD_FAIL(member, ERROR_UNKNOWN_FIELD,
                              "%s is not a field of %s. The nearest name is '%s'.",
                              text_quote(name).string,
                              member.parent ? field_label(*member.parent).string
                                            : member.call->request->operation->name,
                              names_nearest(name, lists, count));
        }
    }
    return true;
}

bool names_check_fields(Call *call) {
    const Operation *operation = call->request->operation;
    Names lists[COUNT_OF(operation->fields) + 1];
    memcpy(lists, operation->fields, sizeof operation->fields);
    lists[COUNT_OF(operation->fields)] = NAMES("time_limit_ms", "node_limit", "about");
    return check((Field){.call = call}, call->fields, lists, COUNT_OF(lists));
}

bool names_check_members(const Field *object, Names known) {
    if (!cJSON_IsObject(object->json)) {
        char joined[160];
        names_join(known, joined, sizeof joined);
        return field_expected(*object, "an object whose members are %s", joined);
    }
    return check((Field){.call = object->call, .parent = object}, object->json, &known, 1);
}
