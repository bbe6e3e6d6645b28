#pragma once

#include "solver/core/natural.h"
#include "solver/maze/count/order.h"

// Adds the number of simple paths from the graph's entrance to its exit to `total`.
bool frontier_count(Context *context, const JunctionGraph *graph, const VertexOrder *order,
                    Natural *total);
