// Help with a game that is played by hand: hints, the first mistake, and the grade of a win.

import { ask } from "../page/exchange.js";
import { readForm } from "../page/form.js";
import { dropTask, runTask } from "../page/task.js";
import { counted, numeral, sentence } from "../page/words.js";
import { gradeNotice } from "../wording/verdicts.js";
import { showFailure, stageAt } from "./actions.js";

/** @import {Solved, Verdict} from "../api/client.js" */
/** @import {AnyTable} from "./table.js" */

/**
 * The solution behind the last hint, and all that it was asked of.
 * @typedef {{reply: Solved<unknown>, puzzle: unknown, settings: string, position: number, state: unknown}} Plan
 */

/** @type {WeakMap<AnyTable, Plan>} */
const plans = new WeakMap();

/**
 * Runs work about the position, and drops it if the game leaves that position.
 * @param {AnyTable} table
 * @param {string} headline
 * @param {(signal: AbortSignal) => Promise<void>} work
 */
export function runAtPosition(table, headline, work) {
  table.showBoard();
  return runTask(headline, async (signal) => {
    await table.takeDraft(signal);
    table.game.addEventListener("seek", dropTask, { signal });
    await work(signal);
  });
}

/**
 * A solver that is not optimal may answer each position with a step back to the last. So hints keep to
 * one solution for as long as the player does.
 * @param {AnyTable} table
 * @param {string} settings
 */
function planInUse(table, settings) {
  const { puzzle, states, played } = table.game;
  const plan = plans.get(table);
  if (!plan || plan.puzzle !== puzzle || plan.settings !== settings) return undefined;
  if (played.length < plan.position || states[plan.position] !== plan.state) return undefined;
  const isKeptTo = played
    .slice(plan.position)
    .every((move, index) => String(move) === String(plan.reply.moves[index]));
  return isKeptTo ? plan : undefined;
}

/**
 * @param {AnyTable} table
 * @param {Plan} plan
 */
function showHint({ family, game }, { reply, position }) {
  const done = game.position - position;
  const moves = reply.moves.slice(done);
  const stage = stageAt(reply, done);
  const proof = reply.optimal ? "" : " There may be a better way.";
  game.mark({ hint: moves });
  game.say({
    tone: "plain",
    headline: `Hint: ${game.rules.describe(game.puzzle, game.state, moves[0])}`,
    detail: `It can be done in ${counted(moves.length, `more ${family.unit}`)}.${stage ? ` ${stage}` : proof}`,
  });
}

/** @param {AnyTable} table */
export function hint(table) {
  const { family, game } = table;
  return runAtPosition(table, "Looking for a hint…", async (signal) => {
    const { puzzle, state, position } = game;
    if (game.isSolved) return;
    const fields = readForm(table.solver);
    const settings = JSON.stringify(fields);
    const known = planInUse(table, settings);
    if (known) return showHint(table, known);

    /** @type {Verdict<unknown>} */
    const reply = await ask(
      table.call("solve", { ...game.rules.remainder(puzzle, state), ...fields }),
      signal,
    );
    if (reply.status === "unsolvable" && position > 0) {
      const actions = { "Check my moves": () => findMistake(table), ...family.whenLost?.(table) };
      const detail = "This position cannot be won.";
      return game.say({ tone: "bad", headline: "No way on from here", detail, actions });
    }
    if (reply.status !== "solved") return showFailure(table, reply);
    const plan = { reply, puzzle, settings, position, state };
    plans.set(table, plan);
    showHint(table, plan);
  });
}

/**
 * @param {AnyTable} table
 * @param {AbortSignal} signal
 */
function review(table, signal) {
  return ask(table.call("verify", { moves: table.game.played, grade: true, ...table.timeLimit() }), signal);
}

/**
 * Goes back to just before the mistake, so that the next move takes its place.
 * @param {AnyTable} table
 * @param {number} index
 */
function showMistake(table, index) {
  const { family, game } = table;
  game.seek(index);
  const move = game.rules.describe(game.puzzle, game.state, game.moves[index]);
  game.say({
    tone: "doubt",
    headline: `The first mistake was ${family.unit} ${numeral(index + 1)}`,
    detail: `${sentence(move).slice(0, -1)}, and the best result is out of reach. Try another way from here.`,
  });
}

/** @param {AnyTable} table */
export function findMistake(table) {
  const { game } = table;
  return runAtPosition(table, "Checking your moves…", async (signal) => {
    const { first_mistake: index, best_steps: best } = await review(table, signal);
    if (typeof index === "number") return showMistake(table, index);
    if (index === undefined) {
      const detail = "The best way could not be proven in time, so no move can be called a mistake.";
      game.say({ tone: "doubt", headline: "Too hard to tell", detail });
    } else if (best === undefined) {
      game.say({
        tone: "bad",
        headline: "No solution exists",
        detail: "It was lost before your first move.",
      });
    } else game.say({ tone: "good", headline: "No mistake", detail: "Every move so far is among the best." });
  });
}

/**
 * Has the server check a solution that was played by hand, and compare it with the best.
 * @param {AnyTable} table
 */
export function grade(table) {
  const { family, game } = table;
  return runAtPosition(table, "Looking for a better way…", async (signal) => {
    const reply = await review(table, signal);
    const notice = gradeNotice(reply, family.unit);
    if (typeof reply.first_mistake === "number") {
      notice.actions = { "Show my first mistake": () => showMistake(table, reply.first_mistake) };
    }
    game.say(() => (game.isSolved ? notice : undefined), "line");
  });
}
