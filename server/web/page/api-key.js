// Asks for the API key. It is kept in memory only, and never goes into a link or a snippet.

import { byId } from "./dom.js";

const dialog = byId("key-dialog", HTMLDialogElement);
const input = byId("key-input", HTMLInputElement);

export const apiKey = { value: "", isNeeded: false };

/**
 * @param {{wasRefused: boolean}} why
 * @returns {Promise<boolean>} whether a key was given
 */
export function askForKey({ wasRefused }) {
  apiKey.isNeeded = true;
  byId("key-button").hidden = false;
  byId("key-refused").hidden = !wasRefused;
  if (!dialog.open) {
    dialog.returnValue = "";
    dialog.showModal();
    input.select();
  }
  return new Promise((resolve) => {
    dialog.addEventListener("close", () => resolve(dialog.returnValue === "given"), { once: true });
  });
}

byId("key-form").addEventListener("submit", (event) => {
  event.preventDefault();
  apiKey.value = input.value.trim();
  dialog.close("given");
});
byId("key-dismiss").addEventListener("click", () => dialog.close());
byId("key-button").addEventListener("click", () => askForKey({ wasRefused: false }));
