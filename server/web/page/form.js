// Forms whose inputs are named after the API's fields, so that a problem's pointer finds its input.

import { Problem } from "../api/client.js";
import { html } from "./dom.js";

/**
 * A choice where it has options, a number where it has a range, and otherwise text.
 * @typedef {object} Field
 * @property {string} name
 * @property {string} label
 * @property {string | number} [value]
 * @property {Record<string, string>} [options] the label of each value
 * @property {{min?: number, max?: number, step?: number | "any"}} [range]
 * @property {string} [placeholder]
 * @property {boolean} [isWide]
 */

let fieldCount = 0;

/** @param {Field} field */
export function createField({ name, label, value, options, range, placeholder, isWide }) {
  const id = `field-${fieldCount++}`;
  const choices = Object.entries(options ?? {}).map(([choice, text]) => new Option(text, choice));
  const input = options
    ? html("select", { id, name }, ...choices)
    : html("input", {
        id,
        name,
        type: range ? "number" : "text",
        placeholder,
        autocomplete: "off",
        ...range,
      });
  if (value !== undefined) input.value = String(value);
  return html("div", { class: isWide ? "field wide" : "field" }, html("label", { for: id }, label), input);
}

/**
 * @param {Field[]} fields
 * @param {() => void} [submit]
 */
export function createForm(fields, submit) {
  const form = html("form", { class: "fields", novalidate: "" }, ...fields.map(createField));
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    submit?.();
  });
  return form;
}

/**
 * @param {string} title
 * @param {...Node} children
 */
export function createPanel(title, ...children) {
  return html("section", { class: "panel" }, html("h2", {}, title), ...children);
}

/** @param {ParentNode} scope */
export function inputsOf(scope) {
  return /** @type {(HTMLInputElement | HTMLSelectElement)[]} */ ([
    ...scope.querySelectorAll(".field [name]"),
  ]);
}

/**
 * The fields that are filled in.
 * @param {HTMLFormElement} form
 * @returns {Record<string, string | number>}
 */
export function readForm(form) {
  const inputs = inputsOf(form);
  const invalid = inputs.find((input) => !input.validity.valid);
  if (invalid) throw new Problem(invalid.validationMessage, { pointer: `/${invalid.name}` });
  const filled = inputs.filter((input) => input.value !== "");
  return Object.fromEntries(
    filled.map(({ name, value }) => [name, isNaN(Number(value)) ? value : Number(value)]),
  );
}

/**
 * Writes a fault below the named input, or failing that at the end of the scope.
 * @param {HTMLElement} scope
 * @param {string | undefined} name
 * @param {string} text
 */
export function showFault(scope, name, text) {
  const note = html("p", { id: "fault", class: "fault", role: "alert" }, text);
  const input = inputsOf(scope).find((candidate) => candidate.name === name);
  input?.setAttribute("aria-invalid", "true");
  input?.setAttribute("aria-describedby", note.id);
  if (input) input.parentElement?.after(note);
  else scope.append(note);
}

export function clearFault() {
  document.getElementById("fault")?.remove();
  const input = document.querySelector('[aria-describedby="fault"]');
  input?.removeAttribute("aria-invalid");
  input?.removeAttribute("aria-describedby");
}
