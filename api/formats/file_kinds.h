// Kinds of file that people send and that no reader knows, so that a refusal can name them.
#pragma once

#include "solver/core/text.h"

typedef enum { FILE_PICTURE, FILE_DOCUMENT, FILE_SPREADSHEET, FILE_ARCHIVE } FileClass;

typedef struct {
    const char *name; // "a PDF"
    FileClass class;
    bool is_text;
} FileKind;

// By its signature; NULL for any other file.
const FileKind *file_kind_of(Text bytes);
