// The marks of the start, the goals and the player.

import { createMark, placeMark } from "../../grid/draw/marks.js";
import { svg } from "../../page/dom.js";
import { modelOf } from "../rules/rules.js";

/** @import {Cell} from "../../grid/cells.js" */
/** @import {Point} from "../../grid/layouts.js" */
/** @import {Maze} from "../rules/types.js" */

/** @param {Maze} maze */
const unitSizeOf = (maze) => (maze.tiling === undefined && maze.unit_size) || 1;

/**
 * @param {Maze} maze
 * @returns {(cell: Cell) => Point} the middle of the unit that stands there
 */
export function unitCenters(maze) {
  const { centerOf } = modelOf(maze).layout;
  const shift = (unitSizeOf(maze) - 1) / 2;
  return shift ? ([row, col]) => centerOf([row + shift, col + shift]) : centerOf;
}

/**
 * @param {Maze} maze
 * @param {string} kind
 * @param {Point} point
 * @param {boolean} [isAtFault]
 * @returns {SVGElement[]} a mark, and for a wide unit the ground that it covers
 */
export function createEnd(maze, kind, point, isAtFault) {
  const size = unitSizeOf(maze);
  const mark = placeMark(createMark(kind), point, isAtFault);
  if (size === 1) return [mark];
  const box = { x: point[0] - size / 2, y: point[1] - size / 2, width: size, height: size, rx: 0.15 };
  return [svg("rect", { class: `footprint of-${kind}`, ...box }), mark];
}

/**
 * @param {Maze} maze
 * @param {string} [fault] why there is no solution
 */
export function createEnds(maze, fault = "") {
  const { first, goals } = modelOf(maze);
  const pointOf = unitCenters(maze);
  return [
    ...createEnd(maze, "start", pointOf(first.cell), fault !== "" && fault !== "goal_blocked"),
    ...goals.flatMap((goal) =>
      createEnd(maze, "goal", pointOf(goal), fault !== "" && fault !== "start_blocked"),
    ),
  ];
}
