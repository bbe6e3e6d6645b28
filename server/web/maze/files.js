// Mazes from the user's files. The server reads them, so every form that it knows will do.

import { Problem } from "../api/client.js";
import { generate, showVerdict } from "../game/actions.js";
import { button, html } from "../page/dom.js";
import { ask } from "../page/exchange.js";
import { fileButton } from "../page/files.js";
import { inputsOf } from "../page/form.js";
import { runTask } from "../page/task.js";
import { rules } from "./rules.js";

/** @import {Fields} from "../api/client.js" */
/** @import {Grid} from "../grid/cells.js" */
/** @import {MazeTable} from "./rules.js" */

// Enough rooms for an outline to be recognised.
const SHAPE_WIDTH = "40";

/**
 * The first and the last open cell, as the query string takes them.
 * @param {Grid} grid
 */
function outermostEnds(grid) {
  const cells = grid.join("");
  const cellAt = (/** @type {number} */ index) => [
    Math.floor(index / grid[0].length),
    index % grid[0].length,
  ];
  return {
    start: cellAt(Math.max(0, cells.indexOf("."))),
    goal: cellAt(Math.max(0, cells.lastIndexOf("."))),
  };
}

/**
 * Solves the file. Where it does not show its ends, the page picks two that the user can then drag.
 * @param {File} file
 * @param {Fields} settings
 * @param {AbortSignal} signal
 */
async function solveFile(file, settings, signal) {
  const solve = (/** @type {Fields} */ ends) =>
    ask({ op: "maze/solve", fields: { include: "grid,moves", ...settings, ...ends }, file }, signal);
  try {
    return await solve({});
  } catch (error) {
    if (!(error instanceof Problem && ["start", "goal"].includes(error.field ?? ""))) throw error;
    const { grid } = await solve({ start: [0, 0], goal: [0, 0] });
    return solve(outermostEnds(grid));
  }
}

/**
 * @param {MazeTable} table
 * @param {File} file
 * @param {HTMLElement} [source]
 */
export function openFile(table, file, source) {
  const work = async (/** @type {AbortSignal} */ signal) => {
    const { diagonal = "never" } = table.game.puzzle;
    const reply = await solveFile(file, { diagonal, ...table.timeLimit() }, signal);
    const maze = { grid: reply.grid, start: reply.start, goal: reply.goal, diagonal };
    if (!rules.isPuzzle(maze)) {
      throw new Problem(reply.detail ?? "The playground shows mazes of one level only.");
    }
    table.present(maze);
    showVerdict(table, reply);
  };
  return runTask(`Reading ${file.name}…`, work, source);
}

/**
 * Buttons to open a maze, and to choose a shape that Generate fills until it is removed.
 * @param {MazeTable} table
 */
export function createFileControls(table) {
  const [width, height] = inputsOf(table.generator);
  const plainSize = [width.value, height.value];
  const name = html("span");
  const chip = html("div", { class: "chip", hidden: "" }, name);

  const setShape = (/** @type {File | undefined} */ file) => {
    name.textContent = `Shape: ${file?.name}`;
    chip.hidden = !file;
    table.shape = file;
    // Without a height, the shape keeps its proportions.
    [width.value, height.value] = file ? [SHAPE_WIDTH, ""] : plainSize;
    generate(table);
  };
  const shapeButton = fileButton("Fill a shape…", setShape);
  chip.append(
    button("Remove", () => {
      setShape(undefined);
      shapeButton.querySelector("button")?.focus();
    }),
  );

  /** @type {HTMLElement} */
  const controls = html(
    "div",
    { class: "fields" },
    fileButton("Open a maze…", (file) => openFile(table, file, controls)),
  );
  controls.append(
    shapeButton,
    chip,
    html("p", { class: "aside wide" }, "Text or PNG. You can also drop a maze on the page."),
  );
  return controls;
}
