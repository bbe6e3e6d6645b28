// --maps: the files that every replica prepares before it is ready.
#pragma once

#include "api/api.h"

#include <stdio.h>

// Prepares each file of the folder as a request's body, and pins it in the service's cache under
// its name without the ending. Hidden files and subfolders are passed over. False after saying on
// `errors` which file is at fault, and why.
bool map_folder_load(const Service *service, const char *folder, FILE *errors);
