// Makes a maze of what the server has read in a file.

import { Problem } from "../../api/client.js";
import { isSame } from "../../grid/cells.js";
import { mazeOf } from "../requests.js";
import { goalsOf } from "../rules/movement.js";
import { geometryOf } from "../tiling/model.js";
import { offerLayers } from "./layers.js";
import { traceMaze } from "./picture.js";

/** @import {Upload} from "../../game/family.js" */
/** @import {Cell} from "../../grid/cells.js" */
/** @import {GridMaze, Maze, TiledMaze} from "../rules/types.js" */

/**
 * The first and the last cell of the largest open area, so that there is a way between them.
 * @param {string[]} grid
 * @param {Cell} [within] a cell of the area to take instead
 * @returns {Cell[]}
 */
function outermostCells(grid, within) {
  // A wall after each row keeps a step to the side from wrapping round.
  const width = grid[0].length + 1;
  const isUnseen = new TextEncoder().encode(grid.join("#")).map((code) => Number(code !== "#".charCodeAt(0)));
  const floodFrom = (/** @type {number} */ first) => {
    const area = { size: 0, first, last: first };
    isUnseen[first] = 0;
    for (let stack = [first], cell; (cell = stack.pop()) !== undefined; area.size++) {
      area.first = Math.min(area.first, cell);
      area.last = Math.max(area.last, cell);
      for (const next of [cell - width, cell - 1, cell + 1, cell + width]) {
        if (isUnseen[next]) stack.push(next);
        isUnseen[next] = 0;
      }
    }
    return area;
  };
  let best = within ? floodFrom(within[0] * width + within[1]) : { size: 0, first: 0, last: 0 };
  for (let cell = 0; !within && cell < isUnseen.length; cell++) {
    const area = isUnseen[cell] && floodFrom(cell);
    if (area && area.size > best.size) best = area;
  }
  return [best.first, best.last].map((cell) => [Math.floor(cell / width), cell % width]);
}

/**
 * @param {GridMaze} maze
 * @returns {GridMaze} with whichever end it lacked
 */
function withEnds(maze) {
  const [goal] = goalsOf(maze);
  if (maze.start && goal) return maze;
  const [first, last] = outermostCells(maze.grid, maze.start ?? goal);
  const start = maze.start ?? (goal && isSame(first, goal) ? last : first);
  return goal ? { ...maze, start } : { ...maze, start, goal: isSame(last, start) ? first : last };
}

/**
 * @param {TiledMaze} maze
 * @returns {TiledMaze}
 */
function withRooms(maze) {
  const rooms = maze.mask?.join("");
  const { start = rooms?.indexOf("#") ?? 0, goal = rooms?.lastIndexOf("#") ?? geometryOf(maze).count - 1 } =
    maze;
  return { ...maze, start, goal };
}

/** @param {{assumed?: {code: string, detail: string}[]}} about */
const guessesBothEnds = ({ assumed = [] }) =>
  assumed.some(({ code, detail }) => code === "ends" && /start is taken.*goal is taken/.test(detail));

/**
 * @param {any} reply of read
 * @param {Upload<Maze>} upload
 * @param {AbortSignal} signal
 * @returns {Promise<Maze>}
 */
export async function adoptFile(reply, upload, signal) {
  if (reply.levels) throw new Problem("The playground shows mazes of one level only.");
  offerLayers(reply.about, upload);
  const maze = (await traceMaze(reply, upload, signal)) ?? mazeOf(reply);

  const hasGoal = maze.goal !== undefined || "goals" in maze;
  const missing = [maze.start === undefined && "start", !hasGoal && "goal"].filter(Boolean);
  if (missing.length > 0) {
    const them = missing.length > 1 ? "them" : "it";
    upload.remarks.push(
      `It shows no ${missing.join(" or ")}, so the page placed ${them}. Move ${them} with the tools above.`,
    );
  }
  if (maze.tiling !== undefined) return withRooms(maze);
  // The server guesses the corners, which in a game's map are mostly outside the level.
  if (reply.about.layers && guessesBothEnds(reply.about)) {
    Object.assign(maze, { start: undefined, goal: undefined });
  }
  // Few files can say whether steps may be diagonal, so that choice stays.
  const { previous } = upload;
  const diagonal = previous.tiling === undefined && !maze.hex && !maze.image ? previous.diagonal : undefined;
  return withEnds({ diagonal, ...maze });
}
