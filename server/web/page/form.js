// Forms whose inputs are named after the API's fields, so that a problem's pointer finds its input.

import { Problem } from "../api/client.js";
import { html } from "./dom.js";

/**
 * A choice where it has options, a slider where it has a highest grade, a number where it has a range,
 * and otherwise text.
 * @typedef {object} Field
 * @property {string} name
 * @property {string} label
 * @property {string | number} [value]
 * @property {Record<string, string>} [options] the label of each value
 * @property {{min?: number, max?: number, step?: number | "any"}} [range]
 * @property {string} [placeholder]
 * @property {number} [highestGrade] the slider runs from 1 to this, after a first stop that leaves it out
 * @property {boolean} [hasLines] whether the text may have several
 * @property {boolean} [isWide]
 * @property {boolean} [isFolded] whether it is kept under "More"
 * @property {(puzzle: any) => boolean} [appliesTo] of a rule: it is hidden for other puzzles
 * @property {string[]} [excludes] of a rule: what setting it takes out of the puzzle
 */

let fieldCount = 0;

/** @param {Field} field */
function createInput({ options, range, highestGrade, hasLines, placeholder }) {
  if (options) {
    // An object lists its whole-number keys first, but "" is the default and must lead.
    const choices = Object.entries(options).sort(([a], [b]) => Number(b === "") - Number(a === ""));
    return html("select", {}, ...choices.map(([choice, text]) => new Option(text, choice)));
  }
  if (highestGrade) return html("input", { type: "range", min: 0, max: highestGrade, value: 0 });
  if (hasLines) return html("textarea", { rows: 2, spellcheck: "false", autocapitalize: "off" });
  return html("input", { type: range ? "number" : "text", placeholder, autocomplete: "off", ...range });
}

/** @param {HTMLInputElement} slider */
function createReadout(slider) {
  const readout = html("span", { class: "readout", "aria-hidden": "true" });
  const render = () => {
    slider.ariaValueText = slider.value === "0" ? "Any" : `${slider.value} of ${slider.max}`;
    readout.textContent = slider.ariaValueText;
  };
  slider.addEventListener("input", render);
  render();
  return readout;
}

/** @param {Field} field */
export function createField(field) {
  const { name, label, value, isWide } = field;
  const input = Object.assign(createInput(field), { id: `field-${fieldCount++}`, name });
  if (value !== undefined) input.value = String(value);
  const element = html("div", { class: "field" }, html("label", { for: input.id }, label), input);
  element.classList.toggle("wide", Boolean(isWide));
  if (input instanceof HTMLInputElement && field.highestGrade) {
    element.classList.add("slider");
    element.append(createReadout(input));
  }
  return element;
}

/**
 * @param {string} summary
 * @param {...Node} children
 */
export function createFold(summary, ...children) {
  return html("details", { class: "fold wide" }, html("summary", {}, summary), ...children);
}

/**
 * @param {Field[]} fields
 * @param {() => void} [submit]
 */
export function createForm(fields, submit) {
  const [plain, folded] = [false, true].map((isFolded) =>
    fields.filter((field) => Boolean(field.isFolded) === isFolded).map(createField),
  );
  const form = html("form", { class: "fields", novalidate: "" }, ...plain);
  if (folded.length > 0) form.append(createFold("More", html("div", { class: "fields" }, ...folded)));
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
  const filled = inputs.filter(({ type, value }) => value !== (type === "range" ? "0" : ""));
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
  input?.closest("details")?.setAttribute("open", "");
  if (input) input.parentElement?.after(note);
  else scope.append(note);
}

export function clearFault() {
  document.getElementById("fault")?.remove();
  const input = document.querySelector('[aria-describedby="fault"]');
  input?.removeAttribute("aria-invalid");
  input?.removeAttribute("aria-describedby");
}
