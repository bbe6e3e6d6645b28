// Draws the walls of a tiling: as lines where few rooms are in view, and otherwise from a bitmap.

import { Mipmap, pixelOf } from "../../grid/draw/mipmap.js";
import { memoize } from "../../grid/memo.js";
import { geometryOf, graphOf, hasRoom } from "./model.js";

/** @import {Background, Palette, View} from "../../grid/view/viewport.js" */
/** @import {TiledMaze} from "../rules/types.js" */
/** @import {Run, SideVisitor} from "./geometry.js" */

/** @typedef {(x1: number, y1: number, x2: number, y2: number) => void} Pen */
/** @typedef {(row: number, col: number) => void} RoomPainter */

/** A weave's corridors leave this much of a room free on each side. */
export const WEAVE_INSET = 0.17;

const WALL_WIDTH = 0.11;
const LINES_A_STROKE = 128;

/** The most rooms that are drawn one by one. */
const MOST_ROOMS = 30_000;
const MOST_IN_A_DRAFT = 2500;

const BITMAP_PIXELS = 6e6;
const MOST_PIXELS_A_ROOM = 12;

/**
 * @param {TiledMaze} maze
 * @param {Pen} pen
 * @returns {RoomPainter} draws each wall once, from the later of its two rooms
 */
function plainWalls(maze, pen) {
  const { forEachSide, roomAt } = geometryOf(maze);
  const graph = graphOf(maze);
  let room = 0;
  /** @type {SideVisitor} */
  const drawSide = (beyond, x1, y1, x2, y2) => {
    const isWall = hasRoom(maze, beyond)
      ? beyond < room && !graph.joins(room, beyond)
      : !maze.gaps?.includes(room);
    if (isWall) pen(x1, y1, x2, y2);
  };
  return (row, col) => {
    room = roomAt(row, col);
    if (hasRoom(maze, room)) forEachSide(row, col, drawSide);
  };
}

/**
 * Each room has walls of its own, and a corridor runs on from it to each side that has a passage,
 * or that one passes under.
 * @param {TiledMaze} maze
 * @param {Pen} pen
 * @param {Pen} [floor] is given two opposite corners of each piece of corridor
 * @returns {RoomPainter}
 */
function weaveWalls(maze, pen, floor) {
  const { roomAt } = geometryOf(maze);
  const graph = graphOf(maze);
  const inner = 0.5 - WEAVE_INSET;
  return (row, col) => {
    const room = roomAt(row, col);
    if (!hasRoom(maze, room)) return;
    const x = col + 0.5;
    const y = row + 0.5;
    floor?.(x - inner, y - inner, x + inner, y + inner);
    for (let side = 0; side < 4; side++) {
      const right = side < 2 ? 2 * side - 1 : 0;
      const down = side < 2 ? 0 : 2 * side - 5;
      const beyond = roomAt(row + down, col + right);
      const isOpen =
        graph.joins(room, beyond) ||
        graph.joins(room, roomAt(row + 2 * down, col + 2 * right)) ||
        (!hasRoom(maze, beyond) && maze.gaps?.includes(room));
      const x1 = x + (right - down) * inner;
      const y1 = y + (down - right) * inner;
      const x2 = x + (right + down) * inner;
      const y2 = y + (down + right) * inner;
      if (!isOpen) pen(x1, y1, x2, y2);
      if (!isOpen && !graph.joins(beyond, roomAt(row - down, col - right))) continue;
      floor?.(x1, y1, x2 + right * WEAVE_INSET, y2 + down * WEAVE_INSET);
      pen(x1, y1, x1 + right * WEAVE_INSET, y1 + down * WEAVE_INSET);
      pen(x2, y2, x2 + right * WEAVE_INSET, y2 + down * WEAVE_INSET);
    }
  };
}

/** @param {TiledMaze} maze */
const wallsOf = (maze) => (maze.tiling === "weave" ? weaveWalls : plainWalls);

/**
 * @param {Run[]} runs
 * @param {RoomPainter} paint
 */
function paintRuns(runs, paint) {
  for (const { row, first, end } of runs) for (let col = first; col < end; col++) paint(row, col);
}

/**
 * Shades the ground between a weave's corridors, which could be taken for corridors too.
 * @param {CanvasRenderingContext2D} context
 * @param {View} view
 * @param {TiledMaze} maze
 * @param {Run[]} runs
 */
function shadeWeave(context, { scale, x, y, palette }, maze, runs) {
  const { roomAt } = geometryOf(maze);
  /** @type {(method: "fillRect" | "clearRect") => Pen} */
  const box = (method) => (x1, y1, x2, y2) => {
    const [left, top] = [Math.round(x + x1 * scale), Math.round(y + y1 * scale)];
    context[method](left, top, Math.round(x + x2 * scale) - left, Math.round(y + y2 * scale) - top);
  };
  const fill = box("fillRect");
  context.fillStyle = palette("--line");
  paintRuns(runs, (row, col) => hasRoom(maze, roomAt(row, col)) && fill(col, row, col + 1, row + 1));
  paintRuns(
    runs,
    weaveWalls(maze, () => {}, box("clearRect")),
  );
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {View} view
 * @param {TiledMaze} maze
 * @param {Run[]} runs
 */
function strokeWalls(context, { scale, x, y, palette }, maze, runs) {
  context.strokeStyle = palette("--wall");
  context.lineWidth = Math.max(1, scale * WALL_WIDTH * (maze.tiling === "weave" ? 0.7 : 1));
  let count = 0;
  /** @type {Pen} */
  const pen = (x1, y1, x2, y2) => {
    context.moveTo(x + x1 * scale, y + y1 * scale);
    context.lineTo(x + x2 * scale, y + y2 * scale);
    if (++count % LINES_A_STROKE > 0) return;
    context.stroke();
    context.beginPath();
  };
  paintRuns(runs, wallsOf(maze)(maze, pen));
  context.stroke();
}

/**
 * Sets the pixels itself, since a canvas takes many seconds over millions of lines.
 * @param {TiledMaze} maze
 * @param {Palette} palette
 */
function bitmapOf(maze, palette) {
  const geometry = geometryOf(maze);
  const longest = Math.max(geometry.width, geometry.height);
  const scale = Math.min(
    MOST_PIXELS_A_ROOM,
    Math.sqrt(BITMAP_PIXELS / geometry.width / geometry.height),
    16_000 / longest, // the longest side that every browser's canvas may have
  );
  const [width, height] = [geometry.width, geometry.height].map((size) => Math.ceil(size * scale) + 1);
  const picture = new ImageData(width, height);
  const pixels = new Uint32Array(picture.data.buffer);
  const ink = pixelOf(palette("--wall"));
  /** @type {Pen} */
  const pen = (x1, y1, x2, y2) => {
    const steps = Math.ceil(Math.max(Math.abs(x2 - x1), Math.abs(y2 - y1)) * scale);
    for (let step = 0; step <= steps; step++) {
      const x = (x1 + ((x2 - x1) * step) / steps) * scale;
      const y = (y1 + ((y2 - y1) * step) / steps) * scale;
      pixels[(y | 0) * width + (x | 0)] = ink;
    }
  };
  const whole = { scale, x: 0, y: 0, width, height, isMoving: false, palette };
  paintRuns(geometry.runsIn(whole), wallsOf(maze)(maze, pen));
  return new Mipmap(picture, { width: width / scale, height: height / scale });
}

/**
 * @param {TiledMaze} maze
 * @returns {Background}
 */
export function tiledBackground(maze) {
  const layout = geometryOf(maze);
  const bitmapIn = memoize((/** @type {Palette} */ palette) => bitmapOf(maze, palette));
  return {
    layout,
    pitch: 1,
    lineWidth: 0.22,
    draw(context, view) {
      const runs = layout.runsIn(view);
      const count = runs.reduce((sum, { first, end }) => sum + end - first, 0);
      if (count > (view.isMoving ? MOST_IN_A_DRAFT : MOST_ROOMS)) {
        // Paler where it is fine, so that a line shows on it.
        context.globalAlpha = count > MOST_ROOMS ? 0.55 : 1;
        return bitmapIn(view.palette).draw(context, view, 0.7);
      }
      if (maze.tiling === "weave") shadeWeave(context, view, maze, runs);
      strokeWalls(context, view, maze, runs);
    },
  };
}
