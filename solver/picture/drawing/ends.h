// Where a drawn maze starts and ends.
#pragma once

#include "solver/picture/drawing/layout.h"

typedef enum {
    END_ABSENT,
    END_GIVEN,
    END_AT_MARK,
    END_AT_FIGURE,
    END_AT_OPENING,
    END_IN_CORNER
} EndSource;

typedef struct {
    EndSource source;
    Pixel pixel;
} DrawnEnd;

typedef struct {
    DrawnEnd start, goal;
} DrawnEnds;

// Fills in each absent end that the layout shows beyond doubt.
bool drawn_ends_complete(Context *context, const Layout *layout, DrawnEnds *ends);

// Makes ground of the way from a given end just outside an opening to that opening. False where
// the end is on a wall, or elsewhere outside.
bool drawn_end_admit(Layout *layout, Pixel end);

// The nearest pixel of clear ground within `reach`; false where there is none.
bool layout_nearest_ground(const Layout *layout, int reach, Pixel *pixel);

enum { MOST_LIKELY_ENDS = 3 };

// Pairs to offer where the ends cannot be told, the likeliest first. Returns their number.
int drawn_ends_likely(const Layout *layout, DrawnEnds given, DrawnEnds likely[MOST_LIKELY_ENDS]);
