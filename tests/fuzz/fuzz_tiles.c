// Sliding tiles as text. Whatever is accepted must hold each tile once.
#include "solver/core/arena.h"
#include "solver/sliding/parse.h"
#include "tests/fuzz/harness.h"

void fuzz_one(Context *context, Text input) {
    // The first two bytes are `rows` and `cols`, where less than 2 stands for absent.
    int rows = (int)(fuzz_take_byte(&input) % 8), cols = (int)(fuzz_take_byte(&input) % 8), bad = 0;
    TileList list;
    if (!fuzz_is_text(input) ||
        !fuzz_succeeded(context, tile_list_parse(context, input, &list) &&
                                     tile_list_shape(context, &list, rows < 2 ? 0 : rows,
                                                     cols < 2 ? 0 : cols) &&
                                     tile_list_check(context, &list, &bad))) {
        return;
    }
    REQUIRE(list.rows >= 2 && list.cols >= 2 && list.count == list.rows * list.cols);
    REQUIRE((rows < 2 || rows == list.rows) && (cols < 2 || cols == list.cols));
    bool *seen = ARENA_NEW(context, bool, (size_t)list.count);
    REQUIRE(seen != NULL);
    for (int at = 0; at < list.count; at++) {
        int tile = list.tiles[at];
        REQUIRE(tile >= 0 && tile < list.count && !seen[tile]);
        seen[tile] = true;
    }
}
