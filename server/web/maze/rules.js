import { STEPS, isCellOf, isGrid, isOpen, isSame, neighbour } from "../grid/cells.js";

/** @import {Rules} from "../game/family.js" */
/** @import {Game} from "../game/game.js" */
/** @import {Table} from "../game/table.js" */
/** @import {Cell, Grid} from "../grid/cells.js" */

/** @typedef {{grid: Grid, start: Cell, goal: Cell, diagonal?: string}} Maze */
/** @typedef {Game<Maze, Cell, string>} MazeGame */
/** @typedef {Table<Maze, Cell, string>} MazeTable */

/**
 * How many of the two cells beside a diagonal step must be open.
 * @type {Record<string, number>}
 */
const OPEN_SIDES = { never: Infinity, no_corner_cutting: 2, no_squeezing: 1, always: 0 };

/** @type {Rules<Maze, Cell, string>} */
export const rules = {
  isPuzzle: (maze) => isGrid(maze?.grid) && isCellOf(maze.grid, maze.start) && isCellOf(maze.grid, maze.goal),
  begin: ({ start }) => start,
  after({ grid, diagonal = "never" }, cell, step) {
    const next = neighbour(cell, step);
    if (!isOpen(grid, cell) || !isOpen(grid, next)) return undefined;
    if (step.length === 1) return next;
    const openSides = [...step].filter((side) => isOpen(grid, neighbour(cell, side)));
    return openSides.length >= OPEN_SIDES[diagonal] ? next : undefined;
  },
  isSolved: ({ goal }, cell) => isSame(cell, goal),
  remainder: (_maze, cell) => ({ start: cell }),
  describe: (_maze, _cell, step) => `go ${STEPS[step].word}`,
};
