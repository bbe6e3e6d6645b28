// Zooming and panning by wheel, pinch, drag, keys and buttons.

import { button, html } from "../../page/dom.js";
import { STEPS, stepOfKey } from "../cells.js";
import { distance } from "../layouts.js";

/** @import {Point} from "../layouts.js" */
/** @import {Viewport} from "./viewport.js" */

/**
 * @typedef {object} Drag what one finger, or the main button, does from its press on
 * @property {(point: Point) => void} move
 * @property {() => void} [click] is called if it is released where it was pressed
 */

/** @type {Record<string, number>} */
const ZOOM_KEYS = { "+": 2, "=": 2, "-": 0.5, 0: 0 };
const ZOOM_BUTTONS = [
  { key: "+", sign: "+", name: "Zoom in" },
  { key: "-", sign: "−", name: "Zoom out" },
  { key: "0", sign: "Fit", name: "Fit the board" },
];
const PAN_KEY_PIXELS = 80;
const WHEEL_PIXELS_A_DOUBLING = 250;
const PIXELS_A_LINE = 33;

/** A press that moves no farther than this is a click. */
const SLOP = 5;

// Only after a pause does the wheel change from scrolling the page to zooming the board, or back.
const WHEEL_PAUSE_MS = 300;
let scrolledAt = -Infinity;
addEventListener("wheel", (event) => {
  if (!event.defaultPrevented) scrolledAt = event.timeStamp;
});

/**
 * @param {Viewport} viewport
 * @param {number} factor
 */
function zoomInPlace(viewport, factor) {
  const { camera } = viewport;
  const focus = viewport.focus();
  const [corner, far] = [camera.pointAt([0, 0]), camera.pointAt([camera.screen.width, camera.screen.height])];
  const isInView = focus?.every((value, axis) => value >= corner[axis] && value <= far[axis]);
  camera.zoomBy(factor, focus && isInView ? focus : camera.center);
}

/** @param {Viewport} viewport */
function listenToWheel(viewport) {
  const { element, camera } = viewport;
  let zoomedAt = -Infinity;
  const zoom = (/** @type {WheelEvent} */ event) => {
    const isSpent = camera.zoom === 1 && event.deltaY >= 0 && event.timeStamp - zoomedAt > WHEEL_PAUSE_MS;
    const isScrolling = isSpent || event.timeStamp - scrolledAt < WHEEL_PAUSE_MS;
    // A pinch on a touchpad comes as small turns of the wheel with Ctrl.
    if (isScrolling && !event.ctrlKey) return;
    event.preventDefault();
    if (camera.zoom > 1) zoomedAt = event.timeStamp;
    const pixels = event.deltaY * (event.deltaMode ? PIXELS_A_LINE : 1);
    const boost = event.ctrlKey && Math.abs(pixels) < 50 ? 4 : 1;
    const anchor = camera.pointAt(viewport.pixelOf(event));
    camera.zoomBy(2 ** ((-boost * pixels) / WHEEL_PIXELS_A_DOUBLING), anchor);
    camera.panBy([-event.deltaX, 0]);
  };
  element.addEventListener("wheel", zoom, { passive: false });
}

/** @param {Viewport} viewport */
function listenToKeys(viewport) {
  viewport.element.addEventListener("keydown", (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const step = event.shiftKey && event.key.startsWith("Arrow") && stepOfKey(event);
    if (step) {
      const [down, right] = STEPS[step].offset;
      viewport.camera.panBy([-right * PAN_KEY_PIXELS, -down * PAN_KEY_PIXELS]);
    } else if (event.key in ZOOM_KEYS) zoomInPlace(viewport, ZOOM_KEYS[event.key]);
    else return;
    event.preventDefault();
  });
}

/**
 * Two fingers pinch, and the other buttons pan. One finger, or the main button, does what the
 * viewport's `press` says, and pans where that has no use for a drag.
 * @param {Viewport} viewport
 */
function listenToPointers(viewport) {
  const { element, camera } = viewport;
  /** @type {Map<number, Point>} */
  const pixels = new Map();
  /** @type {Point | undefined} where a press is that has not yet become a drag */
  let pressed;
  /** @type {Partial<Drag> | undefined} */
  let drag;

  const begin = () => (drag ??= pressed && viewport.press(camera.pointAt(pressed)));

  element.addEventListener("pointerdown", (event) => {
    if (event.target instanceof HTMLButtonElement) return;
    element.setPointerCapture(event.pointerId);
    // What is said below the board may grow or go at an edit, which must not resize it under the pointer.
    const frame = element.parentElement;
    frame?.style.setProperty("height", `${frame.getBoundingClientRect().height}px`);
    pixels.set(event.pointerId, viewport.pixelOf(event));
    pressed = pixels.size === 1 && event.button === 0 ? viewport.pixelOf(event) : undefined;
    drag = undefined;
    // A finger may be the first of two, which must paint nothing.
    if (event.pointerType !== "touch") begin();
    if (event.button === 1) event.preventDefault();
  });
  element.addEventListener("pointermove", (event) => {
    const [from, to] = [pixels.get(event.pointerId), viewport.pixelOf(event)];
    if (!from || (pressed && !drag?.move && distance(pressed, to) <= SLOP)) return;
    begin();
    pressed = undefined;
    pixels.set(event.pointerId, to);
    if (drag?.move) return drag.move(camera.pointAt(to));
    const other = [...pixels.values()].find((pixel) => pixel !== to);
    if (!other) return camera.panBy([to[0] - from[0], to[1] - from[1]]);

    const middleOf = (/** @type {Point} */ pixel) =>
      /** @type {Point} */ ([(pixel[0] + other[0]) / 2, (pixel[1] + other[1]) / 2]);
    camera.zoomBy(distance(to, other) / (distance(from, other) || 1), camera.pointAt(middleOf(from)));
    camera.panBy([(to[0] - from[0]) / 2, (to[1] - from[1]) / 2]);
  });
  element.addEventListener("pointerup", () => pressed && begin()?.click?.());
  element.addEventListener("lostpointercapture", (event) => {
    if (event.target !== element) return;
    pixels.delete(event.pointerId);
    if (pixels.size === 0) element.parentElement?.style.removeProperty("height");
    pressed = drag = undefined;
  });
  element.addEventListener("contextmenu", (event) => {
    if (camera.zoom > 1) event.preventDefault();
  });
}

/**
 * @param {Viewport} viewport
 * @returns {HTMLElement} buttons that do the same
 */
export function listenToGestures(viewport) {
  listenToWheel(viewport);
  listenToKeys(viewport);
  listenToPointers(viewport);
  const buttons = ZOOM_BUTTONS.map(({ key, sign, name }) => {
    const control = button(sign, () => {
      zoomInPlace(viewport, ZOOM_KEYS[key]);
      // The button may be about to go, and would take the focus with it.
      if (viewport.camera.zoom === 1) viewport.element.focus({ preventScroll: true });
    });
    return Object.assign(control, { ariaLabel: name, title: `${name} (${key})` });
  });
  return html("div", { class: "zoom" }, ...buttons);
}
