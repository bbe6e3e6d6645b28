"""Solves a maze of '#' and '.' with SciPy. Prints the steps, and the median seconds of its runs."""

import statistics
import sys
import time
from pathlib import Path

import numpy as np
from scipy.sparse import csr_matrix
from scipy.sparse.csgraph import breadth_first_order

RUNS = 5


def solve(text: bytes, start: tuple[int, int], goal: tuple[int, int]) -> int:
    width = text.index(b"\n") + 1
    is_open = np.frombuffer(text, np.uint8) == ord(".")
    across = np.flatnonzero(is_open[:-1] & is_open[1:]).astype(np.int32)
    down = np.flatnonzero(is_open[:-width] & is_open[width:]).astype(np.int32)
    ends = np.concatenate([across, down]), np.concatenate([across + 1, down + width])
    graph = csr_matrix((np.ones(len(ends[0])), ends), shape=(len(text), len(text)))
    first, cell = start[0] * width + start[1], goal[0] * width + goal[1]
    _, parents = breadth_first_order(graph, first, directed=False)
    steps, parent_of = 0, memoryview(parents)
    while cell != first:
        steps, cell = steps + 1, parent_of[cell]
    return steps


def main() -> None:
    text = Path(sys.argv[1]).read_bytes()
    start_row, start_col, goal_row, goal_col = map(int, sys.argv[2:])
    times = []
    for _ in range(RUNS):
        started = time.process_time()
        steps = solve(text, (start_row, start_col), (goal_row, goal_col))
        times.append(time.process_time() - started)
    print(steps, statistics.median(times))


main()
