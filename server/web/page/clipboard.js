import { announce, html } from "./dom.js";

const CONFIRMATION_MS = 1600;

/**
 * Browsers offer navigator.clipboard only over HTTPS and on localhost.
 * @param {string} text
 */
function copyBySelection(text) {
  const area = html("textarea", { class: "unseen" }, text);
  document.body.append(area);
  area.select();
  const isCopied = document.execCommand("copy");
  area.remove();
  return isCopied;
}

/**
 * @param {HTMLElement} button
 * @param {() => string | Promise<string>} makeText
 */
export function copyOnClick(button, makeText) {
  let timer = 0;
  button.addEventListener("click", async () => {
    const text = await makeText();
    let result = "Copied";
    try {
      await navigator.clipboard.writeText(text);
    } catch {
      if (!copyBySelection(text)) result = "Not copied";
      button.focus();
    }
    button.dataset.result = result;
    announce(result);
    clearTimeout(timer);
    timer = window.setTimeout(() => delete button.dataset.result, CONFIRMATION_MS);
  });
}
