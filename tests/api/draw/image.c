#include "tests/api/draw/image.h"

#include "tests/api/draw/pictures.h"

#include <png.h>

const Image *decode(Answer answer) {
    static Image image;
    png_image reader = {.version = PNG_IMAGE_VERSION};
    assert_true(png_image_begin_read_from_memory(&reader, picture_of(answer), answer.body.size));
    reader.format = PNG_FORMAT_RGBA;
    assert_true(PNG_IMAGE_SIZE(reader) <= sizeof image.rgba);
    assert_true(png_image_finish_read(&reader, NULL, image.rgba, 0, NULL));
    image.width = (int)reader.width;
    image.height = (int)reader.height;
    return &image;
}

Color color_at(const Image *image, int x, int y) {
    const uint8_t *pixel = image->rgba + 4 * (y * image->width + x);
    return pixel[3] ? (Color)(pixel[0] << 16 | pixel[1] << 8 | pixel[2]) : TRANSPARENT;
}
