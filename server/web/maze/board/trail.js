// The line that has been walked, and the tint of a unit's range.

import { drawLine, shade } from "../../grid/draw/ink.js";
import { distance } from "../../grid/layouts.js";
import { WEAVE_INSET } from "../tiling/walls.js";
import { unitCenters } from "./ends.js";
import { watchRange } from "./range.js";

/** @import {Cell} from "../../grid/cells.js" */
/** @import {Point} from "../../grid/layouts.js" */
/** @import {Viewport} from "../../grid/view/viewport.js" */
/** @import {Maze, MazeGame} from "../rules/types.js" */

/**
 * @param {Viewport} viewport
 * @param {Maze} maze
 * @param {Cell[]} cells
 */
export function drawPath(viewport, maze, cells) {
  // In a weave the line goes on as far as the bridge.
  drawLine(viewport, cells, unitCenters(maze), { stub: maze.tiling === "weave" ? 0.4 + WEAVE_INSET : 0 });
}

/**
 * @param {Point[]} points
 * @param {number} share of the line's length
 * @returns {Point[]} the line as far as that
 */
function partOf(points, share) {
  const lengths = points.slice(1).map((point, index) => distance(points[index], point));
  let left = share * lengths.reduce((sum, length) => sum + length, 0);
  const last = lengths.findIndex((length) => (left -= length) < 0);
  if (last < 0) return points;
  const [from, to, back] = [points[last], points[last + 1], left / lengths[last]];
  return [...points.slice(0, last + 1), [to[0] + (to[0] - from[0]) * back, to[1] + (to[1] - from[1]) * back]];
}

/**
 * Keeps the ink in step with the game: the unit's range, and the line as far as the position.
 * @param {MazeGame} game
 * @param {Viewport} viewport
 * @param {() => void} render
 * @returns {(isFresh: boolean) => Point} gives the line's end
 */
export function createInk(game, viewport, render) {
  const rangeOf = watchRange(render);
  // Each move makes a new state, so the same state means the same line up to it.
  let drawn = { position: 0, state: game.state, range: /** @type {Cell[]} */ ([]) };

  return (isFresh) => {
    const { puzzle, states, state, position } = game;
    const range = rangeOf(puzzle);
    // The shortest way through a picture grazes its walls, so the server sends one to show.
    const { centerline } = /** @type {{centerline?: Cell[]}} */ (game.solution ?? {});
    const isContinued = drawn.position <= position && states[drawn.position] === drawn.state;
    const first = !isFresh && isContinued && !centerline && range === drawn.range ? drawn.position : -1;
    drawn = { position, state, range };
    if (first < 0) {
      viewport.clearInk();
      shade(viewport, range, viewport.view.palette("--range"));
    }
    if (centerline) {
      const points = partOf(centerline.map(unitCenters(puzzle)), position / (game.moves.length || 1));
      drawLine(viewport, points, (point) => point, { jump: Infinity });
      return points[points.length - 1];
    }
    const cells = states.slice(Math.max(0, first), position + 1).map(({ cell }) => cell);
    drawPath(viewport, puzzle, cells);
    return unitCenters(puzzle)(state.cell);
  };
}
