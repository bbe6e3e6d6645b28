// Where the cells of a grid lie in the plane. The centres of two neighbours are 1 apart.

import { STEPS, neighbour } from "./cells.js";

/** @import {Cell} from "./cells.js" */
/** @typedef {[x: number, y: number]} Point */

/**
 * @typedef {object} Layout
 * @property {number} width
 * @property {number} height
 * @property {boolean} [isSquare]
 * @property {(cell: Cell) => Point} centerOf
 * @property {(cell: Cell) => Point[]} cornersOf
 * @property {(point: Point) => Cell} cellAt the nearest, for a point outside
 * @property {(cell: Cell) => Cell[]} neighboursOf those that share a side with it
 */

/**
 * @typedef {object} Steps
 * @property {number} rows
 * @property {number} cols
 * @property {string[]} steps those that cross a side
 * @property {(cell: Cell, step: string) => Cell} neighbour which may be off the grid
 */

/** @typedef {Layout & Steps} GridLayout */

const HEX_RADIUS = 1 / Math.sqrt(3);
const HEX_ROW = 1.5 * HEX_RADIUS;

/** @type {Point[]} Clockwise from the top, for a hexagon that points up. */
export const HEX_CORNERS = [
  [0, -HEX_RADIUS],
  [0.5, -HEX_RADIUS / 2],
  [0.5, HEX_RADIUS / 2],
  [0, HEX_RADIUS],
  [-0.5, HEX_RADIUS / 2],
  [-0.5, -HEX_RADIUS / 2],
];

/** @type {(value: number, least: number, most: number) => number} */
export const clamp = (value, least, most) => Math.max(least, Math.min(value, most));

/** @type {(a: Point, b: Point) => number} */
export const distance = (a, b) => Math.hypot(a[0] - b[0], a[1] - b[1]);

/**
 * @template Item
 * @param {Item[]} items
 * @param {(item: Item) => number} measure
 * @returns {Item} the first of the least
 */
export function leastBy(items, measure) {
  return items.reduce((best, item) => (measure(item) < measure(best) ? item : best), items[0]);
}

/**
 * @param {Omit<GridLayout, "neighboursOf">} layout
 * @returns {GridLayout}
 */
function withNeighbours(layout) {
  const isInside = (/** @type {Cell} */ [row, col]) =>
    row >= 0 && row < layout.rows && col >= 0 && col < layout.cols;
  return {
    ...layout,
    neighboursOf: (cell) => layout.steps.map((step) => layout.neighbour(cell, step)).filter(isInside),
  };
}

/**
 * @param {number} rows
 * @param {number} cols
 */
export function squareLayout(rows, cols) {
  return withNeighbours({
    rows,
    cols,
    width: cols,
    height: rows,
    isSquare: true,
    steps: ["U", "D", "L", "R"],
    neighbour,
    centerOf: ([row, col]) => [col + 0.5, row + 0.5],
    cornersOf: ([row, col]) => [
      [col, row],
      [col + 1, row],
      [col + 1, row + 1],
      [col, row + 1],
    ],
    cellAt: ([x, y]) => [clamp(Math.floor(y), 0, rows - 1), clamp(Math.floor(x), 0, cols - 1)],
  });
}

/**
 * Hexagons that point up, with every second row shifted to the right.
 * @param {number} rows
 * @param {number} cols
 * @param {number} parity that of the shifted rows
 */
function shiftedRows(rows, cols, parity) {
  const shiftOf = (/** @type {number} */ row) => Number((row & 1) === parity);
  /** @type {Layout["centerOf"]} */
  const centerOf = ([row, col]) => [col + 0.5 + shiftOf(row) / 2, row * HEX_ROW + HEX_RADIUS];
  return withNeighbours({
    rows,
    cols,
    width: cols + 0.5,
    height: rows * HEX_ROW + HEX_RADIUS / 2,
    steps: ["L", "R", "UL", "UR", "DL", "DR"],
    neighbour([row, col], step) {
      const [down, right] = STEPS[step].offset;
      return [row + down, col + (down ? shiftOf(row) - Number(right < 0) : right)];
    },
    centerOf,
    cornersOf(cell) {
      const [x, y] = centerOf(cell);
      return HEX_CORNERS.map(([right, down]) => [x + right, y + down]);
    },
    cellAt(point) {
      const above = Math.floor((point[1] - HEX_RADIUS) / HEX_ROW);
      const candidates = [above, above + 1].map((near) => {
        const row = clamp(near, 0, rows - 1);
        return /** @type {Cell} */ ([row, clamp(Math.floor(point[0] - shiftOf(row) / 2), 0, cols - 1)]);
      });
      return leastBy(candidates, (cell) => distance(centerOf(cell), point));
    },
  });
}

/**
 * Mirrors a layout in its main diagonal, so that its rows become columns.
 * @param {GridLayout} layout
 */
function transposed(layout) {
  /** @type {(pair: [number, number]) => [number, number]} */
  const swap = ([first, second]) => [second, first];
  /** @type {Record<string, string>} */
  const mirrored = { U: "L", D: "R", UL: "UL", UR: "DL", DL: "UR", DR: "DR" };
  return withNeighbours({
    rows: layout.cols,
    cols: layout.rows,
    width: layout.height,
    height: layout.width,
    steps: Object.keys(mirrored),
    neighbour: (cell, step) => swap(layout.neighbour(swap(cell), mirrored[step])),
    centerOf: (cell) => swap(layout.centerOf(swap(cell))),
    cornersOf: (cell) => layout.cornersOf(swap(cell)).map(swap),
    cellAt: (point) => swap(layout.cellAt(swap(point))),
  });
}

/**
 * @param {number} rows
 * @param {number} cols
 * @param {string} hex the API's name for which rows or columns are shifted
 */
export function hexLayout(rows, cols, hex) {
  const parity = Number(hex.startsWith("odd"));
  return hex.endsWith("r") ? shiftedRows(rows, cols, parity) : transposed(shiftedRows(cols, rows, parity));
}
