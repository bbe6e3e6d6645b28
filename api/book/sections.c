// A section's puzzles are read by their family as if they were requests of their own. An error then
// gets its place in the book's request put before it.
#include "api/book/book.h"

#include "api/draw/drawing.h"
#include "api/formats/render/font.h"
#include "api/operations.h"
#include "api/request/body.h"

#include <math.h>
#include <stdio.h>

#define FAMILY_NAMES NAMES("maze", "sliding", "snake", "pegs")

// Numbers that are shares, even where both ends happen to be whole.
#define SHARE_NAMES NAMES("braid", "density")

bool book_read_title(Field field, Text *title) {
    return drawing_read_title(field, title) &&
           (font_check(field.call->context, *title) || field_blame(field));
}

// Puts `object` before an error that arose within it.
static void blame_within(Field object, Error *error) {
    char inner[ERROR_POINTER_SIZE];
    memcpy(inner, error->pointer, sizeof inner);
    Context context = {.error = *error};
    Call call = {.context = &context};
    object.call = &call;
    context.error.pointer[0] = '\0';
    field_blame_by_name(object);
    *error = context.error;
    size_t used = strlen(error->pointer);
    snprintf(error->pointer + used, sizeof error->pointer - used, "%s", inner);
}

// A call of the section's operation. `request` is room for its request.
static Call call_within(const Book *book, const Section *section, Field object, Request *request) {
    *request = (Request){.operation = section->operation};
    return (Call){.context = book->call->context,
                  .service = book->call->service,
                  .request = request,
                  .fields = (cJSON *)object.json};
}

static bool check_object(const Book *book, const Section *section, Field object) {
    if (!cJSON_IsObject(object.json)) {
        return field_expected(object, "an object with the fields of %s", section->operation->name);
    }
    Request request;
    Call call = call_within(book, section, object, &request);
    if (!names_check_fields(&call)) {
        blame_within(object, &call.context->error);
        return false;
    }
    for (Names own = NAMES("seed", "time_limit_ms", "node_limit", "count", "unique"); *own; own++) {
        Field field = field_member(&object, *own);
        if (field_is_given(field)) {
            return FIELD_FAIL(field, ERROR_UNSUITABLE_OPTION,
                              "'%s' cannot stand here. The book has the seed and the limits, and "
                              "the section the count.",
                              field_label(field).string);
        }
    }
    return true;
}

static bool read_ends(const Field *generate, Field last, double *from, double *to) {
    Field first = field_member(generate, last.name);
    return field_number(last, -INT32_MAX, INT32_MAX, to) &&
           field_require(first,
                         "the number for the section's first puzzle, since 'last' has one") &&
           field_number(first, -INT32_MAX, INT32_MAX, from);
}

static bool read_recipe(const Book *book, Section *section) {
    Field count = field_member(&section->field, "count");
    Field generate = field_member(&section->field, "generate");
    Field last = field_member(&section->field, "last");
    int puzzles = 0;
    if (!field_require(count, "the number of puzzles to generate, or your own as 'puzzles'") ||
        !field_int(count, 1, BOOK_MOST_PUZZLES, &puzzles) ||
        (field_is_given(generate) && !check_object(book, section, generate)) ||
        (field_is_given(last) && !check_object(book, section, last))) {
        return false;
    }
    section->count = (size_t)puzzles;
    for (const cJSON *member = last.json ? last.json->child : NULL; member; member = member->next) {
        double from = 0, to = 0;
        if (!read_ends(&generate, field_member(&last, member->string), &from, &to)) {
            return false;
        }
    }
    return true;
}

static bool count_given(Section *section) {
    Field puzzles = field_member(&section->field, "puzzles");
    for (Names other = NAMES("count", "generate", "last"); *other; other++) {
        if (!field_exclude(puzzles, field_member(&section->field, *other))) {
            return false;
        }
    }
    return cJSON_IsArray(puzzles.json) && puzzles.json->child
               ? field_list(&puzzles, BOOK_MOST_PUZZLES, &section->count)
               : field_expected(puzzles, "a list of one puzzle or more");
}

static bool read_section(const Book *book, Section *section) {
    const Field *item = &section->field;
    Field family = field_member(item, "family");
    bool is_given = field_is_given(field_member(item, "puzzles"));
    int chosen = 0;
    if (!names_check_members(item,
                             NAMES("family", "title", "count", "generate", "last", "puzzles")) ||
        !field_require(family, "'maze', 'sliding', 'snake' or 'pegs'") ||
        !field_choice(family, FAMILY_NAMES, &chosen) ||
        !book_read_title(field_member(item, "title"), &section->title)) {
        return false;
    }
    char name[32];
    snprintf(name, sizeof name, "%s/%s", FAMILY_NAMES[chosen], is_given ? "solve" : "generate");
    section->operation = operations_find(text_of(name));
    return is_given ? count_given(section) : read_recipe(book, section);
}

// A puzzle that is no object is the grid, the tiles or the layout, as a bare body would be.
static bool read_given(const Book *book, const Section *section, Field item, Entry *entry) {
    Request request;
    Call call = call_within(book, section, item, &request);
    bool is_bare = cJSON_IsString(item.json) || cJSON_IsArray(item.json);
    if (is_bare ? !body_adopt(&call, call.fields) : !check_object(book, section, item)) {
        return false;
    }
    entry->family = family_variant(&call, section->operation->family);
    entry->given = family_read(&call, entry->family, PURPOSE_SHOW_MOVES);
    if (!entry->given && call.context->error.code) {
        if (is_bare) {
            call.context->error.pointer[0] = '\0';
        }
        blame_within(item, &call.context->error);
    }
    return entry->given != NULL;
}

static bool read_entries(Book *book, const Section *section) {
    Entry *entries = book->entries + section->first;
    for (size_t index = 0; index < section->count; index++) {
        entries[index].section = section;
    }
    Field puzzles = field_member(&section->field, "puzzles");
    FIELD_EACH (item, puzzles) {
        if (!context_poll(book->call->context) ||
            !read_given(book, section, item, &entries[item.index])) {
            return false;
        }
    }
    return true;
}

bool book_read_sections(Book *book) {
    Context *context = book->call->context;
    Field *list = &book->sections_field;
    *list = field_of(book->call, "sections");
    const char *wanted = "a list of objects such as {\"family\": \"maze\", \"count\": 10}";
    if (!field_require(*list, wanted)) {
        return false;
    }
    if (!cJSON_IsArray(list->json) || !list->json->child) {
        return field_expected(*list, "%s", wanted);
    }
    if (!field_list(list, BOOK_MOST_PUZZLES, &book->section_count)) {
        return false;
    }
    book->sections = ARENA_NEW(context, Section, book->section_count);
    if (!book->sections) {
        return false;
    }
    FIELD_EACH (item, *list) {
        Section *section = &book->sections[item.index];
        *section = (Section){.field = item, .first = book->entry_count};
        if (!context_poll(context) || !read_section(book, section)) {
            return false;
        }
        book->entry_count += section->count;
        if (book->entry_count > BOOK_MOST_PUZZLES) {
            return FIELD_FAIL(item, ERROR_TOO_LARGE,
                              "With '%s' the book has %zu puzzles, but at most %d are allowed.",
                              field_label(item).string, book->entry_count, BOOK_MOST_PUZZLES);
        }
    }
    book->entries = ARENA_NEW(context, Entry, book->entry_count);
    for (size_t index = 0; book->entries && index < book->section_count; index++) {
        if (!read_entries(book, &book->sections[index])) {
            return false;
        }
    }
    return book->entries != NULL;
}

// Halves round up.
static double interpolate(const char *name, double from, double to, size_t step, size_t steps) {
    double value = steps ? from + (to - from) * (double)step / (double)steps : to;
    bool is_whole =
        from == floor(from) && to == floor(to) && !names_contain(name, &(Names){SHARE_NAMES}, 1);
    double unit = is_whole ? 1 : 1e6;
    return floor(value * unit + 0.5) / unit;
}

// The section's `generate`, with the numbers of `last` on their way there.
static cJSON *fields_for(const Section *section, size_t step, Call *call) {
    Field item = section->field;
    item.call = call;
    Field generate = field_member(&item, "generate"), last = field_member(&item, "last");
    cJSON *fields = cJSON_CreateObject();
    for (cJSON *member = generate.json ? generate.json->child : NULL; member && fields;
         member = member->next) {
        const char *name = member->string;
        Field end = field_member(&last, name);
        double from = 0, to = 0;
        bool is_added =
            field_is_given(end)
                ? read_ends(&generate, end, &from, &to) &&
                      cJSON_AddNumberToObject(fields, name,
                                              interpolate(name, from, to, step, section->count - 1))
                : cJSON_AddItemReferenceToObject(fields, name, member);
        fields = is_added ? fields : NULL;
    }
    return fields;
}

bool book_get_puzzle(const Book *book, size_t index, Call *call, Entry *entry,
                     Generated *generated) {
    const Section *section = entry->section;
    if (entry->given) {
        *generated = (Generated){.puzzle = (void *)entry->given};
        return true;
    }
    call->fields = fields_for(section, index - section->first, call);
    entry->family = family_variant(call, section->operation->family);
    return call->fields &&
           family_generate(call, entry->family, book->seed + (uint32_t)index, generated);
}

void book_blame_entry(const Book *book, size_t index, Error *error) {
    const Entry *entry = &book->entries[index];
    const Section *section = entry->section;
    Field puzzles = field_member(&section->field, "puzzles");
    Field generate = field_member(&section->field, "generate");
    Field last = field_member(&section->field, "last");
    bool is_by_last = error->pointer[0] && (index > section->first || section->count == 1) &&
                      field_is_given(field_member(&last, error->pointer + 1));
    error_prefix(error, "Puzzle %zu: ", index + 1);
    blame_within(entry->given ? field_item(&puzzles, (int)(index - section->first))
                 : is_by_last ? last
                              : generate,
                 error);
}
