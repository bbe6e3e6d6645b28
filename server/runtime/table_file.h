// A pattern database on disk: its bits, and then a checksum of them and of what they are for.
#pragma once

#include "solver/sliding/bounds/pattern.h"

// False, with the bits zeroed, where the file is missing, cut short, damaged or another pattern's.
bool table_file_load(Context *context, const char *directory, Pattern *pattern);

// Replaces the file in one step, so several servers may share a directory. False leaves `errno`.
bool table_file_save(Context *context, const char *directory, const Pattern *pattern);
