// The choices that belong to the puzzle. The puzzle holds them, and the form only shows them.

import { createForm, inputsOf, readForm } from "../page/form.js";
import { runTask } from "../page/task.js";

/** @import {Field} from "../page/form.js" */
/** @import {Game} from "./game.js" */

/**
 * @param {HTMLInputElement | HTMLSelectElement} input
 * @param {unknown} value
 */
function showRule(input, value) {
  input.querySelector("[hidden]")?.remove();
  input.value = String(value ?? "");
  if (!(input instanceof HTMLSelectElement) || input.selectedIndex >= 0) return;
  if (value === undefined) input.selectedIndex = 0;
  else input.append(Object.assign(new Option("As in the file"), { hidden: true, selected: true }));
}

/**
 * @param {Field[]} fields
 * @param {Game<any, any, any>} game
 */
export function createRuleForm(fields, game) {
  const form = createForm(fields);
  const inputOf = (/** @type {string} */ name) => inputsOf(form).filter((input) => input.name === name)[0];
  const render = () => {
    for (const { name, appliesTo } of fields) {
      showRule(inputOf(name), game.puzzle[name]);
      inputOf(name).parentElement?.toggleAttribute("hidden", appliesTo?.(game.puzzle) === false);
    }
  };
  for (const { name, excludes = [] } of fields) {
    const setRule = async () => {
      const value = readForm(form)[name];
      const puzzle = { ...game.puzzle, [name]: value };
      for (const other of value === undefined ? [name] : excludes) delete puzzle[other];
      game.setPuzzle(puzzle);
    };
    // As a task, so that a number out of range is reported like any other fault in a form.
    inputOf(name).addEventListener("change", () => runTask("", setRule, form));
  }
  game.addEventListener("puzzle", render);
  render();
  return form;
}
