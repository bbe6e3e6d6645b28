#include "solver/grid/text/heading.h"

// The start of a long line says enough.
enum { MOST_BYTES_READ = 1024, ENOUGH_UNKNOWN_LETTERS = 3 };

static const char SEPARATORS[] = ",;\"'";

// An unknown letter is one that stands for no cell.
typedef struct {
    size_t letters, cells;
    uint32_t
        unknown_letters[ENOUGH_UNKNOWN_LETTERS]; // distinct, and only those beside another letter
    size_t unknown_count;
} LetterCounts;

// Outside ASCII, all but the blocks of punctuation, shapes and emoji.
static bool is_letter(uint32_t code) {
    if (code < 0x80) {
        char lower = lower_case((char)code);
        return lower >= 'a' && lower <= 'z';
    }
    return code >= 0xc0 && code != 0xd7 && !(code >= 0x2000 && code < 0x3040) &&
           !(code >= 0xfe00 && code < 0x20000);
}

static void note_unknown_letter(const Alphabet *alphabet, uint32_t code, LetterCounts *counts) {
    uint32_t letter = code < 0x80 ? (uint32_t)lower_case((char)code) : code;
    bool is_new = alphabet_role_of(alphabet, symbol_of_character(code)) == ROLE_UNKNOWN;
    for (size_t index = 0; index < counts->unknown_count; index++) {
        is_new &= counts->unknown_letters[index] != letter;
    }
    if (is_new && counts->unknown_count < ENOUGH_UNKNOWN_LETTERS) {
        counts->unknown_letters[counts->unknown_count++] = letter;
    }
}

static LetterCounts count_letters(const Alphabet *alphabet, Text line) {
    LetterCounts counts = {0};
    for (uint32_t code = 0, before = 0; next_character(&line, &code); before = code) {
        if (!is_letter(code)) {
            counts.cells += code != ' ' &&
                            alphabet_role_of(alphabet, symbol_of_character(code)) != ROLE_UNKNOWN;
            continue;
        }
        counts.letters++;
        if (is_letter(before) && before != code) {
            note_unknown_letter(alphabet, before, &counts);
            note_unknown_letter(alphabet, code, &counts);
        }
    }
    return counts;
}

static size_t character_count(Text text) {
    size_t count = 0;
    for (uint32_t code = 0; count < MOST_BYTES_READ && next_character(&text, &code);) {
        count++;
    }
    return count;
}

static bool is_one_cell(const Alphabet *alphabet, Text token) {
    Symbol symbol = symbol_of_text(token);
    return symbol == SYMBOL_TRUE || symbol == SYMBOL_FALSE ||
           (symbol != SYMBOL_NONE && alphabet_role_of(alphabet, symbol) != ROLE_UNKNOWN);
}

// As in "0,null,1".
static bool is_mostly_values(const Alphabet *alphabet, Text line) {
    int lead = 0;
    for (Text token; text_next_token(&line, SEPARATORS, &token);) {
        lead += is_one_cell(alphabet, token) ? 1 : -1;
    }
    return lead > 0;
}

// As in "Title: 0 1 0".
static bool starts_with_label(const Alphabet *alphabet, Text line) {
    Text token;
    if (!text_next_token(&line, SEPARATORS, &token) || token.data[token.size - 1] != ':') {
        return false;
    }
    LetterCounts counts = count_letters(alphabet, token);
    return counts.unknown_count >= 2 && !counts.cells;
}

bool heading_is_title(const Alphabet *alphabet, Text line, Text next) {
    Text start = {line.data, line.size < MOST_BYTES_READ ? line.size : MOST_BYTES_READ};
    LetterCounts counts = count_letters(alphabet, start);
    if (!counts.unknown_count) {
        return false;
    }
    bool is_excel_note = line.size == strlen("sep=;") && text_is((Text){line.data, 4}, "sep=");
    if (is_excel_note || starts_with_label(alphabet, start)) {
        return true;
    }
    // A line as long as the next is likely a row, and needs both signs of being words.
    bool is_mostly_letters = counts.letters > counts.cells;
    bool is_words = character_count(line) == character_count(next)
                        ? is_mostly_letters && counts.unknown_count >= 2
                        : is_mostly_letters || counts.unknown_count == ENOUGH_UNKNOWN_LETTERS;
    return is_words && !is_mostly_values(alphabet, start);
}

static Text without_last_separators(Text line) {
    while (line.size &&
           (is_space(line.data[line.size - 1]) || strchr(",;", line.data[line.size - 1]))) {
        line.size--;
    }
    return line;
}

size_t heading_width(Text line) {
    return character_count(without_last_separators(line));
}

bool heading_has_space_between_words(Text line) {
    Text words = text_trim(without_last_separators(line));
    return memchr(words.data, ' ', words.size) != NULL;
}

static bool could_be_cells(const Alphabet *alphabet, Text digits, int64_t number) {
    bool are_cells = true;
    for (size_t at = 0; at < digits.size; at++) {
        are_cells &= alphabet_role(alphabet, digits.data[at]) != ROLE_UNKNOWN;
    }
    return are_cells || alphabet->key->census || alphabet_role_of(alphabet, number) != ROLE_UNKNOWN;
}

// "10x10" of "10x10* o12".
static Text leading_size(const Alphabet *alphabet, Text line) {
    size_t at = 0, crosses = 0;
    for (; at < line.size && (is_digit(line.data[at]) || (line.data[at] == 'x' && !crosses++));) {
        at++;
    }
    bool is_size = crosses && at > 2 && is_digit(line.data[at - 1]) &&
                   !cell_key_names(alphabet->key, symbol_of_character('x'));
    return is_size ? (Text){line.data, at} : line;
}

bool heading_is_size(const Alphabet *alphabet, Text line, SizeLine *size) {
    *size = (SizeLine){.could_be_row = true};
    if (line.size > MOST_BYTES_READ) {
        return false;
    }
    line = leading_size(alphabet, line);
    for (Text token; text_next_token(&line, ",;\"'xX", &token); size->count++) {
        if (size->count == 2 || !is_digit(token.data[0]) || token.data[0] == '0' ||
            !text_to_int(token, &size->extents[size->count])) {
            return false;
        }
        size->could_be_row &= could_be_cells(alphabet, token, size->extents[size->count]);
    }
    size->extents[1] = size->count == 1 ? size->extents[0] : size->extents[1];
    return size->count > 0;
}

bool heading_is_cell(Text line, Place *place) {
    int64_t numbers[2] = {0};
    size_t count = 0;
    for (Text token; line.size <= MOST_BYTES_READ && text_next_token(&line, ",;\"()", &token);
         count++) {
        if (count == 2 || !text_to_int(token, &numbers[count]) || numbers[count] < 0 ||
            numbers[count] > GRID_MAX_CELLS) {
            return false;
        }
    }
    *place = (Place){0, (int)numbers[0], (int)numbers[1]};
    return count == 2;
}
