// Lists of names: of fields, of flags, or of the values that one may take.
#pragma once

#include "solver/core/text.h"

// Ends in NULL.
typedef const char *const *Names;
#define NAMES(...) ((const char *const[]){__VA_ARGS__, NULL})

// Whether one of the `count` lists has it. A list may be NULL.
bool names_contain(const char *name, const Names *lists, size_t count);

// "a, b or c", cut short where it does not fit.
void names_join(Names names, char *joined, size_t size);

// The name that is the fewest edits from `name`, of the `count` lists.
const char *names_nearest(Text name, const Names *lists, size_t count);

// The same, but NULL where even that one is not near.
const char *names_near(Text name, const Names *lists, size_t count);
