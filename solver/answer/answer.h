// Finds the moves in free text from a person or a language model. Each pass is linear in the text,
// and false only at a limit.
#pragma once

#include "solver/answer/tokens.h"
#include "solver/grid/grid.h"

typedef struct {
    Tokens tokens;
    bool claims_unsolvable;
    bool is_empty_list; // "[]": no move is needed
} Answer;

// The last <answer>, \boxed{} or code fence; else what follows the last "Answer:"; else all.
Text answer_region(Text text);

bool answer_scan(Context *context, Text text, Answer *answer);

// Steps that a puzzle has besides the four straight ones.
enum { ANSWER_DIAGONALS = 1, ANSWER_LEVELS = 2, ANSWER_PORTALS = 4 };

// Runs such as "R9" may add this many steps to those that are spelled out.
enum { ANSWER_MOST_REPEATS = 1000000 };

typedef ARRAY(Place) PlaceList;

// A way on a grid is told by steps or by cells. At most one of the two lists has items.
typedef struct {
    Steps steps;
    PlaceList places;
    bool is_cut; // at ANSWER_MOST_REPEATS
} AnswerPath;

bool answer_path(Context *context, const Answer *answer, unsigned extra_steps, AnswerPath *path);

// A tile or a room, and the step that is named straight after it.
typedef struct {
    int number;
    bool has_step;
    Step step;
    bool is_called_tile; // "slide 7", "tile 7"
} AnswerNumber;

typedef ARRAY(AnswerNumber) AnswerNumbers;

// All but those that number the lines, or count the moves.
bool answer_numbers(Context *context, const Answer *answer, AnswerNumbers *numbers);

// Two numbers a jump, from and to. The chain "4-1-6" is two jumps.
bool answer_jumps(Context *context, const Answer *answer, AnswerNumbers *ends);
