// The algorithms side by side, each expanding cells at the same rate.

import { Problem } from "../../api/client.js";
import { showFailure } from "../../game/actions.js";
import { shade } from "../../grid/draw/ink.js";
import { Viewport } from "../../grid/view/viewport.js";
import { button, byId, html } from "../../page/dom.js";
import { ask } from "../../page/exchange.js";
import { autoplay } from "../../page/player.js";
import { runTask } from "../../page/task.js";
import { counted, duration, numeral } from "../../page/words.js";
import { createBackgrounds } from "../board/background.js";
import { createEnds, unitCenters } from "../board/ends.js";
import { createSigns } from "../board/signs.js";
import { drawPath } from "../board/trail.js";
import { hasCosts, hasDiagonals, hasMovementRules } from "../rules/movement.js";
import { geometryOf } from "../tiling/model.js";

/** @import {Solved, Unsolvable} from "../../api/client.js" */
/** @import {Cell} from "../../grid/cells.js" */
/** @import {Background} from "../../grid/view/viewport.js" */
/** @import {Maze, MazeTable, Move} from "../rules/types.js" */
/** @typedef {(Cell | number)[]} Places cells, or the rooms of a tiling */
/** @typedef {((Solved<Move> & {path: Places}) | Unsolvable) & {visited?: Places}} Search */

export const ALGORITHMS = {
  dfs: "Depth first",
  bfs: "Breadth first",
  dijkstra: "Dijkstra",
  astar: "A*",
  jps: "Jump points",
};

const RACE_SECONDS = 6;
const SLOWEST_PACE = 12;
const SHADES = 24;

/** Those of 1,000 by 1,000 rooms. A photo may have several times as many. */
const MOST_CELLS = 2001 ** 2;

const NUMBER_WORDS = ["Two", "Three", "Four"];

/**
 * The searches that can follow the maze's rules. Where steps cost alike, Dijkstra's would be
 * breadth first again, and in a tiling so would A*.
 * @param {Maze} maze
 * @returns {(keyof ALGORITHMS)[]}
 */
function runnersFor(maze) {
  if (maze.tiling !== undefined) return ["dfs", "bfs"];
  if (hasMovementRules(maze)) return ["dijkstra", "astar"];
  const isEven = !hasCosts(maze) && !hasDiagonals(maze);
  const canJump = isEven || (!hasCosts(maze) && maze.diagonal === "no_corner_cutting" && !maze.diagonal_cost);
  return ["dfs", isEven ? "bfs" : "dijkstra", "astar", ...(canJump ? /** @type {const} */ (["jps"]) : [])];
}

/**
 * Early cells and late ones get different shades, so that a still picture shows the order too.
 * @param {HTMLElement} element
 */
function shadesOf(element) {
  const style = getComputedStyle(element);
  const [early, late] = ["--searched-early", "--searched-late"].map((name) => style.getPropertyValue(name));
  return Array.from(
    { length: SHADES },
    (_, index) => `color-mix(in oklch, ${early}, ${late} ${(100 * index) / SHADES}%)`,
  );
}

/** @param {Search} search */
function outcomeOf(search) {
  const result = search.status === "solved" ? counted(search.steps, "step") : "no way";
  const cost = search.status === "solved" && search.cost !== search.steps && search.cost;
  const proof = search.status === "solved" && search.optimal ? ", optimal" : "";
  return `${result}${cost ? `, cost ${numeral(cost)}` : ""}${proof} · ${duration(search.stats.elapsed_ms)}`;
}

/**
 * @param {Maze} maze
 * @param {() => Background} backgroundOf
 * @param {string} name
 * @param {Search} search
 */
function createLane(maze, backgroundOf, name, search) {
  const cellsOf = (/** @type {Places} */ places) =>
    maze.tiling === undefined
      ? /** @type {Cell[]} */ (places)
      : places.map(Number).map(geometryOf(maze).cellOf);
  const visited = cellsOf(search.visited ?? []);
  const path = cellsOf(search.status === "solved" ? search.path : []);
  const tally = html("span");
  let drawn = 0;
  const viewport = new Viewport(() => render(drawn));
  viewport.element.classList.toggle("walls-on-top", maze.tiling !== undefined);
  const signs = maze.tiling === undefined ? createSigns(maze, maze, unitCenters(maze)) : [];
  for (const mark of [...signs, ...createEnds(maze)]) viewport.marks.append(mark);

  /** @param {number} position */
  function render(position) {
    const count = Math.min(position, visited.length);
    const isFresh = viewport.show(backgroundOf());
    if (isFresh || count < drawn) {
      viewport.clearInk();
      drawn = 0;
    } else if (count === drawn) return;

    shadesOf(viewport.element).forEach((colour, index) => {
      const end = Math.min(count, Math.ceil(((index + 1) * visited.length) / SHADES));
      if (end > drawn) shade(viewport, visited.slice(drawn, end), colour);
      drawn = Math.max(drawn, end);
    });
    const isDone = count === visited.length;
    if (isDone && path.length > 0) drawPath(viewport, maze, path);
    tally.textContent = counted(count, "cell") + (isDone ? ` · ${outcomeOf(search)}` : "");
  }

  const caption = html("figcaption", {}, html("b", {}, name), tally);
  const element = html("figure", {}, caption, html("div", { class: "frame" }, viewport.element));
  return { element, render, camera: viewport.camera, redraw: () => render(drawn), length: visited.length };
}

/**
 * @param {MazeTable} table
 * @param {ReturnType<typeof createLane>[]} lanes
 */
function showRace(table, lanes) {
  const length = Math.max(...lanes.map((lane) => lane.length));
  // The lanes zoom and pan as one.
  let isFollowing = false;
  for (const { camera } of lanes) {
    camera.addEventListener("move", (event) => {
      if (isFollowing) return;
      isFollowing = true;
      for (const lane of lanes) {
        if (lane.camera !== event.target) lane.camera.moveTo(camera.zoom, camera.center);
      }
      isFollowing = false;
    });
  }
  const timeline = {
    length,
    position: 0,
    pace: Math.max(SLOWEST_PACE, length / RACE_SECONDS),
    seek(/** @type {number} */ position) {
      this.position = position;
      for (const lane of lanes) lane.render(position);
    },
  };
  table.showScene(html("div", { class: "race" }, ...lanes.map((lane) => lane.element)), timeline, {
    tone: "plain",
    headline: `${NUMBER_WORDS[lanes.length - 2]} searches, one maze`,
    detail: "They expand cells at the same rate, so the first to finish needed the fewest.",
    controls: button("Back to the maze", () => table.showBoard()),
  });
  byId("stage").scrollIntoView({ block: "nearest" });
  autoplay(length);
}

/** @param {MazeTable} table */
export function race(table) {
  return runTask("Running the searches…", async (signal) => {
    const maze = table.game.puzzle;
    if (maze.tiling === undefined && maze.grid.length * maze.grid[0].length > MOST_CELLS) {
      throw new Problem("This maze has too many cells to show each one that is searched.");
    }
    /** @type {ReturnType<typeof createLane>[]} */
    const lanes = [];
    const backgroundOf = createBackgrounds(() =>
      lanes.forEach((lane) => lane.element.isConnected && lane.redraw()),
    );
    for (const algorithm of runnersFor(maze)) {
      const fields = { algorithm, include: ["visited", "path"], ...table.timeLimit() };
      const reply = await ask(table.call("solve", fields), signal);
      if (reply.status === "gave_up") return showFailure(table, reply);
      lanes.push(createLane(maze, () => backgroundOf(maze, "play"), ALGORITHMS[algorithm], reply));
    }
    showRace(table, lanes);
  });
}
