// The API's boards: where their holes are, and the rules that each named one has unless told otherwise.

/**
 * @typedef {object} Shape
 * @property {string} label
 * @property {number[]} rows how many holes each has, centred
 * @property {number} hole a first hole from which the board can be solved
 * @property {boolean} [isTriangle]
 * @property {boolean} [endsAtStart]
 * @property {string} [jumps]
 */

/**
 * x counts half the distance between the holes of a row, so that a triangle's are whole numbers too.
 * @typedef {{x: number, y: number}} Place
 */

/** @typedef {{board?: string, layout?: string[], lattice?: string}} Ground a named board, or a file's own */

/**
 * @param {number} side
 * @param {number} hole
 * @returns {Shape}
 */
function triangle(side, hole) {
  const rows = Array.from({ length: side }, (_, row) => row + 1);
  return { label: `Triangle, ${(side * (side + 1)) / 2} holes`, rows, hole, isTriangle: true };
}

/** @type {Record<string, Shape>} */
export const BOARDS = {
  english: { label: "English, 33 holes", rows: [3, 3, 7, 7, 7, 3, 3], hole: 17, endsAtStart: true },
  european: { label: "European, 37 holes", rows: [3, 5, 7, 7, 7, 5, 3], hole: 1 },
  diamond: { label: "Diamond, 41 holes", rows: [1, 3, 5, 7, 9, 7, 5, 3, 1], hole: 2 },
  wiegleb: { label: "Wiegleb, 45 holes", rows: [3, 3, 3, 9, 9, 9, 3, 3, 3], hole: 23 },
  triangle4: triangle(4, 2),
  triangle5: triangle(5, 1),
  triangle6: triangle(6, 1),
  triangle7: triangle(7, 2),
  triangle8: triangle(8, 1),
  moving_pegs: { ...triangle(5, 5), label: "Moving Pegs, 15 holes", endsAtStart: true, jumps: "long" },
};

/** @param {Ground} ground */
export const isTriangular = ({ board, lattice }) =>
  board ? BOARDS[board].isTriangle : lattice === "triangle";

/**
 * @param {Ground} ground
 * @returns {Place[]} hole 1 first
 */
export function placesOf(ground) {
  const { board, layout = [] } = ground;
  const columns = layout.map((row) => [...row].flatMap((symbol, col) => (symbol === " " ? [] : col)));
  if (!board && !isTriangular(ground)) {
    return columns.flatMap((row, y) => row.map((col) => ({ x: 2 * col, y })));
  }
  const rows = board ? BOARDS[board].rows : columns.map((row) => row.length);
  return rows.flatMap((count, y) =>
    Array.from({ length: count }, (_, index) => ({ x: 2 * index - count + 1, y })),
  );
}

/**
 * @param {Ground} ground
 * @returns {Place[]} the offsets to a hole's neighbours
 */
export function directionsOf(ground) {
  const forward = isTriangular(ground)
    ? [
        [2, 0],
        [1, 1],
        [-1, 1],
      ]
    : [
        [2, 0],
        [0, 1],
      ];
  return forward.flatMap(([x, y]) => [
    { x, y },
    { x: -x, y: -y },
  ]);
}
