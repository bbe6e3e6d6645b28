// Files in and out: choosing, photographing, dropping, pasting and saving.

import { button, confirmOn, html, isTyped } from "./dom.js";

/** @import {Attributes} from "./dom.js" */

/**
 * @param {string} label
 * @param {(file: File) => void} take
 * @param {Attributes} [attributes] of the input
 */
export function fileButton(label, take, attributes) {
  const input = html("input", { type: "file", hidden: "", ...attributes });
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

/** @param {string} text */
const fileOfText = (text) => new File([text], "Pasted text");

/** @param {(file: File) => void} take is given a file or text that is pasted outside the inputs */
function acceptPastes(take) {
  addEventListener("paste", (event) => {
    const text = event.clipboardData?.getData("text/plain") ?? "";
    // A spreadsheet offers a picture of its cells too, while a copied file comes with its name as text.
    const [copied] = event.clipboardData?.files ?? [];
    const isTable = /\t/.test(text);
    const file = copied && !isTable ? copied : text.trim() && fileOfText(text);
    if (!file || isTyped(event)) return;
    event.preventDefault();
    take(file);
  });
}

/** @param {(file: File) => void} take is given a file that is dropped anywhere on the page */
function acceptDrops(take) {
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
 * Takes files in every way that they come.
 * @param {(file: File) => void} take
 * @returns {HTMLElement[]} the buttons. A touch screen has a camera, but no keys to paste with.
 */
export function acceptFiles(take) {
  acceptDrops(take);
  acceptPastes(take);
  const chooser = fileButton("Open a file…", take);
  if (!matchMedia("(pointer: coarse)").matches) return [chooser];
  const paste = button("Paste", async () => {
    const text = await navigator.clipboard?.readText().catch(() => "");
    if (text) take(fileOfText(text));
    else confirmOn(paste, "No text");
  });
  return [chooser, fileButton("Take a photo", take, { accept: "image/*", capture: "environment" }), paste];
}

/**
 * @param {File} file
 * @returns {Promise<string>} as a field of JSON takes it: text, or a picture's data URL
 */
export function asField(file) {
  if (!file.type.startsWith("image/")) return file.text();
  return new Promise((resolve, reject) => {
    const reader = Object.assign(new FileReader(), {
      onload: () => resolve(String(reader.result)),
      onerror: reject,
    });
    reader.readAsDataURL(file);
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
