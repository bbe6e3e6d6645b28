// Mouse, touch and keys on a board, for playing and for editing.

import { announce, svg } from "../page/dom.js";
import { STEPS, isOpen, isSame, stepOfKey, withSymbol } from "./cells.js";
import { MARK_RADIUS, lineThrough } from "./draw/marks.js";
import { distance, leastBy } from "./layouts.js";

/** @import {Game} from "../game/game.js" */
/** @import {Cell} from "./cells.js" */
/** @import {Layout, Point} from "./layouts.js" */
/** @import {Drag} from "./view/gestures.js" */
/** @import {Viewport} from "./view/viewport.js" */

/** @typedef {Game<any, any, any>} AnyGame */
/** @typedef {(cell: Cell) => void} Stroke is given each cell that the pointer passes, the first too */
/** @typedef {{cell: Cell, take: () => boolean}} Exit a legal move, and where it leads */

/**
 * @typedef {object} Controls
 * @property {string} label
 * @property {() => Cell} place where the player is
 * @property {() => Exit[]} exits
 * @property {(step: string) => void} stride as far as one key should go in that direction
 * @property {(cell: Cell) => Stroke} edit begins a stroke of the tool in hand
 * @property {() => Cell[]} handles the marks that the tool in hand drags, or that play aims for
 * @property {(cell: Cell) => Point} pointOf where a mark on that cell is drawn
 * @property {(cell: Cell) => string} describe for a screen reader
 * @property {() => boolean} [hasDiagonals]
 * @property {() => void} [act] what Space does in play
 */

/** On a zoomed board, a drag that begins farther than this from the player pans. */
const REACH_PIXELS = 48;

/** A mark can be taken hold of this far outside its rim. */
const GRIP_PIXELS = 3;

/**
 * Adds walls where it begins on an open cell, and otherwise removes them.
 * @param {AnyGame} game
 * @param {Cell} first
 * @param {(cell: Cell) => boolean} mustStayOpen
 * @param {(cell: Cell) => Cell[]} [brush] the cells that it covers at one place
 * @returns {Stroke}
 */
export function wallStroke(game, first, mustStayOpen, brush = (cell) => [cell]) {
  const isAdding = isOpen(game.puzzle.grid, first);
  return (middle) => {
    const { grid } = game.puzzle;
    const cells = brush(middle).filter(
      (cell) => isOpen(grid, cell) === isAdding && !(isAdding && mustStayOpen(cell)),
    );
    if (cells.length > 0) game.edit({ grid: withSymbol(grid, cells, isAdding ? "#" : ".") });
  };
}

/**
 * Of cells beside one, that which lies most nearly in the direction of a key.
 * @template {{cell: Cell}} Choice
 * @param {Layout} layout
 * @param {Cell} from
 * @param {Choice[]} choices
 * @param {string} step
 * @returns {Choice | undefined} none, if all are more than a hexagon's 60° off
 */
export function choiceTowards(layout, from, choices, step) {
  const [down, right] = STEPS[step].offset;
  const here = layout.centerOf(from);
  const cosineOf = (/** @type {Choice} */ { cell }) => {
    const [x, y] = layout.centerOf(cell);
    return ((x - here[0]) * right + (y - here[1]) * down) / distance(here, [x, y]) / Math.hypot(right, down);
  };
  // Rounded, so that of two that are equally near, the first wins.
  const best = leastBy(choices, (choice) => -Math.round(cosineOf(choice) * 1000));
  return best && cosineOf(best) > 0.51 ? best : undefined;
}

/**
 * Walks for as long as some move leads nearer to the target.
 * @param {Layout} layout
 * @param {Controls} controls
 * @param {Cell} target
 */
export function walk(layout, controls, target) {
  const distanceOf = (/** @type {Cell} */ cell) => distance(layout.centerOf(cell), layout.centerOf(target));
  for (;;) {
    const best = leastBy(controls.exits(), ({ cell }) => distanceOf(cell));
    if (!best || distanceOf(best.cell) > distanceOf(controls.place()) - 1e-6 || !best.take()) return;
  }
}

/**
 * @param {Viewport} viewport
 * @param {Controls} controls
 * @param {Cell} cell
 * @returns {Point} from the mark on that cell to the cell's middle: a wide unit covers several
 */
function offsetOf({ background }, controls, cell) {
  const [middle, mark] = [background.layout.centerOf(cell), controls.pointOf(cell)];
  return [middle[0] - mark[0], middle[1] - mark[1]];
}

/** @type {(a: Point, b: Point) => Point} */
const sum = (a, b) => [a[0] + b[0], a[1] + b[1]];

/**
 * The cell of the mark at a point. On a large board a mark is wider than its cell.
 * @param {Viewport} viewport
 * @param {Controls} controls
 * @param {Point} point
 */
function handleAt(viewport, controls, point) {
  const grip = MARK_RADIUS * viewport.markSize + GRIP_PIXELS / viewport.camera.scale;
  const nearest = leastBy(controls.handles(), (cell) => distance(controls.pointOf(cell), point));
  return nearest && distance(controls.pointOf(nearest), point) <= grip ? nearest : undefined;
}

/**
 * @param {Viewport} viewport
 * @param {Controls} controls
 * @param {Point} pressed
 * @returns {Partial<Drag>}
 */
function beginToPlay(viewport, controls, pressed) {
  const { camera, background } = viewport;
  const { layout } = background;
  const offset = offsetOf(viewport, controls, controls.place());
  const targetAt = (/** @type {Point} */ point) =>
    handleAt(viewport, controls, point) ?? layout.cellAt(sum(point, offset));
  const click = () => walk(layout, controls, targetAt(pressed));
  const isFar = distance(pressed, controls.pointOf(controls.place())) > 1 + REACH_PIXELS / camera.scale;
  if (camera.zoom > 1 && isFar) return { click };

  click();
  return {
    move(point) {
      const target = targetAt(point);
      // A diagonal drag clips the corners of the cells beside it, which must not count as steps.
      const isInCorner = controls.hasDiagonals?.() && distance(point, controls.pointOf(target)) > 0.45;
      if (!isInCorner) walk(layout, controls, target);
    },
  };
}

/**
 * @param {Viewport} viewport
 * @param {Controls} controls
 * @param {Point} pressed
 * @returns {Drag}
 */
function beginToEdit(viewport, controls, pressed) {
  const { layout } = viewport.background;
  const held = handleAt(viewport, controls, pressed);
  let last = held ?? layout.cellAt(pressed);
  /** @type {Point} */
  const offset = held ? sum(layout.centerOf(held), [-pressed[0], -pressed[1]]) : [0, 0];

  const stroke = controls.edit(last);
  stroke(last);
  return {
    move(point) {
      const target = layout.cellAt(sum(point, offset));
      const distanceOf = (/** @type {Cell} */ cell) =>
        distance(layout.centerOf(cell), layout.centerOf(target));
      // A quick drag skips cells, which would leave gaps in a wall.
      while (!isSame(last, target)) {
        const next = leastBy(layout.neighboursOf(last), distanceOf);
        stroke((last = next && distanceOf(next) < distanceOf(last) ? next : target));
      }
    },
  };
}

/**
 * In an editing tool the arrows move a cursor. Space uses the tool there, and while it is held the
 * arrows drag.
 * @param {Viewport} viewport
 * @param {AnyGame} game
 * @param {Controls} controls
 */
function listenToKeys(viewport, game, controls) {
  const { element, camera } = viewport;
  const outline = viewport.marks.appendChild(svg("path", { class: "cursor" }));
  /** @type {Cell} */
  let cursor = [0, 0];
  /** @type {Stroke | undefined} */
  let stroke;
  const moveCursor = (/** @type {Cell} */ cell) => {
    const { layout } = viewport.background;
    cursor = layout.cellAt(layout.centerOf(cell));
    outline.setAttribute("d", `${lineThrough(layout.cornersOf(cursor))}z`);
  };
  const stepCursor = (/** @type {string} */ step) => {
    const { layout } = viewport.background;
    const sides = layout.neighboursOf(cursor).map((cell) => ({ cell }));
    moveCursor(choiceTowards(layout, cursor, sides, step)?.cell ?? cursor);
    stroke?.(cursor);
  };
  const place = () => (game.tool === "play" ? controls.place() : cursor);
  viewport.focus = () => controls.pointOf(place());
  game.addEventListener("tool", () => moveCursor(controls.place()));
  element.addEventListener("focus", () => moveCursor(cursor));
  element.addEventListener("blur", () => (stroke = undefined));
  element.addEventListener("keyup", (event) => {
    if (!stepOfKey(event)) stroke = undefined;
  });

  element.addEventListener("keydown", (event) => {
    const step = stepOfKey(event);
    const isPress = [" ", "Enter"].includes(event.key) && event.target === element;
    if (event.defaultPrevented || !(step || isPress)) return;
    event.preventDefault();
    if (game.tool === "play") {
      if (step) controls.stride(step);
      else controls.act?.();
    } else {
      moveCursor(cursor);
      if (step) stepCursor(step);
      else if (!event.repeat) (stroke = controls.edit(cursor))(cursor);
    }
    camera.reveal(controls.pointOf(place()));
    announce(controls.describe(place()));
  });
}

/** @type {(grid: string[], cell: Cell) => string} */
export const describeCell = (grid, cell) =>
  `Row ${cell[0]}, column ${cell[1]}, ${isOpen(grid, cell) ? "open" : "wall"}`;

/**
 * @param {Viewport} viewport
 * @param {AnyGame} game
 * @param {Controls} controls
 */
export function makeInteractive(viewport, game, controls) {
  const { element } = viewport;
  Object.assign(element, { tabIndex: 0, role: "application", ariaLabel: controls.label });
  element.setAttribute("aria-describedby", "help");
  game.addEventListener("tool", () => element.classList.toggle("editing", game.tool !== "play"));
  viewport.press = (point) => (game.tool === "play" ? beginToPlay : beginToEdit)(viewport, controls, point);
  listenToKeys(viewport, game, controls);
}
