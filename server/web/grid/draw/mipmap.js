/** @import {View} from "../view/viewport.js" */

/** @param {OffscreenCanvas} canvas */
const contextOf = (canvas) => /** @type {OffscreenCanvasRenderingContext2D} */ (canvas.getContext("2d"));

/** A picture of a whole board, with copies of half the size each, so that any view of it is quick. */
export class Mipmap {
  /** @type {(OffscreenCanvas | HTMLImageElement)[]} */
  #levels;

  /**
   * @param {ImageData | HTMLImageElement} picture
   * @param {{width: number, height: number}} board its size in cells
   */
  constructor(picture, board) {
    this.board = board;
    if (picture instanceof ImageData) {
      const canvas = new OffscreenCanvas(picture.width, picture.height);
      contextOf(canvas).putImageData(picture, 0, 0);
      this.#levels = [canvas];
    } else this.#levels = [picture];
  }

  /** @param {number} level */
  #pictureAt(level) {
    while (this.#levels.length <= level) {
      const last = this.#levels[this.#levels.length - 1];
      const half = new OffscreenCanvas(Math.ceil(last.width / 2), Math.ceil(last.height / 2));
      contextOf(half).drawImage(last, 0, 0, last.width / 2, last.height / 2);
      this.#levels.push(half);
    }
    return this.#levels[level];
  }

  /**
   * @param {CanvasRenderingContext2D} context
   * @param {View} view
   * @param {number} finest the fewest canvas pixels that one of the picture's may have
   */
  draw(context, { scale, x, y }, finest) {
    const [whole] = this.#levels;
    const [across, down] = [
      (scale * this.board.width) / whole.width,
      (scale * this.board.height) / whole.height,
    ];
    const level = Math.max(0, Math.ceil(Math.log2(finest / across)));
    context.save();
    context.setTransform(across * 2 ** level, 0, 0, down * 2 ** level, x, y);
    context.drawImage(this.#pictureAt(level), 0, 0);
    context.restore();
  }
}

/**
 * @param {string} colour
 * @returns {number} as a pixel in the Uint32Array of an ImageData
 */
export function pixelOf(colour) {
  const context = contextOf(new OffscreenCanvas(1, 1));
  context.fillStyle = colour;
  context.fillRect(0, 0, 1, 1);
  return new Uint32Array(context.getImageData(0, 0, 1, 1).data.buffer)[0];
}
