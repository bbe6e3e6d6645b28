#include "api/request/names.h"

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

const char *names_near(Text name, const Names *lists, size_t count) {
    enum { SHORTEST_START = 3, LETTERS_AN_EDIT = 4 };
    const char *nearest = names_nearest(name, lists, count);
    size_t size = strlen(nearest), longer = size > name.size ? size : name.size;
    if ((size_t)edit_distance(name, text_of(nearest)) * LETTERS_AN_EDIT <= longer + 1) {
        return nearest;
    }
    // The start of a name is near it too, as "time_limit" is to "time_limit_ms".
    for (size_t list = 0; list < count && name.size >= SHORTEST_START; list++) {
        for (Names known = lists[list]; known && *known; known++) {
            if (strlen(*known) > name.size && !edit_distance(name, (Text){*known, name.size})) {
                return *known;
            }
        }
    }
    return NULL;
}

void names_join(Names names, char *joined, size_t size) {
    joined[0] = '\0';
    for (size_t at = 0, used = 0; names[at] && used < size; at++) {
        const char *before = !at ? "" : names[at + 1] ? ", " : " or ";
        used += (size_t)snprintf(joined + used, size - used, "%s%s", before, names[at]);
    }
}

bool names_contain(const char *name, const Names *lists, size_t count) {
    for (size_t list = 0; list < count; list++) {
        for (Names known = lists[list]; known && *known; known++) {
            if (**known == *name && strcmp(*known, name) == 0) {
                return true;
            }
        }
    }
    return false;
}
