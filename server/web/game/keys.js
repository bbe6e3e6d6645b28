// Keys that work wherever the focus is, unless it is in something that has a use for them.

import { stepOfKey } from "../grid/cells.js";
import { byId, isTyped } from "../page/dom.js";
import { cancelTask } from "../page/task.js";

/** @import {AnyTable} from "./table.js" */

const OTHER_BOARD_KEYS = ["+", "=", "-", "0", "p", "P"];

/** @returns {HTMLElement | undefined} the part of the board that takes keys, if it is in sight */
function findBoard() {
  const board = byId("scene").querySelector('[tabindex="0"]');
  const { top, bottom } = byId("scene").getBoundingClientRect();
  return board instanceof HTMLElement && bottom > 0 && top < innerHeight ? board : undefined;
}

/** @param {KeyboardEvent} event */
function passToBoard(event) {
  const { target, ctrlKey, metaKey, altKey } = event;
  if (ctrlKey || metaKey || altKey) return;
  const isForBoard =
    event.key.startsWith("Arrow") || stepOfKey(event) || OTHER_BOARD_KEYS.includes(event.key);
  if (!isForBoard || (target instanceof Element && target.closest("input, select, pre, .board"))) return;
  const board = findBoard();
  if (!board || board === target) return;
  event.preventDefault();
  board.focus({ preventScroll: true });
  board.dispatchEvent(new KeyboardEvent("keydown", event));
}

/** @param {() => AnyTable} current */
export function listenToKeys(current) {
  addEventListener("keydown", (event) => {
    if (event.key === "Escape") cancelTask();
    if (!event.isTrusted || event.defaultPrevented || isTyped(event)) return;
    const shortcut = event.ctrlKey || event.metaKey ? event.key.toLowerCase() : "";
    if (shortcut !== "z" && shortcut !== "y") return passToBoard(event);
    event.preventDefault();
    if (shortcut === "y" || event.shiftKey) current().game.redo();
    else current().game.undo();
  });
  // Arrows change the tool for someone who has come by Tab. After a click, they are meant for the board.
  byId("toolbar").addEventListener("click", ({ target, detail }) => {
    const isToolClicked = detail > 0 && target instanceof HTMLInputElement && target.type === "radio";
    if (isToolClicked) findBoard()?.focus({ preventScroll: true });
  });
}
