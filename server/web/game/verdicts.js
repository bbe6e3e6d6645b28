// The API's verdicts in plain words.

import { duration, numeral, sentence } from "../page/words.js";

/** @import {GaveUp, Solved, Unsolvable} from "../api/client.js" */
/** @import {Notice} from "../page/notice.js" */

/** @type {Record<string, string>} */
const LIMITS = { time_limit: "Out of time", node_limit: "Out of nodes", memory_limit: "Out of memory" };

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
 * @returns {Notice}
 */
export function failureNotice(reply) {
  const detail = sentence(reply.detail);
  const facts = { time: duration(reply.stats.elapsed_ms) };
  if (reply.status === "unsolvable") return { tone: "bad", headline: "No solution exists", detail, facts };
  const headline = `${LIMITS[reply.reason]}, with no answer either way`;
  return { tone: "doubt", headline, detail: detail + floorOf(reply), facts };
}
