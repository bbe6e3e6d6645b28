// The shapes that stand on a sheet.

import { setVariables, svg } from "../page/dom.js";
import { neighbour } from "./cells.js";

/** @import {Cell} from "./cells.js" */

/** @param {string} kind its class in the style sheet */
export function createMark(kind) {
  const circles = Object.entries({ halo: 0.8, rim: 0.36, core: 0.15 }).map(([part, r]) =>
    svg("circle", { class: part, r }),
  );
  return svg("g", { class: `mark ${kind}` }, ...circles);
}

/**
 * @param {SVGElement} mark
 * @param {Cell} cell
 * @param {boolean} [isAtFault]
 */
export function placeMark(mark, [row, col], isAtFault = false) {
  setVariables(mark, { row, col });
  mark.classList.toggle("at-fault", isAtFault);
}

/** @param {Cell[]} cells */
export const pathThrough = (cells) => `M${cells.map(([row, col]) => `${col} ${row}`).join("L")}`;

/**
 * @param {SVGPathElement} path
 * @param {Cell} from
 * @param {string[]} steps
 */
export function traceSteps(path, from, steps) {
  const cells = [from];
  for (const step of steps) cells.push(neighbour(cells[cells.length - 1], step));
  path.setAttribute("d", pathThrough(cells));
}
