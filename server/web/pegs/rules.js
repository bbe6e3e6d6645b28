import { BOARDS, directionsOf, placesOf } from "./boards.js";

/** @import {Rules} from "../game/family.js" */
/** @import {Game} from "../game/game.js" */

/** @typedef {{board: string, pegs: number[], finish: number | "anywhere", jumps: string}} Pegs */
/** @typedef {[from: number, to: number]} Jump */
/** @typedef {Game<Pegs, number[], Jump>} PegsGame */

/**
 * @param {string} board
 * @param {number} [hole]
 * @returns {Pegs} the board full but for one hole, under its own rules
 */
export function fullBoard(board, hole = BOARDS[board].hole) {
  const { endsAtStart, jumps = "single" } = BOARDS[board];
  const pegs = placesOf(board)
    .map((_, index) => index + 1)
    .filter((other) => other !== hole);
  return { board, pegs, finish: endsAtStart ? hole : "anywhere", jumps };
}

/**
 * @param {Pegs} puzzle
 * @param {number[]} pegs
 * @param {number} from
 * @returns {{to: number, taken: number[]}[]}
 */
export function jumpsFrom({ board, jumps }, pegs, from) {
  const places = placesOf(board);
  const { x, y } = places[from - 1];
  return directionsOf(board).flatMap((direction) => {
    const holeAt = (/** @type {number} */ distance) =>
      1 +
      places.findIndex(
        (place) => place.x === x + distance * direction.x && place.y === y + distance * direction.y,
      );
    const taken = [];
    while (pegs.includes(holeAt(taken.length + 1))) taken.push(holeAt(taken.length + 1));
    const to = holeAt(taken.length + 1);
    const isLegal = to > 0 && (taken.length === 1 || (taken.length > 1 && jumps === "long"));
    return isLegal ? [{ to, taken }] : [];
  });
}

/** @type {Rules<Pegs, number[], Jump>} */
export const rules = {
  isPuzzle(puzzle) {
    if (!Object.hasOwn(BOARDS, puzzle?.board) || !Array.isArray(puzzle.pegs)) return false;
    const isHole = (/** @type {number} */ hole) =>
      Number.isInteger(hole) && hole - 1 in placesOf(puzzle.board);
    return puzzle.pegs.every(isHole) && (puzzle.finish === "anywhere" || isHole(puzzle.finish));
  },
  begin: ({ pegs }) => pegs,
  after(puzzle, pegs, [from, to]) {
    const jump =
      pegs.includes(from) && jumpsFrom(puzzle, pegs, from).find((candidate) => candidate.to === to);
    return jump ? [...pegs.filter((peg) => peg !== from && !jump.taken.includes(peg)), to] : undefined;
  },
  isSolved: ({ finish }, pegs) => pegs.length === 1 && (finish === "anywhere" || finish === pegs[0]),
  remainder: (_puzzle, pegs) => ({ pegs }),
  describe: (_puzzle, _pegs, [from, to]) => `jump from ${from} to ${to}`,
};
