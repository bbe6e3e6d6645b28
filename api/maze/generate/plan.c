#include "api/maze/generate/plan.h"

#include "solver/core/macros.h"

enum { DEFAULT_DECOY_LENGTH = 20, DEFAULT_DENSITY = 3 * SHARE_ONE / 10 };

static bool belongs_to(Field option, const char *algorithm) {
    const char *chosen = option.call->algorithm;
    return !field_is_given(option) || strcmp(chosen, algorithm) == 0 ||
           FIELD_FAIL(option, ERROR_UNSUITABLE_OPTION,
                      "'%s' is an option of the algorithm '%s', but the algorithm is '%s'.",
                      option.name, algorithm, chosen);
}

static bool read_options(Call *call, MazePlan *plan) {
    Field density = field_of(call, "density"), decoy_length = field_of(call, "decoy_length");
    int algorithm = 0;
    if (!field_choice(field_of(call, "algorithm"), MAZE_CARVER_NAMES, &algorithm)) {
        return false;
    }
    call->algorithm = MAZE_CARVER_NAMES[algorithm];
    *plan = (MazePlan){.carver = &MAZE_CARVERS[algorithm],
                       .density = DEFAULT_DENSITY,
                       .decoy_length = DEFAULT_DECOY_LENGTH,
                       .difficulty = DIFFICULTY_ANY};
    return field_share(field_of(call, "braid"), &plan->braid) &&
           field_share(density, &plan->density) && belongs_to(density, "noise") &&
           field_int(decoy_length, 1, GRID_MAX_CELLS, &plan->decoy_length) &&
           belongs_to(decoy_length, "decoys");
}

static bool read_difficulty(Field field, MazePlan *plan) {
    Names names = NAMES("easy", "medium", "hard");
    int64_t grade = 0;
    for (int index = 0; names[index]; index++) {
        if (text_is(field_trimmed(field), names[index])) {
            plan->difficulty = (Difficulty)index;
            return true;
        }
    }
    if (field_is_given(field) &&
        (!field_as_int(field, &grade) || grade < 1 || grade > HIGHEST_GRADE)) {
        return field_expected(field, "easy, medium or hard, or a grade from 1 to %d",
                              HIGHEST_GRADE);
    }
    plan->grade = (int)grade;
    return true;
}

static bool read_steps(Field field, MazePlan *plan) {
    const int most = 4 * GRID_MAX_CELLS;
    int64_t number = 0;
    size_t count = 0;
    plan->has_steps = field_is_given(field);
    if (!plan->has_steps || field_as_int(field, &number)) {
        bool is_read = field_int(field, 0, most, &plan->steps.least);
        plan->steps.most = plan->steps.least;
        return is_read;
    }
    Field list = field;
    if ((cJSON_IsArray(list.json) || cJSON_IsString(list.json)) &&
        !field_list(&list, SIZE_MAX, &count)) {
        return false;
    }
    if (count != 2) {
        return field_expected(field, "a whole number, or [least, most]");
    }
    FIELD_EACH (bound, list) {
        if (!field_int(bound, plan->steps.least, most,
                       bound.index ? &plan->steps.most : &plan->steps.least)) {
            return false;
        }
    }
    return true;
}

// Each of these decides the solution or the loops, and all but the first need a maze of rooms.
static bool check_shaping(Call *call, const MazePlan *plan) {
    const Field none = {.call = call};
    const Field fields[] = {plan->braid ? field_of(call, "braid") : none,
                            plan->grade ? field_of(call, "difficulty") : none,
                            field_of(call, "steps"), field_of(call, "reveal")};
    for (size_t index = 1; index < COUNT_OF(fields); index++) {
        for (size_t earlier = 0; earlier < index; earlier++) {
            if (!field_exclude(fields[earlier], fields[index])) {
                return false;
            }
        }
        if (field_is_given(fields[index]) && plan->carver->carve_cells) {
            return FIELD_FAIL(fields[index], ERROR_UNSUITABLE_OPTION,
                              "This '%s' shapes a perfect maze of rooms, but the algorithm '%s' "
                              "works cell by cell.",
                              fields[index].name, call->algorithm);
        }
    }
    return true;
}

static bool read_ends_rule(Call *call, MazePlan *plan) {
    Field ends = field_of(call, "ends"), reveal = field_of(call, "reveal");
    int rule = ENDS_CORNERS;
    if (!field_choice(ends, NAMES("corners", "farthest", "gaps", "random"), &rule) ||
        !field_exclude(reveal, ends)) {
        return false;
    }
    plan->ends = (EndsRule)rule;
    for (Names name = NAMES("start", "goal"); *name; name++) {
        if (!field_exclude(field_of(call, *name), ends) ||
            !field_exclude(reveal, field_of(call, *name))) {
            return false;
        }
    }
    return true;
}

bool maze_read_plan(Call *call, MazeLayout *layout, MazePlan *plan) {
    return read_options(call, plan) && read_difficulty(field_of(call, "difficulty"), plan) &&
           read_steps(field_of(call, "steps"), plan) && check_shaping(call, plan) &&
           read_ends_rule(call, plan) && maze_read_layout(call, plan, layout) &&
           maze_read_entrances(call, layout, plan);
}
