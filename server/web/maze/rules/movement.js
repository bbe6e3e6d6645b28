// The API's rules of movement on a grid, so that a move needs no request.

import { STEPS, isCellOf, isGrid, isOpen, isSame } from "../../grid/cells.js";
import { hexLayout, squareLayout } from "../../grid/layouts.js";
import { memoize } from "../../grid/memo.js";

/** @import {Cell} from "../../grid/cells.js" */
/** @import {GridLayout} from "../../grid/layouts.js" */
/** @import {GridMaze, Model, Pending, State} from "./types.js" */

export const PORTAL = "P";

/**
 * How many of the two cells beside a diagonal step must be open.
 * @type {Record<string, number>}
 */
const OPEN_SIDES = { no_corner_cutting: 2, no_squeezing: 1, always: 0 };

/** The server compares costs to nine digits, and the page must take every line of its. */
const TOLERANCE = 1e-8;

/** The rules that only Dijkstra's search and A* follow. */
const MOVEMENT_RULES = /** @type {const} */ ([
  "hex",
  "wrap",
  "one_way",
  "portals",
  "doors",
  "via",
  "visit",
  "turn_cost",
  "fewest_turns",
  "max_cost",
]);

/** @param {GridMaze} maze */
export const hasMovementRules = (maze) => MOVEMENT_RULES.some((rule) => maze[rule] !== undefined);

/** @param {GridMaze} maze */
export const hasDiagonals = ({ diagonal = "never" }) => diagonal !== "never";

/** @param {GridMaze} maze */
export const hasCosts = ({ terrain, costs }) => Boolean(terrain ?? costs);

/** @type {(maze: GridMaze) => Cell[]} */
export const goalsOf = ({ goal, goals = [] }) => (goal ? [goal] : goals);

/** @type {(maze: Pick<GridMaze, "grid" | "terrain" | "costs">, row: number, col: number) => number} */
export const costAt = ({ grid, terrain, costs }, row, col) =>
  costs?.[row][col] ?? terrain?.[grid[row][col]] ?? 1;

/** @type {(rows: number, cols: number, hex: string | undefined) => GridLayout} */
const layoutFor = memoize((rows, cols, hex) => (hex ? hexLayout(rows, cols, hex) : squareLayout(rows, cols)));

/** @param {Pick<GridMaze, "grid" | "hex">} maze */
export const layoutOf = ({ grid, hex }) => layoutFor(grid.length, grid[0].length, hex);

/**
 * The cells that doors, keys, portals, waypoints and one-way signs stand on.
 * @param {GridMaze} maze
 */
export function signCellsOf({ doors = [], portals = [], one_way = [], via = [], visit = [] }) {
  return [
    ...doors.flatMap(({ cell, key }) => [cell, key]),
    ...portals.flatMap(({ from, to }) => [from, to]),
    ...one_way.map(({ cell }) => cell),
    ...via,
    ...visit,
  ];
}

/**
 * May throw where a member is of the wrong type.
 * @param {GridMaze} maze
 */
export function isGridMaze(maze) {
  const { grid, costs, image = "data:", unit_size = 1, hex = "odd_r", one_way = [] } = maze;
  return (
    isGrid(grid, /^[!-~]+$/) &&
    goalsOf(maze).length > 0 &&
    [maze.start, ...goalsOf(maze), ...signCellsOf(maze)].every((cell) => isCellOf(grid, cell)) &&
    (!costs || grid.every((row, index) => costs[index].length === row.length)) &&
    one_way.every(({ moves }) => moves.every((move) => move in STEPS)) &&
    (maze.facing ?? "U") in STEPS &&
    /^(odd|even)_[rq]$/.test(hex) &&
    Number.isInteger(unit_size) &&
    image.startsWith("data:")
  );
}

/**
 * @param {GridMaze} maze
 * @param {Cell} place the top-left of the cells that the unit covers
 * @returns {number} that of the dearest, and infinite where the unit does not fit
 */
function costOfPlace(maze, [top, left]) {
  const { grid, unit_size: size = 1 } = maze;
  let dearest = 0;
  for (let row = top; row < top + size; row++) {
    for (let col = left; col < left + size; col++) {
      if (!isOpen(grid, [row, col])) return Infinity;
      dearest = Math.max(dearest, costAt(maze, row, col));
    }
  }
  return dearest;
}

/**
 * @param {Pending} pending
 * @param {Cell} cell
 * @returns {Pending} what is left once the unit has been on the cell
 */
function arrive(pending, cell) {
  const { doors, via, visit } = pending;
  if (!doors && !via && !visit) return pending;
  const isElsewhere = (/** @type {Cell} */ other) => !isSame(other, cell);
  const next = via?.findIndex(isElsewhere) ?? -1;
  const left = {
    doors: doors?.filter(({ key }) => isElsewhere(key)),
    via: via?.slice(next < 0 ? via.length : next),
    visit: visit?.filter(isElsewhere),
  };
  const countOf = (/** @type {Pending} */ lists) => Object.values(lists).flat().length;
  return countOf(left) === countOf(pending) ? pending : left;
}

/**
 * @param {GridLayout} layout
 * @param {string} one
 * @param {string} other
 */
function quarterTurnsBetween(layout, one, other) {
  const [x, y] = layout.centerOf([0, 0]);
  const [from, to] = [one, other].map((step) => {
    const [across, down] = layout.centerOf(layout.neighbour([0, 0], step));
    return Math.atan2(down - y, across - x) / (Math.PI / 2);
  });
  return Math.min(Math.abs(to - from), 4 - Math.abs(to - from));
}

/**
 * @param {GridMaze} maze
 * @returns {Model}
 */
export function gridModel(maze) {
  const { start, doors, via, visit, facing, turn_cost = 0, max_cost } = maze;
  const layout = layoutOf(maze);
  const steps = hasDiagonals(maze) ? Object.keys(STEPS) : layout.steps;
  const oneWay = new Map(maze.one_way?.map(({ cell, moves }) => [String(cell), moves]));
  /** @type {Map<string, {to: Cell, cost: number}>} */
  const portals = new Map();
  for (const { from, to, cost = 1, both_ways } of maze.portals ?? []) {
    portals.set(String(from), { to, cost });
    if (both_ways) portals.set(String(to), { to: from, cost });
  }
  const fits = (/** @type {Cell} */ place) => costOfPlace(maze, place) < Infinity;

  /** @type {Model["targetOf"]} */
  function targetOf(cell, move) {
    if (move === PORTAL) return portals.get(String(cell))?.to ?? cell;
    const [row, col] = layout.neighbour(cell, String(move));
    const { rows, cols } = layout;
    return maze.wrap ? [(row + rows) % rows, (col + cols) % cols] : [row, col];
  }

  /** @type {(state: State, step: string, target: Cell) => number} infinite where it is not allowed */
  function costOfStep({ cell, facing }, step, target) {
    if (oneWay.size > 0 && oneWay.get(String(cell))?.includes(step) === false) return Infinity;
    const turn = facing && turn_cost ? turn_cost * quarterTurnsBetween(layout, facing, step) : 0;
    if (layout.steps.includes(step)) return turn + costOfPlace(maze, target);
    const openSides = [...step].filter((side) => fits(targetOf(cell, side)));
    if (openSides.length < OPEN_SIDES[String(maze.diagonal)]) return Infinity;
    return turn + costOfPlace(maze, target) * (maze.diagonal_cost ?? Math.SQRT2);
  }

  /** @type {Model["movesAt"]} */
  const movesAt = (cell) => (portals.size > 0 && portals.has(String(cell)) ? [...steps, PORTAL] : steps);

  return {
    layout,
    first: { cell: start, cost: 0, pending: arrive({ doors, via, visit }, start), facing },
    goals: goalsOf(maze),
    movesAt,
    targetOf,
    after(state, move) {
      if (!movesAt(state.cell).includes(move)) return undefined;
      const cell = targetOf(state.cell, move);
      const isShut = state.pending.doors?.some((door) => isSame(door.cell, cell));
      if (isShut || !fits(state.cell) || !fits(cell)) return undefined;
      const portal = move === PORTAL ? portals.get(String(state.cell)) : undefined;
      const cost = state.cost + (portal?.cost ?? costOfStep(state, String(move), cell));
      if (cost === Infinity || cost > (max_cost ?? Infinity) * (1 + TOLERANCE)) return undefined;
      return {
        cell,
        cost,
        pending: arrive(state.pending, cell),
        facing: portal ? state.facing : String(move),
      };
    },
    remainder: ({ cell, cost, pending, facing }) => ({
      start: cell,
      ...pending,
      ...(max_cost !== undefined && { max_cost: Math.max(0, max_cost - cost) }),
      ...((turn_cost > 0 || maze.fewest_turns) && { facing }),
    }),
    endOn: (cell) => (isOpen(maze.grid, cell) ? cell : undefined),
  };
}
