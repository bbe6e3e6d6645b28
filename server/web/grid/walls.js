// Draws a grid's walls on a canvas: as blocks, as thin lines, or a pixel a cell where there are many.

/** @import {Grid} from "./cells.js" */
/** @typedef {{rows: number[], cols: number[]}} Edges the pixel at which each cell begins, and the last ends */

const WALL = "#".charCodeAt(0);
const THIN_WALL = 0.3;

/** Past this, drawing the walls one by one would be felt. */
const MOST_DRAWN_CELLS = 50_000;

/** @param {Grid} grid */
export const isDense = (grid) => grid.length * grid[0].length > MOST_DRAWN_CELLS;

/**
 * Whether the grid is rooms at odd places with walls between, and so can be drawn with thin walls.
 * @param {Grid} grid
 */
export function isMadeOfRooms(grid) {
  if (isDense(grid) || grid.length % 2 === 0 || grid[0].length % 2 === 0) return false;
  return grid.every((row, index) => index % 2 === 1 || /^#(.#)*$/.test(row));
}

/**
 * Whole pixels keep the walls sharp. Thin or not, the middle of each cell stays in the same place.
 * @param {number} count
 * @param {number} pixels
 * @param {boolean} isThin
 */
export function edgesAlong(count, pixels, isThin) {
  const pitch = pixels / count;
  const thickness = Math.max(1, Math.round(pitch * THIN_WALL));
  return Array.from({ length: count + 1 }, (_, index) => {
    if (!isThin) return Math.round(index * pitch);
    const isRoom = index % 2;
    return Math.round((index - isRoom + 0.5) * pitch - thickness / 2) + isRoom * thickness;
  });
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {Edges} edges
 * @param {number} row
 * @param {number} col
 */
export function fillCell(context, { rows, cols }, row, col) {
  context.fillRect(cols[col], rows[row], cols[col + 1] - cols[col] || 1, rows[row + 1] - rows[row] || 1);
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {Grid} grid
 */
function drawAsBitmap(context, grid) {
  const { canvas } = context;
  const pitch = canvas.width / grid[0].length;
  // Walls and rooms alternate, which beats against pixels of a like size. Averaging two by two cancels it.
  const shift = pitch < 1.25 ? 1 : 0;
  const [width, height] = [grid[0].length, grid.length].map((count) => (count + shift) >> shift);
  const image = new ImageData(width, height);
  const { data } = image;
  const opacity = 256 >> (2 * shift);
  grid.forEach((text, row) => {
    const rowStart = (row >> shift) * width;
    for (let col = 0; col < text.length; col++) {
      if (text.charCodeAt(col) === WALL) data[(rowStart + (col >> shift)) * 4 + 3] += opacity;
    }
  });
  const stencil = new OffscreenCanvas(width, height);
  stencil.getContext("2d")?.putImageData(image, 0, 0);

  context.imageSmoothingEnabled = pitch < 2;
  context.drawImage(stencil, 0, 0, canvas.width, canvas.height);
  context.globalCompositeOperation = "source-in";
  context.fillRect(0, 0, canvas.width, canvas.height);
}

/**
 * @param {CanvasRenderingContext2D} context cleared, with the walls' colour as its fill
 * @param {Grid} grid
 * @param {Edges} edges
 * @param {boolean} isThin
 */
export function drawWalls(context, grid, edges, isThin) {
  if (isDense(grid)) return drawAsBitmap(context, grid);
  grid.forEach((text, row) => {
    const around = grid.slice(Math.max(0, row - 1), row + 2);
    for (let col = 0; col < text.length; col++) {
      if (text[col] !== "#") continue;
      // Solid rock is left out, so that a shaped maze shows its outline.
      const isBuried =
        isThin && !around.some((other) => other.slice(Math.max(0, col - 1), col + 2).includes("."));
      if (!isBuried) fillCell(context, edges, row, col);
    }
  });
}
