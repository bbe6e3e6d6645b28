// Mouse, touch and keys on a sheet, for playing and for editing.

import { announce, setVariables, svg } from "../page/dom.js";
import { isOpen, isSame, neighbour, stepOfKey, stepsTowards, withWall } from "./cells.js";

/** @import {Game} from "../game/game.js" */
/** @import {Cell, Grid} from "./cells.js" */
/** @import {Sheet} from "./sheet.js" */

/** @typedef {Game<any, any, string> & {puzzle: {grid: Grid}}} GridGame */
/** @typedef {(cell: Cell) => void} Stroke is given each cell that the pointer passes, the first too */

/**
 * @typedef {object} Controls
 * @property {string} label
 * @property {() => Cell} place where the player is
 * @property {(step: string) => boolean} step one cell, if that is legal
 * @property {(step: string) => void} stride as far as one key should go
 * @property {(cell: Cell) => Stroke} edit begins a stroke of the tool in hand
 */

/**
 * Adds walls where it begins on an open cell, and otherwise removes them.
 * @param {GridGame} game
 * @param {Cell} first
 * @param {(cell: Cell) => boolean} mustStayOpen
 * @returns {Stroke}
 */
export function wallStroke(game, first, mustStayOpen) {
  const isAdding = isOpen(game.puzzle.grid, first);
  return (cell) => {
    if (isOpen(game.puzzle.grid, cell) !== isAdding || (isAdding && mustStayOpen(cell))) return;
    game.edit({ grid: withWall(game.puzzle.grid, cell, isAdding) });
  };
}

/**
 * Carries a start or a goal over the open cells.
 * @param {GridGame} game
 * @param {string} field
 * @returns {Stroke}
 */
export function endStroke(game, field) {
  return (cell) => {
    if (isOpen(game.puzzle.grid, cell) && !isSame(cell, game.puzzle[field])) game.edit({ [field]: cell });
  };
}

/**
 * Walks for as long as some step leads nearer to the target.
 * @param {Controls} controls
 * @param {Cell} target
 */
function walk(controls, target) {
  let hasMoved = true;
  while (hasMoved) hasMoved = stepsTowards(controls.place(), target).some((step) => controls.step(step));
}

/**
 * @param {Sheet} sheet
 * @param {GridGame} game
 * @param {Controls} controls
 */
function listenToPointer(sheet, game, controls) {
  const { element } = sheet;
  /** @type {Stroke} */
  let stroke;
  /** @type {Cell} */
  let last;

  element.addEventListener("pointerdown", (event) => {
    if (event.button !== 0 || !event.isPrimary) return;
    element.setPointerCapture(event.pointerId);
    last = sheet.cellAt(event);
    if (game.tool === "play") return walk(controls, last);
    stroke = controls.edit(last);
    stroke(last);
  });
  element.addEventListener("pointermove", (event) => {
    if (!element.hasPointerCapture(event.pointerId) || !event.isPrimary) return;
    const target = sheet.cellAt(event);
    if (game.tool === "play") return walk(controls, target);
    // A quick drag skips cells, which would leave gaps in a wall.
    while (!isSame(last, target)) stroke((last = neighbour(last, stepsTowards(last, target)[0])));
  });
}

/**
 * @param {Sheet} sheet
 * @param {GridGame} game
 * @param {Controls} controls
 */
function listenToKeys(sheet, game, controls) {
  const frame = svg("rect", { class: "cursor", x: -0.5, y: -0.5, width: 1, height: 1, rx: 0.12 });
  sheet.marks.append(frame);
  /** @type {Cell} */
  let cursor = [0, 0];
  const moveCursor = (/** @type {Cell} */ cell) => {
    cursor = sheet.clamp(cell);
    setVariables(frame, { row: cursor[0], col: cursor[1] });
  };
  game.addEventListener("tool", () => moveCursor(controls.place()));
  sheet.element.addEventListener("focus", () => moveCursor(cursor));

  sheet.element.addEventListener("keydown", (event) => {
    const step = stepOfKey(event);
    const isPlaying = game.tool === "play";
    if (step && isPlaying) controls.stride(step);
    else if (step) moveCursor(neighbour(cursor, step));
    else if (!isPlaying && [" ", "Enter"].includes(event.key)) controls.edit(cursor)(cursor);
    else return;

    event.preventDefault();
    const cell = isPlaying ? controls.place() : cursor;
    announce(`Row ${cell[0]}, column ${cell[1]}, ${isOpen(game.puzzle.grid, cell) ? "open" : "wall"}`);
  });
}

/**
 * @param {Sheet} sheet
 * @param {GridGame} game
 * @param {Controls} controls
 */
export function makeInteractive(sheet, game, controls) {
  const { element } = sheet;
  Object.assign(element, { tabIndex: 0, role: "application", ariaLabel: controls.label });
  element.setAttribute("aria-describedby", "help");
  game.addEventListener("tool", () => element.classList.toggle("editing", game.tool !== "play"));
  listenToPointer(sheet, game, controls);
  listenToKeys(sheet, game, controls);
}
