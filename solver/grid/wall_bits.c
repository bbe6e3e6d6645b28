#include "solver/grid/wall_bits.h"

#include "solver/core/macros.h"

enum { NORTH, EAST, SOUTH, WEST, SIDES, VALUES = 1 << SIDES };

static const char LETTERS[] = "NESW";

#define NUMBER(value)                                                                              \
    { (value), 1 }
#define LETTER(letter)                                                                             \
    { SYMBOL_FIRST_CHARACTER + (letter), 1 }

static const TerrainEntry ENTRIES[] = {
    NUMBER(0),   NUMBER(1),   NUMBER(2),   NUMBER(3),   NUMBER(4),   NUMBER(5),   NUMBER(6),
    NUMBER(7),   NUMBER(8),   NUMBER(9),   NUMBER(10),  NUMBER(11),  NUMBER(12),  NUMBER(13),
    NUMBER(14),  NUMBER(15),  LETTER('A'), LETTER('B'), LETTER('C'), LETTER('D'), LETTER('E'),
    LETTER('F'), LETTER('a'), LETTER('b'), LETTER('c'), LETTER('d'), LETTER('e'), LETTER('f')};

const Terrain WALL_BITS_TERRAIN = {ENTRIES, COUNT_OF(ENTRIES)};

int wall_bits_of(Symbol symbol) {
    int index = terrain_find(&WALL_BITS_TERRAIN, symbol) - 1;
    return index < VALUES ? index : 10 + (index - VALUES) % 6;
}

// The bit of each side.
typedef struct {
    int of[SIDES];
} Masks;

static Masks masks_of(WallOrder order) {
    Masks masks = {{0}};
    for (int bit = 0; bit < SIDES; bit++) {
        for (int side = 0; side < SIDES; side++) {
            masks.of[side] |= (order.string[bit] == LETTERS[side]) << bit;
        }
    }
    return masks;
}

static bool has_all_sides(Masks masks) {
    return masks.of[NORTH] && masks.of[EAST] && masks.of[SOUTH] && masks.of[WEST];
}

bool wall_order_parse(Text text, WallOrder *order) {
    *order = (WallOrder){""};
    for (size_t at = 0; text.size == SIDES && at < SIDES; at++) {
        order->string[at] = (char)(lower_case(text.data[at]) - 'a' + 'A');
    }
    return has_all_sides(masks_of(*order));
}

static int bits_at(Rooms rooms, Cell cell) {
    return rooms.bits[rooms.marked->terrain[cell]];
}

static bool agree(int one, int one_mask, int other, int other_mask) {
    return !(one & one_mask) == !(other & other_mask);
}

static bool fail_disagreeing(Context *context, WallOrder order, Place room, Step toward) {
    Place other = place_after(room, toward, 1);
    return CONTEXT_FAIL(context, ERROR_INVALID_PUZZLE,
                        "With 'wall_bits' as '%s', the rooms [%d, %d] and [%d, %d] disagree about "
                        "the wall between them. Check the order: it names the walls of the bits 1, "
                        "2, 4 and 8.",
                        order.string, other.row, other.col, room.row, room.col);
}

bool wall_bits_expand(Context *context, Rooms rooms, WallOrder order, MarkedGrid *marked) {
    const Grid *from = &rooms.marked->grid;
    Grid *grid = &marked->grid;
    Masks masks = masks_of(order);
    if (!marked_grid_create(context, 1, 2 * (int64_t)from->rows + 1, 2 * (int64_t)from->cols + 1,
                            true, marked)) {
        return false;
    }
    for (int row = 0; row < from->rows; row++) {
        for (int col = 0; col < from->cols; col++) {
            int bits = bits_at(rooms, grid_cell(from, row, col));
            uint8_t *room = grid->walls + grid_cell(grid, 2 * row + 1, 2 * col + 1);
            bool above = !row || agree(bits, masks.of[NORTH], room[-grid->stride], 1);
            if (!above || (col && !agree(bits, masks.of[WEST], room[-1], 1))) {
                return fail_disagreeing(context, order, (Place){0, row, col},
                                        above ? STEP_L : STEP_U);
            }
            room[0] = 0;
            room[-grid->stride] = (bits & masks.of[NORTH]) != 0;
            room[1] = (bits & masks.of[EAST]) != 0;
            room[grid->stride] = (bits & masks.of[SOUTH]) != 0;
            room[-1] = (bits & masks.of[WEST]) != 0;
            if (!context_work(context, 1)) {
                return false;
            }
        }
    }
    return true;
}

// All that the rooms say of an order, so that each of the 24 is judged without another pass.
typedef struct {
    bool across[VALUES][VALUES], down[VALUES][VALUES]; // these two values are neighbours
    int64_t on_side[SIDES][VALUES];
} Neighbours;

static bool count_neighbours(Context *context, Rooms rooms, Neighbours *seen) {
    const Grid *grid = &rooms.marked->grid;
    for (int row = 0; row < grid->rows; row++) {
        for (int col = 0; col < grid->cols; col++) {
            Cell cell = grid_cell(grid, row, col);
            int bits = bits_at(rooms, cell);
            if (row) {
                seen->down[bits_at(rooms, cell - grid->stride)][bits] = true;
            }
            if (col) {
                seen->across[bits_at(rooms, cell - 1)][bits] = true;
            }
            seen->on_side[NORTH][bits] += row == 0;
            seen->on_side[EAST][bits] += col == grid->cols - 1;
            seen->on_side[SOUTH][bits] += row == grid->rows - 1;
            seen->on_side[WEST][bits] += col == 0;
            if (!context_work(context, 1)) {
                return false;
            }
        }
    }
    return true;
}

// How much of the outer wall stands, or 0 where neighbours disagree.
static int64_t score(const Neighbours *seen, Masks masks) {
    int64_t walls = 0;
    for (int one = 0; one < VALUES; one++) {
        for (int other = 0; other < VALUES; other++) {
            if ((seen->across[one][other] && !agree(one, masks.of[EAST], other, masks.of[WEST])) ||
                (seen->down[one][other] && !agree(one, masks.of[SOUTH], other, masks.of[NORTH]))) {
                return 0;
            }
        }
        for (int side = 0; side < SIDES; side++) {
            walls += one & masks.of[side] ? seen->on_side[side][one] : 0;
        }
    }
    return walls;
}

bool wall_bits_find_order(Context *context, Rooms rooms, WallOrder *order) {
    Neighbours seen = {0};
    *order = (WallOrder){""};
    if (!count_neighbours(context, rooms, &seen)) {
        return false;
    }
    int64_t best = (int64_t)rooms.marked->grid.rows + rooms.marked->grid.cols;
    for (int sides = 0; sides < 1 << 2 * SIDES; sides++) {
        WallOrder next = {{LETTERS[sides >> 6], LETTERS[sides >> 4 & 3], LETTERS[sides >> 2 & 3],
                           LETTERS[sides & 3]}};
        Masks masks = masks_of(next);
        int64_t walls = has_all_sides(masks) ? score(&seen, masks) : 0;
        if (walls > best) {
            best = walls;
            *order = next;
        }
    }
    return true;
}
