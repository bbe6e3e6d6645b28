#include "solver/sliding/bounds/full_table.h"

#include "solver/core/arena.h"
#include "solver/sliding/bounds/order.h"

enum { MOVES_AN_ENTRY = 28 };

// The tiles in reading order, numbered as in the goal, and where the blank stands among them.
typedef struct {
    Order order;
    int blank;
} Position;

static inline uint32_t rank_of(const FullTable *table, Position position) {
    int tiles = table->rows * table->cols - 1;
    return tiles == ORDER_MOST ? order_rank(position.order, ORDER_MOST) // unrolled
                               : order_rank(position.order, tiles);
}

// Orders of rank 2k and 2k + 1 differ by one swap, so only one of them can be solved.
static inline FullEntry *entry_of(const FullTable *table, Position position) {
    return &table->entries[(uint32_t)position.blank * table->orders + rank_of(table, position) / 2];
}

static inline Position moved(Position position, BlankDirection direction, int cols) {
    int blank = position.blank, cell = blank + blank_offset(direction, cols);
    return (Position){order_move(position.order, cell - (cell > blank), blank - (blank > cell)),
                      cell};
}

// Breadth first from the goal.
static void fill(FullTable *table, const uint8_t *exits, Position *queue) {
    queue[0] = (Position){ORDER_RISING, table->blank_home};
    entry_of(table, queue[0])->is_filled = true;
    for (size_t next = 0, count = 1; next < count; next++) {
        Position position = queue[next];
        FullEntry nearer = *entry_of(table, position);
        table->farthest = nearer.distance;
        table->counts[nearer.distance]++;
        for (unsigned directions = exits[position.blank]; directions;
             directions &= directions - 1) {
            BlankDirection direction = (BlankDirection)__builtin_ctz(directions);
            Position farther = moved(position, direction, table->cols);
            FullEntry *entry = entry_of(table, farther);
            if (!entry->is_filled) {
                *entry = (FullEntry){(uint64_t)nearer.moves << 2 | blank_reverse(direction),
                                     nearer.distance + 1U, rank_of(table, farther) % 2, true};
                queue[count++] = farther;
            }
        }
    }
}

static size_t entry_count(const FullTable *table) {
    return (size_t)table->orders * (size_t)(table->rows * table->cols);
}

bool full_table_build(Context *context, int rows, int cols, int blank_home, FullTable *table) {
    *table = (FullTable){rows, cols, blank_home, .orders = order_count(rows * cols - 1) / 2};
    size_t count = entry_count(table);
    table->entries = ARENA_NEW(context, FullEntry, count);
    uint8_t *exits =
        board_exits(context, &(Board){.rows = rows, .cols = cols, .cells = rows * cols});
    Position *queue = ARENA_RESIZE(context, Position, NULL, count);
    if (!table->entries || !exits || !queue) {
        return false;
    }
    fill(table, exits, queue);
    arena_free(context, queue);
    return true;
}

static Position position_of(const Board *board) {
    Order order = 0;
    for (int place = board->cells - 2; place >= 0; place--) {
        int home = board->homes[place + (place >= board->blank)];
        order = order << 4 | (Order)(home - (home > board->blank_home));
    }
    return (Position){order, board->blank};
}

bool full_table_holds(const FullTable *table, const Board *board) {
    Position position = position_of(board);
    return entry_of(table, position)->is_odd == rank_of(table, position) % 2;
}

static void unpack_moves(uint64_t packed, uint8_t directions[MOVES_AN_ENTRY]) {
    for (int at = 0; at < MOVES_AN_ENTRY; at++) {
        directions[at] = packed >> 2 * at & 3;
    }
}

bool full_table_solve(Context *context, const FullTable *table, const Board *board, Moves *moves) {
    Position position = position_of(board);
    FullEntry entry = *entry_of(table, position);
    uint8_t *directions = ARENA_NEW(context, uint8_t, 2 * MOVES_AN_ENTRY);
    if (!directions) {
        return false;
    }
    unpack_moves(entry.moves, directions);
    if (entry.distance > MOVES_AN_ENTRY) {
        for (int at = 0; at < MOVES_AN_ENTRY; at++) {
            position = moved(position, directions[at], table->cols);
        }
        unpack_moves(entry_of(table, position)->moves, directions + MOVES_AN_ENTRY);
    }
    *moves = (Moves){.items = directions, .count = entry.distance};
    return true;
}

void full_table_board_at(const FullTable *table, int distance, uint32_t nth, Board *board) {
    uint32_t index = 0;
    for (uint32_t passed = 0;; index++) {
        passed += table->entries[index].distance == distance;
        if (passed > nth) {
            break;
        }
    }
    int blank = board->blank = (int)(index / table->orders), tiles = board->cells - 1;
    Order order = order_of_rank(index % table->orders * 2 + table->entries[index].is_odd, tiles);
    board->homes[blank] = (Tile)table->blank_home;
    for (int place = 0; place < tiles; place++) {
        int item = order_item(order, place);
        board->homes[place + (place >= blank)] = (Tile)(item + (item >= table->blank_home));
    }
}
