// Makes, solves and draws a book's puzzles, on all idle cores. Only their scenes are kept.
#include "api/book/book.h"

#include "api/coach/coach.h"
#include "api/guesses/assumed.h"
#include "api/reply/json.h"
#include "api/request/json_parse.h"
#include "solver/core/parallel.h"
#include "solver/input/guess.h"

typedef struct {
    size_t position; // in the order
    Error error;
} Failure;

typedef struct {
    Book *book;
    size_t *order;     // of the entries
    Failure *failures; // by thread
    Guesses *guesses; // by section: those made for its first puzzle, which stand for the others too
} Work;

// Greys alone, so that one ink prints it. A piece of a middle tone must not pass for the path.
static Palette print_palette(Color piece) {
    enum { DARK = 0x40, PALE = 0xc0, PATH_GREY = 0x6e6e6e, PIECE_GREY = 0xb4b4b4 };
    unsigned luma = color_luma(piece);
    bool is_middle = luma >= DARK && luma <= PALE;
    return (Palette){.background = COLOR_WHITE,
                     .key = PIECE_GREY,
                     .portal = PIECE_GREY,
                     .path = is_middle ? COLOR_BLACK : PATH_GREY,
                     .piece = is_middle ? PIECE_GREY : luma * 0x010101};
}

static bool draw(const Book *book, const Entry *entry, const void *puzzle, MoveList moves,
                 int per_page, Scene *scene) {
    scene->style = (Style){.palette = print_palette(entry->family->piece_color),
                           .frame = book_frame(&book->paper, per_page)};
    entry->family->draw(scene, puzzle, moves);
    return !scene->failed;
}

static bool is_legible(const Scene *scene) {
    for (size_t index = 0; index < scene->shapes.count; index++) {
        const Shape *shape = &scene->shapes.items[index];
        if (shape->kind == SHAPE_TEXT && shape->size * scene->style.frame_scale < BOOK_LEAST_TYPE) {
            return false;
        }
    }
    return true;
}

// The sentences of `include=instructions`, numbered, a line each.
static bool write_instructions(Call *call, Entry *entry, const void *puzzle, MoveList moves,
                               Buffer *lines) {
    Buffer list;
    buffer_init(&list, call->context, SIZE_MAX);
    call->out = &list;
    json_open_list(&list, NULL);
    bool is_written = entry->family->coach->write_instructions(call, puzzle, moves);
    json_close_list(&list);
    call->out = NULL;
    const cJSON *sentences =
        is_written && !list.failed ? json_parse(call->context, (Text){list.data, list.size}) : NULL;
    const cJSON *sentence;
    cJSON_ArrayForEach (sentence, sentences) {
        buffer_format(lines, "%zu. %s\n", ++entry->instruction_count, sentence->valuestring);
    }
    return sentences && !lines->failed;
}

// A book must not set a puzzle that has no answer, even where it leaves the answers out.
static bool solve(Call *call, const Entry *entry, const Generated *generated, Solution *solution) {
    if (generated->solution.count) {
        *solution = (Solution){.verdict = generated->verdict, .moves = generated->solution};
        return family_check(call, entry->family, generated->puzzle, solution);
    }
    if (!family_solve(call, entry->family, generated->puzzle, 0, solution)) {
        return false;
    }
    return solution->verdict.status == STATUS_UNSOLVABLE
               ? CONTEXT_FAIL(call->context, ERROR_INVALID_PUZZLE, "It has no solution. %s",
                              solution->verdict.detail)
               : solution->verdict.status == STATUS_SOLVED;
}

static bool draw_entry(const Book *book, size_t index, Call *call, Buffer *lines) {
    Entry *entry = &book->entries[index];
    int answers = book->paper.answers_a_page;
    Generated generated;
    Solution solution = {0};
    if (!book_get_puzzle(book, index, call, entry, &generated) ||
        ((answers || entry->given) && !solve(call, entry, &generated, &solution)) ||
        !draw(book, entry, generated.puzzle, (MoveList){0}, book->paper.puzzles_a_page,
              &entry->puzzle)) {
        return false;
    }
    if (!answers) {
        return true;
    }
    if (!draw(book, entry, generated.puzzle, solution.moves, answers, &entry->answer)) {
        return false;
    }
    // Where the puzzle's own print is as small, as with the levels of a maze, words would not help.
    entry->has_answer_scene = is_legible(&entry->answer) ||
                              entry->answer.canvas.width * entry->answer.canvas.height <
                                  2 * entry->puzzle.canvas.width * entry->puzzle.canvas.height;
    if (!entry->has_answer_scene) {
        entry->answer.shapes.count = entry->answer.points.count = 0;
        entry->answer.verbs.count = entry->answer.chars.count = 0;
    }
    return (entry->has_answer_scene && !entry->answer.hides_moves) ||
           write_instructions(call, entry, generated.puzzle, solution.moves, lines);
}

static bool run_task(Context *context, void *shared, size_t position, int thread) {
    const Work *work = shared;
    const Book *book = work->book;
    size_t index = work->order[position];
    Entry *entry = &book->entries[index];
    Buffer lines;
    buffer_init(&lines, context, SIZE_MAX);
    entry->puzzle.context = entry->answer.context = context;
    if (!context_poll(context) || !scene_reserve(&entry->puzzle) ||
        !scene_reserve(&entry->answer)) {
        return false;
    }
    Request request = {.operation = entry->section->operation};
    Call call = {.context = context, .service = book->call->service, .request = &request};
    Context *outer = json_use_memory_of(context);
    Guesses *outer_guesses = context->guesses;
    context->guesses =
        index == entry->section->first ? &work->guesses[entry->section - book->sections] : NULL;
    ArenaMark mark = arena_mark(context);
    bool is_drawn = draw_entry(book, index, &call, &lines);
    arena_release(context, mark);
    context->guesses = outer_guesses;
    json_use_memory_of(outer);
    if (context->error.code) {
        work->failures[thread] = (Failure){position, context->error};
    }
    entry->instructions = (Text){lines.data, lines.size};
    return is_drawn && scene_trim(&entry->puzzle) && scene_trim(&entry->answer);
}

// Each section's first and last puzzles come first, so that a bad section is refused at once.
static void choose_order(const Book *book, size_t *order) {
    for (int wants_ends = 1; wants_ends >= 0; wants_ends--) {
        for (size_t index = 0; index < book->entry_count; index++) {
            const Section *section = book->entries[index].section;
            bool is_end = index == section->first || index + 1 == section->first + section->count;
            if (is_end == wants_ends) {
                *order++ = index;
            }
        }
    }
}

// Tasks start in order, so the earliest failure is the same however the threads ran.
static void report_failure(const Work *work, size_t threads) {
    const Failure *earliest = NULL;
    for (const Failure *failure = work->failures; failure < work->failures + threads; failure++) {
        if (failure->error.code && (!earliest || failure->position < earliest->position)) {
            earliest = failure;
        }
    }
    if (earliest) {
        Error *error = &work->book->call->context->error;
        *error = earliest->error;
        book_blame_entry(work->book, work->order[earliest->position], error);
    }
}

static void report_guesses(const Work *work) {
    for (size_t section = 0; section < work->book->section_count; section++) {
        const Guesses *guesses = &work->guesses[section];
        for (GuessCode code = 0; code < GUESS_CODE_COUNT; code++) {
            if (guesses->made.sizes[code]) {
                guess_note(work->book->call->context, code, "%.*s", guesses->made.sizes[code],
                           guesses->details[code]);
            }
        }
    }
}

bool book_draw_entries(Book *book) {
    Context *context = book->call->context;
    size_t threads = (size_t)parallel_width(context);
    Work work = {book, ARENA_NEW(context, size_t, book->entry_count),
                 ARENA_NEW(context, Failure, threads),
                 ARENA_NEW(context, Guesses, book->section_count)};
    if (!work.order || !work.failures || !work.guesses) {
        return false;
    }
    choose_order(book, work.order);
    if (parallel_for(context, book->entry_count, run_task, &work)) {
        report_guesses(&work);
        return assumed_check_strict(book->call);
    }
    report_failure(&work, threads);
    return false;
}
