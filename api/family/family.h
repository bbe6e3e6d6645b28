// What a family of puzzles gives the operations that all families share, after Simon Tatham's
// `struct game`. A puzzle is of the family's own type, and holds the solver's options too.
#pragma once

#include "api/request/fields.h"
#include "solver/core/verdict.h"
#include "solver/draw/scene.h"

// What a puzzle is read for, which decides the fields it needs and the defaults of its options.
typedef enum {
    PURPOSE_SOLVE,
    PURPOSE_VERIFY,
    PURPOSE_SHOW_MOVES, // drawn with a solution, or with someone's moves
    PURPOSE_SHOW,       // as it stands, so a maze needs no ends
    PURPOSE_READ,       // to be written back, with whatever ends can be found
} Purpose;

// Moves of the family's own type, `move_size` bytes each.
typedef struct {
    const void *items;
    size_t count;
} MoveList;

// Moves as someone gave them: those before the first that cannot be read.
typedef struct {
    MoveList moves;
    Replay unread; // only its fault, if any
} GivenMoves;

// What came of making some moves.
typedef struct {
    Replay replay;
    double cost; // of the legal ones, in what the puzzle minimizes
} Play;

typedef struct {
    Verdict verdict;
    MoveList moves; // none unless it is solved
    double cost;
    const void *details; // for the family's write_solution
} Solution;

enum { MOST_DIFFICULTY = 10 };

typedef struct {
    void *puzzle;
    uint64_t id;
    int64_t steps;
    Verdict verdict;      // on `steps`
    const void *measures; // for the family's write_measures
    MoveList solution;    // of that many steps, where the generator has one at hand
    int difficulty;       // the grade that it was shaped to, or 0
} Generated;

typedef struct Coach Coach;
typedef struct Drawing Drawing;

// A function that returns false has left the cause in the context.
struct Family {
    const char *name;
    size_t puzzle_size, move_size;

    // Optional: the table that serves the request's fields in place of this one, or NULL.
    const Family *(*variant)(Call *call);

    // Fills a zeroed puzzle from the request's fields.
    bool (*read)(Call *call, Purpose purpose, void *puzzle);
    // The fields that `read` takes back as the same puzzle.
    bool (*write)(Call *call, const void *puzzle);

    // An absent field has no moves, and a bad move is no error.
    bool (*read_moves)(Call *call, const void *puzzle, GivenMoves *given);
    const char *moves_wanted; // completes "'moves' is missing: give ..."
    const char *moves_field;  // another that may stand for `moves`, or NULL

    // Makes the moves up to the first illegal one. `after`, unless NULL, becomes the puzzle that is
    // left to solve then.
    bool (*replay)(Context *context, const void *puzzle, MoveList moves, Play *play, void *after);
    // Optional: what `verify` says of the legal moves besides their number.
    void (*write_play)(Buffer *out, MoveList moves, const Play *play);
    // Optional: the key under which a grade gives the least cost, or NULL where that is the steps.
    const char *(*best_cost_key)(const void *puzzle);

    // The names that `include` takes, besides the coach's. Bit i of `parts` stands for the name at
    // i.
    Names part_names;
    unsigned default_parts;
    // Fills all but the cost. A limit is no failure: it is in the verdict.
    bool (*solve)(Call *call, const void *puzzle, unsigned parts, Solution *solution);
    // All that follows the verdict, whichever that is.
    bool (*write_solution)(Call *call, const void *puzzle, const Solution *solution,
                           unsigned parts);

    const Coach *coach; // see coach/coach.h

    // From the request's fields but `seed`. `generated->puzzle` starts as zeroed room for one.
    bool (*generate)(Call *call, uint32_t seed, Generated *generated);
    void (*write_measures)(Buffer *out, const Generated *generated);
    // Optional: a bulky member of `about`, written where `include` names it.
    const char *about_part;
    bool (*write_about_part)(Call *call, const Generated *generated);

    // The moves are legal, and there may be none. A failure of `draw` is in the scene.
    void (*draw)(Scene *scene, const void *puzzle, MoveList moves);
    bool (*draw_text)(const Drawing *drawing, const void *puzzle, MoveList moves);
    Color piece_color;
    size_t most_animated_moves; // 0 for any number
};

// Comes before any other use of a family.
static inline const Family *family_variant(Call *call, const Family *family) {
    const Family *variant = family->variant ? family->variant(call) : NULL;
    return variant ? variant : family;
}

// A list of the one move at `index`.
static inline MoveList family_move(const Family *family, MoveList moves, size_t index) {
    return (MoveList){(const char *)moves.items + index * family->move_size, 1};
}

// Zeroed room for one, or NULL.
void *family_new_puzzle(Context *context, const Family *family);

// The request's puzzle, or NULL.
void *family_read(Call *call, const Family *family, Purpose purpose);

// Makes the moves, and then notes the one that could not be read.
bool family_replay_given(Context *context, const Family *family, const void *puzzle,
                         const GivenMoves *given, Play *play, void *after);

// Reads the request's moves and makes them. `moves` gets the legal ones.
bool family_play(Call *call, const Family *family, const void *puzzle, MoveList *moves, Play *play,
                 void *after);

// Replays a solution through the rules, and sets its cost. False where that shows it wrong.
bool family_check(Call *call, const Family *family, const void *puzzle, Solution *solution);

// Solves, and checks a solution. True with any verdict.
bool family_solve(Call *call, const Family *family, const void *puzzle, unsigned parts,
                  Solution *solution);

bool family_generate(Call *call, const Family *family, uint32_t seed, Generated *generated);
