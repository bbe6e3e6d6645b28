// Picture files: PNG, JPEG, WebP, GIF and BMP.
#pragma once

#include "solver/core/text.h"
#include "solver/picture/image.h"

// "PNG" or the like, by the file's first bytes; NULL for anything else.
const char *image_format_name(Text file);

// The same in small letters, for a file that has a name.
const char *image_form_name(Text file);

static inline bool image_is_file(Text file) {
    return image_format_name(file) != NULL;
}

// The size is checked before any pixel is decoded. A damaged or incomplete file is an error.
bool image_decode(Context *context, Text file, Image *image);

// Whether a viewer shows it as it is stored: a JPEG that its EXIF does not turn.
bool image_is_upright_jpeg(Text file);
