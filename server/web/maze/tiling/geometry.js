// Where the rooms of each tiling lie, as docs/tilings.md numbers them. A room's cell is its row and
// column, or in a circle its ring and its place in the ring.

import { rangeInView } from "../../grid/draw/ground.js";
import { HEX_CORNERS, clamp, distance, hexLayout, leastBy, squareLayout } from "../../grid/layouts.js";

/** @import {Cell} from "../../grid/cells.js" */
/** @import {Layout, Point} from "../../grid/layouts.js" */
/** @import {View} from "../../grid/view/viewport.js" */

/** @typedef {(beyond: number, x1: number, y1: number, x2: number, y2: number) => void} SideVisitor */
/** @typedef {{row: number, first: number, end: number}} Run rooms side by side */

/**
 * @typedef {object} Rooms
 * @property {number} count
 * @property {(row: number, col: number) => number} roomAt OUTSIDE where there is none
 * @property {(room: number) => Cell} cellOf
 * @property {(row: number, col: number, visit: SideVisitor) => void} forEachSide clockwise, and an
 *   arc in several pieces
 * @property {(view: View) => Run[]} runsIn at least the rooms that show
 */

/** @typedef {Omit<Layout, "cornersOf" | "neighboursOf"> & Rooms} Shape */
/** @typedef {Layout & Rooms} Geometry */

export const OUTSIDE = -1;

const HALF_BASE = Math.sqrt(3) / 2;
const TRIANGLE_HEIGHT = 1.5;

/**
 * @param {number} rows
 * @param {number} cols
 * @param {Layout["cellAt"]} cellAt
 * @returns {Omit<Rooms, "forEachSide">}
 */
function inRows(rows, cols, cellAt) {
  return {
    count: rows * cols,
    roomAt: (row, col) => (row >= 0 && row < rows && col >= 0 && col < cols ? row * cols + col : OUTSIDE),
    cellOf: (room) => [Math.floor(room / cols), room % cols],
    runsIn(view) {
      const { top, left, bottom, right } = rangeInView({ rows, cols, cellAt }, view);
      return Array.from({ length: bottom - top + 1 }, (_, row) => ({
        row: top + row,
        first: left,
        end: right + 1,
      }));
    },
  };
}

/** @type {(rows: number, cols: number) => Shape} */
function hexagons(rows, cols) {
  const layout = hexLayout(rows, cols, "odd_r");
  const rooms = inRows(rows, cols, layout.cellAt);
  // From a cell of an even row and of an odd one to the cell beyond each side.
  const offsets = [0, 1].map((row) =>
    ["UR", "R", "DR", "DL", "L", "UL"].map((step) => layout.neighbour([row, 0], step)),
  );
  return {
    ...layout,
    ...rooms,
    forEachSide(row, col, visit) {
      const [x, y] = layout.centerOf([row, col]);
      for (let side = 0; side < 6; side++) {
        const offset = offsets[row & 1][side];
        const from = HEX_CORNERS[side];
        const to = HEX_CORNERS[(side + 1) % 6];
        const beyond = rooms.roomAt((row & ~1) + offset[0], col + offset[1]);
        visit(beyond, x + from[0], y + from[1], x + to[0], y + to[1]);
      }
    },
  };
}

/** @type {(rows: number, cols: number) => Shape} */
function triangles(rows, cols) {
  const pointsUp = (/** @type {number} */ row, /** @type {number} */ col) => (row + col) % 2 === 0;
  /** @type {Layout["centerOf"]} */
  const centerOf = ([row, col]) => [
    (col + 1) * HALF_BASE,
    row * TRIANGLE_HEIGHT + (pointsUp(row, col) ? 1 : 0.5),
  ];
  /** @type {Layout["cellAt"]} */
  const cellAt = (point) => {
    const row = clamp(Math.floor(point[1] / TRIANGLE_HEIGHT), 0, rows - 1);
    const right = Math.floor(point[0] / HALF_BASE);
    const candidates = [right - 1, right].map((col) => /** @type {Cell} */ ([row, clamp(col, 0, cols - 1)]));
    return leastBy(candidates, (cell) => distance(centerOf(cell), point));
  };
  const rooms = inRows(rows, cols, cellAt);
  return {
    ...rooms,
    width: (cols + 1) * HALF_BASE,
    height: rows * TRIANGLE_HEIGHT,
    centerOf,
    cellAt,
    forEachSide(row, col, visit) {
      // One that points down is one that points up, turned by half a turn.
      const sign = pointsUp(row, col) ? 1 : -1;
      const x = (col + 1) * HALF_BASE;
      const apex = (row + (1 - sign) / 2) * TRIANGLE_HEIGHT;
      const base = apex + sign * TRIANGLE_HEIGHT;
      visit(rooms.roomAt(row, col + sign), x, apex, x + sign * HALF_BASE, base);
      visit(rooms.roomAt(row + sign, col), x + sign * HALF_BASE, base, x - sign * HALF_BASE, base);
      visit(rooms.roomAt(row, col - sign), x - sign * HALF_BASE, base, x, apex);
    },
  };
}

/** @type {(rows: number, cols: number) => Shape} */
function squares(rows, cols) {
  const layout = squareLayout(rows, cols);
  const rooms = inRows(rows, cols, layout.cellAt);
  return {
    ...layout,
    ...rooms,
    forEachSide(row, col, visit) {
      visit(rooms.roomAt(row - 1, col), col, row, col + 1, row);
      visit(rooms.roomAt(row, col + 1), col + 1, row, col + 1, row + 1);
      visit(rooms.roomAt(row + 1, col), col + 1, row + 1, col, row + 1);
      visit(rooms.roomAt(row, col - 1), col, row + 1, col, row);
    },
  };
}

/**
 * A ring has twice the rooms of the last where they would be 1.5 times as wide as deep, with the
 * server's 355/113 for π.
 * @param {number} rings
 */
function ringSizes(rings) {
  const sizes = [1, 6];
  for (let ring = 2; ring <= rings; ring++) {
    sizes.push(sizes[ring - 1] * (4 * 355 * ring >= 3 * 113 * sizes[ring - 1] ? 2 : 1));
  }
  return sizes;
}

/** @type {(rings: number) => Shape} */
function circle(rings) {
  const sizes = ringSizes(rings);
  const starts = [0];
  for (const size of sizes) starts.push(starts[starts.length - 1] + size);
  const middle = rings + 1;
  /** @type {(radius: number, turns: number) => number} */
  const xOf = (radius, turns) => middle + radius * Math.sin(2 * Math.PI * turns);
  /** @type {(radius: number, turns: number) => number} */
  const yOf = (radius, turns) => middle - radius * Math.cos(2 * Math.PI * turns);
  /** @type {(point: Point) => number} clockwise from the top, from 0 to 1 */
  const turnsAt = ([x, y]) => (Math.atan2(x - middle, middle - y) / (2 * Math.PI) + 1) % 1;
  /** @type {Rooms["roomAt"]} */
  const roomAt = (ring, index) =>
    ring > rings ? OUTSIDE : starts[ring] + ((index + sizes[ring]) % sizes[ring]);

  /** @type {(beyond: number, radius: number, from: number, to: number, visit: SideVisitor) => void} */
  function visitArc(beyond, radius, from, to, visit) {
    const pieces = Math.ceil(6 / Math.sqrt(radius));
    for (let piece = 0; piece < pieces; piece++) {
      const one = from + ((to - from) * piece) / pieces;
      const other = one + (to - from) / pieces;
      visit(beyond, xOf(radius, one), yOf(radius, one), xOf(radius, other), yOf(radius, other));
    }
  }

  return {
    width: 2 * middle,
    height: 2 * middle,
    count: starts[middle],
    roomAt,
    cellOf(room) {
      const ring = starts.findIndex((start) => start > room) - 1;
      return [ring, room - starts[ring]];
    },
    centerOf([ring, index]) {
      const [radius, turns] = [ring && ring + 0.5, (index + 0.5) / sizes[ring]];
      return [xOf(radius, turns), yOf(radius, turns)];
    },
    cellAt(point) {
      const ring = Math.min(Math.floor(distance(point, [middle, middle])), rings);
      return [ring, Math.floor(turnsAt(point) * sizes[ring])];
    },
    forEachSide(ring, index, visit) {
      const size = sizes[ring];
      const from = index / size;
      const to = (index + 1) / size;
      const parts = (sizes[ring + 1] ?? size) / size;
      for (let part = index * parts; part < (index + 1) * parts; part++) {
        visitArc(roomAt(ring + 1, part), ring + 1, part / parts / size, (part + 1) / parts / size, visit);
      }
      if (ring === 0) return;
      visit(roomAt(ring, index + 1), xOf(ring + 1, to), yOf(ring + 1, to), xOf(ring, to), yOf(ring, to));
      visitArc(roomAt(ring - 1, Math.floor((index * sizes[ring - 1]) / size)), ring, to, from, visit);
      visit(
        roomAt(ring, index - 1),
        xOf(ring, from),
        yOf(ring, from),
        xOf(ring + 1, from),
        yOf(ring + 1, from),
      );
    },
    runsIn({ scale, x, y, width, height }) {
      // The part of each ring within the disc around the view, by the law of cosines.
      /** @type {Point} */
      const center = [(width / 2 - x) / scale, (height / 2 - y) / scale];
      const [away, reach] = [distance(center, [middle, middle]), Math.hypot(width, height) / 2 / scale + 2];
      return sizes.flatMap((size, row) => {
        const radius = row + 0.5;
        const cosine = (away ** 2 + radius ** 2 - reach ** 2) / (2 * away * radius);
        if (cosine > 1) return [];
        const half = cosine > -1 ? Math.acos(cosine) / (2 * Math.PI) : 0.5;
        const first = Math.floor(((turnsAt(center) - half + 1) % 1) * size);
        const end = first + Math.min(size, Math.ceil(2 * half * size) + 1);
        return [
          { row, first, end: Math.min(end, size) },
          { row, first: 0, end: Math.max(0, end - size) },
        ];
      });
    },
  };
}

/** @type {Record<string, (rows: number, cols: number) => Shape>} */
export const SHAPES = { hex: hexagons, triangle: triangles, weave: squares, circle };

/**
 * @param {string} tiling
 * @param {number} rows or rings
 * @param {number} cols
 * @returns {Geometry}
 */
export function createGeometry(tiling, rows, cols) {
  const shape = SHAPES[tiling](rows, cols);
  const sidesOf = (/** @type {Cell} */ [row, col]) => {
    /** @type {{beyond: number, from: Point}[]} */
    const sides = [];
    shape.forEachSide(row, col, (beyond, x, y) => sides.push({ beyond, from: [x, y] }));
    return sides;
  };
  return {
    ...shape,
    cornersOf: (cell) => sidesOf(cell).map(({ from }) => from),
    neighboursOf: (cell) =>
      [...new Set(sidesOf(cell).map(({ beyond }) => beyond))]
        .filter((room) => room !== OUTSIDE)
        .map(shape.cellOf),
  };
}
