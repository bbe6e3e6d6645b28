// Colours, and the few that a picture is made of.
#pragma once

#include "solver/core/text.h"

// 0xRRGGBB
typedef uint32_t Color;

enum { COLOR_BLACK = 0x000000, COLOR_WHITE = 0xffffff };

// Of Okabe and Ito's set, which readers with any common colour blindness can tell apart.
enum { COLOR_VERMILION = 0xd55e00, COLOR_BLUISH_GREEN = 0x009e73, COLOR_BLUE = 0x0072b2 };
enum { COLOR_ORANGE = 0xe69f00, COLOR_REDDISH_PURPLE = 0xcc79a7 };

typedef struct {
    Color background, wall, path, start, goal, piece, key, portal;
    bool is_transparent; // the background is left out, and only tints are mixed with it
} Palette;

static inline Palette palette_default(Color piece) {
    return (Palette){.background = COLOR_WHITE,
                     .wall = COLOR_BLACK,
                     .path = COLOR_VERMILION,
                     .start = COLOR_BLUISH_GREEN,
                     .goal = COLOR_BLUE,
                     .piece = piece,
                     .key = COLOR_ORANGE,
                     .portal = COLOR_REDDISH_PURPLE};
}

// Channel 0 is red, 1 green and 2 blue.
static inline unsigned color_channel(Color color, int channel) {
    return color >> (16 - 8 * channel) & 0xff;
}

// "#rgb" or "#rrggbb", with or without the "#", or a CSS name; in any letter case.
bool color_parse(Text text, Color *color);

// `percent` of `color`, on the background.
Color palette_tint(const Palette *palette, Color color, unsigned percent);

// Its grey, from 0 to 255, by ITU-R BT.601.
unsigned color_luma(Color color);

// Black or white, whichever stands out more.
Color color_readable_on(Color background);
