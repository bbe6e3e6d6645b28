import { html, setVariables, svg } from "../page/dom.js";
import { drawWalls, edgesAlong, fillCell, isDense } from "./walls.js";

/** @import {Cell, Grid} from "./cells.js" */
/** @import {Edges} from "./walls.js" */

// Stroking a long line in pieces is far quicker than stroking it whole.
const CELLS_A_STROKE = 256;

// A canvas does not follow the style sheet by itself.
matchMedia("(prefers-color-scheme: dark)").addEventListener("change", () => {
  for (const sheet of document.querySelectorAll(".sheet")) sheet.dispatchEvent(new Event("recolour"));
});

/**
 * Clears a canvas, and sets its pen to the colour that the style sheet gives it.
 * @param {HTMLCanvasElement} canvas
 * @param {number} width
 * @param {number} height
 */
function freshContext(canvas, width, height) {
  Object.assign(canvas, { width, height });
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  context.fillStyle = context.strokeStyle = getComputedStyle(canvas).color;
  context.lineCap = context.lineJoin = "round";
  return context;
}

/**
 * A grid on the page, in three layers, so that a frame costs only what is new in it: the walls,
 * ink that is added to, and an SVG of marks whose units are cells.
 */
export class Sheet {
  #walls = html("canvas", { class: "walls" });
  #inkCanvas = html("canvas", { class: "ink" });
  #ink = freshContext(this.#inkCanvas, 1, 1);
  #size = { width: 1, height: 1 };
  #isStale = true;
  /** @type {Grid} */
  #grid = ["."];
  /** @type {Edges} */
  #edges = { rows: [], cols: [] };

  isThin = false;
  marks = svg("svg", { "aria-hidden": "true" });
  element = html("div", { class: "board sheet" }, this.#walls, this.#inkCanvas, this.marks);

  /** @param {() => void} render is called when the size or the colours have changed */
  constructor(render) {
    const refresh = () => {
      this.#isStale = true;
      if (this.element.isConnected) render();
    };
    new ResizeObserver(refresh).observe(this.element);
    this.element.addEventListener("recolour", refresh);
  }

  /**
   * @param {Grid} grid
   * @param {boolean} isThin
   * @returns {boolean} whether the sheet was drawn afresh, and so lost its ink
   */
  show(grid, isThin) {
    if (!this.#isStale && grid === this.#grid && isThin === this.isThin) return false;
    [this.#isStale, this.#grid, this.isThin] = [false, grid, isThin];

    const [rows, cols] = [grid.length, grid[0].length];
    setVariables(this.element, { rows, cols, mark: Math.max(isThin ? 1.35 : 1, Math.max(rows, cols) / 48) });
    this.element.classList.toggle("dense", isDense(grid));
    this.element.classList.toggle("ruled", !isThin && Math.max(rows, cols) < 100);
    this.marks.setAttribute("viewBox", `-0.5 -0.5 ${cols} ${rows}`);

    const box = this.element.getBoundingClientRect();
    const [width, height] = [box.width, box.height].map((size) =>
      Math.max(1, Math.round(size * devicePixelRatio)),
    );
    this.#size = { width, height };
    this.#edges = { rows: edgesAlong(rows, height, isThin), cols: edgesAlong(cols, width, isThin) };
    drawWalls(freshContext(this.#walls, width, height), grid, this.#edges, isThin);
    this.clearInk();
    return true;
  }

  clearInk() {
    this.#ink = freshContext(this.#inkCanvas, this.#size.width, this.#size.height);
  }

  /** @param {Cell[]} cells */
  drawLine(cells) {
    const ink = this.#ink;
    const pitch = this.#size.width / this.#grid[0].length;
    const width = Math.ceil(Math.max(pitch * (this.isThin ? 0.38 : 0.3), devicePixelRatio));
    // On whole pixels, the joints of a line that is drawn bit by bit do not show.
    const middleOf = (/** @type {number} */ index) =>
      Math.round((index + 0.5) * pitch - width / 2) + width / 2;
    ink.lineWidth = width;
    for (let first = 0; first < cells.length - 1; first += CELLS_A_STROKE) {
      ink.beginPath();
      for (const [row, col] of cells.slice(first, first + CELLS_A_STROKE + 1)) {
        ink.lineTo(middleOf(col), middleOf(row));
      }
      ink.stroke();
    }
  }

  /**
   * @param {Cell[]} cells
   * @param {string} colour
   */
  shade(cells, colour) {
    this.#ink.fillStyle = colour;
    for (const [row, col] of cells) fillCell(this.#ink, this.#edges, row, col);
  }

  /**
   * @param {Cell} cell
   * @returns {Cell} the nearest one on the grid
   */
  clamp([row, col]) {
    const within = (/** @type {number} */ value, /** @type {number} */ count) =>
      Math.max(0, Math.min(value, count - 1));
    return [within(row, this.#grid.length), within(col, this.#grid[0].length)];
  }

  /** @param {PointerEvent} event */
  cellAt({ clientX, clientY }) {
    const { left, top, width } = this.element.getBoundingClientRect();
    const pitch = width / this.#grid[0].length;
    return this.clamp([Math.floor((clientY - top) / pitch), Math.floor((clientX - left) / pitch)]);
  }
}
