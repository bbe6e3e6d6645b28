#include "api/guesses/grid_symbols.h"

#include "api/request/symbols.h"
#include "solver/core/macros.h"
#include "solver/grid/ends.h"

#include <math.h>

#define MEANINGS NAMES("open", "wall", "the start", "a goal")

// A role for each entry of a census.
typedef struct {
    const Census *census;
    Role of[CENSUS_MOST_SYMBOLS];
} Roles;

enum { NO_ENTRY = -1 };

// A start that stands more than once is no mark.
static Roles roles_of(const Census *census) {
    Roles roles = {.census = census};
    bool has_one_start = census_count_role(census, ROLE_START) <= 1;
    for (size_t at = 0; at < census->count; at++) {
        Role role = (Role)census->entries[at].role;
        roles.of[at] = role == ROLE_START && !has_one_start ? ROLE_UNKNOWN : role;
    }
    return roles;
}

static size_t count_role(const Roles *roles, Role role) {
    size_t count = 0;
    for (size_t at = 0; at < roles->census->count; at++) {
        count += roles->of[at] == role;
    }
    return count;
}

static void replace_role(Roles *roles, Role old, Role role) {
    for (size_t at = 0; at < roles->census->count; at++) {
        roles->of[at] = roles->of[at] == old ? role : roles->of[at];
    }
}

static Roles swapped(Roles roles, Role one, Role other) {
    replace_role(&roles, one, ROLE_PATH);
    replace_role(&roles, other, one);
    replace_role(&roles, ROLE_PATH, other);
    return roles;
}

// A member of `symbols` replaces the defaults, so one that changes lists all that has its role.
static Symbols symbols_for(const Roles *roles, const Symbols *own) {
    const Census *census = roles->census;
    Symbols symbols = *own;
    for (Role role = 0; role < (Role)SYMBOL_ROLE_COUNT; role++) {
        SymbolSet set = {0};
        bool changes = false;
        for (size_t at = 0; at < census->count; at++) {
            bool had_it = census->entries[at].role == (int)role;
            changes |= roles->of[at] == role ? !had_it : had_it && own->of[role].count;
            if (roles->of[at] == role) {
                symbol_set_add(&set, census->entries[at].symbol);
            }
        }
        symbols.of[role] = changes ? set : own->of[role];
    }
    return symbols;
}

static void offer(Call *call, SuggestWhen when, const Roles *roles, const Symbols *own) {
    Symbols symbols = symbols_for(roles, own);
    symbols_suggest(call, when, GRID_ROLE_NAMES, MEANINGS, symbols.of);
}

static bool is_among(Symbol symbol, const char *characters) {
    Text rest = text_of(characters);
    for (uint32_t code = 0; next_character(&rest, &code);) {
        if (symbol == symbol_of_character(code)) {
            return true;
        }
    }
    return false;
}

// The only entry that is one of the characters, if it has that role and, where asked, stands once.
static int find_entry(const Roles *roles, const char *characters, Role role, bool once) {
    int found = NO_ENTRY;
    for (size_t at = 0; at < roles->census->count; at++) {
        const CensusEntry *entry = &roles->census->entries[at];
        if (is_among(entry->symbol, characters)) {
            if (found != NO_ENTRY || roles->of[at] != role || (once && entry->count != 1)) {
                return NO_ENTRY;
            }
            found = (int)at;
        }
    }
    return found;
}

// The layouts of Berkeley's Pac-Man projects. Numbered ghosts are open ground, as the others are.
static bool guess_pacman(Roles *roles) {
    if (find_entry(roles, "%", ROLE_UNKNOWN, false) == NO_ENTRY ||
        find_entry(roles, "P", ROLE_UNKNOWN, true) == NO_ENTRY) {
        return false;
    }
    Roles guessed = *roles;
    for (size_t at = 0; at < roles->census->count; at++) {
        Symbol symbol = roles->census->entries[at].symbol;
        guessed.of[at] = is_among(symbol, "%")         ? ROLE_WALL
                         : is_among(symbol, "P")       ? ROLE_START
                         : is_among(symbol, ".")       ? ROLE_GOAL
                         : is_among(symbol, " Go1234") ? ROLE_OPEN
                                                       : ROLE_UNKNOWN;
    }
    bool fits = !count_role(&guessed, ROLE_UNKNOWN);
    *roles = fits ? guessed : *roles;
    return fits;
}

static void guess_a_and_b(Roles *roles) {
    int a = find_entry(roles, "Aa", ROLE_UNKNOWN, true),
        b = find_entry(roles, "Bb", ROLE_UNKNOWN, true);
    if (a != NO_ENTRY && b != NO_ENTRY && !count_role(roles, ROLE_START) &&
        !count_role(roles, ROLE_GOAL)) {
        roles->of[a] = ROLE_START;
        roles->of[b] = ROLE_GOAL;
    }
}

static bool is_own(const Symbols *own, Role one, Role other) {
    return own->of[one].count || own->of[other].count;
}

bool guess_grid_symbols(const Census *census, Symbols *own, const char **form) {
    Roles roles = roles_of(census);
    if (!count_role(&roles, ROLE_UNKNOWN)) {
        return false;
    }
    bool has_own_marks = is_own(own, ROLE_START, ROLE_GOAL);
    if (!has_own_marks && !is_own(own, ROLE_WALL, ROLE_OPEN) && guess_pacman(&roles)) {
        *form = "pacman";
    }
    if (!has_own_marks) {
        guess_a_and_b(&roles);
    }
    int star = find_entry(&roles, "*", ROLE_UNKNOWN, false);
    if (star != NO_ENTRY && !own->of[ROLE_WALL].count && !count_role(&roles, ROLE_WALL)) {
        roles.of[star] = ROLE_WALL;
    }
    if (count_role(&roles, ROLE_UNKNOWN)) {
        return false;
    }
    *own = symbols_for(&roles, own);
    return true;
}

void note_grid_symbols(Call *call, const Symbols *own) {
    guess_note(call->context, GUESS_SYMBOLS, "The grid is read with %s.",
               symbols_phrase(MEANINGS, own->of).string);
    symbols_suggest(call, SUGGEST_IF_STRICT, GRID_ROLE_NAMES, MEANINGS, own->of);
}

// Below zero for a start, and above for a goal.
static int end_hint(Symbol symbol) {
    if (is_among(symbol, "@AaPpIiRrMm>^")) {
        return -1;
    }
    return is_among(symbol, "BbFfTtDdZz$!*") ? 1 : 0;
}

static bool is_likelier_start(Symbol one, Symbol other) {
    if (end_hint(one) != end_hint(other)) {
        return end_hint(one) < end_hint(other);
    }
    return !symbol_is_number(one) || !symbol_is_number(other) || one < other;
}

// Makes ends of the unknown symbols that stand once, if there are no more than the grid lacks.
static bool take_singles(Roles *roles) {
    const CensusEntry *entries = roles->census->entries;
    size_t singles[2], count = 0;
    bool lacks_start = !count_role(roles, ROLE_START), lacks_goal = !count_role(roles, ROLE_GOAL);
    for (size_t at = 0; at < roles->census->count; at++) {
        if (roles->of[at] == ROLE_UNKNOWN && entries[at].count == 1 &&
            entries[at].symbol != SYMBOL_EMPTY) {
            if (count == (size_t)lacks_start + lacks_goal) {
                return false;
            }
            singles[count++] = at;
        }
    }
    if (count == 2) {
        bool in_order = is_likelier_start(entries[singles[0]].symbol, entries[singles[1]].symbol);
        roles->of[singles[!in_order]] = ROLE_START;
        roles->of[singles[in_order]] = ROLE_GOAL;
    } else if (count == 1) {
        bool is_start = !lacks_goal || (lacks_start && end_hint(entries[singles[0]].symbol) < 0);
        roles->of[singles[0]] = is_start ? ROLE_START : ROLE_GOAL;
    }
    return count > 0;
}

// By custom first, and then by being nearly all of the border.
static double wall_likeness(const Census *census, const CensusEntry *entry) {
    size_t border = 0;
    for (size_t at = 0; at < census->count; at++) {
        border += census->entries[at].on_border;
    }
    Symbol symbol = entry->symbol;
    double likeness = border && 10 * entry->on_border >= 8 * border ? 0.4 : 0;
    if (symbol == SYMBOL_TRUE || is_among(symbol, "1Ww%*+|=HT▓▒■◼⬛🧱") || symbol < 0) {
        return likeness + 1;
    }
    if (symbol == SYMBOL_FALSE || symbol == SYMBOL_EMPTY || is_among(symbol, "0Oo_. ·░□◻⬜")) {
        return likeness - 1;
    }
    // Of the rest, the commoner is rather the ground.
    return likeness + 0.5 / (double)(1 + entry->count);
}

// The unknown symbol that is most like a wall, or with `sign` at -1 least so.
static size_t find_extreme(const Roles *roles, int sign) {
    const Census *census = roles->census;
    size_t best = 0;
    double most = -HUGE_VAL;
    for (size_t at = 0; at < census->count; at++) {
        double likeness = sign * wall_likeness(census, &census->entries[at]);
        if (roles->of[at] == ROLE_UNKNOWN && likeness > most) {
            most = likeness;
            best = at;
        }
    }
    return best;
}

static Roles with_unknown_as(Roles roles, Role role) {
    replace_role(&roles, ROLE_UNKNOWN, role);
    return roles;
}

// Gives the unknown symbols the likeliest meanings, and in `other` the opposite ones.
static Roles fill_unknown(Roles roles, bool may_swap, Roles *other) {
    bool has_walls = count_role(&roles, ROLE_WALL), has_open = count_role(&roles, ROLE_OPEN);
    size_t wall = find_extreme(&roles, 1), open = find_extreme(&roles, -1);
    const CensusEntry *entries = roles.census->entries;
    if (has_walls && has_open) {
        bool is_wall = wall_likeness(roles.census, &entries[open]) >= 1 &&
                       !is_among(entries[open].symbol, "*");
        *other = with_unknown_as(roles, is_wall ? ROLE_OPEN : ROLE_WALL);
        return with_unknown_as(roles, is_wall ? ROLE_WALL : ROLE_OPEN);
    }
    Role rest = has_open ? ROLE_WALL : ROLE_OPEN;
    Roles likeliest = roles;
    if (!has_walls && !has_open && wall != open) {
        bool is_blank = entries[open].symbol == SYMBOL_EMPTY;
        likeliest.of[is_blank ? open : wall] = is_blank ? ROLE_OPEN : ROLE_WALL;
        rest = is_blank ? ROLE_WALL : ROLE_OPEN;
    }
    likeliest = with_unknown_as(likeliest, rest);
    *other = may_swap ? swapped(likeliest, ROLE_WALL, ROLE_OPEN)
                      : with_unknown_as(roles, rest == ROLE_WALL ? ROLE_OPEN : ROLE_WALL);
    return likeliest;
}

static void offer_both_ways(Call *call, const Roles *roles, const Symbols *own) {
    Roles other, likeliest = fill_unknown(*roles, !is_own(own, ROLE_WALL, ROLE_OPEN), &other);
    offer(call, SUGGEST_IF_READ, &likeliest, own);
    offer(call, SUGGEST_IF_READ, &other, own);
}

static bool has_only_digits(const Roles *roles) {
    return find_entry(roles, "0", ROLE_OPEN, false) != NO_ENTRY &&
           find_entry(roles, "1", ROLE_WALL, false) != NO_ENTRY;
}

void suggest_grid_symbols(Call *call, const Census *census, const Symbols *own, bool has_lines) {
    Roles roles = roles_of(census);
    // In line art, the letter of a wall can only be a mark or ground.
    if (has_lines) {
        replace_role(&roles, ROLE_WALL, ROLE_UNKNOWN);
    }
    Roles with_ends = roles;
    if (!count_role(&roles, ROLE_UNKNOWN)) {
        return;
    }
    bool has_ends = take_singles(&with_ends);
    size_t left = count_role(&with_ends, ROLE_UNKNOWN);
    if (has_lines) {
        with_ends = with_unknown_as(with_ends, ROLE_OPEN);
        offer(call, SUGGEST_IF_READ, &with_ends, own);
        return;
    }
    if (left) {
        bool has_ground = count_role(&roles, ROLE_WALL) && count_role(&roles, ROLE_OPEN);
        offer_both_ways(call, &with_ends, own);
        if (left == 1 && has_ground && !count_role(&with_ends, ROLE_GOAL)) {
            Roles as_goals = with_unknown_as(with_ends, ROLE_GOAL);
            offer(call, SUGGEST_IF_READ, &as_goals, own);
        }
    } else {
        offer(call, SUGGEST_IF_READ, &with_ends, own);
        if (has_only_digits(&roles) && !is_own(own, ROLE_WALL, ROLE_OPEN)) {
            Roles inverse = swapped(with_ends, ROLE_WALL, ROLE_OPEN);
            offer(call, SUGGEST_IF_READ, &inverse, own);
        }
    }
    if (has_ends) {
        offer_both_ways(call, &roles, own);
    }
}

void suggest_lone_marks(Call *call, const Census *census, const Symbols *own, unsigned absent) {
    Roles roles = roles_of(census);
    int at = find_entry(&roles, "@", ROLE_WALL, true),
        cross = find_entry(&roles, "Xx", ROLE_WALL, true);
    if (at != NO_ENTRY && cross != NO_ENTRY && absent == END_BOTH) {
        roles.of[at] = ROLE_START;
        roles.of[cross] = ROLE_GOAL;
        offer(call, SUGGEST_IF_READ, &roles, own);
        return;
    }
    const struct {
        int entry;
        Role role;
    } choices[] = {{at, ROLE_START}, {cross, ROLE_GOAL}, {at, ROLE_GOAL}, {cross, ROLE_START}};
    for (size_t index = 0; index < COUNT_OF(choices); index++) {
        Role role = choices[index].role;
        if (choices[index].entry != NO_ENTRY &&
            absent & (role == ROLE_START ? END_START : END_GOAL)) {
            Roles marked = roles;
            marked.of[choices[index].entry] = role;
            offer(call, SUGGEST_IF_READ, &marked, own);
        }
    }
}

void suggest_one_as_open(Call *call, SuggestWhen when) {
    Symbols symbols;
    if (field_symbols(call, GRID_ROLE_NAMES, symbols.of)) {
        symbol_set_add(&symbols.of[ROLE_OPEN], 1);
        symbol_set_add(&symbols.of[ROLE_WALL], 0);
        symbols_suggest(call, when, GRID_ROLE_NAMES, MEANINGS, symbols.of);
    }
}

void suggest_empty_as_open(Call *call, const Symbols *own) {
    Symbols symbols = *own;
    symbol_set_add(&symbols.of[ROLE_OPEN], SYMBOL_EMPTY);
    symbols_suggest(call, SUGGEST_IF_READ, GRID_ROLE_NAMES, MEANINGS, symbols.of);
}
