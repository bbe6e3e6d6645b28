// The algorithms side by side, each expanding cells at the same rate.

import { showFailure } from "../game/actions.js";
import { createMark, placeMark } from "../grid/marks.js";
import { Sheet } from "../grid/sheet.js";
import { isMadeOfRooms } from "../grid/walls.js";
import { button, byId, html } from "../page/dom.js";
import { ask } from "../page/exchange.js";
import { showNotice } from "../page/notice.js";
import { autoplay } from "../page/player.js";
import { runTask } from "../page/task.js";
import { counted, duration } from "../page/words.js";

/** @import {Solved, Unsolvable} from "../api/client.js" */
/** @import {Cell} from "../grid/cells.js" */
/** @import {Maze, MazeTable} from "./rules.js" */
/** @typedef {((Solved<string> & {path: Cell[]}) | Unsolvable) & {visited?: Cell[]}} Search */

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

/**
 * Breadth first needs equal steps, where Dijkstra's search would be the same one.
 * @param {Maze} maze
 * @returns {(keyof ALGORITHMS)[]}
 */
function runnersFor({ diagonal = "never" }) {
  return ["dfs", diagonal === "never" ? "bfs" : "dijkstra", "astar", "jps"];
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
  const proof = search.status === "solved" && search.optimal ? ", optimal" : "";
  return `${result}${proof} · ${duration(search.stats.elapsed_ms)}`;
}

/**
 * @param {Maze} maze
 * @param {string} name
 * @param {Search} search
 */
function createLane({ grid, start, goal }, name, search) {
  const { visited = [] } = search;
  const isThin = isMadeOfRooms(grid);
  const tally = html("span");
  let drawn = 0;
  const sheet = new Sheet(() => render(drawn));
  for (const [kind, cell] of Object.entries({ start, goal })) {
    placeMark(sheet.marks.appendChild(createMark(kind)), cell);
  }

  /** @param {number} position */
  function render(position) {
    const count = Math.min(position, visited.length);
    const isFresh = sheet.show(grid, isThin);
    if (isFresh || count < drawn) {
      sheet.clearInk();
      drawn = 0;
    } else if (count === drawn) return;

    const shades = shadesOf(sheet.element);
    for (let shade = 0; shade < SHADES; shade++) {
      const end = Math.min(count, Math.ceil(((shade + 1) * visited.length) / SHADES));
      if (end > drawn) sheet.shade(visited.slice(drawn, end), shades[shade]);
      drawn = Math.max(drawn, end);
    }
    const isDone = count === visited.length;
    if (isDone && search.status === "solved") sheet.drawLine(search.path);
    tally.textContent = counted(count, "cell") + (isDone ? ` · ${outcomeOf(search)}` : "");
  }

  const caption = html("figcaption", {}, html("b", {}, name), tally);
  const element = html("figure", {}, caption, html("div", { class: "frame" }, sheet.element));
  return { element, render, length: visited.length };
}

/**
 * @param {MazeTable} table
 * @param {ReturnType<typeof createLane>[]} lanes
 */
function showRace(table, lanes) {
  const length = Math.max(...lanes.map((lane) => lane.length));
  table.showScene(html("div", { class: "race" }, ...lanes.map((lane) => lane.element)), {
    length,
    position: 0,
    pace: Math.max(SLOWEST_PACE, length / RACE_SECONDS),
    seek(position) {
      this.position = position;
      for (const lane of lanes) lane.render(position);
    },
  });
  showNotice({
    tone: "plain",
    headline: "Four searches, one maze",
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
    const lanes = [];
    for (const algorithm of runnersFor(maze)) {
      const fields = { algorithm, include: ["visited", "path"], ...table.timeLimit() };
      const reply = await ask(table.call("solve", fields), signal);
      if (reply.status === "gave_up") return showFailure(table, reply);
      lanes.push(createLane(maze, ALGORITHMS[algorithm], reply));
    }
    showRace(table, lanes);
  });
}
