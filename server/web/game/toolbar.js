// The choice between playing and the ways to edit, with a line on how to use the one chosen.

import { html } from "../page/dom.js";

/** @import {Game} from "./game.js" */

/**
 * @param {Record<string, {label: string, help: string}>} tools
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

  const render = () => {
    for (const radio of radios) radio.checked = radio.value === game.tool;
    help.textContent = tools[game.tool].help;
  };
  game.addEventListener("tool", render);
  render();
  return html("div", { class: "toolbar" }, group, help);
}
