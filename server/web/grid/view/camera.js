import { clamp } from "../layouts.js";

/** @import {Point} from "../layouts.js" */
/** @typedef {{width: number, height: number}} Size */

/** The closest view gives a cell this many pixels, or else is twice the whole one. */
const LARGEST_CELL = 64;

/** Which part of a board is on the screen. Pixels are CSS pixels, from the corner of the screen. */
export class Camera extends EventTarget {
  /** At 1, the whole board shows. */
  zoom = 1;
  /** @type {Point} the board's point that is in the middle of the screen */
  center = [0, 0];
  /** @type {Size} in pixels */
  screen = { width: 1, height: 1 };
  /** @type {Size} in cells */
  #board = { width: 0, height: 0 };
  #wholeScale = 1;

  /** Pixels a cell. */
  get scale() {
    return this.#wholeScale * this.zoom;
  }

  /**
   * A board of another size is shown whole.
   * @param {Size} board
   * @param {Size} screen
   * @param {number} wholeScale
   */
  fit(board, screen, wholeScale) {
    const isSameSize = board.width === this.#board.width && board.height === this.#board.height;
    [this.#board, this.screen, this.#wholeScale] = [board, screen, wholeScale];
    this.#set(isSameSize ? this.zoom : 1, this.center);
  }

  /** @param {number} zoom */
  #allowed(zoom) {
    return clamp(zoom, 1, Math.max(2, LARGEST_CELL / this.#wholeScale));
  }

  /**
   * @param {number} zoom
   * @param {Point} center
   */
  #set(zoom, [x, y]) {
    this.zoom = this.#allowed(zoom);
    // The board may leave the screen's edge by a little, so that a mark on its border shows whole.
    const within = (/** @type {number} */ value, /** @type {"width" | "height"} */ side) => {
      const [middle, reach] = [this.#board[side] / 2, (this.screen[side] / 2 - 16) / this.scale];
      const slack = this.zoom === 1 ? 0 : Math.max(0, middle - reach);
      return clamp(value, middle - slack, middle + slack);
    };
    this.center = [within(x, "width"), within(y, "height")];
  }

  /**
   * @param {number} zoom
   * @param {Point} center
   */
  moveTo(zoom, center) {
    const before = String([this.zoom, this.center]);
    this.#set(zoom, center);
    if (String([this.zoom, this.center]) !== before) this.dispatchEvent(new Event("move"));
  }

  /**
   * @param {Point} pixel
   * @returns {Point}
   */
  pointAt([x, y]) {
    const { center, screen, scale } = this;
    return [center[0] + (x - screen.width / 2) / scale, center[1] + (y - screen.height / 2) / scale];
  }

  /**
   * @param {number} factor
   * @param {Point} anchor the board's point that stays where it is on the screen
   */
  zoomBy(factor, anchor) {
    const zoom = this.#allowed(this.zoom * factor);
    const towards = (/** @type {number} */ axis) =>
      anchor[axis] + ((this.center[axis] - anchor[axis]) * this.zoom) / zoom;
    this.moveTo(zoom, [towards(0), towards(1)]);
  }

  /** @param {Point} pixels how far the board goes */
  panBy([right, down]) {
    this.moveTo(this.zoom, [this.center[0] - right / this.scale, this.center[1] - down / this.scale]);
  }

  /**
   * Pans no more than it must to have the point well inside the screen.
   * @param {Point} point
   */
  reveal([x, y]) {
    const [across, down] = [this.screen.width, this.screen.height].map((size) => (0.3 * size) / this.scale);
    const { zoom, center } = this;
    this.moveTo(zoom, [clamp(center[0], x - across, x + across), clamp(center[1], y - down, y + down)]);
  }
}
