#include "api/formats/image/data_url.h"
#include "api/formats/image/decode.h"
#include "solver/core/macros.h"
#include "solver/core/rng.h"
#include "tests/api/grid/understood.h"
#include "tests/api/picture/encode.h"

#include <stdlib.h>

enum { MOST_SIDE = 40, KIND_COUNT = 8 };

// Smooth greys, which every format can hold and lossy ones nearly keep. No turn maps it to itself.
static Image random_image(Rng *rng) {
    static uint8_t pixels[MOST_SIDE * MOST_SIDE * 3];
    Image image = {.channels = 3, .pixels = pixels};
    image.width = 1 + (int)rng_below(rng, MOST_SIDE);
    image.height = 1 + (int)rng_below(rng, MOST_SIDE);
    for (int y = 0; y < image.height; y++) {
        for (int x = 0; x < image.width; x++) {
            int grey = 4 * x + 2 * y + (int)rng_below(rng, 3);
            image_put(&image, x, y, (Rgb){grey, grey, grey});
        }
    }
    return image;
}

// The first four are exact.
static Text encode(const Image *image, int kind) {
    return kind == 0   ? encode_bmp(image)
           : kind <= 2 ? encode_gif(image, kind == 2)
           : kind <= 4 ? encode_webp(image, kind == 3)
                       : encode_jpeg(image, (JpegOptions){95, 0, kind == 6, kind == 7});
}

static void assert_near(Rgb one, Rgb other, int slack) {
    assert_in_range(abs(one.red - other.red), 0, slack);
    assert_in_range(abs(one.green - other.green), 0, slack);
    assert_in_range(abs(one.blue - other.blue), 0, slack);
}

TEST(every_format_reads_back) {
    Rng rng = rng_from(1);
    for (int round = 0; round < 20 * KIND_COUNT; round++) {
        Context context;
        context_init(&context);
        Image image = random_image(&rng), read;
        Text file = encode(&image, round % KIND_COUNT), url = encode_data_url(file), decoded;
        assert_true(is_data_url(url) && data_url_decode(&context, url, &decoded));
        assert_int_equal(decoded.size, file.size);
        assert_true(image_decode(&context, decoded, &read));
        assert_true(read.width == image.width && read.height == image.height);
        for (int at = 0; at < image.width * image.height; at++) {
            int x = at % image.width, y = at / image.width;
            assert_near(image_rgb(&read, x, y), image_rgb(&image, x, y),
                        round % KIND_COUNT < 4 ? 0 : 8);
        }
        context_free(&context);
        free((void *)file.data);
        free((void *)url.data);
    }
}

TEST(a_jpeg_is_turned_as_its_exif_says) {
    // Where the stored picture's first and last pixel of the top row end up: 0 is the top left
    // corner, and the rest follow clockwise.
    static const int corners[8][2] = {{0, 1}, {1, 0}, {2, 3}, {3, 2},
                                      {0, 3}, {1, 2}, {2, 1}, {3, 0}};
    Rng rng = rng_from(2);
    Image image = random_image(&rng);
    while (image.width < 20 || image.height < 20 || image.width == image.height) {
        image = random_image(&rng);
    }
    for (int orientation = 1; orientation <= 8; orientation++) {
        Context context;
        context_init(&context);
        Image read;
        Text file = encode_jpeg(&image, (JpegOptions){.quality = 95, .orientation = orientation});
        assert_true(image_decode(&context, file, &read));
        assert_int_equal(read.width, orientation < 5 ? image.width : image.height);
        assert_int_equal(image_is_upright_jpeg(file), orientation == 1);
        for (int end = 0; end < 2; end++) {
            int corner = corners[orientation - 1][end];
            assert_near(
                image_rgb(&read, corner % 3 ? read.width - 1 : 0, corner / 2 * (read.height - 1)),
                image_rgb(&image, end * (image.width - 1), 0), 8);
        }
        context_free(&context);
        free((void *)file.data);
    }
}

#define BYTES(string) ((Text){string, sizeof(string) - 1})

typedef struct {
    int header, height, bits, coding;
    Text table, pixels; // what follows the first 40 bytes of the header: masks, or the palette
} Bmp;

// Three pixels wide.
static Text bmp_of(Bmp bmp) {
    static char file[256];
    bool is_core = bmp.header == 12;
    size_t table = is_core ? 26 : 54;
    size_t start = bmp.header > 40 ? 14 + (size_t)bmp.header : table + bmp.table.size;
    const int words[] = {(int)start,
                         bmp.header,
                         is_core ? bmp.height << 16 | 3 : 3,
                         is_core ? bmp.bits << 16 | 1 : bmp.height,
                         bmp.bits << 16 | 1,
                         bmp.coding};
    memset(file, 0, sizeof file);
    memcpy(file, "BM", 3);
    for (int at = 0; at < 24; at++) {
        file[10 + at] = (char)((uint32_t)words[at / 4] >> at % 4 * 8);
    }
    memcpy(file + table, bmp.table.data, bmp.table.size);
    memcpy(file + start, bmp.pixels.data, bmp.pixels.size);
    return (Text){file, start + bmp.pixels.size};
}

TEST(every_kind_of_bmp) {
    const Text palette = BYTES("\0\0\0\0\xff\xff\xff\0"), none = BYTES("");
    const Bmp kinds[] = {
        {40, 2, 1, 0, palette, BYTES("\xc0\0\0\0\x40\0\0\0")},
        {40, -2, 1, 0, palette, BYTES("\x40\0\0\0\xc0\0\0\0")},
        {12, 2, 1, 0, BYTES("\0\0\0\xff\xff\xff"), BYTES("\xc0\0\0\0\x40\0\0\0")},
        {40, 2, 2, 0, palette, BYTES("\x50\0\0\0\x10\0\0\0")},
        {40, 2, 4, 0, palette, BYTES("\x11\0\0\0\x01\0\0\0")},
        {40, 2, 8, 0, palette, BYTES("\1\1\0\0\0\1\0\0")},
        {40, 2, 8, 1, palette, BYTES("\0\2\2\0\1\0\0\0\0\3\0\1\0\0\0\1")},
        {40, 2, 4, 2, palette, BYTES("\0\3\x11\0\0\0\3\x01\0\1")},
        {40, 2, 16, 0, none, BYTES("\xff\x7f\xe0\3\0\x7c\0\0\0\0\xff\x7f\x1f\0\0\0")},
        {40, 2, 16, 3, BYTES("\0\xf8\0\0\xe0\7\0\0\x1f\0\0\0"),
         BYTES("\xff\xff\xe0\7\0\xf8\0\0\0\0\xff\xff\x1f\0\0\0")},
        {40, 2, 32, 0, none,
         BYTES("\xff\xff\xff\0\0\xff\0\0\0\0\xff\0\0\0\0\0\xff\xff\xff\0\xff\0\0\0")},
        {124, 2, 32, 3, BYTES("\0\0\xff\0\0\xff\0\0\xff\0\0\0\0\0\0\xff"),
         BYTES("\0\0\0\0\0\0\0\x7f\0\0\0\x80\0\0\0\xff\0\0\0\0\0\0\0\xff")},
    };
    for (size_t index = 0; index < COUNT_OF(kinds); index++) {
        assert_string_equal(understood(bmp_of(kinds[index])), "#.#/..#");
    }
    assert_problem(send_bytes("maze/solve", bmp_of((Bmp){40, 1, 8, 0, palette, BYTES("\0\2\0\0")})),
                   "invalid_puzzle", "/grid", "palette");
    assert_problem(send_bytes("maze/solve", bmp_of((Bmp){40, 1 << 30, 8, 0, palette, none})),
                   "too_large", "/grid", "pixels");
}

TEST(a_file_that_is_cut_short_is_refused) {
    Rng rng = rng_from(3);
    for (int kind = 0; kind < KIND_COUNT; kind++) {
        Image image = random_image(&rng), read;
        Text file = encode(&image, kind);
        for (size_t size = 18; size < file.size; size++) {
            Context context;
            context_init(&context);
            assert_false(image_decode(&context, (Text){file.data, size}, &read));
            assert_non_null(strstr(context.error.detail, "is damaged"));
            context_free(&context);
        }
        free((void *)file.data);
    }
}

TEST(a_limit_is_not_blamed_on_the_file) {
    Rng rng = rng_from(4);
    for (int round = 0; round < 2 * KIND_COUNT; round++) {
        Image image = random_image(&rng), read;
        Text file = encode(&image, round / 2);
        bool is_read = false;
        for (uint64_t nth = 1; !is_read; nth++) {
            Context context;
            context_init(&context);
            context.faults = &(Faults){.fail_allocation = round % 2 ? nth : 0,
                                       .stop_poll = round % 2 ? 0 : nth,
                                       .stop_with = STOP_TIME};
            is_read = image_decode(&context, file, &read);
            assert_true(is_read ? nth > 1 : context.stop && !context.error.code);
            context_free(&context);
        }
        free((void *)file.data);
    }
}

TEST(a_bad_data_url_says_why) {
    assert_problem(send_json("maze/solve", "{'grid':'data:image/png;base64,iV*O'}"),
                   "invalid_puzzle", "/grid", "Byte 25");
    assert_problem(send_json("maze/solve", "{'grid':'data:image/png,abc'}"), "invalid_puzzle",
                   "/grid", "base64");
    assert_problem(send_json("maze/solve", "{'grid':'data:image/svg+xml;base64,PHN2Zz4='}"),
                   "invalid_puzzle", "/grid", "not a PNG");
}

TEST(a_mask_without_dark_pixels_takes_the_coloured_ones) {
    uint8_t pixels[4 * 3 * 3];
    Image image = {4, 3, 3, memset(pixels, 250, sizeof pixels)};
    image_put(&image, 1, 1, (Rgb){255, 215, 0});
    image_put(&image, 2, 1, (Rgb){255, 215, 0});
    Text file = encode_webp(&image, true);
    assert_string_equal(rows_in(send_bytes("maze/generate", file)),
                        "#########/#########/#########/###...###/#########/#########/#########");
    free((void *)file.data);
}

RUN_TESTS(cmocka_unit_test(every_format_reads_back),
          cmocka_unit_test(a_jpeg_is_turned_as_its_exif_says), cmocka_unit_test(every_kind_of_bmp),
          cmocka_unit_test(a_file_that_is_cut_short_is_refused),
          cmocka_unit_test(a_limit_is_not_blamed_on_the_file),
          cmocka_unit_test(a_bad_data_url_says_why),
          cmocka_unit_test(a_mask_without_dark_pixels_takes_the_coloured_ones))
