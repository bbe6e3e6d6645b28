// The API's refusals in the page's own words. A problem's detail speaks to a programmer, of fields and
// commands, so only facts are taken from it: a place, a symbol, a range.

import { listed, numeral } from "../page/words.js";

/** @import {Problem} from "../api/client.js" */
/** @typedef {(name: string | undefined) => string | null | undefined} LabelOf the label of a field's input */

const BUSY = "The server is busy. Try again in a moment.";
const TOO_HARD = "That takes more work than this server allows. Try a smaller or easier puzzle.";
const UNREADABLE = "That could not be read as a puzzle.";

/** @type {Record<string, string>} */
const BY_CODE = {
  malformed_json: "That looks like JSON, but it is broken.",
  duplicate_key: "That JSON gives one thing twice.",
  empty_body: "That file is empty.",
  body_too_large: "That is more than this server takes in one request.",
  invalid_text: "That kind of file cannot be opened here. Use text, a picture, or a Tiled or LDtk map.",
  too_large: "That is larger than this server takes.",
  reply_too_large: "The answer would be larger than this server sends. Try a smaller puzzle.",
  unclear_picture: "No maze can be made out for sure. Try a sharper picture, cropped to one maze.",
  unsuitable_option: "Those settings do not suit this puzzle.",
  time_limit: "The time ran out. Raise the time limit, or try a smaller or easier puzzle.",
  node_limit: TOO_HARD,
  memory_limit: TOO_HARD,
  rate_limited: "That was too many requests at once. Try again in a moment.",
  queue_full: BUSY,
  memory_busy: BUSY,
  stopping: "The server is shutting down. Try again in a moment.",
  internal_error: "The server met a fault of its own, and withheld its answer.",
};

/** @type {[RegExp, (...found: string[]) => string][]} what can be wrong with a puzzle */
const FLAWS = [
  [/a second tile (\d+)/, (tile) => `Tile ${tile} is there twice.`],
  [/a second blank/, () => "There must be exactly one gap."],
  [
    /a tile (\d+) at .* 1 to (\d+)/,
    (tile, last) => `There is a tile ${tile}, but these must run from 1 to ${last}.`,
  ],
  [
    /number of cells is (\d+)/,
    (count) => `${count} places make no square. Is a tile missing, or a / between rows?`,
  ],
  [/is '(.+?)', but must be a tile/, (text) => `“${text}” is neither a tile’s number nor x for the gap.`],
  [/equally long/, () => "The rows are not all equally long."],
  [/single line/, () => "A board needs a line for each row, and that is a single line."],
  [/without a peg/, () => "The board needs at least one peg."],
  [/'(.+?)' is not (?:a|one) cell/, (symbol) => `It is not clear what “${symbol}” stands for.`],
  [/has '(.+?)' at line/, (symbol) => `It is not clear what “${symbol}” stands for.`],
  [/must be one cell|leave a cell empty/, () => "It is not clear which cells are walls."],
  [/has no room to move/, () => "The snake is too long for a grid of that size."],
  [/damaged|incomplete|cut short/, () => "That file is damaged or incomplete."],
  [
    /is an? (PDF|SVG|ZIP)/,
    (kind) => `${kind} files cannot be opened here. Save the puzzle as a picture or as text.`,
  ],
  [/[Ss]taggered/, () => "Staggered maps cannot be opened."],
  [
    /picture is blank|shows no maze/,
    () => "No maze was found in it. Let the maze fill the picture, in even light.",
  ],
  [/more than one maze|gaps in a frame/, () => "There is more in it than the maze. Crop it to one maze."],
  [
    /too narrow|faint line|far narrower/,
    () => "Its walls cannot be made out for sure. Try a larger or sharper picture.",
  ],
  [/not clear enough to prove/, () => "No way through was found, but it may have bridges, or other ends."],
  [
    /picture does not show it/,
    () => "Its ends are not clear. Mark the start with a green dot and the goal with a red one.",
  ],
];

/** @type {Record<string, string>} for fields that have no input */
const BY_FIELD = {
  start: "It is not clear where the start is.",
  goal: "It is not clear where the goal is.",
  body: "The snake is missing, or its cells do not join up on open ground.",
  mask: "That shape cannot be filled as it is. It must be dark on light, and in one piece.",
  wall_layers: "It is not clear which layers of the map are walls.",
};

/**
 * @param {Problem} problem
 * @param {LabelOf} labelOf
 * @returns {string | undefined} where the fault is in a form
 */
function explainSetting({ body, field, message }, labelOf) {
  if (!labelOf(field)) return undefined;
  const label = `“${labelOf(field)}”`;
  if (body.code === "conflicting_fields") {
    const labels = [...message.matchAll(/'(\w+)'/g)].flatMap(([, name]) => labelOf(name) ?? []);
    const both = [...new Set(labels)].map((text) => `“${text}”`);
    if (both.length > 1) return `${listed(both)} cannot be set together.`;
  }
  const range = /must be .*?from ([\d.]+) to ([\d.]*\d)/.exec(message)?.slice(1).map(Number);
  if (range) return `${label} must be from ${numeral(range[0])} to ${numeral(range[1])} here.`;
  if (field === "difficulty") return "No puzzle that hard or easy was found. Try another size or difficulty.";
  if (field === "title") return "The title is too long, or has a character that the book’s font lacks.";
  return `${label} does not suit this puzzle or the other settings.`;
}

/**
 * @param {Problem} problem
 * @param {LabelOf} labelOf
 */
export function explain(problem, labelOf) {
  const { body, field = "", message } = problem;
  // Without a code, it is the page that refuses.
  if (!body.code) return message;
  const place = /line \d+(, column \d+)?/.exec(message)?.[0];
  const where = place ? ` See ${place}.` : "";
  for (const [pattern, say] of FLAWS) {
    const found = pattern.exec(message);
    if (found) return say(...found.slice(1)) + where;
  }
  const isOfSetting = /_field|_option/.test(body.code) && field !== "goal";
  const setting = isOfSetting ? explainSetting(problem, labelOf) : undefined;
  const known = Object.hasOwn(BY_FIELD, field) ? BY_FIELD[field] : undefined;
  return setting ?? (BY_CODE[body.code] ?? known ?? UNREADABLE) + where;
}
