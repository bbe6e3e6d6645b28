import { STEPS, neighbour } from "../grid/cells.js";

/** @import {Rules} from "../game/family.js" */
/** @import {Game} from "../game/game.js" */
/** @import {Cell} from "../grid/cells.js" */

/** @typedef {number[][]} Tiles rows, with 0 for the blank */
/** @typedef {{tiles: Tiles, goal?: string}} Sliding */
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
 * @param {Sliding} puzzle
 * @param {number} tile
 * @param {number} index in reading order
 */
export const isHome = ({ goal }, tile, index) => tile === (goal === "blank_first" ? index : index + 1);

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

/** @type {Rules<Sliding, Tiles, string>} */
export const rules = {
  isPuzzle(puzzle) {
    /** @type {Tiles} */
    const tiles = puzzle?.tiles;
    if (!isSide(tiles) || !tiles.every((row) => isSide(row) && row.length === tiles[0].length)) return false;
    return tiles.flat().every((_tile, number, all) => all.includes(number));
  },
  begin: ({ tiles }) => tiles,
  after(_puzzle, tiles, move) {
    const moved = tileMovedBy(tiles, move);
    if (!moved) return undefined;
    return tiles.map((row) => row.map((tile) => (tile === moved ? 0 : tile || moved)));
  },
  isSolved: (puzzle, tiles) => tiles.flat().every((tile, index) => tile === 0 || isHome(puzzle, tile, index)),
  remainder: (_puzzle, tiles) => ({ tiles }),
  describe: (_puzzle, tiles, move) => `slide ${tileMovedBy(tiles, move)} ${STEPS[OPPOSITE[move]].word}`,
};
