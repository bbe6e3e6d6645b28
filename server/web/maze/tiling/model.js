// A maze of hexagons, triangles, a weave or a circle: rooms, and the passages between them.

import { isGrid } from "../../grid/cells.js";
import { memoize } from "../../grid/memo.js";
import { OUTSIDE, SHAPES, createGeometry } from "./geometry.js";

/** @import {Cell} from "../../grid/cells.js" */
/** @import {Model, TiledMaze} from "../rules/types.js" */

const MOST_PASSAGES = 6;
const MOST_ROOMS = 6_250_000;
const MOST_RINGS = 1485;

/** The passages of each room. */
export class Graph {
  /**
   * @param {number} count
   * @param {[number, number][]} passages
   */
  constructor(count, passages) {
    this.degrees = new Uint8Array(count);
    this.ends = new Int32Array(count * MOST_PASSAGES);
    for (const [one, other] of passages) {
      if (this.joins(one, other)) continue;
      this.ends[one * MOST_PASSAGES + this.degrees[one]++] = other;
      this.ends[other * MOST_PASSAGES + this.degrees[other]++] = one;
    }
  }

  /** @param {number} room */
  exitsOf(room) {
    return [...this.ends.subarray(room * MOST_PASSAGES, room * MOST_PASSAGES + this.degrees[room])];
  }

  /**
   * @param {number} one
   * @param {number} other
   */
  joins(one, other) {
    for (let index = 0; index < this.degrees[one]; index++) {
      if (this.ends[one * MOST_PASSAGES + index] === other) return true;
    }
    return false;
  }
}

const geometryFor = memoize(createGeometry);
const graphFor = memoize(
  (/** @type {number} */ count, /** @type {TiledMaze["passages"]} */ passages) => new Graph(count, passages),
);

/** @param {TiledMaze} maze */
export const geometryOf = ({ tiling, width = 1, height = 1, rings }) =>
  geometryFor(tiling, rings ?? height, width);

/** @param {TiledMaze} maze */
export const graphOf = (maze) => graphFor(geometryOf(maze).count, maze.passages);

/**
 * @param {Pick<TiledMaze, "mask">} maze
 * @param {number} room
 */
export function hasRoom({ mask }, room) {
  if (room === OUTSIDE || !mask) return room !== OUTSIDE;
  return mask[Math.floor(room / mask[0].length)][room % mask[0].length] === "#";
}

/**
 * May throw where a member is of the wrong type.
 * @param {TiledMaze} maze
 */
export function isTiledMaze(maze) {
  const { tiling, width = 0, height = 0, rings = 0, mask, gaps = [] } = maze;
  /** @type {(value: number, most: number) => boolean} */
  const isCount = (value, most) => Number.isInteger(value) && value > 0 && value <= most;
  const hasSize =
    tiling === "circle"
      ? isCount(rings, MOST_RINGS)
      : !rings && isCount(width, MOST_ROOMS) && isCount(height, MOST_ROOMS / width);
  if (!Object.hasOwn(SHAPES, tiling) || !hasSize) return false;
  const { count } = geometryOf(maze);
  const isRoom = (/** @type {number} */ room) => Number.isInteger(room) && room >= 0 && room < count;
  return (
    [maze.start, maze.goal, ...gaps].every(isRoom) &&
    maze.passages.every((pair) => isRoom(pair[0]) && isRoom(pair[1])) &&
    (!mask || (isGrid(mask) && mask.length === height && mask[0].length === width))
  );
}

/**
 * Opens the wall between two neighbours, or closes it. In a weave a passage under either of them
 * goes too, since only a straight corridor can be a bridge.
 * @param {TiledMaze} maze
 * @param {Cell} from
 * @param {Cell} to
 * @param {boolean} isOpen
 * @returns {TiledMaze["passages"]}
 */
export function withPassage(maze, from, to, isOpen) {
  const { roomAt, cellOf } = geometryOf(maze);
  const rooms = [roomAt(...from), roomAt(...to)];
  const isInTheWay = (/** @type {[number, number]} */ [one, other]) => {
    if (rooms.includes(one) && rooms.includes(other)) return true;
    if (maze.tiling !== "weave" || !rooms.includes((one + other) / 2)) return false;
    const [a, b] = [cellOf(one), cellOf(other)];
    return Math.abs(a[0] - b[0]) + Math.abs(a[1] - b[1]) === 2;
  };
  const others = maze.passages.filter((passage) => !isInTheWay(passage));
  return isOpen ? [...others, [rooms[0], rooms[1]]] : others;
}

/**
 * @param {TiledMaze} maze
 * @returns {Model}
 */
export function tiledModel(maze) {
  const layout = geometryOf(maze);
  const graph = graphOf(maze);
  const roomOf = (/** @type {Cell} */ [row, col]) => layout.roomAt(row, col);
  return {
    layout,
    first: { cell: layout.cellOf(maze.start), cost: 0, pending: {} },
    goals: [layout.cellOf(maze.goal)],
    movesAt: (cell) => graph.exitsOf(roomOf(cell)),
    targetOf: (_cell, room) => layout.cellOf(Number(room)),
    after: ({ cell, cost, pending }, room) =>
      graph.joins(roomOf(cell), Number(room))
        ? { cell: layout.cellOf(Number(room)), cost: cost + 1, pending }
        : undefined,
    remainder: ({ cell }) => ({ start: roomOf(cell) }),
    endOn: (cell) => (hasRoom(maze, roomOf(cell)) ? roomOf(cell) : undefined),
  };
}
