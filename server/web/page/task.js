// Runs one piece of work at a time, shows that it is running, and reports how it failed.

import { Problem } from "../api/client.js";
import { button, byId, html } from "./dom.js";
import { clearFault, inputsOf, showFault } from "./form.js";
import { showNotice } from "./notice.js";
import { duration, sentence } from "./words.js";

// Most answers come sooner than this, and a flash of "busy" before them would only distract.
const QUIET_MS = 250;

/** @type {AbortController | undefined} */
let running;

const clock = html("span", { class: "clock", role: "timer" });
const busyControls = html("div", { class: "row" }, clock, button("Cancel", cancelTask));

/** Stops the work silently, because its answer is no longer wanted. */
export function dropTask() {
  running?.abort();
  running = undefined;
}

export function cancelTask() {
  if (!running) return;
  dropTask();
  showNotice({ tone: "plain", headline: "Cancelled", detail: "The server has been told to stop." });
}

/**
 * @param {string} headline
 * @param {AbortSignal} signal
 * @returns {number} the timer
 */
function watchClock(headline, signal) {
  const start = performance.now();
  let isShown = false;
  return window.setInterval(() => {
    if (signal.aborted) return;
    if (!isShown) {
      showNotice({ tone: "busy", headline, detail: "The server is at work.", controls: busyControls });
    }
    isShown = true;
    clock.textContent = duration(performance.now() - start);
  }, QUIET_MS);
}

/**
 * @param {Problem} problem
 * @param {HTMLElement} [source]
 */
function report(problem, source) {
  const detail = sentence(problem.message);
  // A maze's generator and its solver both have an "algorithm". Unless the first asked, it is the last.
  const forms = [...byId("panels").querySelectorAll("form")].reverse();
  const hasField = (/** @type {HTMLElement} */ form) =>
    inputsOf(form).some(({ name }) => name === problem.field);
  const place = (source && hasField(source) ? source : forms.find(hasField)) ?? source;
  if (place) showFault(place, problem.field, detail);
  showNotice({ tone: "bad", headline: "That did not work", detail });
}

/**
 * @param {string} headline what to show while it runs
 * @param {(signal: AbortSignal) => Promise<void>} work
 * @param {HTMLElement} [source] the part of the page that asked, where a problem is shown
 */
export async function runTask(headline, work, source) {
  dropTask();
  clearFault();
  const task = (running = new AbortController());
  const timer = watchClock(headline, task.signal);
  try {
    await work(task.signal);
  } catch (error) {
    if (task.signal.aborted) return;
    report(error instanceof Problem ? error : new Problem(String(error)), source);
    if (!(error instanceof Problem)) throw error;
  } finally {
    clearInterval(timer);
    if (running === task) running = undefined;
  }
}
