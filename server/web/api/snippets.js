// A call as a shell command and as JavaScript. Neither holds the API key, only a name for it.

import { urlOf } from "./client.js";
import { jsonText } from "./json-text.js";

/** @import {Call} from "./client.js" */
/** @typedef {{needsKey: boolean, maxItems?: number}} Options */

// Linux refuses a single argument of 128 KiB.
const LONGEST_ARGUMENT = 100_000;

/** @param {string} text */
const quoteForShell = (text) => `'${text.replaceAll("'", "'\\''")}'`;

/** @param {Call} call */
const isPicture = (call) => call.op.endsWith("/draw") || call.op === "book";

/**
 * @param {Call} call
 * @param {Options} options
 */
export function asCurl(call, { needsKey, maxItems }) {
  const parts = [`curl -s ${quoteForShell(urlOf(call))}`];
  if (needsKey) parts.push('-H "Authorization: Bearer $PUZZLED_API_KEY"');
  if (isPicture(call)) parts.push(`-o puzzle.${call.fields.format ?? "pdf"}`);

  const body = jsonText(call.fields, maxItems);
  if (call.file) parts.push(`--data-binary ${quoteForShell(`@${call.file.name}`)}`);
  else if (body.length > LONGEST_ARGUMENT) parts.push(`--data-binary @- <<'JSON'\n${body}\nJSON`);
  else parts.push(`-d ${quoteForShell(body)}`);
  return parts.join(parts.length > 2 ? " \\\n  " : " ");
}

/**
 * @param {Call} call
 * @param {Options} options
 */
export function asFetch(call, { needsKey, maxItems }) {
  return [
    `const response = await fetch(${JSON.stringify(urlOf(call))}, {`,
    '  method: "POST",',
    ...(needsKey ? ["  headers: { Authorization: `Bearer ${apiKey}` },"] : []),
    call.file
      ? `  body: file, // a File or Blob, such as ${JSON.stringify(call.file.name)}`
      : `  body: JSON.stringify(${jsonText(call.fields, maxItems, "  ")}),`,
    "});",
    `const reply = await response.${isPicture(call) ? "blob" : "json"}();`,
  ].join("\n");
}
