import { html, setVariables, svg } from "../../page/dom.js";
import { squareLayout } from "../layouts.js";
import { Camera } from "./camera.js";
import { listenToGestures } from "./gestures.js";

/** @import {Layout, Point} from "../layouts.js" */
/** @import {Drag} from "./gestures.js" */

/**
 * What a canvas shows. The board's point [u, v] is at the canvas pixel [x + scale·u, y + scale·v].
 * @typedef {object} View
 * @property {number} scale
 * @property {number} x
 * @property {number} y
 * @property {number} width
 * @property {number} height
 * @property {boolean} isMoving whether another view will follow at once, so that a draft will do
 * @property {Palette} palette
 */

/** @typedef {(variable: string) => string} Palette the colours of the style sheet */

/**
 * What does not change as a puzzle is played.
 * @typedef {object} Background
 * @property {Layout} layout
 * @property {number} pitch cells from one corridor to the next, by which marks are sized
 * @property {number} lineWidth of a path, in cells
 * @property {number} [leastLinePixels] its width however far the view is; 1 unless given
 * @property {(context: CanvasRenderingContext2D, view: View) => void} draw
 */

const SETTLE_MS = 120;
const SMALLEST_MARK_PIXELS = 16;

/** Below this many pixels a corridor, the buttons for zooming show from the start. */
const CROWDED_PIXELS = 12;

// A canvas does not follow the style sheet by itself.
matchMedia("(prefers-color-scheme: dark)").addEventListener("change", () => {
  for (const viewport of document.querySelectorAll(".viewport")) {
    viewport.dispatchEvent(new Event("recolour"));
  }
});

/**
 * @param {HTMLCanvasElement} canvas
 * @param {View} view
 */
function clear(canvas, { width, height }) {
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  context.reset();
  context.lineCap = context.lineJoin = "round";
  return context;
}

/**
 * A board that zooms and pans, in three layers, so that a frame costs only what is new in it: the
 * walls, ink that is added to, and an SVG of marks whose units are cells. The element has the size
 * of the whole board, and the layers fill the frame around it.
 */
export class Viewport {
  camera = new Camera();
  marks = svg("svg", { "aria-hidden": "true" });
  #walls = html("canvas", { class: "walls" });
  #ink = html("canvas", { class: "ink" });
  #screen = html("div", { class: "screen" }, this.#walls, this.#ink, this.marks);
  element = html("div", { class: "board viewport" }, this.#screen);

  /** @type {Background} */
  background = { layout: squareLayout(1, 1), pitch: 1, lineWidth: 0, draw() {} };
  /** @type {View} */
  view = { scale: 1, x: 0, y: 0, width: 1, height: 1, isMoving: false, palette: () => "" };
  ink = clear(this.#ink, this.view);
  /** How many cells wide a mark is. */
  markSize = 1;

  /** @type {(point: Point) => Partial<Drag>} what a press on the board begins */
  press = () => ({});
  /** @type {() => Point | undefined} what keys and buttons zoom in on */
  focus = () => undefined;

  #isMeasured = false;
  #isDrawn = false;
  #isMoving = false;

  /** @param {() => void} render is called when the view, the size or the colours have changed */
  constructor(render) {
    const redraw = () => {
      this.#isDrawn = false;
      if (this.element.isConnected) render();
    };
    const measure = () => {
      this.#isMeasured = false;
      redraw();
    };
    new ResizeObserver(measure).observe(this.#screen);
    this.element.addEventListener("recolour", measure);

    let [frame, timer] = [0, 0];
    this.camera.addEventListener("move", () => {
      this.#isMoving = true;
      cancelAnimationFrame(frame);
      clearTimeout(timer);
      frame = requestAnimationFrame(() => {
        redraw();
        timer = window.setTimeout(() => {
          this.#isMoving = false;
          redraw();
        }, SETTLE_MS);
      });
    });
    this.#screen.append(listenToGestures(this));
  }

  #measure() {
    const { layout } = this.background;
    setVariables(this.element, { cols: layout.width, rows: layout.height });
    const { width, height } = this.#screen.getBoundingClientRect();
    const wholeScale = this.element.getBoundingClientRect().width / layout.width;
    this.camera.fit(layout, { width: width || 1, height: height || 1 }, wholeScale || 1);

    const style = getComputedStyle(this.element);
    // The same function for the same colours, so that what is drawn in them can be kept.
    if (style.getPropertyValue("--wall") !== this.view.palette("--wall")) {
      /** @type {Record<string, string>} */
      const colours = {};
      this.view.palette = (variable) => (colours[variable] ||= style.getPropertyValue(variable));
    }
  }

  /**
   * @param {Background} background
   * @returns {boolean} whether all was drawn afresh, and so the ink is gone
   */
  show(background) {
    if (this.#isDrawn && background === this.background) return false;
    const isMeasured = this.#isMeasured && background.layout === this.background.layout;
    this.background = background;
    if (!isMeasured) this.#measure();
    this.#isMeasured = this.#isDrawn = true;

    const { camera, element } = this;
    const [left, top] = camera.pointAt([0, 0]);
    const { width, height } = camera.screen;
    const scale = camera.scale * devicePixelRatio;
    this.view = {
      scale,
      x: -left * scale,
      y: -top * scale,
      width: Math.ceil(width * devicePixelRatio),
      height: Math.ceil(height * devicePixelRatio),
      isMoving: this.#isMoving,
      palette: this.view.palette,
    };
    this.markSize = Math.max(1, 0.68 * background.pitch, SMALLEST_MARK_PIXELS / camera.scale);
    setVariables(this.marks, { mark: this.markSize });
    this.marks.setAttribute("viewBox", `${left} ${top} ${width / camera.scale} ${height / camera.scale}`);
    element.classList.toggle("zoomed", camera.zoom > 1);
    element.classList.toggle("crowded", (camera.scale / camera.zoom) * background.pitch < CROWDED_PIXELS);

    background.draw(clear(this.#walls, this.view), this.view);
    this.clearInk();
    return true;
  }

  clearInk() {
    this.ink = clear(this.#ink, this.view);
  }

  /**
   * @param {MouseEvent} event
   * @returns {Point} as the camera takes it
   */
  pixelOf({ clientX, clientY }) {
    const { left, top } = this.#screen.getBoundingClientRect();
    return [clientX - left, clientY - top];
  }
}
