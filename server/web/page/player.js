// The controls that play, pause, step and scrub through a solution or a search.

import { byId, reducedMotion, setVariables } from "./dom.js";
import { numeral } from "./words.js";

/**
 * @typedef {object} Timeline
 * @property {number} length
 * @property {number} position from 0 to the length
 * @property {number} pace steps a second at normal speed
 * @property {(position: number) => void} seek
 */

const playButton = byId("play");
const scrubber = byId("scrubber", HTMLInputElement);
const speed = byId("speed", HTMLSelectElement);

/** @type {Timeline} */
let timeline;
let frame = 0;

/** Shows the timeline's position, after someone else has moved it. */
export function refreshPlayer() {
  const { length, position } = timeline;
  scrubber.max = String(length);
  scrubber.value = String(position);
  scrubber.disabled = length === 0;
  setVariables(scrubber, { progress: length ? position / length : 0 });
  byId("position").textContent = `${numeral(position)} / ${numeral(length)}`;
  playButton.ariaLabel = frame ? "Pause" : "Play";
  playButton.ariaDisabled = String(length === 0);
  byId("rewind").ariaDisabled = byId("back").ariaDisabled = String(position === 0);
  byId("forward").ariaDisabled = String(position === length);
}

export function pause() {
  cancelAnimationFrame(frame);
  frame = 0;
  refreshPlayer();
}

/** @param {Timeline} next */
export function attachPlayer(next) {
  timeline = next;
  pause();
}

/** @param {number} position */
function stopAt(position) {
  timeline.seek(Math.max(0, Math.min(position, timeline.length)));
  pause();
}

function play() {
  pause();
  if (timeline.position === timeline.length) timeline.seek(0);
  let exact = timeline.position;
  let last = performance.now();

  const advance = () => {
    const now = performance.now();
    exact += ((now - last) / 1000) * timeline.pace * Number(speed.value);
    last = now;
    if (exact >= timeline.length) return stopAt(timeline.length);
    frame = requestAnimationFrame(advance);
    if (Math.floor(exact) === timeline.position) return;
    timeline.seek(Math.floor(exact));
    refreshPlayer();
  };
  frame = requestAnimationFrame(advance);
  refreshPlayer();
}

/**
 * Plays the timeline, unless the user has asked for less motion.
 * @param {number} still the position to rest at in that case
 */
export function autoplay(still) {
  if (reducedMotion.matches) stopAt(still);
  else play();
}

playButton.addEventListener("click", () => (frame || timeline.length === 0 ? pause() : play()));
byId("rewind").addEventListener("click", () => stopAt(0));
byId("back").addEventListener("click", () => stopAt(timeline.position - 1));
byId("forward").addEventListener("click", () => stopAt(timeline.position + 1));
scrubber.addEventListener("input", () => stopAt(scrubber.valueAsNumber));
