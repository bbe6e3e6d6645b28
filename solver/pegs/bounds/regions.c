#include "solver/pegs/bounds/regions.h"

// A hexagon, which is the smallest region in the middle of a triangular lattice.
enum { LARGEST_REGION = 7 };

typedef struct {
    const JumpTable *jumps;
    Holes found[MOST_REGIONS];
    int count;
} RegionList;

// A jump that passes over `holes` with both its ends outside, or NULL.
static const BoardJump *find_crossing(const JumpTable *jumps, Holes holes) {
    for (const BoardJump *jump = jumps->jumps; jump < jumps->jumps + jumps->count; jump++) {
        Holes touched = jump->changed & holes;
        if (touched && !(touched & ~jump_passes(jump))) {
            return jump;
        }
    }
    return NULL;
}

static bool contains_a_region(const RegionList *list, Holes holes) {
    for (int at = 0; at < list->count; at++) {
        if (!(list->found[at] & ~holes)) {
            return true;
        }
    }
    return false;
}

// Finds the regions that have `holes` first, and at most `spare` more after `first`.
static void grow_region(RegionList *list, int first, Holes holes, int spare) {
    if (list->count == MOST_REGIONS || contains_a_region(list, holes)) {
        return;
    }
    const BoardJump *crossing = find_crossing(list->jumps, holes);
    if (!crossing) {
        list->found[list->count++] = holes;
        return;
    }
    int ends[] = {crossing->jump.from, crossing->jump.to};
    for (int end = 0; end < 2 && spare; end++) {
        if (ends[end] > first) {
            grow_region(list, first, holes | holes_of(ends[end]), spare - 1);
        }
    }
}

bool regions_init(Context *context, Regions *regions, const PegsBoard *board,
                  const JumpTable *jumps) {
    RegionList list = {.jumps = jumps};
    int largest = board->lattice == LATTICE_SQUARE ? 4 : LARGEST_REGION;
    for (int spare = 0; spare < largest; spare++) {
        for (int hole = 0; hole < board->hole_count; hole++) {
            grow_region(&list, hole, holes_of(hole), spare);
        }
        if (!context_work(context, (uint64_t)jumps->count << spare)) {
            return false;
        }
    }
    *regions = (Regions){0};
    HoleTerms terms = {0};
    terms.if_empty[0] = terms.if_peg[0] = list.count < 64 ? ~(uint64_t)0 << list.count : 0;
    for (int at = 0; at < list.count; at++) {
        for (Holes holes = list.found[at]; holes;) {
            terms.if_empty[holes_take(&holes)] |= (uint64_t)1 << at;
        }
        for (int other = 0; other < list.count; other++) {
            regions->overlapping[at] |= (uint64_t)((list.found[at] & list.found[other]) != 0)
                                        << other;
        }
    }
    if (!byte_table_init(context, &regions->broken, board, 1)) {
        return false;
    }
    byte_table_fill(&regions->broken, 0, &terms, TERMS_UNITED);
    return true;
}
