// The strip under the board, which says how things stand.

import { button, byId, html } from "./dom.js";

/**
 * @typedef {object} Notice
 * @property {"plain" | "busy" | "good" | "doubt" | "bad"} tone
 * @property {string} headline
 * @property {string} detail
 * @property {Record<string, string>} [facts]
 * @property {Record<string, () => void>} [actions] a button for each label
 * @property {HTMLElement} [controls] in place of those
 */

const strip = byId("notice");
const slot = byId("notice-controls");

/** @type {() => Notice} */
let source;
/** @type {Notice | undefined} */
let shown;

/** @param {Notice} notice */
const wordsOf = ({ tone, headline, detail, facts, actions = {} }) =>
  JSON.stringify([tone, headline, detail, facts, Object.keys(actions)]);

/** Shows what the source says now. The same words are left alone, or a screen reader would repeat them. */
export function refreshNotice() {
  const notice = source();
  const isSame = shown && wordsOf(shown) === wordsOf(notice) && shown.controls === notice.controls;
  shown = notice;
  if (isSame) return;

  const { tone, headline, detail, facts = {}, actions = {}, controls } = notice;
  const hadFocus = strip.contains(document.activeElement);
  strip.dataset.tone = tone;
  byId("headline").textContent = headline;
  byId("detail").textContent = detail;
  byId("facts").replaceChildren(
    ...Object.entries(facts).map(([name, value]) =>
      html("div", {}, html("dt", {}, name), html("dd", {}, value)),
    ),
  );
  const buttons = Object.keys(actions).map((label) => button(label, () => shown?.actions?.[label]()));
  if (!controls) slot.replaceChildren(...buttons);
  else if (!slot.contains(controls)) slot.replaceChildren(controls);

  // Removing the button that has the focus would send a keyboard back to the top of the page.
  if (hadFocus && !strip.contains(document.activeElement)) {
    (slot.querySelector("button") ?? byId("solve")).focus({ preventScroll: true });
  }
}

/** On a phone, the button that asked may be a long way from the answer. */
export function revealNotice() {
  refreshNotice();
  strip.scrollIntoView({ block: "nearest" });
}

/**
 * Nothing writes to the strip: it asks its source, so it cannot be left saying what was once true.
 * @param {() => Notice} next
 */
export function setNoticeSource(next) {
  source = next;
  refreshNotice();
}
