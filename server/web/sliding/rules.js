import { STEPS, neighbour } from "../grid/cells.js";

/** @import {Rules} from "../game/family.js" */
/** @import {Game} from "../game/game.js" */
/** @import {Cell} from "../grid/cells.js" */

/** @typedef {number[][]} Tiles rows, with 0 for the blank */
/** @typedef {{tiles: Tiles, goal?: string | Tiles}} Sliding */
/** @typedef {Game<Sliding, Tiles, string>} SlidingGame */

/** The server takes larger boards, but their tiles would be too small to read. */
export const LONGEST_SIDE = 12;

/**
 * A move is the way that the blank goes, and the tile goes the opposite way.
 * @type {Record<string, string>}
 */
export const OPPOSITE = { U: "D", D: "U", L: "R", R: "L" };

/**
 * @param {Tiles} tiles
 * @param {number} tile
 * @returns {Cell}
 */
export function cellOf(tiles, tile) {
  const row = tiles.findIndex((numbers) => numbers.includes(tile));
  return [row, tiles[row].indexOf(tile)];
}

/**
 * @param {Tiles} tiles
 * @returns {Tiles} turned a quarter, clockwise
 */
const turned = (tiles) => tiles[0].map((_, col) => tiles.map((row) => row[col]).reverse());

/**
 * A spiral is its first row, and below that a smaller spiral turned a quarter clockwise.
 * @param {number} rows
 * @param {number} cols
 * @param {number} first
 * @returns {Tiles}
 */
function spiral(rows, cols, first) {
  const top = Array.from({ length: cols }, (_, col) => first + col);
  return rows === 1 ? [top] : [top, ...turned(spiral(cols, rows - 1, first + cols))];
}

/** @type {Record<string, (rows: number, cols: number) => number[]>} each in reading order */
export const GOALS = {
  blank_last: (rows, cols) => Array.from({ length: rows * cols }, (_, index) => (index + 1) % (rows * cols)),
  blank_first: (rows, cols) => Array.from({ length: rows * cols }, (_, index) => index),
  snail: (rows, cols) => spiral(rows, cols, 1).flatMap((row) => row.map((tile) => tile % (rows * cols))),
};

/** @param {Sliding} puzzle */
export const goalOf = ({ tiles, goal = "blank_last" }) =>
  typeof goal === "string" ? GOALS[goal](tiles.length, tiles[0].length) : goal.flat();

/**
 * @param {Sliding["goal"]} goal
 * @param {unknown} rows
 * @param {unknown} cols
 * @returns the goal, unless it is an arrangement of another size
 */
export const goalFor = (goal, rows, cols) =>
  Array.isArray(goal) && (goal.length !== rows || goal[0].length !== cols) ? undefined : goal;

/**
 * @param {Tiles} tiles
 * @param {string} move
 * @returns {number | undefined}
 */
export function tileMovedBy(tiles, move) {
  const [row, col] = neighbour(cellOf(tiles, 0), move);
  return tiles[row]?.[col];
}

/** @param {unknown} value */
const isSide = (value) => Array.isArray(value) && value.length >= 2 && value.length <= LONGEST_SIDE;

/** @param {Tiles} tiles */
function isBoard(tiles) {
  if (!isSide(tiles) || !tiles.every((row) => isSide(row) && row.length === tiles[0].length)) return false;
  return tiles.flat().every((_tile, number, all) => all.includes(number));
}

/** @type {Rules<Sliding, Tiles, string>} */
export const rules = {
  isPuzzle(puzzle) {
    if (!isBoard(puzzle?.tiles)) return false;
    const { tiles, goal = "blank_last" } = puzzle;
    if (typeof goal === "string") return Object.hasOwn(GOALS, goal);
    return isBoard(goal) && goalFor(goal, tiles.length, tiles[0].length) === goal;
  },
  begin: ({ tiles }) => tiles,
  after(_puzzle, tiles, move) {
    const moved = tileMovedBy(tiles, move);
    if (!moved) return undefined;
    return tiles.map((row) => row.map((tile) => (tile === moved ? 0 : tile || moved)));
  },
  isSolved: (puzzle, tiles) => String(tiles) === String(goalOf(puzzle)),
  remainder: (_puzzle, tiles) => ({ tiles }),
  describe: (_puzzle, tiles, move) => `slide ${tileMovedBy(tiles, move)} ${STEPS[OPPOSITE[move]].word}`,
};
