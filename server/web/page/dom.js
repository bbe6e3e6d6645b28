// Small helpers for making and finding elements. Text always goes in as text, never as markup.

/** @typedef {Record<string, string | number | undefined>} Attributes */

const CONFIRMATION_MS = 1600;

/** @type {WeakMap<HTMLElement, number>} the timer that ends each */
const confirmations = new WeakMap();

/**
 * @template {Element} Type
 * @param {Type} element
 * @param {Attributes} attributes
 * @param {(Node | string)[]} children
 */
function fill(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (value !== undefined) element.setAttribute(name, String(value));
  }
  element.append(...children);
  return element;
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} [attributes]
 * @param {...(Node | string)} children
 */
export function html(tag, attributes = {}, ...children) {
  return fill(document.createElement(tag), attributes, children);
}

/**
 * @template {keyof SVGElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} [attributes]
 * @param {...(Node | string)} children
 */
export function svg(tag, attributes = {}, ...children) {
  return fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

/**
 * @param {string} label
 * @param {() => void} action
 */
export function button(label, action) {
  const element = html("button", { type: "button", class: "button" }, label);
  element.addEventListener("click", action);
  return element;
}

/**
 * @param {string} label
 * @param {string} outline an SVG path, 20 units square
 * @param {() => void} action
 */
export function iconButton(label, outline, action) {
  const icon = svg("svg", { viewBox: "0 0 20 20", "aria-hidden": "true" }, svg("path", { d: outline }));
  const element = html("button", { type: "button", class: "icon", "aria-label": label, title: label }, icon);
  element.addEventListener("click", action);
  return element;
}

/**
 * @template {HTMLElement} [Type=HTMLElement]
 * @param {string} id
 * @param {new () => Type} [type]
 * @returns {Type}
 */
export function byId(id, type) {
  const element = document.getElementById(id);
  if (!(element instanceof (type ?? HTMLElement))) throw new Error(`index.html lacks #${id}`);
  return /** @type {Type} */ (element);
}

/**
 * Sets custom properties, which the Content-Security-Policy allows where a style attribute is not.
 * @param {HTMLElement | SVGElement} element
 * @param {Record<string, number>} variables
 */
export function setVariables(element, variables) {
  for (const [name, value] of Object.entries(variables)) {
    element.style.setProperty(`--${name}`, String(value));
  }
}

/**
 * Tells a screen reader what the eye can see on the board.
 * @param {string} text
 */
export function announce(text) {
  byId("announcer").textContent = text;
}

/**
 * Says on a button, for a moment, what pressing it came to.
 * @param {HTMLElement} element
 * @param {string} result
 */
export function confirmOn(element, result) {
  element.dataset.result = result;
  announce(result);
  clearTimeout(confirmations.get(element));
  const timer = window.setTimeout(() => delete element.dataset.result, CONFIRMATION_MS);
  confirmations.set(element, timer);
}

/** @param {Event} event whether it belongs to a text input or a dialog */
export const isTyped = ({ target }) =>
  target instanceof Element && Boolean(target.closest("textarea, dialog, [type=text], [type=number]"));

export const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
