// Each pass is a loop over all the children, with no branch that is hard to predict.
#include "solver/sliding/search/proof/batch.h"

#include "solver/core/arena.h"

enum {
    COPY_UNIT = 16,
    INVERSIONS_WITHIN = 4, // of the patterns' estimate at the root; further off, they rarely prune
};

BatchNode *batch_start(Context *context, const Board *board, const AdditivePdb *pdb,
                       BatchLayout *layout, int *estimate) {
    layout->pdb = pdb;
    layout->homes_offset = offsetof(BatchNode, values) + pdb_values_size(pdb);
    layout->node_size =
        (layout->homes_offset + (size_t)board->cells + COPY_UNIT - 1) / COPY_UNIT * COPY_UNIT;
    BatchNode *root = arena_alloc(context, 1, sizeof *root + layout->node_size);
    if (!root) {
        return NULL;
    }
    inversion_table_init(&layout->inversions, board->rows, board->cols);
    root->state = root->blank = (uint8_t)board->blank;
    root->inversions = inversions_count(&layout->inversions, board);
    pdb_look_up(pdb, board, &root->values);
    for (int cell = 0; cell < board->cells; cell++) {
        batch_homes(layout, root)[cell] = (uint8_t)board->homes[cell];
    }
    *estimate = pdb_estimate(root->values.sums);
    layout->uses_inversions =
        inversions_estimate(&layout->inversions, root->inversions) + INVERSIONS_WITHIN >= *estimate;
    return root;
}

typedef struct {
    uint16_t parent, state;
    Slide slide;
    uint16_t is_vertical;
} ChildMove;

// By child, of which the first `alive_count` in `alive` are still within the bound.
typedef struct {
    ChildMove moves[BATCH_MOST_CHILDREN + 1];
    Inversions inversions[BATCH_MOST_CHILDREN];
    Placement placements[PDB_MOST_VIEWS][BATCH_MOST_CHILDREN];
    int sums[PDB_MOST_VIEWS][BATCH_MOST_CHILDREN];
    const uint64_t *words[BATCH_MOST_CHILDREN];
    uint16_t alive[BATCH_MOST_CHILDREN];
    unsigned alive_count;
} Children;

// The sideways ones first, so that the passes can foresee which kind comes next.
static inline void list_moves(const BatchLayout *layout, const Batch *batch, Children *children) {
    unsigned count = 0;
    for (unsigned is_vertical = 0; is_vertical < 2U - batch->is_sideways_only; is_vertical++) {
        for (unsigned at = batch->first; at < batch->end; at++) {
            const BatchNode *parent = batch_node(layout, batch->parents, at);
            const AutomatonState *state = &layout->pdb->automaton[parent->state];
            for (unsigned direction = is_vertical; direction < BLANK_DIRECTIONS; direction += 2) {
                uint16_t next = state->next[direction];
                int from = parent->blank + blank_offset(direction, layout->pdb->cols);
                children->moves[count] = (ChildMove){(uint16_t)at,
                                                     next,
                                                     {(uint8_t)from, (uint8_t)parent->blank},
                                                     (uint16_t)is_vertical};
                count += next != AUTOMATON_FORBIDDEN;
            }
        }
    }
    for (unsigned child = 0; child < count; child++) {
        children->alive[child] = (uint16_t)child;
    }
    children->alive_count = count;
}

typedef struct {
    const BatchNode *parent;
    Slide slide;
    int tile;
} Origin;

static inline Origin origin_of(const BatchLayout *layout, const Batch *batch,
                               const Children *children, unsigned child) {
    const BatchNode *parent = batch_node(layout, batch->parents, children->moves[child].parent);
    Slide slide = children->moves[child].slide;
    return (Origin){parent, slide, batch_homes(layout, parent)[slide.from]};
}

static inline void prune_by_inversions(const BatchLayout *layout, const Batch *batch,
                                       Children *children) {
    unsigned kept = 0;
    for (unsigned at = 0, count = children->alive_count; at < count; at++) {
        unsigned child = children->alive[at];
        Origin origin = origin_of(layout, batch, children, child);
        Inversions inversions = inversions_after(&layout->inversions, origin.parent->inversions,
                                                 batch_homes(layout, origin.parent), origin.slide,
                                                 children->moves[child].is_vertical);
        children->inversions[child] = inversions;
        children->alive[kept] = (uint16_t)child;
        kept += inversions_estimate(&layout->inversions, inversions) <= batch->most_estimate;
    }
    children->alive_count = kept;
}

static inline void prune_by_view(const BatchLayout *layout, const Batch *batch, int view,
                                 Children *children) {
    const AdditivePdb *pdb = layout->pdb;
    const uint8_t *reflected = pdb->reflected[view];
    unsigned count = children->alive_count, kept = 0;
    for (unsigned at = 0; at < count; at++) {
        unsigned child = children->alive[at];
        Origin origin = origin_of(layout, batch, children, child);
        int pattern = pdb->pattern_of[view][origin.tile];
        Placement placement = origin.parent->values.placements[pattern * PDB_MOST_VIEWS + view];
        Slide slide = {reflected[origin.slide.from], reflected[origin.slide.to]};
        const Pattern *table = &pdb->patterns[pattern];
        children->words[child] = children->moves[child].is_vertical == view
                                     ? pattern_begin_sideways(table, &placement, slide)
                                     : pattern_begin_slide(table, &placement, slide);
        children->placements[view][child] = placement;
        children->sums[view][child] = origin.parent->values.sums[view];
    }
    for (unsigned at = 0; at < count; at++) {
        unsigned child = children->alive[at];
        int sum = children->sums[view][child] +=
            pattern_end_slide(&children->placements[view][child], children->words[child]);
        children->alive[kept] = (uint16_t)child;
        kept += sum <= batch->most_estimate;
    }
    children->alive_count = kept;
}

static inline void make_nodes(const BatchLayout *layout, const Batch *batch,
                              const Children *children) {
    const AdditivePdb *pdb = layout->pdb;
    for (unsigned at = 0; at < children->alive_count; at++) {
        unsigned child = children->alive[at];
        Origin origin = origin_of(layout, batch, children, child);
        BatchNode *node = batch_node(layout, batch->children, at);
        for (size_t done = 0; done < layout->node_size; done += COPY_UNIT) {
            memcpy((char *)node + done, (const char *)origin.parent + done, COPY_UNIT);
        }
        node->parent = children->moves[child].parent;
        node->blank = origin.slide.from;
        node->state = children->moves[child].state;
        __builtin_prefetch(&pdb->automaton[node->state]);
        if (layout->uses_inversions) {
            node->inversions = children->inversions[child];
        }
        for (int view = 0; view < pdb->views; view++) {
            int slot = pdb->pattern_of[view][origin.tile] * PDB_MOST_VIEWS + view;
            node->values.placements[slot] = children->placements[view][child];
            node->values.sums[view] = (int16_t)children->sums[view][child];
        }
        batch_homes(layout, node)[origin.slide.to] = (uint8_t)origin.tile;
        batch_homes(layout, node)[origin.slide.from] = 0;
    }
}

void batch_expand(const BatchLayout *restrict layout, Batch *restrict batch) {
    Children children;
    list_moves(layout, batch, &children);
    batch->generated = children.alive_count;
    if (layout->uses_inversions) {
        prune_by_inversions(layout, batch, &children);
    }
    for (int view = 0; view < layout->pdb->views; view++) {
        prune_by_view(layout, batch, view, &children);
    }
    make_nodes(layout, batch, &children);
    batch->kept = children.alive_count;
}
