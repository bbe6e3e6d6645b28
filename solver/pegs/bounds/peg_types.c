#include "solver/pegs/bounds/peg_types.h"

typedef struct {
    Holes holes[PEG_TYPES];
    Holes passed_by[PEG_TYPES]; // the holes that a peg of the type can pass over
    Holes corners, last_pegs;   // the second are the holes of any type that has a finish
} Census;

static int type_of(const PegsBoard *board, int hole) {
    HolePlace place = board->places[hole];
    int along_row = board->lattice == LATTICE_SQUARE ? place.col : (place.col + place.row) / 2;
    return place.row % 2 * 2 + along_row % 2;
}

static Census take_census(const PegsBoard *board, const JumpTable *jumps, Holes finishes) {
    Census census = {.corners = jumps->corners};
    for (int hole = 0; hole < board->hole_count; hole++) {
        census.holes[type_of(board, hole)] |= holes_of(hole);
    }
    for (const BoardJump *jump = jumps->jumps; jump < jumps->jumps + jumps->count; jump++) {
        census.passed_by[type_of(board, jump->jump.from)] |= jump_passes(jump);
    }
    for (int type = 0; type < PEG_TYPES; type++) {
        census.last_pegs |= census.holes[type] & finishes ? census.holes[type] : 0;
    }
    return census;
}

static void tally(HoleTerms *terms, int place, Holes holes) {
    while (holes) {
        terms->if_peg[holes_take(&holes)] += (uint64_t)1 << (place * TALLY_BITS);
    }
}

static void describe_type(PegTypes *types, const Census *census, int type, HoleTerms *terms) {
    Holes takers = 0;
    int most_a_sweep = 1;
    for (int taker = 0; taker < PEG_TYPES; taker++) {
        int within_reach = holes_count(census->passed_by[taker] & census->holes[type]);
        takers |= within_reach ? census->holes[taker] : 0;
        most_a_sweep = within_reach > most_a_sweep ? within_reach : most_a_sweep;
    }
    int survivors = (census->last_pegs & census->holes[type]) != 0;
    for (int pegs = 0; pegs <= PEGS_MAX_HOLES; pegs++) {
        types->sweeps_to_take[type][pegs] =
            (uint8_t)((pegs - survivors + most_a_sweep - 1) / most_a_sweep * (pegs > 0));
    }
    types->last_cannot_take[type] = !(census->last_pegs & takers);
    tally(terms, 2 * type, census->holes[type]);
    tally(terms, 2 * type + 1, census->corners & ~takers);
}

bool peg_types_init(Context *context, PegTypes *types, const PegsBoard *board,
                    const JumpTable *jumps, Holes finishes) {
    if (!byte_table_init(context, &types->tallies, board, 1)) {
        return false;
    }
    Census census = take_census(board, jumps, finishes);
    HoleTerms terms = {0};
    for (int type = 0; type < PEG_TYPES; type++) {
        describe_type(types, &census, type, &terms);
    }
    tally(&terms, 2 * PEG_TYPES, census.corners & census.last_pegs);
    byte_table_fill(&types->tallies, 0, &terms, TERMS_SUMMED);
    return true;
}
