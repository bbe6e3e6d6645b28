// A picture in a request: as a cell a pixel, or as a drawing of a maze.
#pragma once

#include "api/request/grid_files.h"
#include "solver/draw/scene.h"
#include "solver/grid/ends.h"
#include "solver/picture/drawing/lattice.h"
#include "solver/picture/drawing/walls.h"

// What is kept of a maze's picture, beside its grid of pixels.
typedef struct MazePicture {
    bool is_drawing;

    // Of a drawing.
    DrawnEnds ends; // given or found; either may be absent
    Doubt doubt;    // about them, or about the way between them
    int mark_count, opening_count;
    DrawnEnds likely[MOST_LIKELY_ENDS]; // where they cannot be told
    int likely_count;

    DrawnLattice lattice; // only for `read`
    SceneImage image;     // only for a drawing of a solution or of moves
    bool shows_solution;
} MazePicture;

// Refuses a bad `picture`, whatever the grid is.
bool picture_check_field(Call *call);

// A GridFileReader.
bool picture_fits(GridFile file);
bool picture_read(Field field, GridFile file, MarkedGrid *marked);

static inline bool picture_is_drawing(const MarkedGrid *marked) {
    return marked->picture && marked->picture->is_drawing;
}

// grid_complete_ends for a drawing, whose ends are never the corners of the picture.
bool picture_complete_ends(Call *call, const MarkedGrid *marked, unsigned wanted, Ends *ends);

// Says why the picture gets no verdict. It is false.
bool picture_refuse(Call *call, Doubt doubt);

// Offers these ends, for the picture read as a drawing.
void picture_suggest_ends(Call *call, DrawnEnds ends, bool confirms);
