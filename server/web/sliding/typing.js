// Tiles typed in any form that the API takes. The server reads them, and says what is wrong.

import { Problem } from "../api/client.js";
import { html } from "../page/dom.js";
import { ask } from "../page/exchange.js";
import { createForm, inputsOf } from "../page/form.js";
import { runTask } from "../page/task.js";
import { LONGEST_SIDE, rules } from "./rules.js";

/** @import {Table} from "../game/table.js" */
/** @import {Sliding, Tiles} from "./rules.js" */

/** @param {Table<Sliding, Tiles, string>} table */
export function createTypingForm(table) {
  const { game } = table;

  /** @param {AbortSignal} signal */
  async function setTiles(signal) {
    const { state } = await ask({ op: "sliding/verify", fields: { tiles: input.value, moves: [] } }, signal);
    if (!rules.isPuzzle(state)) {
      throw new Problem(`The playground shows up to ${LONGEST_SIDE} tiles a side.`, { pointer: "/tiles" });
    }
    table.present({ ...game.puzzle, tiles: state.tiles });
  }

  const form = createForm([{ name: "tiles", label: "Tiles" }], () =>
    runTask("Reading the tiles…", setTiles, form),
  );
  form.append(html("button", { class: "button strong" }, "Set"));
  form.classList.add("typing");
  const [input] = inputsOf(form);

  const render = () => {
    form.hidden = game.tool !== "type";
    input.value = game.puzzle.tiles.map((row) => row.map((tile) => tile || "x").join(" ")).join(" / ");
  };
  for (const event of ["tool", "puzzle"]) game.addEventListener(event, render);
  render();
  return form;
}
