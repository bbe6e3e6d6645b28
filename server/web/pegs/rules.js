import { BOARDS, directionsOf, placesOf } from "./boards.js";

/** @import {Rules} from "../game/family.js" */
/** @import {Game} from "../game/game.js" */
/** @import {Ground} from "./boards.js" */

/** @typedef {Ground & {pegs: number[], finish: number | "anywhere", jumps: string, minimize?: string}} Pegs */
/** @typedef {[from: number, to: number]} Jump */
/** @typedef {Game<Pegs, number[], Jump>} PegsGame */

const MOST_HOLES = 64;

/** @param {Ground} ground */
export const usualJumps = ({ board }) => (board && BOARDS[board].jumps) || "single";

/**
 * @param {Ground} ground
 * @param {number} hole
 * @returns {Pick<Pegs, "pegs" | "finish">} the board full but for the hole, with its usual finish
 */
export function fullBoard(ground, hole) {
  const pegs = placesOf(ground)
    .map((_, index) => index + 1)
    .filter((other) => other !== hole);
  return { pegs, finish: ground.board && BOARDS[ground.board].endsAtStart ? hole : "anywhere" };
}

/** @param {any} puzzle */
function hasGround({ board, layout }) {
  if (board !== undefined) return Object.hasOwn(BOARDS, board);
  const isDrawn =
    Array.isArray(layout) && layout.every((row) => typeof row === "string" && /^[o. ]*$/.test(row));
  const holes = isDrawn ? placesOf({ layout }).length : 0;
  return holes > 0 && holes <= MOST_HOLES;
}

/**
 * @param {Pegs} puzzle
 * @param {number[]} pegs
 * @param {number} from
 * @returns {{to: number, taken: number[]}[]}
 */
export function jumpsFrom(puzzle, pegs, from) {
  const places = placesOf(puzzle);
  const { x, y } = places[from - 1];
  return directionsOf(puzzle).flatMap((direction) => {
    const holeAt = (/** @type {number} */ distance) =>
      1 +
      places.findIndex(
        (place) => place.x === x + distance * direction.x && place.y === y + distance * direction.y,
      );
    const taken = [];
    while (pegs.includes(holeAt(taken.length + 1))) taken.push(holeAt(taken.length + 1));
    const to = holeAt(taken.length + 1);
    const isLegal = to > 0 && (taken.length === 1 || (taken.length > 1 && puzzle.jumps === "long"));
    return isLegal ? [{ to, taken }] : [];
  });
}

/** @type {Rules<Pegs, number[], Jump>} */
export const rules = {
  isPuzzle(puzzle) {
    if (!Array.isArray(puzzle?.pegs) || !hasGround(puzzle)) return false;
    const isHole = (/** @type {number} */ hole) => Number.isInteger(hole) && hole - 1 in placesOf(puzzle);
    return puzzle.pegs.every(isHole) && (puzzle.finish === "anywhere" || isHole(puzzle.finish));
  },
  begin: ({ pegs }) => pegs,
  after(puzzle, pegs, [from, to]) {
    const jump =
      pegs.includes(from) && jumpsFrom(puzzle, pegs, from).find((candidate) => candidate.to === to);
    return jump ? [...pegs.filter((peg) => peg !== from && !jump.taken.includes(peg)), to] : undefined;
  },
  isSolved: ({ finish }, pegs) => pegs.length === 1 && (finish === "anywhere" || finish === pegs[0]),
  isStuck: (puzzle, pegs) => pegs.every((peg) => jumpsFrom(puzzle, pegs, peg).length === 0),
  remainder: (_puzzle, pegs) => ({ pegs }),
  describe: (_puzzle, _pegs, [from, to]) => `jump from ${from} to ${to}`,
};
