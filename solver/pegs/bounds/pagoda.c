// Finds pagoda functions by linear programming, after Kiyomi and Matsui. If jumps could be played
// in fractions and in any order, a position would reach a mix of targets exactly where
//
//     sum of x[jump] * (what the jump removes) + sum of y[target] * target = position,
//     sum of y = 1,    x >= 0,    y >= 0.
//
// The revised simplex method minimizes the error in these equations. Where some remains, the prices
// of the rows are a pagoda function, by Farkas's lemma. Floating point only proposes: a function is
// rounded, and checked in integers.
#include "solver/pegs/bounds/pagoda.h"

#include "solver/core/arena.h"
#include "solver/core/hash.h"

#include <math.h>

enum { MOST_ROWS = PEGS_MAX_HOLES + 1, PIVOTS_A_ROW = 8 };

static const double TOLERANCE = 1e-7;

// The last row, for the sum of y, comes after a row for each hole.
typedef struct {
    Holes plus, minus;
    double last, cost;
} Column;

struct Simplex {
    int holes, column_count;
    const JumpTable *jumps;
    Targets targets;
    Column *columns;
    double inverse[MOST_ROWS][MOST_ROWS]; // of the basis
    double values[MOST_ROWS], prices[MOST_ROWS];
};

Targets targets_of(Holes holes, Holes flipped) {
    Targets targets = {0};
    while (holes) {
        targets.items[targets.count++] = holes_of(holes_take(&holes)) ^ flipped;
    }
    return targets;
}

Simplex *simplex_new(Context *context, int hole_count, const JumpTable *jumps,
                     const Targets *targets) {
    int column_count = jumps->count + targets->count + 2 * hole_count;
    Simplex *simplex = ARENA_NEW(context, Simplex, 1);
    Column *column = simplex ? ARENA_NEW(context, Column, (size_t)column_count) : NULL;
    if (!column) {
        return NULL;
    }
    simplex->holes = hole_count;
    simplex->column_count = column_count;
    simplex->jumps = jumps;
    simplex->targets = *targets;
    simplex->columns = column;
    for (const BoardJump *jump = jumps->jumps; jump < jumps->jumps + jumps->count; jump++) {
        *column++ = (Column){.plus = jump->needed, .minus = holes_of(jump->jump.to)};
    }
    for (int at = 0; at < targets->count; at++) {
        *column++ = (Column){.plus = targets->items[at], .last = 1};
    }
    for (int hole = 0; hole < hole_count; hole++) {
        *column++ = (Column){.plus = holes_of(hole), .cost = 1};
        *column++ = (Column){.minus = holes_of(hole), .cost = 1};
    }
    return simplex;
}

static double multiply(const Simplex *simplex, const double *row, const Column *column) {
    double product = column->last * row[simplex->holes];
    for (Holes holes = column->plus; holes;) {
        product += row[holes_take(&holes)];
    }
    return column->minus ? product - row[holes_first(column->minus)] : product;
}

// The first basis is all error. A little noise in the values keeps the pivots from cycling.
static void start_basis(Simplex *simplex, Holes pegs) {
    int last = simplex->holes;
    for (int row = 0; row <= last; row++) {
        memset(simplex->inverse[row], 0, sizeof simplex->inverse[row]);
        simplex->inverse[row][row] = 1;
        double noise = 1e-8 * (double)(1000 + hash_mix((uint64_t)row) % 1000);
        simplex->values[row] = row == last ? 1 : holes_have(pegs, row) + noise;
        simplex->prices[row] = row == last ? 2 * MOST_ROWS : 1;
    }
}

// The column that lowers the error fastest, or NULL.
static const Column *choose_column(const Simplex *simplex, double *gain) {
    const Column *best = NULL;
    *gain = TOLERANCE;
    for (int at = 0; at < simplex->column_count; at++) {
        const Column *column = &simplex->columns[at];
        double own_gain = multiply(simplex, simplex->prices, column) - column->cost;
        if (own_gain > *gain) {
            *gain = own_gain;
            best = column;
        }
    }
    return best;
}

static void add_multiple(double *restrict row, const double *restrict other, double factor,
                         int count) {
    for (int at = 0; at < count; at++) {
        row[at] += factor * other[at];
    }
}

static bool pivot(Simplex *simplex, const Column *column, double gain) {
    int rows = simplex->holes + 1, leaving = -1;
    double rates[MOST_ROWS], step = INFINITY;
    for (int row = 0; row < rows; row++) {
        rates[row] = multiply(simplex, simplex->inverse[row], column);
        if (rates[row] > TOLERANCE && simplex->values[row] < step * rates[row]) {
            step = simplex->values[row] / rates[row];
            leaving = row;
        }
    }
    if (leaving < 0) {
        return false;
    }
    double *pivot_row = simplex->inverse[leaving];
    for (int at = 0; at < rows; at++) {
        pivot_row[at] /= rates[leaving];
    }
    for (int row = 0; row < rows; row++) {
        if (row != leaving && fabs(rates[row]) > TOLERANCE) {
            add_multiple(simplex->inverse[row], pivot_row, -rates[row], rows);
            simplex->values[row] -= step * rates[row];
        }
    }
    simplex->values[leaving] = step;
    add_multiple(simplex->prices, pivot_row, -gain, rows);
    return true;
}

static int weigh(const Pagoda *pagoda, Holes pegs) {
    int weight = 0;
    while (pegs) {
        weight += pagoda->weights[holes_take(&pegs)];
    }
    return weight;
}

// Whether the prices, scaled and rounded, are a pagoda function by which `pegs` is lost.
static bool round_prices(const Simplex *simplex, int scale, Holes pegs, Pagoda *pagoda) {
    *pagoda = (Pagoda){.needed = PEGS_MAX_HOLES * PAGODA_MAX_WEIGHT};
    for (int hole = 0; hole < simplex->holes; hole++) {
        double weight = -simplex->prices[hole] * scale, rounded = floor(weight + 0.5);
        if (!(fabs(rounded) <= PAGODA_MAX_WEIGHT && fabs(weight - rounded) < 0.01)) {
            return false;
        }
        pagoda->weights[hole] = (int)rounded;
    }
    for (int at = 0; at < simplex->jumps->count; at++) {
        const BoardJump *jump = &simplex->jumps->jumps[at];
        if (pagoda->weights[jump->jump.to] > weigh(pagoda, jump->needed)) {
            return false;
        }
    }
    for (int at = 0; at < simplex->targets.count; at++) {
        int weight = weigh(pagoda, simplex->targets.items[at]);
        pagoda->needed = weight < pagoda->needed ? weight : pagoda->needed;
    }
    return weigh(pagoda, pegs) < pagoda->needed;
}

bool pagoda_find(Context *context, Simplex *simplex, Holes pegs, Pagoda *pagoda) {
    start_basis(simplex, pegs);
    for (int pivots = 0; pivots < PIVOTS_A_ROW * (simplex->holes + 1); pivots++) {
        double gain = 0;
        const Column *column = choose_column(simplex, &gain);
        if (!column || !pivot(simplex, column, gain)) {
            break;
        }
        if (!context_work(context, (uint64_t)simplex->column_count / 2)) {
            return false;
        }
    }
    double error = multiply(simplex, simplex->prices, &(Column){.plus = pegs, .last = 1});
    for (int scale = 1; error > TOLERANCE && scale <= PAGODA_MAX_WEIGHT; scale++) {
        if (round_prices(simplex, scale, pegs, pagoda)) {
            return true;
        }
    }
    return false;
}
