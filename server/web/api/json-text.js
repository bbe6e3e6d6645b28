// JSON laid out for reading: a field a line, a grid a row a line, and other lists on one.

/**
 * @param {unknown} value
 * @param {number} [maxItems] where longer lists and strings are cut; the result is then not JSON
 * @param {string} [indent]
 * @returns {string}
 */
export function jsonText(value, maxItems = Infinity, indent = "") {
  const inner = `${indent}  `;
  const block = (/** @type {string[]} */ lines) => `\n${inner}${lines.join(`,\n${inner}`)}\n${indent}`;

  if (Array.isArray(value)) {
    const items = value.slice(0, maxItems).map((item) => jsonText(item, maxItems, inner));
    if (value.length > maxItems) items.push(`… ${value.length - maxItems} more`);
    const isTall = !Array.isArray(value[0]) && items[0]?.length > 8;
    return `[${isTall ? block(items) : items.join(", ")}]`;
  }
  if (typeof value === "object" && value !== null) {
    const fields = Object.entries(value).filter(([, item]) => item !== undefined);
    return `{${block(fields.map(([name, item]) => `"${name}": ${jsonText(item, maxItems, inner)}`))}}`;
  }
  const maxLength = maxItems * 8;
  const isLong = typeof value === "string" && value.length > maxLength;
  return JSON.stringify(isLong ? `${value.slice(0, maxLength)}…` : value);
}
