#include "solver/sliding/heading.h"

#include "solver/core/buffer.h"
#include "solver/input/guess.h"
#include "solver/sliding/rules.h"

static const char SEPARATORS[] = ",;|\"'()[]/";

// Lines that were skipped for one cause.
typedef struct {
    const char *first, *last;
} Skipped;

static void skip(Skipped *skipped, Text line) {
    skipped->first = skipped->first ? skipped->first : line.data;
    skipped->last = line.data;
}

typedef struct {
    size_t tokens, words, characters;
} Counts;

static Counts count_tokens(Text line) {
    Counts counts = {0};
    for (Text token;
         counts.tokens <= SLIDING_MAX_CELLS && text_next_token(&line, SEPARATORS, &token);) {
        counts.tokens++;
        counts.words += text_has_word(token) && !text_is(token, "null");
        counts.characters += token.size;
    }
    return counts;
}

// A row with one wrong item is no prose, so a line that starts with a number must be half words.
static bool is_prose(Text line, Counts counts) {
    return counts.words &&
           (!is_digit(text_trim(line).data[0]) || 2 * counts.words >= counts.tokens);
}

// "3", "3 4" or "3x4".
static bool read_size(Text line, int *rows, int *cols) {
    int64_t extents[2] = {0};
    size_t count = 0;
    for (Text token; text_next_token(&line, ",;\"xX", &token); count++) {
        if (count == 2 || !text_to_int(token, &extents[count]) || extents[count] < 2 ||
            extents[count] > SLIDING_MAX_CELLS) {
            return false;
        }
    }
    *rows = (int)extents[0];
    *cols = (int)extents[count == 2];
    return count > 0;
}

static void take_size_line(Context *context, const Excerpt *text, Text line, TileFile *file) {
    Text below = file->tiles, first;
    int rows = 0, cols = 0;
    if (!text_next_line(&below, &first) || !read_size(first, &rows, &cols)) {
        return;
    }
    Counts counts = count_tokens(below);
    size_t cells = (size_t)rows * (size_t)cols;
    // "15" names the puzzle by its tiles.
    bool counts_tiles = rows == cols && counts.tokens == (size_t)rows + 1 && counts.tokens != cells;
    // Above a row of that width it is the size, even where a later row is wrong.
    Text next = text_of(""), rest = below;
    text_next_line(&rest, &next);
    bool heads_rows =
        count_tokens(next).tokens == (size_t)cols && count_tokens(first).tokens < (size_t)cols;
    if (counts_tiles || heads_rows || counts.tokens == cells || counts.characters == cells) {
        *file = (TileFile){below, counts_tiles ? 0 : rows, counts_tiles ? 0 : cols, true};
        excerpt_note_skipped(context, text, line.data, line.data, "the size");
    }
}

static void note(Context *context, const Excerpt *text, Skipped skipped, const char *what) {
    if (skipped.first) {
        excerpt_note_skipped(context, text, skipped.first, skipped.last, what);
    }
}

bool tile_file_split(Context *context, const Excerpt *text, TileFile *file) {
    Buffer kept;
    buffer_init(&kept, context, SIZE_MAX / 4);
    Skipped title = {0}, comments = {0}, notes = {0};
    Text rest = text->part, first = {0};
    for (Text line; text_next_line(&rest, &line);) {
        const char *comment = memchr(line.data, '#', line.size);
        Text content = {line.data, comment ? (size_t)(comment - line.data) : line.size};
        Counts counts = count_tokens(content);
        // Words between two rows are left, to be refused.
        if (is_prose(content, counts)) {
            skip(first.data ? &notes : &title, line);
        } else if (counts.tokens && notes.first) {
            *file = (TileFile){.tiles = text->part};
            return true;
        } else if (counts.tokens) {
            first = first.data ? first : line;
            buffer_append(&kept, content.data, content.size);
            buffer_char(&kept, '\n');
        }
        if (comment && line.data != title.last && line.data != notes.last) {
            skip(&comments, line);
        }
        if (kept.failed || !context_work(context, 1 + line.size / 16)) {
            return false;
        }
    }
    note(context, text, title, "a title");
    note(context, text, comments, "having comments after '#'");
    *file = (TileFile){.tiles = {kept.data, kept.size},
                       .has_skipped = title.first || comments.first || notes.first};
    if (first.data) {
        take_size_line(context, text, first, file);
    }
    note(context, text, notes, "notes below the tiles");
    return !kept.failed;
}
