// What every family asks of the API.

import { byId, confirmOn } from "../page/dom.js";
import { ask, askForPicture } from "../page/exchange.js";
import { saveFile } from "../page/files.js";
import { readForm, showFault } from "../page/form.js";
import { revealNotice } from "../page/notice.js";
import { autoplay } from "../page/player.js";
import { runTask } from "../page/task.js";
import { duration } from "../page/words.js";
import { actionsFor } from "../wording/guesses.js";
import { failureNotice, solutionNotice } from "../wording/verdicts.js";

/** @import {Fields, GaveUp, Solved, Unsolvable, Verdict} from "../api/client.js" */
/** @import {AnyTable} from "./table.js" */

/** The page picks each seed, so that a copied request makes the same puzzle again. */
export const newSeed = () => Math.floor(Math.random() * 1e6);

/**
 * @param {AnyTable} table
 * @param {Unsolvable | GaveUp} reply
 */
export function showFailure(table, reply) {
  const { family, game } = table;
  const notice = failureNotice(reply, family.reasons);
  if (reply.status === "unsolvable") {
    const isRule = (/** @type {string} */ name) => family.ruleFields.some((field) => field.name === name);
    const otherRules = reply.suggestions?.filter(({ fields }) => Object.keys(fields).every(isRule));
    const solveWith = (/** @type {Fields} */ rules) => {
      game.edit(rules);
      solve(table);
    };
    notice.actions = { ...actionsFor(otherRules, solveWith), ...family.whenLost?.(table) };
    game.mark({ fault: reply.reason });
  }
  table.showBoard();
  game.say(notice, reply.status === "unsolvable" ? "line" : "position");
  revealNotice();
  if (reply.reason === "time_limit") {
    showFault(table.solver, "time_limit_ms", "The search needs longer than this.");
  }
}

/**
 * @param {Solved<unknown>} reply
 * @param {number} position
 * @returns {string | undefined} the stage of the method that the next move belongs to, if it has stages
 */
export function stageAt({ stages = [] }, position) {
  let end = 0;
  const index = stages.findIndex(({ steps }) => (end += steps) > position);
  return index < 0
    ? undefined
    : `Stage ${index + 1} of ${stages.length}: ${stages[index].title.toLowerCase()}.`;
}

/**
 * @param {AnyTable} table
 * @param {Verdict<unknown>} reply
 */
export function showVerdict(table, reply) {
  const { family, game } = table;
  if (reply.status !== "solved") return showFailure(table, reply);
  const notice = solutionNotice(reply, family.unit);
  table.showLine(reply.moves);
  game.mark({ solution: reply });
  game.say(() => ({ ...notice, detail: stageAt(reply, game.position) ?? notice.detail }), "line");
  autoplay(family.leavesTrail ? game.moves.length : 0);
}

/** @param {AnyTable} table */
export function solve(table) {
  return runTask("Searching…", async (signal) => {
    await table.takeDraft(signal);
    showVerdict(table, await ask(table.call("solve", readForm(table.solver)), signal));
  });
}

/**
 * @param {AnyTable} table
 * @param {Fields} [suggested] by a refusal of the last try
 * @returns {Promise<void>}
 */
export function generate(table, suggested = {}) {
  const { family, game } = table;
  const work = async (/** @type {AbortSignal} */ signal) => {
    const fields = { seed: newSeed(), ...table.generatorFields(), ...table.timeLimit(), ...suggested };
    const reply = await ask({ op: `${family.name}/generate`, fields, file: table.shape }, signal);
    table.present(family.adopt(reply, game.puzzle));
    const { seed, difficulty, stats } = reply.about;
    const facts = {
      ...(difficulty && { difficulty: String(difficulty) }),
      seed: String(seed),
      time: duration(stats.elapsed_ms),
    };
    game.say({ tone: "plain", headline: "A new puzzle", detail: family.aim, facts });
  };
  return runTask("Generating…", work, table.generator, (fields) => generate(table, fields));
}

/**
 * Saves the puzzle with the moves up to the position, as the board shows it.
 * @param {AnyTable} table
 * @param {"svg" | "png"} format
 */
export function download(table, format) {
  const { family, game } = table;
  return runTask("Drawing…", async (signal) => {
    await table.takeDraft(signal);
    const fields = { format, ...(family.toDraw?.(game) ?? (game.position > 0 && { moves: game.played })) };
    saveFile(await askForPicture(table.call("draw", fields), signal), `${family.name}.${format}`);
    confirmOn(byId(`download-${format}`), "Saved");
  });
}
