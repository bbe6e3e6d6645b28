// Runs one piece of work at a time, and knows what there is to say of it: that it runs, or how it failed.

import { Problem } from "../api/client.js";
import { actionsFor } from "../wording/guesses.js";
import { explain } from "../wording/refusals.js";
import { button, byId, html } from "./dom.js";
import { clearFault, inputsOf, showFault } from "./form.js";
import { refreshNotice, revealNotice } from "./notice.js";
import { pause } from "./player.js";
import { duration } from "./words.js";

/** @import {Fields} from "../api/client.js" */
/** @import {Notice} from "./notice.js" */

// Most answers come sooner than this, and a flash of "busy" before them would only distract.
const QUIET_MS = 250;

/** @type {{controller: AbortController, notice?: Notice} | undefined} */
let running;
/** @type {Notice | undefined} */
let failure;

const clock = html("span", { class: "clock", role: "timer" });
const busyControls = html("div", { class: "row" }, clock, button("Cancel", cancelTask));

export const taskNotice = () => running?.notice ?? failure;

export function forgetFailure() {
  failure = undefined;
}

/** @param {Notice} notice shows until the game changes or other work begins */
export function reportFailure(notice) {
  pause();
  failure = notice;
  refreshNotice();
}

/** Stops the work silently, because its answer is no longer wanted. */
export function dropTask() {
  running?.controller.abort();
  running = undefined;
}

export function cancelTask() {
  if (!running) return;
  dropTask();
  reportFailure({ tone: "plain", headline: "Cancelled", detail: "The server has been told to stop." });
}

/**
 * @param {Problem} problem
 * @param {HTMLElement} [source]
 * @param {(fields: Fields) => void} [retry]
 */
function report(problem, source, retry) {
  // A maze's generator and its solver both have an "algorithm". Unless the first asked, it is the last.
  const forms = [...byId("panels").querySelectorAll("form")].reverse();
  const inputs = [...(source ? [source] : []), ...forms].flatMap(inputsOf);
  const inputOf = (/** @type {string | undefined} */ name) => inputs.find((input) => input.name === name);
  const detail = explain(problem, (name) => inputOf(name)?.labels?.[0].textContent);
  const place = inputOf(problem.field)?.form ?? source;
  if (place) showFault(place, problem.field, detail);
  const actions = retry && actionsFor(problem.body.suggestions, retry);
  reportFailure({ tone: "bad", headline: "That did not work", detail, actions });
  if (!place || problem.body.suggestions) revealNotice();
}

/**
 * @param {string} headline what to show while it runs
 * @param {(signal: AbortSignal) => Promise<void>} work
 * @param {HTMLElement} [source] the part of the page that asked, where a problem is shown
 * @param {(fields: Fields) => void} [retry] asks again, with the fields that a refusal suggests
 */
export async function runTask(headline, work, source, retry) {
  dropTask();
  clearFault();
  forgetFailure();
  refreshNotice();
  const controller = new AbortController();
  /** @type {typeof running} */
  const task = (running = { controller });
  const start = performance.now();
  const timer = window.setInterval(() => {
    if (running !== task) return;
    task.notice = { tone: "busy", headline, detail: "The server is at work.", controls: busyControls };
    clock.textContent = duration(performance.now() - start);
    refreshNotice();
  }, QUIET_MS);

  try {
    await work(controller.signal);
  } catch (error) {
    if (controller.signal.aborted) return;
    const problem = error instanceof Problem ? error : new Problem("The page met a fault of its own.");
    report(problem, source, retry);
    if (!(error instanceof Problem)) throw error;
  } finally {
    clearInterval(timer);
    controller.abort(); // ends the listeners that the work has tied to its signal
    if (running === task) running = undefined;
    refreshNotice();
  }
}
