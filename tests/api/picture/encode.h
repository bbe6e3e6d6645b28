// Files of an image with three channels. Each has a NUL after it; free its data.
#pragma once

#include "solver/core/text.h"
#include "solver/picture/image.h"

typedef struct {
    int quality;
    int orientation; // for its EXIF; 0 for none
    bool is_progressive, is_cmyk;
} JpegOptions;

Text encode_jpeg(const Image *image, JpegOptions options);
Text encode_webp(const Image *image, bool is_lossless);

// Of the red channel, as greys.
Text encode_gif(const Image *image, bool is_interlaced);

// Plain, at 24 bits a pixel.
Text encode_bmp(const Image *image);

Text encode_data_url(Text bytes);
