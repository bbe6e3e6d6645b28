// Numbers and lists as people read them.

/** @param {number | bigint} number */
export const numeral = (number) => number.toLocaleString("en");

/**
 * @param {number | bigint} count
 * @param {string} noun
 */
export const counted = (count, noun) => `${numeral(count)} ${noun}${Number(count) === 1 ? "" : "s"}`;

/** @param {number} milliseconds */
export function duration(milliseconds) {
  if (milliseconds >= 1000) return `${(milliseconds / 1000).toFixed(1)} s`;
  if (milliseconds >= 1) return `${Number(milliseconds.toPrecision(3))} ms`;
  return `${Math.max(1, Math.round(milliseconds * 1000))} µs`;
}

/** @param {string} text */
export function sentence(text) {
  return text.charAt(0).toUpperCase() + text.slice(1) + (/[.?!]$/.test(text) ? "" : ".");
}

/**
 * @param {string[]} items
 * @param {"conjunction" | "disjunction"} [type]
 */
export const listed = (items, type) => new Intl.ListFormat("en-GB", { type }).format(items);
