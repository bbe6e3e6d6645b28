#include "solver/maze/kd_tree.h"

#include "solver/core/rng.h"

typedef enum { AXIS_LEVEL, AXIS_ROW, AXIS_COL } Axis;

static int coordinate(Place place, Axis axis) {
    return axis == AXIS_LEVEL ? place.level : axis == AXIS_ROW ? place.row : place.col;
}

static Axis longest_axis(PlaceBox box) {
    int levels = box.high.level - box.low.level, rows = box.high.row - box.low.row;
    int cols = box.high.col - box.low.col;
    return levels > rows && levels > cols ? AXIS_LEVEL : rows > cols ? AXIS_ROW : AXIS_COL;
}

static KdTree left_of(KdTree tree) {
    return (KdTree){tree.nodes, tree.count / 2, tree.row_weight};
}

static KdTree right_of(KdTree tree) {
    return (KdTree){tree.nodes + tree.count / 2 + 1, (tree.count - 1) / 2, tree.row_weight};
}

// Hoare's quickselect: puts the median in the middle, with none greater before it and none less
// after.
static bool select_median(Context *context, KdTree tree, Axis axis) {
    KdNode *nodes = tree.nodes;
    Rng rng = rng_from(tree.count);
    ptrdiff_t low = 0, high = (ptrdiff_t)tree.count - 1, middle = (ptrdiff_t)tree.count / 2;
    while (low < high && context_work(context, 1 + (uint64_t)(high - low) / 4)) {
        int pivot = coordinate(nodes[low + rng_below(&rng, (uint32_t)(high - low))].place, axis);
        ptrdiff_t left = low, right = high;
        while (left <= right) {
            while (coordinate(nodes[left].place, axis) < pivot) {
                left++;
            }
            while (coordinate(nodes[right].place, axis) > pivot) {
                right--;
            }
            if (left <= right) {
                Place place = nodes[left].place;
                nodes[left++].place = nodes[right].place;
                nodes[right--].place = place;
            }
        }
        low = right < middle ? left : low;
        high = middle < left ? right : high;
    }
    return !context->stop;
}

bool kd_tree_build(Context *context, KdTree tree) {
    if (!tree.count) {
        return true;
    }
    PlaceBox box = place_box_of(tree.nodes[0].place);
    for (size_t at = 1; at < tree.count; at++) {
        place_box_widen(&box, tree.nodes[at].place);
    }
    tree.nodes[tree.count / 2].box = box;
    return select_median(context, tree, longest_axis(box)) &&
           kd_tree_build(context, left_of(tree)) && kd_tree_build(context, right_of(tree));
}

static int64_t squared_distance(KdTree tree, Place place, PlaceBox box) {
    Place gap = place_box_gap(&box, place);
    return (int64_t)gap.level * gap.level + (int64_t)gap.row * gap.row * tree.row_weight +
           (int64_t)gap.col * gap.col;
}

static int64_t distance_to_box(KdTree tree, Place place) {
    return tree.count ? squared_distance(tree, place, tree.nodes[tree.count / 2].box) : INT64_MAX;
}

static int64_t least_of(int64_t one, int64_t other) {
    return one < other ? one : other;
}

// No place is nearer than the box around it, so a box beyond the limit need not be opened.
int64_t kd_tree_distance(Context *context, KdTree tree, Place place, int64_t limit) {
    int64_t bound = distance_to_box(tree, place);
    if (tree.count <= 1 || bound > limit) {
        return bound;
    }
    context_work(context, 1);
    int64_t least = squared_distance(tree, place, place_box_of(tree.nodes[tree.count / 2].place));
    KdTree sides[2] = {left_of(tree), right_of(tree)};
    int nearer = distance_to_box(sides[1], place) < distance_to_box(sides[0], place);
    for (int turn = 0; turn < 2; turn++) {
        least = least_of(least, kd_tree_distance(context, sides[nearer ^ turn], place,
                                                 least_of(limit, least - 1)));
    }
    return least;
}
