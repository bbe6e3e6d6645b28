#include "solver/pegs/bounds/peg_types.h"

typedef struct {
    Holes holes[PEG_TYPES];
    Holes passed_by[PEG_TYPES]; // the holes that a peg of the type can pass over
    Holes corners, last_pegs;   // the second are the holes of any type that has a finish
} TypeMasks;

static int type_of(const PegsBoard *board, int hole) {
    HolePlace place = board->places[hole];
    int along_row = board->lattice == LATTICE_SQUARE ? place.col : (place.col + place.row) / 2;
    return place.row % 2 * 2 + along_row % 2;
}

static TypeMasks find_type_masks(const PegsBoard *board, const JumpTable *jumps, Holes finishes) {
    TypeMasks masks = {.corners = jumps->corners};
    for (int hole = 0; hole < board->hole_count; hole++) {
        masks.holes[type_of(board, hole)] |= holes_of(hole);
    }
    for (const BoardJump *jump = jumps->jumps; jump < jumps->jumps + jumps->count; jump++) {
        masks.passed_by[type_of(board, jump->jump.from)] |= jump_passes(jump);
    }
    for (int type = 0; type < PEG_TYPES; type++) {
        masks.last_pegs |= masks.holes[type] & finishes ? masks.holes[type] : 0;
    }
    return masks;
}

static void tally(HoleTerms *terms, int place, Holes holes) {
    while (holes) {
        terms->if_peg[holes_take(&holes)] += (uint64_t)1 << (place * TALLY_BITS);
    }
}

static void describe_type(PegTypes *types, const TypeMasks *masks, int type, HoleTerms *terms) {
    Holes takers = 0;
    int most_a_sweep = 1;
    for (int taker = 0; taker < PEG_TYPES; taker++) {
        int within_reach = holes_count(masks->passed_by[taker] & masks->holes[type]);
        takers |= within_reach ? masks->holes[taker] : 0;
        most_a_sweep = within_reach > most_a_sweep ? within_reach : most_a_sweep;
    }
    int survivors = (masks->last_pegs & masks->holes[type]) != 0;
    for (int pegs = 0; pegs <= PEGS_MAX_HOLES; pegs++) {
        types->sweeps_to_take[type][pegs] =
            (uint8_t)((pegs - survivors + most_a_sweep - 1) / most_a_sweep * (pegs > 0));
    }
    types->last_cannot_take[type] = !(masks->last_pegs & takers);
    tally(terms, 2 * type, masks->holes[type]);
    tally(terms, 2 * type + 1, masks->corners & ~takers);
}

bool peg_types_init(Context *context, PegTypes *types, const PegsBoard *board,
                    const JumpTable *jumps, Holes finishes) {
    if (!byte_table_init(context, &types->tallies, board, 1)) {
        return false;
    }
    TypeMasks masks = find_type_masks(board, jumps, finishes);
    HoleTerms terms = {0};
    for (int type = 0; type < PEG_TYPES; type++) {
        describe_type(types, &masks, type, &terms);
    }
    tally(&terms, 2 * PEG_TYPES, masks.corners & masks.last_pegs);
    byte_table_fill(&types->tallies, 0, &terms, TERMS_SUMMED);
    return true;
}
