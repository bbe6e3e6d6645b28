// Small helpers for making and finding elements. Text always goes in as text, never as markup.

/** @typedef {Record<string, string | number | undefined>} Attributes */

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

export const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
