// The choice between playing and the ways to edit, with a line on how to use the one chosen, and undo.

import { html, iconButton } from "../page/dom.js";

/** @import {Tool} from "./family.js" */
/** @import {Game} from "./game.js" */

/** @param {Game<any, any, any>} game */
function createHistory(game) {
  const undo = iconButton("Undo edit", "M7 4 3.5 7.5 7 11M4 7.5h8a4 4 0 0 1 0 8H9", () => game.undo());
  const redo = iconButton("Redo edit", "m13 4 3.5 3.5L13 11m3-3.5H8a4 4 0 0 0 0 8h3", () => game.redo());
  const element = html("div", { class: "history" }, undo, redo);
  const render = () => {
    undo.ariaDisabled = String(game.past.length === 0);
    redo.ariaDisabled = String(game.future.length === 0);
    element.classList.toggle("unused", game.past.length + game.future.length === 0);
  };
  game.addEventListener("puzzle", render);
  render();
  return element;
}

/**
 * @param {Record<string, Tool>} tools
 * @param {Game<any, any, any>} game
 */
export function createToolbar(tools, game) {
  const help = html("p", { id: "help" });
  const group = html("div", { class: "segments", role: "radiogroup", "aria-label": "Tool" });
  const radios = Object.entries(tools).map(([tool, { label }]) => {
    const radio = html("input", { type: "radio", name: "tool", value: tool });
    radio.addEventListener("change", () => game.setTool(tool));
    group.append(html("label", {}, radio, label));
    return radio;
  });

  let isUnfolded = false;
  const more = iconButton("More tools", "M5 10h.01M10 10h.01M15 10h.01", () => {
    isUnfolded = !isUnfolded;
    render();
  });
  more.classList.add("more");
  group.append(more);

  function render() {
    const applies = (/** @type {Tool} */ tool) => tool.appliesTo?.(game.puzzle) !== false;
    if (!applies(tools[game.tool])) return game.setTool("play");
    for (const radio of radios) {
      const tool = tools[radio.value];
      radio.checked = radio.value === game.tool;
      const isShown = applies(tool) && (!tool.isFolded || isUnfolded || radio.checked);
      radio.parentElement?.toggleAttribute("hidden", !isShown);
    }
    more.hidden = !Object.values(tools).some((tool) => tool.isFolded && applies(tool));
    more.ariaExpanded = String(isUnfolded);
    help.textContent = tools[game.tool].help;
  }
  for (const name of ["tool", "puzzle"]) game.addEventListener(name, render);
  render();
  return html("div", { class: "toolbar" }, group, help, createHistory(game));
}
