#include "api/request/grid_files.h"

#include "api/formats/png_read.h"
#include "solver/core/macros.h"
#include "solver/input/guess.h"

static bool is_png(GridFile file) {
    return file.bytes.size >= 8 && memcmp(file.bytes.data, "\x89PNG\r\n\x1a\n", 8) == 0;
}

static bool read_png(Field field, GridFile file, MarkedGrid *marked) {
    guess_form(field.call->context, "png");
    return png_read_grid(field.call->context, file.bytes, marked);
}

static const GridFileReader READERS[] = {
    {is_png, read_png},
};

const GridFileReader *grid_file_reader(GridFile file) {
    for (size_t index = 0; index < COUNT_OF(READERS); index++) {
        if (READERS[index].fits(file)) {
            return &READERS[index];
        }
    }
    return NULL;
}
