// The strip under the board, which says how things stand.

import { byId, html } from "./dom.js";

/**
 * @typedef {object} Notice
 * @property {"plain" | "busy" | "good" | "doubt" | "bad"} tone
 * @property {string} headline
 * @property {string} detail
 * @property {Record<string, string>} [facts]
 * @property {HTMLElement} [controls]
 */

const strip = byId("notice");
const slot = byId("notice-controls");

/** @param {Notice} notice */
export function showNotice({ tone, headline, detail, facts = {}, controls }) {
  const hadFocus = strip.contains(document.activeElement);
  strip.dataset.tone = tone;
  byId("headline").textContent = headline;
  byId("detail").textContent = detail;
  byId("facts").replaceChildren(
    ...Object.entries(facts).map(([name, value]) =>
      html("div", {}, html("dt", {}, name), html("dd", {}, value)),
    ),
  );
  if (!controls) slot.replaceChildren();
  else if (!slot.contains(controls)) slot.replaceChildren(controls);

  // Removing the button that has the focus would send a keyboard back to the top of the page.
  if (hadFocus && !strip.contains(document.activeElement)) {
    (slot.querySelector("button") ?? byId("solve")).focus({ preventScroll: true });
  }
}
