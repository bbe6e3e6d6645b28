import { confirmOn, html } from "./dom.js";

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
 * @param {() => string | Promise<string | undefined>} makeText
 */
export function copyOnClick(button, makeText) {
  button.addEventListener("click", async () => {
    const text = await makeText();
    if (text === undefined) return;
    let result = "Copied";
    try {
      await navigator.clipboard.writeText(text);
    } catch {
      if (!copyBySelection(text)) result = "Not copied";
      button.focus();
    }
    confirmOn(button, result);
  });
}
