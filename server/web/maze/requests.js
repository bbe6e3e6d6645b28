// A maze as the fields of a request, and a reply as a maze.

/** @import {Fields} from "../api/client.js" */
/** @import {Maze, MazeGame} from "./rules/types.js" */

/**
 * A picture's cells are sent as they were traced, so that every answer is about what is played. Only
 * a drawing needs the picture itself.
 * @param {Maze} maze
 * @param {string} operation
 * @returns {Fields}
 */
export function fieldsOf(maze, operation) {
  if (maze.tiling !== undefined) return maze;
  const { image, isRetouched, ...fields } = maze;
  if (!image) return fields;
  if (operation === "draw" && !isRetouched) return { ...fields, grid: image, picture: "drawing" };
  return { ...fields, ...(operation === "solve" && { include: ["moves", "centerline"] }) };
}

/**
 * The server draws a solution of its own down the middle of a picture's corridors, as the page does.
 * @param {MazeGame} game
 */
export function toDraw({ puzzle, solution, position, moves }) {
  const isOnPicture = puzzle.tiling === undefined && puzzle.image && !puzzle.isRetouched;
  return isOnPicture && solution && position === moves.length ? { solution: true } : undefined;
}

/**
 * A picture would make a link too long, and may show more than the maze.
 * @param {Maze} maze
 * @returns {Maze}
 */
export const toLink = (maze) =>
  maze.tiling === undefined ? { ...maze, image: undefined, isRetouched: undefined } : maze;

/**
 * @param {any} reply of generate or read
 * @returns {Maze}
 */
export function mazeOf(reply) {
  const maze = { ...reply };
  delete maze.about;
  // A wall's cost may be 0, which would be no cost for the ground that is left when it is erased.
  if (maze.costs) maze.costs = maze.costs.map((/** @type {number[]} */ row) => row.map((cost) => cost || 1));
  return maze;
}
