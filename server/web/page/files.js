// Files in and out: choosing, dropping and saving.

import { button, html } from "./dom.js";

/**
 * @param {string} label
 * @param {(file: File) => void} take
 */
export function fileButton(label, take) {
  const input = html("input", { type: "file", hidden: "" });
  input.addEventListener("change", () => {
    const [file] = input.files ?? [];
    if (file) take(file);
    input.value = ""; // so that choosing the same file again is a change
  });
  return html(
    "span",
    { class: "file" },
    button(label, () => input.click()),
    input,
  );
}

/** @param {(file: File) => void} take is given a file that is dropped anywhere on the page */
export function acceptDrops(take) {
  const { classList } = document.body;
  addEventListener("dragover", (event) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    classList.add("dropping");
  });
  addEventListener("dragleave", (event) => {
    if (!event.relatedTarget) classList.remove("dropping");
  });
  addEventListener("drop", (event) => {
    classList.remove("dropping");
    const file = event.dataTransfer?.files[0];
    if (!file) return;
    event.preventDefault();
    take(file);
  });
}

/**
 * @param {Blob} contents
 * @param {string} name
 */
export function saveFile(contents, name) {
  const url = URL.createObjectURL(contents);
  html("a", { href: url, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(url), 60_000);
}
