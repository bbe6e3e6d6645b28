// Draws the cells of a grid: one by one where few are in view, and otherwise from a bitmap.

import { clamp } from "../layouts.js";
import { memoize } from "../memo.js";
import { fillCells } from "./ink.js";
import { Mipmap, pixelOf } from "./mipmap.js";

/** @import {Cell, Grid} from "../cells.js" */
/** @import {GridLayout} from "../layouts.js" */
/** @import {Background, Palette, View} from "../view/viewport.js" */

/**
 * @typedef {object} Ground
 * @property {GridLayout} layout
 * @property {(row: number, col: number) => string | undefined} colourAt a variable of the style sheet
 * @property {boolean} [isThin] whether even rows and columns are the thin walls between rooms
 */

/** @typedef {{top: number, left: number, bottom: number, right: number}} Range of cells, both ends too */

const THIN_WALL = 0.3;

/** Past this many in view, drawing the cells one by one would be felt. */
const MOST_SQUARES = 60_000;
const MOST_HEXAGONS = 8000;

/** Cells of this many pixels have lines between them. */
const RULED_PIXELS = 8;

/**
 * Whether the grid is rooms at odd places with walls between, and so can be drawn with thin walls.
 * @param {Grid} grid
 */
export function isMadeOfRooms(grid) {
  if (grid.length % 2 === 0 || grid[0].length % 2 === 0 || grid.length < 3) return false;
  return grid.every((row, index) => index % 2 === 1 || /^#(.#)*$/.test(row));
}

/**
 * @param {Pick<GridLayout, "rows" | "cols" | "cellAt">} layout
 * @param {View} view
 * @returns {Range}
 */
export function rangeInView(layout, { scale, x, y, width, height }) {
  const [top, left] = layout.cellAt([-x / scale - 1, -y / scale - 1]);
  const [bottom, right] = layout.cellAt([(width - x) / scale + 1, (height - y) / scale + 1]);
  const [lastRow, lastCol] = [layout.rows - 1, layout.cols - 1];
  return {
    top: Math.max(0, top - 1),
    left: Math.max(0, left - 1),
    bottom: Math.min(bottom + 1, lastRow),
    right: Math.min(right + 1, lastCol),
  };
}

/**
 * The pixel at which a row or column begins. Whole pixels keep the walls sharp. Thin or not, the
 * middle of each cell stays in the same place.
 * @param {number} index
 * @param {number} origin
 * @param {number} scale
 * @param {boolean} [isThin]
 */
function edgeOf(index, origin, scale, isThin) {
  if (!isThin) return Math.round(origin + index * scale);
  const thickness = Math.max(1, Math.round(scale * THIN_WALL));
  const isRoom = index % 2;
  return Math.round(origin + (index - isRoom + 0.5) * scale - thickness / 2) + isRoom * thickness;
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {View} view
 * @param {Ground} ground
 * @param {Range} range
 */
function drawSquares(context, { scale, x, y, palette }, { colourAt, isThin }, { top, left, bottom, right }) {
  const across = (/** @type {number} */ col) => edgeOf(col, x, scale, isThin);
  const down = (/** @type {number} */ row) => edgeOf(row, y, scale, isThin);
  if (!isThin && scale >= RULED_PIXELS * devicePixelRatio) {
    context.fillStyle = palette("--well");
    const [width, height] = [across(right + 1) - across(left), down(bottom + 1) - down(top)];
    for (let row = top; row <= bottom + 1; row++) context.fillRect(across(left), down(row), width, 1);
    for (let col = left; col <= right + 1; col++) context.fillRect(across(col), down(top), 1, height);
  }
  let current;
  for (let row = top; row <= bottom; row++) {
    for (let first = left, end = left; first <= right; first = end) {
      const colour = colourAt(row, first);
      do end++;
      while (end <= right && colourAt(row, end) === colour);
      if (!colour) continue;
      if (colour !== current) context.fillStyle = palette((current = colour));
      context.fillRect(across(first), down(row), across(end) - across(first), down(row + 1) - down(row));
    }
  }
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {View} view
 * @param {Ground} ground
 * @param {Range} range
 */
function drawHexagons(context, view, { layout, colourAt }, { top, left, bottom, right }) {
  /** @type {Record<string, Cell[]>} */
  const byColour = {};
  for (let row = top; row <= bottom; row++) {
    for (let col = left; col <= right; col++) {
      (byColour[colourAt(row, col) ?? "--well"] ??= []).push([row, col]);
    }
  }
  for (const [colour, cells] of Object.entries(byColour)) {
    context.fillStyle = view.palette(colour);
    fillCells(context, view, layout, cells);
  }
}

/**
 * @param {Ground} ground
 * @param {Palette} palette
 */
function bitmapOf({ layout, colourAt }, palette) {
  const { rows, cols } = layout;
  const picture = new ImageData(cols, rows);
  const pixels = new Uint32Array(picture.data.buffer);
  /** @type {Record<string, number>} */
  const known = {};
  for (let row = 0; row < rows; row++) {
    for (let col = 0; col < cols; col++) {
      const colour = colourAt(row, col);
      if (colour) pixels[row * cols + col] = known[colour] ??= pixelOf(palette(colour));
    }
  }
  return new Mipmap(picture, layout);
}

/**
 * @param {Ground} ground
 * @returns {Background}
 */
export function groundBackground(ground) {
  const { layout, isThin } = ground;
  const bitmapIn = memoize((/** @type {Palette} */ palette) => bitmapOf(ground, palette));
  return {
    layout,
    pitch: isThin ? 2 : 1,
    lineWidth: isThin ? 0.38 : 0.3,
    draw(context, view) {
      const range = rangeInView(layout, view);
      const count = (range.bottom - range.top + 1) * (range.right - range.left + 1);
      if (count <= (layout.isSquare ? MOST_SQUARES : MOST_HEXAGONS)) {
        return (layout.isSquare ? drawSquares : drawHexagons)(context, view, ground, range);
      }
      // Paler as it gets finer, so that a line shows on it.
      context.globalAlpha = clamp(0.3 + view.scale / devicePixelRatio / 8, 0.4, isThin ? 0.6 : 1);
      context.imageSmoothingEnabled = view.scale < 3;
      // Walls and rooms alternate, which beats against pixels of a like size. Averaging cancels it.
      bitmapIn(view.palette).draw(context, view, 1.25);
    },
  };
}
