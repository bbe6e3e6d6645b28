#include "solver/sliding/full_table.h"

#include "solver/core/arena.h"
#include "solver/sliding/order.h"

enum { UNSEEN = UINT8_MAX };

// The tiles in reading order, numbered as in the goal, and where the blank stands among them.
typedef struct {
    Order order;
    int blank;
} Position;

// Orders of rank 2k and 2k + 1 differ by one swap, so only one of them can be solved.
static inline uint8_t *entry_of(const FullTable *table, Position position) {
    int tiles = table->rows * table->cols - 1;
    uint32_t rank = tiles == ORDER_MOST ? order_rank(position.order, ORDER_MOST) // unrolled
                                        : order_rank(position.order, tiles);
    return &table->entries[(uint32_t)position.blank * table->orders + rank / 2];
}

static inline Position moved(Position position, Way way, int cols) {
    int blank = position.blank, cell = blank + way_offset(way, cols);
    return (Position){order_move(position.order, cell - (cell > blank), blank - (blank > cell)),
                      cell};
}

// Breadth first from the goal.
static void fill(FullTable *table, const uint8_t *exits, Position *queue) {
    queue[0] = (Position){ORDER_RISING, table->blank_home};
    *entry_of(table, queue[0]) = 0;
    for (size_t next = 0, count = 1; next < count; next++) {
        Position position = queue[next];
        table->farthest = *entry_of(table, position) / WAY_COUNT;
        int distance = table->farthest + 1;
        for (unsigned ways = exits[position.blank]; ways; ways &= ways - 1) {
            Way way = (Way)__builtin_ctz(ways);
            queue[count] = moved(position, way, table->cols);
            uint8_t *entry = entry_of(table, queue[count]);
            bool is_new = *entry == UNSEEN;
            *entry = is_new ? (uint8_t)(distance * WAY_COUNT + way_reverse(way)) : *entry;
            count += is_new;
        }
    }
}

static size_t entry_count(const FullTable *table) {
    return (size_t)table->orders * (size_t)(table->rows * table->cols);
}

bool full_table_build(Context *context, int rows, int cols, int blank_home, FullTable *table) {
    *table = (FullTable){rows, cols, blank_home, .orders = order_count(rows * cols - 1) / 2};
    size_t count = entry_count(table);
    table->entries = ARENA_NEW(context, uint8_t, count);
    uint8_t *exits =
        board_exits(context, &(Board){.rows = rows, .cols = cols, .cells = rows * cols});
    Position *queue = ARENA_RESIZE(context, Position, NULL, count + 1);
    if (!table->entries || !exits || !queue) {
        return false;
    }
    memset(table->entries, UNSEEN, count);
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

bool full_table_solve(Context *context, const FullTable *table, const Board *board, Route *route) {
    Position position = position_of(board);
    size_t distance = *entry_of(table, position) / WAY_COUNT;
    uint8_t *restrict ways = ARENA_NEW(context, uint8_t, distance + 1);
    if (!ways) {
        return false;
    }
    for (size_t at = 0; at < distance; at++) {
        ways[at] = *entry_of(table, position) % WAY_COUNT;
        position = moved(position, ways[at], table->cols);
    }
    *route = (Route){.items = ways, .count = distance};
    return true;
}

uint32_t full_table_count_at(const FullTable *table, int distance) {
    uint32_t count = 0;
    for (size_t index = 0, end = entry_count(table); index < end; index++) {
        count += table->entries[index] / WAY_COUNT == distance;
    }
    return count;
}

bool full_table_board_at(Context *context, const FullTable *table, int distance, uint32_t nth,
                         Board *board) {
    uint32_t index = 0;
    for (uint32_t passed = 0;; index++) {
        passed += table->entries[index] / WAY_COUNT == distance;
        if (passed > nth) {
            break;
        }
    }
    int blank = board->blank = (int)(index / table->orders);
    board->homes[blank] = (Tile)table->blank_home;
    bool is_solvable = false;
    for (uint32_t rank = index % table->orders * 2; !is_solvable; rank++) {
        Order order = order_of_rank(rank, board->cells - 1);
        for (int place = 0; place < board->cells - 1; place++) {
            int item = order_item(order, place);
            board->homes[place + (place >= blank)] = (Tile)(item + (item >= table->blank_home));
        }
        if (!board_check_parity(context, board, &is_solvable)) {
            return false;
        }
    }
    return true;
}
