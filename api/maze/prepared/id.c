#include "api/maze/prepared/id.h"

#include "api/maze/rules.h"

#include <nettle/base16.h>
#include <nettle/sha2.h>

// Words are little-endian, so that replicas on any machine agree.
typedef struct {
    Context *context;
    struct sha256_ctx sha;
    uint8_t pending[1024];
    size_t pending_size;
} Digest;

static void flush(Digest *digest) {
    sha256_update(&digest->sha, digest->pending_size, digest->pending);
    context_work(digest->context, digest->pending_size / 16);
    digest->pending_size = 0;
}

static void add_word(Digest *digest, uint64_t word) {
    if (digest->pending_size == sizeof digest->pending) {
        flush(digest);
    }
    for (int shift = 0; shift < 64; shift += 8) {
        digest->pending[digest->pending_size++] = (uint8_t)(word >> shift);
    }
}

// With their number first, so that no two lists of parts run together alike.
static void add_bytes(Digest *digest, const void *bytes, size_t size) {
    enum { PIECE = 1 << 14 };
    add_word(digest, size);
    flush(digest);
    for (size_t at = 0; at < size && context_work(digest->context, PIECE / 16); at += PIECE) {
        sha256_update(&digest->sha, size - at < PIECE ? size - at : PIECE,
                      (const uint8_t *)bytes + at);
    }
}

// Only of open cells, and only where they are not 1: a matrix of ones is the same as none.
static void add_costs(Digest *digest, const Maze *maze) {
    for (Cell cell = 0;
         maze->costs && cell < maze->grid.size && context_work(digest->context, cell % 8 == 0);
         cell++) {
        if (grid_is_open(&maze->grid, cell) && maze->costs[cell] != 1) {
            uint64_t bits;
            memcpy(&bits, &maze->costs[cell], sizeof bits);
            add_word(digest, (uint64_t)cell);
            add_word(digest, bits);
        }
    }
    add_word(digest, UINT64_MAX);
}

static void add_rules(Digest *digest, const MazePuzzle *puzzle) {
    ArenaMark mark = arena_mark(digest->context);
    Buffer text;
    buffer_init(&text, digest->context, SIZE_MAX / 4);
    maze_write_rules(&text, puzzle);
    add_bytes(digest, text.data, text.failed ? 0 : text.size);
    arena_release(digest->context, mark);
}

bool map_id(Context *context, const MazePuzzle *puzzle, Box box, char id[MAP_ID_SIZE]) {
    Maze maze = maze_as_given(&puzzle->maze);
    const Grid *grid = &maze.grid;
    Digest digest = {.context = context};
    sha256_init(&digest.sha);
    const int shape[] = {
        puzzle->with_level, grid->levels, grid->rows, grid->cols, box.top,
        box.left,           box.bottom,   box.right,  maze.start, (int)maze.goal_count};
    for (size_t at = 0; at < sizeof shape / sizeof *shape; at++) {
        add_word(&digest, (uint64_t)shape[at]);
    }
    for (size_t at = 0; at < maze.goal_count; at++) {
        add_word(&digest, (uint64_t)maze.goals[at]);
    }
    add_bytes(&digest, grid->walls, (size_t)grid->size);
    add_bytes(&digest, maze.stairs, maze.stairs ? (size_t)grid->size : 0);
    add_costs(&digest, &maze);
    add_rules(&digest, puzzle);
    uint8_t bytes[MAP_ID_SIZE / 2];
    sha256_digest(&digest.sha, sizeof bytes, bytes);
    base16_encode_update(id, sizeof bytes, bytes);
    id[2 * sizeof bytes] = '\0';
    return !context->stop;
}
