// Cells, steps and grids, as the API writes them.

/** @typedef {[row: number, col: number]} Cell */
/** @typedef {string[]} Grid rows in which "#" is a wall, "." is open, and any other symbol is terrain */

/** @type {Record<string, {offset: Cell, word: string}>} */
export const STEPS = {
  U: { offset: [-1, 0], word: "up" },
  D: { offset: [1, 0], word: "down" },
  L: { offset: [0, -1], word: "left" },
  R: { offset: [0, 1], word: "right" },
  UL: { offset: [-1, -1], word: "up and left" },
  UR: { offset: [-1, 1], word: "up and right" },
  DL: { offset: [1, -1], word: "down and left" },
  DR: { offset: [1, 1], word: "down and right" },
};

/** @type {Record<string, string>} */
const KEYS = {
  ArrowUp: "U",
  ArrowDown: "D",
  ArrowLeft: "L",
  ArrowRight: "R",
  KeyW: "U",
  KeyS: "D",
  KeyA: "L",
  KeyD: "R",
  KeyQ: "UL",
  KeyE: "UR",
  KeyZ: "DL",
  KeyC: "DR",
};

/**
 * Letters go by their place on the keyboard, whatever its layout.
 * @param {KeyboardEvent} event
 * @returns {string | undefined}
 */
export function stepOfKey(event) {
  return event.ctrlKey || event.metaKey || event.altKey ? undefined : (KEYS[event.key] ?? KEYS[event.code]);
}

/**
 * @param {Cell} cell
 * @param {string} step
 * @returns {Cell}
 */
export function neighbour([row, col], step) {
  const [down, right] = STEPS[step].offset;
  return [row + down, col + right];
}

/**
 * The straight steps that bring one cell nearer to another, the one on the longer axis first.
 * @param {Cell} from
 * @param {Cell} to
 */
export function stepsTowards(from, to) {
  const [down, right] = [to[0] - from[0], to[1] - from[1]];
  const steps = [down && (down > 0 ? "D" : "U"), right && (right > 0 ? "R" : "L")].filter(
    (step) => step !== 0,
  );
  return Math.abs(right) > Math.abs(down) ? steps.reverse() : steps;
}

/** @type {(a: Cell, b: Cell) => boolean} */
export const isSame = (a, b) => a[0] === b[0] && a[1] === b[1];

/** @type {(a: Cell, b: Cell) => boolean} */
export const isBeside = (a, b) => Math.abs(a[0] - b[0]) + Math.abs(a[1] - b[1]) === 1;

/** @type {(cells: Cell[], cell: Cell) => boolean} */
export const holds = (cells, cell) => cells.some((other) => isSame(other, cell));

/** @type {(grid: Grid, cell: Cell) => boolean} */
export const isOpen = (grid, [row, col]) => (grid[row]?.[col] ?? "#") !== "#";

/** @type {(grid: Grid, cell: any) => boolean} */
export const isCellOf = (grid, cell) =>
  Array.isArray(cell) &&
  cell.length === 2 &&
  cell.every(Number.isInteger) &&
  Boolean(grid[cell[0]]?.[cell[1]]);

/**
 * @param {unknown} value
 * @param {RegExp} [symbols] what a row must match
 */
export const isGrid = (value, symbols = /^[#.]+$/) =>
  Array.isArray(value) &&
  value.length > 0 &&
  value.every((row) => typeof row === "string" && row.length === value[0].length && symbols.test(row));

/**
 * @param {Grid} grid
 * @param {Cell[]} cells
 * @param {string} symbol
 * @returns {Grid} a copy that shares its other rows
 */
export function withSymbol(grid, cells, symbol) {
  const rows = [...grid];
  for (const [row, col] of cells) rows[row] = rows[row].slice(0, col) + symbol + rows[row].slice(col + 1);
  return rows;
}
