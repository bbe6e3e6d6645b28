// The API's verdicts in plain words.

import { duration, numeral } from "../page/words.js";

/** @import {GaveUp, Solved, Unsolvable} from "../api/client.js" */
/** @import {Notice} from "../page/notice.js" */

/** @type {Record<string, string>} */
const LIMITS = {
  time_limit: "Out of time",
  node_limit: "Out of steps to search",
  memory_limit: "Out of memory",
};

/** @type {Record<string, string>} */
const PROOFS = {
  start_blocked: "The start is in a wall.",
  goal_blocked: "The goal is in a wall.",
  disconnected: "The goal is cut off from the start.",
  trapped: "The snake runs out of room before a way to the goal comes free.",
  parity: "Half of all boards can never be put in order, and this is one. Swapping two tiles would mend it.",
  position_class: "However they jump, these pegs can never leave a single one where it must stand.",
  exhausted: "Every way has been tried, and none wins.",
};

/** @param {{lower_bound?: number}} reply */
const floorOf = (reply) => (reply.lower_bound ? ` The best is at least ${numeral(reply.lower_bound)}.` : "");

/** @param {Solved<unknown>} reply */
function proofOf(reply) {
  if (reply.optimal) return "Proven optimal: no better solution exists.";
  const cause = reply.stopped_by ? `${LIMITS[reply.stopped_by]} before a proof.` : "Not proven optimal.";
  return cause + floorOf(reply);
}

/**
 * @param {Solved<unknown>} reply
 * @param {string} unit
 * @returns {Notice}
 */
export function solutionNotice(reply, unit) {
  const { steps, cost = steps, sweeps, optimal, stats } = reply;
  const facts = {
    [`${unit}s`]: numeral(steps),
    ...(cost !== steps && { cost: numeral(cost) }),
    ...(sweeps !== undefined && { sweeps: numeral(sweeps) }),
    optimal: optimal ? "Proven" : "Unproven",
    time: duration(stats.elapsed_ms),
  };
  return { tone: "good", headline: "Solved", detail: proofOf(reply), facts };
}

/**
 * @param {Unsolvable | GaveUp} reply
 * @param {Record<string, string>} [reasons] a family's own
 * @returns {Notice}
 */
export function failureNotice(reply, reasons) {
  const facts = { time: duration(reply.stats.elapsed_ms) };
  if (reply.status === "unsolvable") {
    const detail = { ...PROOFS, ...reasons }[reply.reason] ?? "That is proven.";
    return { tone: "bad", headline: "No solution exists", detail, facts };
  }
  const headline = `${LIMITS[reply.reason]}, with no answer either way`;
  return { tone: "doubt", headline, detail: `There may still be a solution.${floorOf(reply)}`, facts };
}

/**
 * A win by hand against the best, by the measure that the puzzle's rules name.
 * @param {Record<string, any>} reply of verify
 * @param {string} unit
 * @returns {Notice}
 */
export function gradeNotice(reply, unit) {
  const { steps, cost = steps, optimal, best_steps, best_cost = best_steps, best_sweeps } = reply;
  const hasCosts = cost !== steps || best_cost !== best_steps;
  const best = best_sweeps ?? best_cost;
  const comparison = optimal ? "Nobody can do better: that is proven optimal." : "There is a better way.";
  return {
    tone: "good",
    headline: "You solved it",
    detail: optimal === undefined ? "The best could not be proven in time." : comparison,
    facts: {
      ...(best_sweeps === undefined
        ? { [`your ${unit}s`]: numeral(steps), ...(hasCosts && { "your cost": numeral(cost) }) }
        : { "your sweeps": numeral(reply.sweeps) }),
      ...(best !== undefined && { best: numeral(best) }),
    },
  };
}
