// The shapes in a viewport's SVG.

import { setVariables, svg } from "../../page/dom.js";

/** @import {Point} from "../layouts.js" */

/** As a share of a mark's size. */
export const MARK_RADIUS = 0.43;

/** @param {string} kind its class in the style sheet */
export function createMark(kind) {
  const circles = Object.entries({ halo: 0.8, rim: 0.36, core: 0.15 }).map(([part, r]) =>
    svg("circle", { class: part, r }),
  );
  return svg("g", { class: `mark ${kind}` }, ...circles);
}

/**
 * @param {SVGElement} mark
 * @param {Point} point
 * @param {boolean} [isAtFault]
 */
export function placeMark(mark, [x, y], isAtFault = false) {
  setVariables(mark, { x, y });
  mark.classList.toggle("at-fault", isAtFault);
  return mark;
}

/** @param {Point[]} points */
export const lineThrough = (points) => `M${points.map((point) => point.join(" ")).join("L")}`;

/**
 * With round caps, each is a dot.
 * @param {Point[]} points
 */
export const dotsAt = (points) => points.map((point) => `M${point.join(" ")}h0`).join("");
