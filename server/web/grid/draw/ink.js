// Lines and shades on a viewport's canvas.

/** @import {Cell} from "../cells.js" */
/** @import {Layout, Point} from "../layouts.js" */
/** @import {View, Viewport} from "../view/viewport.js" */

// Stroking a long line in pieces is far quicker than stroking it whole.
const POINTS_A_STROKE = 256;

/** No two neighbours are this far apart: such a step is through a portal, or under a bridge. */
const JUMP = 1.9;

/** While the view moves, longer lists are drawn roughly or not at all. */
const MOST_IN_A_DRAFT = 20_000;

/**
 * @param {CanvasRenderingContext2D} context
 * @param {View} view
 * @param {Layout} layout
 * @param {Cell[]} cells
 */
export function fillCells(context, { scale, x, y, width, height }, layout, cells) {
  // A hairline is left between cells that are not squares.
  const shrink = 1 - Math.min(0.1, (2 * devicePixelRatio) / scale);
  for (const cell of cells) {
    const [u, v] = layout.centerOf(cell);
    const [across, down] = [x + u * scale, y + v * scale];
    if (across < -scale || down < -scale || across > width + scale || down > height + scale) continue;
    if (layout.isSquare || scale < 3) {
      const [left, top] = [Math.round(across - scale / 2), Math.round(down - scale / 2)];
      const [right, bottom] = [Math.round(across + scale / 2), Math.round(down + scale / 2)];
      context.fillRect(left, top, right - left || 1, bottom - top || 1);
      continue;
    }
    context.beginPath();
    for (const corner of layout.cornersOf(cell)) {
      context.lineTo(across + (corner[0] - u) * scale * shrink, down + (corner[1] - v) * scale * shrink);
    }
    context.fill();
  }
}

/**
 * @param {Viewport} viewport
 * @param {Cell[]} cells
 * @param {string} colour
 */
export function shade({ ink, view, background }, cells, colour) {
  if (view.isMoving && cells.length > MOST_IN_A_DRAFT) return;
  ink.fillStyle = colour;
  fillCells(ink, view, background.layout, cells);
}

/**
 * Draws the part that is in view, and leaves out the points that would not show.
 * @template Item
 * @param {Viewport} viewport
 * @param {Item[]} items
 * @param {(item: Item) => Point} pointOf
 * @param {{stub?: number, jump?: number}} [breaks] a step longer than `jump` is only a stub at each end
 */
export function drawLine({ ink, view, background }, items, pointOf, { stub = 0, jump = JUMP } = {}) {
  const { scale } = view;
  const { lineWidth, leastLinePixels = 1 } = background;
  const thickness = Math.ceil(Math.max(scale * lineWidth, leastLinePixels * devicePixelRatio));
  const tolerance = view.isMoving && items.length > MOST_IN_A_DRAFT ? 5 * devicePixelRatio : thickness;
  // On whole pixels, the joints of a line that is drawn bit by bit do not show.
  const snap = (/** @type {number} */ value) => Math.round(value - thickness / 2) + thickness / 2;
  const margin = scale * Math.min(jump, background.layout.width + background.layout.height) + tolerance;
  Object.assign(ink, { lineWidth: thickness, strokeStyle: view.palette("--thread") });

  let [count, lastX, lastY] = [0, Infinity, Infinity];
  const lift = () => {
    if (count > 1) ink.stroke();
    if (count > 0) ink.beginPath();
    [count, lastX] = [0, Infinity];
  };
  const add = (/** @type {number} */ u, /** @type {number} */ v, /** @type {boolean} */ mustShow) => {
    const x = view.x + u * scale;
    const y = view.y + v * scale;
    if (x < -margin || y < -margin || x > view.width + margin || y > view.height + margin) return lift();
    if (!mustShow && Math.abs(x - lastX) < tolerance && Math.abs(y - lastY) < tolerance) return;
    ink.lineTo(snap(x), snap(y));
    if (++count > POINTS_A_STROKE) {
      lift();
      ink.lineTo(snap(x), snap(y));
      count = 1;
    }
    lastX = x;
    lastY = y;
  };

  ink.beginPath();
  let from = pointOf(items[0]);
  items.forEach((item, index) => {
    const to = pointOf(item);
    const across = to[0] - from[0];
    const down = to[1] - from[1];
    if (across * across + down * down > jump * jump) {
      const share = stub / Math.hypot(across, down);
      add(from[0] + across * share, from[1] + down * share, true);
      lift();
      add(to[0] - across * share, to[1] - down * share, true);
    }
    add(to[0], to[1], index === items.length - 1);
    from = to;
  });
  lift();
}
