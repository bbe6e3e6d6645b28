// What every family asks of the API.

import { ask, askForPicture } from "../page/exchange.js";
import { saveFile } from "../page/files.js";
import { readForm, showFault } from "../page/form.js";
import { showNotice } from "../page/notice.js";
import { autoplay } from "../page/player.js";
import { runTask } from "../page/task.js";
import { counted, duration, numeral } from "../page/words.js";
import { failureNotice, solutionNotice } from "./verdicts.js";

/** @import {Fields, GaveUp, Unsolvable, Verdict} from "../api/client.js" */
/** @import {AnyTable} from "./table.js" */

/**
 * @param {AnyTable} table
 * @param {Unsolvable | GaveUp} reply
 */
export function showFailure(table, reply) {
  showNotice(failureNotice(reply));
  if (reply.status === "unsolvable") table.game.mark({ fault: reply.reason });
  if (reply.reason === "time_limit") {
    showFault(table.solver, "time_limit_ms", "The search needs longer than this.");
  }
}

/**
 * @param {AnyTable} table
 * @param {Verdict<unknown>} reply
 */
export function showVerdict(table, reply) {
  const { family, game } = table;
  if (reply.status !== "solved") return showFailure(table, reply);
  table.showLine(reply.moves);
  showNotice(solutionNotice(reply, family.unit));
  autoplay(family.leavesTrail ? game.moves.length : 0);
}

/** @param {AnyTable} table */
export function solve(table) {
  return runTask("Searching…", async (signal) => {
    showVerdict(table, await ask(table.call("solve", readForm(table.solver)), signal));
  });
}

/** @param {AnyTable} table */
export function hint(table) {
  const { family, game } = table;
  table.showBoard();
  return runTask("Looking for a hint…", async (signal) => {
    const { puzzle, state } = game;
    /** @type {Verdict<unknown>} */
    const reply = await ask(
      table.call("solve", { ...game.rules.remainder(puzzle, state), ...readForm(table.solver) }),
      signal,
    );
    if (reply.status === "unsolvable" && game.position > 0) {
      return showNotice({
        tone: "bad",
        headline: "No way on from here",
        detail: "Step back, and ask again.",
      });
    }
    if (reply.status !== "solved") return showFailure(table, reply);
    if (reply.steps === 0) {
      return showNotice({ tone: "good", headline: "Solved", detail: "Nothing is left to do." });
    }

    if (game.state === state) game.mark({ hint: reply.moves });
    showNotice({
      ...solutionNotice(reply, family.unit),
      tone: "plain",
      headline: `Hint: ${game.rules.describe(puzzle, state, reply.moves[0])}`,
      detail: `It can be done in ${counted(reply.steps, `more ${family.unit}`)}.`,
    });
  });
}

/**
 * Has the server check a solution that was played by hand, and compare it with the best.
 * @param {AnyTable} table
 */
export function grade(table) {
  const { family, game } = table;
  return runTask("You solved it. Looking for better…", async (signal) => {
    const fields = { moves: game.moves, grade: true, ...table.timeLimit() };
    const { steps, optimal, best_steps: best } = await ask(table.call("verify", fields), signal);
    const comparison = optimal ? "Nobody can do better: that is proven optimal." : "There is a better way.";
    showNotice({
      tone: "good",
      headline: "You solved it",
      detail: optimal === undefined ? "The best could not be proven in time." : comparison,
      facts: { [`your ${family.unit}s`]: numeral(steps), ...(best !== undefined && { best: numeral(best) }) },
    });
  });
}

/** @param {AnyTable} table */
export function generate(table) {
  const { family, game } = table;
  const work = async (/** @type {AbortSignal} */ signal) => {
    // The page picks the seed, so that the copied request makes the same puzzle again.
    /** @type {Fields} */
    const fields = { seed: Math.floor(Math.random() * 1e6), ...readForm(table.generator) };
    const reply = await ask({ op: `${family.name}/generate`, fields, file: table.shape }, signal);
    table.present(family.adopt(reply, game.puzzle));
    const facts = { seed: String(reply.about.seed), time: duration(reply.about.stats.elapsed_ms) };
    table.showAim("A new puzzle", facts);
  };
  return runTask("Generating…", work, table.generator);
}

/**
 * @param {AnyTable} table
 * @param {"svg" | "png"} format
 */
export function download(table, format) {
  const { family, game } = table;
  return runTask("Drawing…", async (signal) => {
    const fields = { format, ...(game.moves.length > 0 && { moves: game.moves }) };
    const name = `${family.name}.${format}`;
    saveFile(await askForPicture(table.call("draw", fields), signal), name);
    table.showAim(`Saved as ${name}`);
  });
}
