// A grid as a text, as a list of rows, or as a PNG. The first byte picks which.
#include "api/formats/image/decode.h"
#include "solver/core/buffer.h"
#include "solver/core/macros.h"
#include "solver/grid/ends.h"
#include "solver/grid/text/parse.h"
#include "solver/picture/cells.h"
#include "tests/fuzz/harness.h"

#include <png.h>

enum { AS_TEXT, WITH_SYMBOLS, AS_ROWS, AS_PNG, WAY_COUNT };
enum { MOST_ROWS = 64, MOST_SIDE = 32, MOST_BYTES_A_PIXEL = 8, FILE_BYTES = 1 << 20 };

static bool parse_rows(Context *context, Text input, MarkedGrid *marked) {
    Text rows[MOST_ROWS];
    size_t count = 0, fault_row = 0;
    while (count < MOST_ROWS && text_next_line(&input, &rows[count])) {
        count++;
    }
    bool parsed = grid_parse_rows(context, rows, count, &(CellKey){0}, marked, &fault_row);
    REQUIRE(parsed || fault_row <= count);
    return parsed;
}

static void append_bytes(png_structp png, png_bytep bytes, size_t size) {
    buffer_append(png_get_io_ptr(png), bytes, size);
}

static void take_bytes(Text *input, void *bytes, size_t size) {
    for (size_t at = 0; at < size; at++) {
        ((uint8_t *)bytes)[at] = (uint8_t)fuzz_take_byte(input);
    }
}

static void describe_picture(png_structp png, png_infop info, Text *input) {
    // Each colour type with each depth that it allows.
    static const uint8_t kinds[][2] = {{0, 1}, {0, 2},  {0, 4},  {0, 8}, {0, 16},
                                       {2, 8}, {2, 16}, {3, 1},  {3, 2}, {3, 4},
                                       {3, 8}, {4, 8},  {4, 16}, {6, 8}, {6, 16}};
    const uint8_t *kind = kinds[fuzz_take_byte(input) % COUNT_OF(kinds)];
    unsigned width = 1 + fuzz_take_byte(input) % MOST_SIDE;
    unsigned height = 1 + fuzz_take_byte(input) % MOST_SIDE;
    unsigned options = fuzz_take_byte(input);
    png_set_IHDR(png, info, width, height, kind[1], kind[0], (int)(options & 1), 0, 0);
    png_color palette[256] = {{0}};
    png_byte alphas[2];
    if (kind[0] == PNG_COLOR_TYPE_PALETTE) {
        take_bytes(input, palette, 2 * sizeof *palette);
        png_set_PLTE(png, info, palette, options & 4 ? 2 : 1 << kind[1]);
        png_set_check_for_invalid_index(png, 0);
    }
    if (options & 2 && !(kind[0] & PNG_COLOR_MASK_ALPHA)) {
        take_bytes(input, alphas, sizeof alphas);
        png_set_tRNS(png, info, alphas, kind[0] == PNG_COLOR_TYPE_PALETTE ? 2 : 1,
                     &(png_color_16){0});
    }
}

// Random bytes would never pass the checksums, so the input describes a picture, and then one
// injury to its file.
static bool parse_png(Context *context, Text input, MarkedGrid *marked) {
    unsigned injury = fuzz_take_byte(&input), place = fuzz_take_byte(&input);
    Buffer file;
    buffer_init(&file, context, FILE_BYTES);
    png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, NULL, NULL, NULL);
    png_infop info = png_create_info_struct(png);
    png_set_write_fn(png, &file, append_bytes, NULL);
    png_set_compression_level(png, 0);
    describe_picture(png, info, &input);
    png_write_info(png, info);
    for (int passes = png_set_interlace_handling(png); passes > 0; passes--) {
        Text pixels = input;
        for (unsigned rows = png_get_image_height(png, info); rows > 0; rows--) {
            png_byte row[MOST_SIDE * MOST_BYTES_A_PIXEL];
            take_bytes(&pixels, row, png_get_rowbytes(png, info));
            png_write_row(png, row);
        }
    }
    png_write_end(png, NULL);
    png_destroy_write_struct(&png, &info);
    REQUIRE(!file.failed);

    size_t at = place * file.size / 256;
    file.data[at] = (char)(file.data[at] ^ (injury > 128 ? injury : 0));
    Image image;
    return image_decode(context, (Text){file.data, injury == 128 ? at : file.size}, &image) &&
           cells_read(context, &image, false, marked) && marked_grid_close_margin(context, marked);
}

static bool is_inside(const Grid *grid, Cell cell) {
    return cell > grid->stride && cell < grid->size && grid_contains(grid, grid_place(grid, cell));
}

// Every search counts on the frame of wall, and on ends that lie within it.
static void check_grid(Context *context, const MarkedGrid *marked) {
    const Grid *grid = &marked->grid;
    REQUIRE(grid->rows > 0 && grid->cols > 0);
    for (Cell cell = 0; cell < grid->size; cell++) {
        REQUIRE(grid->walls[cell] == 1 || (grid->walls[cell] == 0 && is_inside(grid, cell)));
    }
    Ends ends = {.start = NO_CELL};
    if (fuzz_succeeded(context, ends_complete(context, marked, END_BOTH, &ends))) {
        REQUIRE(is_inside(grid, ends.start) && ends.goal_count > 0);
        for (size_t at = 0; at < ends.goal_count; at++) {
            REQUIRE(is_inside(grid, ends.goals[at]));
        }
    }
}

void fuzz_one(Context *context, Text input) {
    unsigned way = fuzz_take_byte(&input) % WAY_COUNT;
    if (way != AS_PNG && !fuzz_is_text(input)) {
        return;
    }
    CellKey key = {0};
    for (int role = 0; way == WITH_SYMBOLS && role < SYMBOL_ROLE_COUNT; role++) {
        static const char *const CHARACTERS[] = {"O·", "W▓", "*", "#"};
        symbol_set_add_characters(&key.own.of[role], text_of(CHARACTERS[role]));
    }
    MarkedGrid marked = {0};
    bool parsed = way == AS_PNG ? parse_png(context, input, &marked)
                  : way == AS_ROWS
                      ? parse_rows(context, input, &marked)
                      : grid_parse_text(context, &(Excerpt){input, input}, &key, &marked);
    if (fuzz_succeeded(context, parsed)) {
        check_grid(context, &marked);
    }
}
