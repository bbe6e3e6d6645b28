// The cells that a unit with a range can reach, fetched beside whatever else the page is doing.

import { send } from "../../api/client.js";
import { apiKey } from "../../page/api-key.js";
import { fieldsOf } from "../requests.js";

/** @import {Cell} from "../../grid/cells.js" */
/** @import {Maze} from "../rules/types.js" */

// A drag edits the maze at every cell, and only where it rests is worth a request.
const REST_MS = 60;

/** @type {Cell[]} */
const NONE = [];

/**
 * @param {() => void} onArrival
 * @returns {(maze: Maze) => Cell[]} none until they have arrived
 */
export function watchRange(onArrival) {
  /** @type {Maze | undefined} */
  let current;
  let cells = NONE;
  let request = new AbortController();

  /** @type {(maze: Maze, signal: AbortSignal) => Promise<void>} */
  async function fetchRange(maze, signal) {
    await new Promise((resolve) => setTimeout(resolve, REST_MS));
    const call = { op: "maze/reach", fields: fieldsOf(maze, "reach") };
    const reply = await (await send(call, { signal, key: apiKey.value })).json();
    if (signal.aborted || !reply.cells) return;
    cells = reply.cells;
    onArrival();
  }

  return (maze) => {
    if (maze === current) return cells;
    request.abort();
    [current, cells, request] = [maze, NONE, new AbortController()];
    // Without an answer there is no tint. Solve meets the same fault, and reports it.
    if (maze.tiling === undefined && maze.max_cost !== undefined) {
      fetchRange(maze, request.signal).catch(() => {});
    }
    return cells;
  };
}
