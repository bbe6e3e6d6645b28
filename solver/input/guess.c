#include "solver/input/guess.h"

#include <stdio.h>
#include <string.h>

const char *guess_name(GuessCode code) {
    static const char *const names[GUESS_CODE_COUNT] = {"ends",    "skipped_lines", "symbols",
                                                        "lattice", "board",         "walls"};
    return names[code];
}

void guess_note(Context *context, GuessCode code, const char *format, ...) {
    Guesses *guesses = context->guesses;
    if (!guesses) {
        return;
    }
    char sentence[GUESS_DETAIL_SIZE], *detail = guesses->details[code];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(sentence, sizeof sentence, format, arguments);
    va_end(arguments);
    size_t used = guesses->made.sizes[code], size = strlen(sentence);
    if (used) {
        if (used + 1 + size >= GUESS_DETAIL_SIZE || memmem(detail, used, sentence, size)) {
            return;
        }
        detail[used++] = ' ';
    }
    memcpy(detail + used, sentence, size + 1);
    guesses->made.sizes[code] = (uint16_t)(used + size);
}

void guess_note_lines(Context *context, size_t first, size_t last, const char *what) {
    if (first == last) {
        guess_note(context, GUESS_SKIPPED_LINES, "Line %zu is read as %s.", first, what);
    } else {
        guess_note(context, GUESS_SKIPPED_LINES, "Lines %zu to %zu are read as %s.", first, last,
                   what);
    }
}
