// Tiles typed in any form that the API takes. The server reads them, and says what is wrong.

import { Problem } from "../api/client.js";
import { html } from "../page/dom.js";
import { ask } from "../page/exchange.js";
import { createForm, inputsOf } from "../page/form.js";
import { runTask } from "../page/task.js";
import { LONGEST_SIDE, goalFor, rules } from "./rules.js";

/** @import {Fields} from "../api/client.js" */
/** @import {Table} from "../game/table.js" */
/** @import {Sliding, Tiles} from "./rules.js" */

/** @param {Tiles} tiles */
const textOf = (tiles) => tiles.map((row) => row.map((tile) => tile || "x").join(" ")).join(" / ");

/** @param {Table<Sliding, Tiles, string>} table */
export function createTypingForm(table) {
  const { game } = table;
  const form = createForm([{ name: "tiles", label: "Tiles", hasLines: true }], () => set());
  form.append(html("button", { class: "button strong" }, "Set"));
  form.classList.add("typing");
  const [input] = inputsOf(form);
  /** @type {Tiles | undefined} what the input last showed */
  let shown;
  const isEdited = () => input.value !== textOf(game.puzzle.tiles);

  /**
   * @param {AbortSignal} signal
   * @param {Fields} [shape]
   */
  async function setTiles(signal, shape) {
    if (!isEdited()) return;
    const fault = { pointer: "/tiles" };
    if (input.value.trim() === "") throw new Problem("Type some tiles first.", fault);
    const { tiles } = await ask({ op: "sliding/read", fields: { tiles: input.value, ...shape } }, signal);
    if (!rules.isPuzzle({ tiles })) {
      throw new Problem(`The playground shows up to ${LONGEST_SIDE} tiles a side.`, fault);
    }
    table.present({ tiles, goal: goalFor(game.puzzle.goal, tiles.length, tiles[0].length) });
  }

  /** @type {(shape?: Fields) => Promise<void>} */
  const set = (shape) => runTask("Reading the tiles…", (signal) => setTiles(signal, shape), form, set);

  table.takeDraft = setTiles;
  form.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || event.shiftKey) return;
    event.preventDefault();
    set();
  });
  game.addEventListener("tool", () => game.tool !== "type" && isEdited() && set());
  game.addEventListener("move", () => (shown = undefined));

  /** What is typed stays, and stays in sight, until the board has other tiles or is played on. */
  const render = () => {
    if (shown !== game.puzzle.tiles) input.value = textOf((shown = game.puzzle.tiles));
    form.hidden = game.tool !== "type" && !isEdited();
  };
  game.addEventListener("change", render);
  render();
  return form;
}
