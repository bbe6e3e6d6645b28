#include "api/request/grid_files.h"

#include "api/maze/map_files/map_file.h"
#include "api/picture/picture.h"
#include "solver/core/macros.h"

static const GridFileReader READERS[] = {
    {picture_fits, picture_read},
    {map_file_fits, map_file_read},
};

const GridFileReader *grid_file_reader(GridFile file) {
    for (size_t index = 0; index < COUNT_OF(READERS); index++) {
        if (READERS[index].fits(file)) {
            return &READERS[index];
        }
    }
    return NULL;
}
