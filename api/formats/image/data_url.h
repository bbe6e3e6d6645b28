// A picture in a string: "data:image/png;base64,...".
#pragma once

#include "solver/core/context.h"
#include "solver/core/text.h"

bool is_data_url(Text text);

// The media type is ignored, since the file says what it is. `file` is a block from arena_resize.
bool data_url_decode(Context *context, Text url, Text *file);
