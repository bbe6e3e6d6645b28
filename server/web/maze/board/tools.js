// The tools that edit a maze.

import { holds, isOpen, isSame, withSymbol } from "../../grid/cells.js";
import { wallStroke } from "../../grid/input.js";
import { distance, leastBy } from "../../grid/layouts.js";
import { costAt, goalsOf, layoutOf, signCellsOf } from "../rules/movement.js";
import { modelOf } from "../rules/rules.js";
import { geometryOf, graphOf, hasRoom, withPassage } from "../tiling/model.js";

/** @import {Game} from "../../game/game.js" */
/** @import {Cell} from "../../grid/cells.js" */
/** @import {Stroke} from "../../grid/input.js" */
/** @import {GridMaze, Maze, MazeGame, Move, State, TiledMaze} from "../rules/types.js" */

/** @typedef {Game<GridMaze, State, Move>} GridGame */
/** @typedef {Game<TiledMaze, State, Move>} TiledGame */

/** @type {Record<string, {symbol: string, cost: number}>} by tool */
const TERRAIN = { sand: { symbol: ":", cost: 2 }, water: { symbol: "~", cost: 5 } };
const PLAIN = { symbol: ".", cost: 1 };

/** The radius of the brush on a picture, whose cells are too small to paint one by one. */
const BRUSH_PIXELS = 4;

const KEYS = "Keys: arrows and Space.";

/** @param {Maze} maze */
export const hasCells = (maze) => maze.tiling === undefined && !maze.image;

/** @type {(label: string, help: string) => {label: string, help: string, isFolded: true, appliesTo: typeof hasCells}} */
const cellTool = (label, help) => ({ label, help, isFolded: true, appliesTo: hasCells });

export const TOOLS = {
  play: { label: "Play", help: "Drag along the corridors, or use the arrow keys." },
  walls: { label: "Walls", help: `Drag to add or remove walls, or to move an end. ${KEYS}` },
  start: { label: "Start", help: `Drag the start, or pick a cell. ${KEYS}` },
  goal: { label: "Goal", help: `Drag the goal, or pick a cell. ${KEYS}` },
  sand: cellTool("Sand", `Drag to paint ground that costs ${TERRAIN.sand.cost} a step.`),
  water: cellTool("Water", `Drag to paint ground that costs ${TERRAIN.water.cost} a step.`),
  door: cellTool("Door", "Drag from a door to where its key lies."),
  portal: cellTool("Portal", "Drag from one end to the other. In play, Space takes it."),
  erase: cellTool("Erase", "Drag to clear sand, water, doors and portals."),
};

/** @param {Maze} maze */
function endsOf(maze) {
  const { first, goals } = modelOf(maze);
  return [first.cell, ...goals];
}

/**
 * The marks that the tool in hand drags, in place of what it does elsewhere.
 * @param {MazeGame} game
 */
export function handlesOf({ puzzle, tool }) {
  const signs = puzzle.tiling === undefined && ["door", "portal"].includes(tool) ? signCellsOf(puzzle) : [];
  return tool === "erase" ? [] : [...signs, ...endsOf(puzzle)];
}

/**
 * @param {MazeGame} game
 * @param {number} index among the ends: the start, and then the goals
 * @returns {Stroke}
 */
const endStroke = (game, index) => (cell) => {
  const { puzzle } = game;
  const end = modelOf(puzzle).endOn(cell);
  if (end === undefined || isSame(cell, endsOf(puzzle)[index])) return;
  const goals =
    puzzle.tiling === undefined && puzzle.goals?.map((goal, at) => (at === index - 1 ? cell : goal));
  game.edit(
    index === 0
      ? { start: /** @type {any} */ (end) }
      : goals
        ? { goals }
        : { goal: /** @type {any} */ (end) },
  );
};

/**
 * Opens the walls that it crosses if the first is closed, and otherwise closes them.
 * @param {TiledGame} game
 * @param {Cell} first
 * @returns {Stroke}
 */
function passageStroke(game, first) {
  let last = first;
  /** @type {boolean | undefined} */
  let isOpening;
  return (cell) => {
    const [maze, from] = [game.puzzle, last];
    last = cell;
    const { roomAt, neighboursOf } = geometryOf(maze);
    const rooms = [roomAt(...from), roomAt(...cell)];
    if (!holds(neighboursOf(from), cell) || !rooms.every((room) => hasRoom(maze, room))) return;
    const isJoined = graphOf(maze).joins(rooms[0], rooms[1]);
    isOpening ??= !isJoined;
    if (isOpening !== isJoined) game.edit({ passages: withPassage(maze, from, cell, isOpening) });
  };
}

/**
 * @param {GridGame} game
 * @param {Cell} first
 * @param {number} scale pixels a cell
 */
function gridWallStroke(game, first, scale) {
  const { puzzle } = game;
  const taken = [...endsOf(puzzle), ...signCellsOf(puzzle)];
  const radius = puzzle.image ? Math.floor(BRUSH_PIXELS / scale) : 0;
  const offsets = Array.from({ length: 2 * radius + 1 }, (_, index) => index - radius);
  const brush = (/** @type {Cell} */ [row, col]) =>
    offsets
      .flatMap((down) => offsets.map((right) => /** @type {Cell} */ ([row + down, col + right])))
      .filter((cell) => puzzle.grid[cell[0]]?.[cell[1]]);
  if (puzzle.image && !puzzle.isRetouched) game.edit({ isRetouched: true });
  return wallStroke(game, first, (cell) => holds(taken, cell), brush);
}

/**
 * @param {GridMaze} maze
 * @param {Cell} cell
 * @param {typeof PLAIN} kind
 * @returns {Partial<GridMaze>}
 */
function withTerrain(maze, cell, { symbol, cost }) {
  const [row, col] = cell;
  if (maze.costs) {
    const changed = maze.costs[row].map((old, at) => (at === col ? cost : old));
    return { costs: maze.costs.map((old, at) => (at === row ? changed : old)) };
  }
  const grid = withSymbol(maze.grid, [cell], symbol);
  const kinds = Object.entries({ ...maze.terrain, ...(symbol !== PLAIN.symbol && { [symbol]: cost }) });
  const used = kinds.filter(([other]) => grid.some((text) => text.includes(other)));
  return { grid, terrain: used.length > 0 ? Object.fromEntries(used) : undefined };
}

/**
 * @param {GridGame} game
 * @param {typeof PLAIN} kind
 * @returns {Stroke}
 */
const terrainStroke = (game, kind) => (cell) => {
  const { puzzle } = game;
  if (isOpen(puzzle.grid, cell) && costAt(puzzle, ...cell) !== kind.cost) {
    game.edit(withTerrain(puzzle, cell, kind));
  }
};

/**
 * @param {GridGame} game
 * @returns {Stroke}
 */
const eraseStroke = (game) => (cell) => {
  terrainStroke(game, PLAIN)(cell);
  const { puzzle } = game;
  if (!holds(signCellsOf(puzzle), cell)) return;
  /** @type {<Item>(items: Item[] | undefined, cellsOf: (item: Item) => Cell[]) => Item[] | undefined} */
  const without = (items, cellsOf) => {
    const rest = items?.filter((item) => !holds(cellsOf(item), cell));
    return rest?.length ? rest : undefined;
  };
  game.edit({
    doors: without(puzzle.doors, (door) => [door.cell, door.key]),
    portals: without(puzzle.portals, ({ from, to }) => [from, to]),
    one_way: without(puzzle.one_way, (sign) => [sign.cell]),
    via: without(puzzle.via, (waypoint) => [waypoint]),
    visit: without(puzzle.visit, (waypoint) => [waypoint]),
  });
};

/** @type {(maze: GridMaze, cell: Cell) => boolean} */
const isFree = (maze, cell) =>
  isOpen(maze.grid, cell) && !holds([maze.start, ...goalsOf(maze), ...signCellsOf(maze)], cell);

/**
 * Carries whatever sign stands on a cell over the free ones.
 * @param {GridGame} game
 * @param {Cell} first
 * @returns {Stroke}
 */
function signStroke(game, first) {
  let last = first;
  return (cell) => {
    if (!isFree(game.puzzle, cell)) return;
    const { doors, portals, one_way, via, visit } = game.puzzle;
    const moved = (/** @type {Cell} */ other) => (isSame(other, last) ? cell : other);
    game.edit({
      doors: doors?.map((door) => ({ cell: moved(door.cell), key: moved(door.key) })),
      portals: portals?.map((portal) => ({ ...portal, from: moved(portal.from), to: moved(portal.to) })),
      one_way: one_way?.map((sign) => ({ ...sign, cell: moved(sign.cell) })),
      via: via?.map(moved),
      visit: visit?.map(moved),
    });
    last = cell;
  };
}

/**
 * Makes a door or a portal. Its key or far end lies beside it, towards the start, until it is dragged.
 * @param {GridGame} game
 * @param {Cell} cell
 * @returns {Stroke}
 */
function pairStroke(game, cell) {
  const { puzzle, tool } = game;
  const beside = layoutOf(puzzle)
    .neighboursOf(cell)
    .filter((other) => isFree(puzzle, other));
  const other = leastBy(beside, (candidate) => distance(candidate, puzzle.start));
  if (!isFree(puzzle, cell) || !other) return () => {};
  if (tool === "door") game.edit({ doors: [...(puzzle.doors ?? []), { cell, key: other }] });
  else game.edit({ portals: [...(puzzle.portals ?? []), { from: cell, to: other, both_ways: true }] });
  return signStroke(game, other);
}

/**
 * Begins a stroke of the tool in hand.
 * @param {MazeGame} game
 * @param {Cell} cell
 * @param {number} scale pixels a cell
 * @returns {Stroke}
 */
export function beginStroke(game, cell, scale) {
  const { puzzle, tool } = game;
  const end = endsOf(puzzle).findIndex((other) => isSame(other, cell));
  if (end >= 0 && tool !== "erase") return endStroke(game, end);
  if (tool === "start" || tool === "goal") return endStroke(game, Number(tool === "goal"));
  if (puzzle.tiling !== undefined) return passageStroke(/** @type {TiledGame} */ (game), cell);

  const gridGame = /** @type {GridGame} */ (game);
  if (tool === "walls") return gridWallStroke(gridGame, cell, scale);
  if (tool === "erase") return eraseStroke(gridGame);
  if (tool in TERRAIN) return terrainStroke(gridGame, TERRAIN[tool]);
  return (holds(signCellsOf(puzzle), cell) ? signStroke : pairStroke)(gridGame, cell);
}
