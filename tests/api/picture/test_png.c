#include "api/formats/image/decode.h"
#include "solver/core/macros.h"
#include "tests/api/grid/understood.h"

#include <png.h>
#include <stdio.h>
#include <zlib.h>

typedef struct {
    int type, depth;
    bool is_interlaced;
    bool is_open_clear; // open cells are transparent black, not light
} Format;

static const char MAZE[] =
    "#.#########/#.#...#...#/#...#...#.#/#########.#/#.........#/#.#########";

// Just either side of half brightness, to try the threshold.
static unsigned sample_of(Format format, bool is_wall, int channel) {
    unsigned half = 1U << (format.depth - 1);
    bool has_alpha = format.type & PNG_COLOR_MASK_ALPHA;
    if (format.type == PNG_COLOR_TYPE_PALETTE) {
        return is_wall;
    }
    if (has_alpha && channel == (format.type & PNG_COLOR_MASK_COLOR ? 3 : 1)) {
        return format.is_open_clear ? half - !is_wall : 2 * half - 1;
    }
    if (format.is_open_clear) {
        return !has_alpha && is_wall;
    }
    return half - is_wall;
}

static void describe_colours(png_structp png, png_infop info, Format format) {
    if (format.type == PNG_COLOR_TYPE_PALETTE) {
        png_color palette[] = {{0, format.is_open_clear ? 0 : 255, 0}, {255, 0, 255}};
        png_set_PLTE(png, info, palette, 2);
    }
    if (format.is_open_clear && !(format.type & PNG_COLOR_MASK_ALPHA)) {
        png_set_tRNS(png, info, (png_byte[]){0}, 1, &(png_color_16){0});
    }
}

static void fill_row(Format format, const char *cells, int cols, int channels, uint8_t *bytes) {
    for (int at = 0; at < cols * channels; at++) {
        unsigned sample = sample_of(format, cells[at / channels] == '#', at % channels);
        if (format.depth == 16) {
            *bytes++ = (uint8_t)(sample >> 8);
        }
        *bytes++ = (uint8_t)sample;
    }
}

// `rows` has a '/' between two. The file lasts until the next call.
static Text picture_of(const char *rows, Format format) {
    static char bytes[4096];
    int cols = (int)strcspn(rows, "/"), height = (int)(strlen(rows) + 1) / (cols + 1);
    FILE *file = fmemopen(bytes, sizeof bytes, "wb");
    png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, NULL, NULL, NULL);
    png_infop info = png_create_info_struct(png);
    png_init_io(png, file);
    png_set_IHDR(png, info, cols, height, format.depth, format.type, format.is_interlaced, 0, 0);
    describe_colours(png, info, format);
    png_write_info(png, info);
    png_set_packing(png);
    for (int line = 0, lines = height * png_set_interlace_handling(png); line < lines; line++) {
        uint8_t row[256];
        fill_row(format, rows + line % height * (cols + 1), cols, png_get_channels(png, info), row);
        png_write_row(png, row);
    }
    png_write_end(png, info);
    png_destroy_write_struct(&png, &info);
    Text picture = {bytes, (size_t)ftell(file)};
    fclose(file);
    return picture;
}

static const Format GREY = {PNG_COLOR_TYPE_GRAY, 8, false, false};

TEST(every_colour_type_and_depth) {
    static const int kinds[][2] = {{0, 1}, {0, 2}, {0, 4}, {0, 8}, {0, 16}, {2, 8}, {2, 16}, {3, 1},
                                   {3, 2}, {3, 4}, {3, 8}, {4, 8}, {4, 16}, {6, 8}, {6, 16}};
    for (size_t index = 0; index < 4 * COUNT_OF(kinds); index++) {
        Format format = {kinds[index / 4][0], kinds[index / 4][1], index & 1, index & 2};
        // In one bit, the only shade left for a wall beside transparent black is white.
        if (format.type != PNG_COLOR_TYPE_GRAY || format.depth > 1 || !format.is_open_clear) {
            assert_string_equal(understood(picture_of(MAZE, format)), MAZE);
            assert_string_equal(understood(picture_of("#/.", format)), "#/.");
        }
    }
}

TEST(a_light_margin_is_wall_and_ends_are_sought_inside) {
    Answer answer = send_bytes("maze/solve?include=grid",
                               picture_of("....../.#.#../.#.#../.#.#../......", GREY));
    assert_string_equal(rows_in(answer), "######/##.###/##.###/##.###/######");
    assert_json(answer.json, "start", "[1,2]");
    assert_json(answer.json, "goal", "[3,2]");
    assert_string_equal(understood(picture_of(".../.#./.#.", GREY)), ".../.#./.#.");
    assert_string_equal(understood(picture_of(".../.../...", GREY)), ".../.../...");
}

TEST(the_margin_of_a_mask_is_outside_its_maze) {
    Answer answer = send_bytes("maze/generate", picture_of("..../.##./....", GREY));
    assert_string_equal(rows_in(answer),
                        "#########/#########/#########/###...###/#########/#########/#########");
}

TEST(any_cut_or_changed_byte_is_refused) {
    Text picture = picture_of(MAZE, (Format){PNG_COLOR_TYPE_PALETTE, 2, false, true});
    for (size_t at = 8; at < picture.size; at++) {
        assert_problem(send_bytes("maze/solve", (Text){picture.data, at}), "invalid_puzzle",
                       "/grid", "damaged");
        ((char *)picture.data)[at] ^= 4;
        assert_problem(send_bytes("maze/solve", picture), "invalid_puzzle", "/grid", "damaged");
        ((char *)picture.data)[at] ^= 4;
    }
}

static void put_number(char *at, size_t value) {
    for (int index = 0; index < 4; index++) {
        at[index] = (char)(value >> (24 - 8 * index));
    }
}

// Returns what follows the chunk.
static char *put_chunk(char *at, const char type[4], const void *data, size_t size) {
    put_number(at, size);
    memcpy(at + 4, type, 4);
    memcpy(at + 8, data, size);
    put_number(at + 8 + size, crc32(0, (const Bytef *)at + 4, (uInt)size + 4));
    return at + 12 + size;
}

// Two pixels of 16-bit RGB. Cut to 8 bits, the first would be dark and the second light.
static Text two_deep_pixels(size_t unused_inside, size_t unused_after, int checksum_fault) {
    static const uint8_t row[] = {0,    0x80, 0xff, 0x7f, 0xff, 0x7f, 0xff,
                                  0x7f, 0x00, 0x80, 0x00, 0x80, 0x00};
    static char file[256] = "\x89PNG\r\n\x1a\n";
    uint8_t stream[64] = {0};
    uLongf size = sizeof stream;
    compress(stream, &size, row, sizeof row);
    stream[size - 1] ^= checksum_fault;
    char *at = put_chunk(file + 8, "IHDR", "\0\0\0\2\0\0\0\1\x10\2\0\0\0", 13);
    at = put_chunk(at, "IDAT", stream, size + unused_inside);
    at = unused_after ? put_chunk(at, "IDAT", stream + size, unused_after) : at;
    return (Text){file, (size_t)(put_chunk(at, "IEND", "", 0) - file)};
}

TEST(sixteen_bits_count_and_unused_bytes_do_not) {
    assert_string_equal(understood(two_deep_pixels(0, 0, 0)), ".#");
    assert_string_equal(understood(two_deep_pixels(5, 0, 0)), ".#");
    assert_string_equal(understood(two_deep_pixels(0, 5, 0)), ".#");
    assert_non_null(strstr(understood(two_deep_pixels(0, 0, 1)), "damaged"));
}

static bool read_with(Text picture, Faults faults, Context *context) {
    Image image;
    context_init(context);
    context->faults = &faults;
    bool is_read = image_decode(context, picture, &image);
    context->faults = NULL;
    context_free(context);
    return is_read;
}

TEST(the_size_is_checked_before_any_pixel) {
    static const char header[] =
        "\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\x01\x86\xa0\0\x01\x86\xa0\x08\0\0\0"
        "\0\x8d\x39\x54\x14\0\0\0\0IDAT";
    Context context;
    assert_false(read_with((Text){header, sizeof header - 1}, (Faults){0}, &context));
    assert_int_equal(context.error.code, ERROR_TOO_LARGE);
    assert_true(context.arena.peak < 100000);
}

TEST(a_limit_inside_libpng_is_not_blamed_on_the_file) {
    Text picture = picture_of(MAZE, (Format){PNG_COLOR_TYPE_RGB, 16, true, true});
    Context context;
    for (int kind = 0; kind < 2; kind++) {
        uint64_t nth = 1;
        while (!read_with(picture,
                          (Faults){.fail_allocation = kind ? nth : 0,
                                   .stop_poll = kind ? 0 : nth,
                                   .stop_with = STOP_TIME},
                          &context)) {
            assert_int_equal(context.stop, kind ? STOP_MEMORY : STOP_TIME);
            assert_int_equal(context.error.code, ERROR_NONE);
            nth++;
        }
        assert_true(nth > 5);
    }
}

RUN_TESTS(cmocka_unit_test(every_colour_type_and_depth),
          cmocka_unit_test(a_light_margin_is_wall_and_ends_are_sought_inside),
          cmocka_unit_test(the_margin_of_a_mask_is_outside_its_maze),
          cmocka_unit_test(any_cut_or_changed_byte_is_refused),
          cmocka_unit_test(sixteen_bits_count_and_unused_bytes_do_not),
          cmocka_unit_test(the_size_is_checked_before_any_pixel),
          cmocka_unit_test(a_limit_inside_libpng_is_not_blamed_on_the_file))
