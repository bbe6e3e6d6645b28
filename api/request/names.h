// Unknown names are refused, with the nearest known one.
#pragma once

#include "api/request/fields.h"

// Against the operation's lists.
bool names_check_fields(Call *call);

// For a field that must be an object with only these members.
bool names_check_members(const Field *object, Names known);

// "a, b or c", cut short where it does not fit.
void names_join(Names names, char *joined, size_t size);

// The name that is the fewest edits from `name`, of the `count` lists.
const char *names_nearest(Text name, const Names *lists, size_t count);
