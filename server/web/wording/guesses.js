// What the server assumed of a file, and the other readings that it suggests, in the page's own words.

import { listed, sentence } from "../page/words.js";

/** @import {Fields, Suggestion} from "../api/client.js" */

const MOST_SYMBOLS = 4;

/** @type {Record<string, string>} */
const ROLES = {
  wall: "wall",
  open: "floor",
  start: "the start",
  goal: "the goal",
  peg: "a peg",
  hole: "an empty hole",
  none: "no hole",
};

/** @type {Record<string, string>} */
const GOALS = { blank_last: "the gap last", blank_first: "the gap first", snail: "a spiral" };

/** @param {unknown} symbol */
const quoted = (symbol) => ({ "": "an empty cell", " ": "a space" })[String(symbol)] ?? `“${symbol}”`;

/** @param {[role: string, symbols: unknown][]} meanings */
function describeSymbols(meanings) {
  const phrases = meanings.map(([role, symbols]) => {
    const names = [symbols].flat().map(quoted);
    if (names.length > MOST_SYMBOLS) names.splice(MOST_SYMBOLS - 1, Infinity, "the like");
    return `${listed(names, "disjunction")} as ${ROLES[role] ?? role}`;
  });
  return phrases.join(", ");
}

/** @param {number[]} cell */
const placeOf = ([row, col]) => `row ${row + 1}, column ${col + 1}`;

/** @type {Record<string, (detail: string) => string>} */
const GUESSES = {
  ends(detail) {
    const ends = ["start", "goal"].filter((end) => detail.includes(end));
    return ends.length === 1
      ? `The ${ends[0]} is not clearly marked, so its place is a guess.`
      : "The start and the goal are not clearly marked, so their places are a guess.";
  },
  skipped_lines(detail) {
    const lines = [...detail.matchAll(/[Ll]ines? (\d+(?: to \d+)?)/g)].map(([, numbers]) => numbers);
    const where = lines.length > 0 ? ` (line${/\D/.test(lines.join()) ? "s" : ""} ${listed(lines)})` : "";
    return `A heading or notes were left out of the board${where}.`;
  },
  symbols(detail) {
    const meanings = [...detail.matchAll(/((?:'[^']+'(?: or )?)+) as (?:an? |the )?(?:empty )?(\w+)/g)];
    if (meanings.length === 0) return "What its symbols stand for is a guess.";
    const split = (/** @type {string} */ list) => list.slice(1, -1).split("' or '");
    return `It was read with ${describeSymbols(meanings.map(([, list, role]) => [role, split(list)]))}.`;
  },
  lattice: () => "The rows were taken for a triangle, with jumps in six directions.",
  board: () => "It names no board, so it is taken for Moving Pegs, where a jump may take a line of pegs.",
  walls: () => "Which parts are walls is a guess, so check them on the board.",
};

/** @type {Record<string, (value: any) => string>} each field's part in a suggestion */
const CHANGES = {
  symbols: (symbols) => `read ${describeSymbols(Object.entries(symbols))}`,
  wall_bits: () => "read each number as the walls of a room",
  start: (cell) => `start at ${placeOf(cell)}`,
  goal: (goal) => (Array.isArray(goal) ? `end at ${placeOf(goal)}` : `aim for ${GOALS[goal]}`),
  rows: (count) => `use ${count} rows`,
  cols: (count) => `${count} columns`,
  board: (name) => (name === "moving_pegs" ? "play Moving Pegs" : "play by the triangle’s usual rules"),
  lattice: (name) => (name === "square" ? "jump along rows and columns only" : "read the rows as a triangle"),
  picture: (kind) => (kind === "cells" ? "read each dark pixel as a wall" : "read it as a drawing"),
  wall_layers: (names) => `take ${listed([names].flat().map(quoted))} for the walls`,
  terrain(costs) {
    const walls = Object.keys(costs).filter((tile) => costs[tile] === null);
    return walls.length > 0 ? `take tile ${listed(walls)} for the walls` : "open it with no walls";
  },
  join: () => "join the pieces by bridges",
};

/** @param {{code: string, detail: string}} guess */
export const describeGuess = ({ code, detail }) => GUESSES[code]?.(detail) ?? "Part of it is a guess.";

/**
 * @param {Suggestion[] | undefined} suggestions
 * @param {(fields: Fields) => void} take
 * @returns {Record<string, () => void>} by the label of its button
 */
export function actionsFor(suggestions = [], take) {
  /** @type {Record<string, () => void>} */
  const actions = {};
  for (const [index, { fields }] of suggestions.entries()) {
    const parts = Object.entries(fields).flatMap(([name, value]) => CHANGES[name]?.(value) ?? []);
    const label = sentence(listed(parts) || "try another reading").slice(0, -1);
    actions[label in actions ? `${label} (${index + 1})` : label] = () => take(fields);
  }
  return actions;
}
