import { stepOfKey, stepsTowards } from "../grid/cells.js";
import { announce, html, setVariables } from "../page/dom.js";
import { OPPOSITE, cellOf, goalOf, tileMovedBy } from "./rules.js";

/** @import {SlidingGame} from "./rules.js" */

/**
 * Slides the tile, and any between it and the blank, where it is in line with the blank.
 * @param {SlidingGame} game
 * @param {number} tile
 */
function push(game, tile) {
  const target = cellOf(game.state, tile);
  const movesLeft = () => stepsTowards(cellOf(game.state, 0), target);
  let hasMoved = true;
  while (hasMoved && movesLeft().length === 1) hasMoved = game.play(movesLeft()[0]);
}

/**
 * @param {SlidingGame} game
 * @param {KeyboardEvent} event
 */
function slideByKey(game, event) {
  const move = OPPOSITE[stepOfKey(event) ?? ""];
  if (!move) return;
  event.preventDefault();
  const advice = game.rules.describe(game.puzzle, game.state, move);
  announce(game.play(move) ? advice : "No tile can slide that way");
}

/**
 * @param {SlidingGame} game
 * @param {number} tile
 */
function createTile(game, tile) {
  const element = html("div", { class: "tile" }, String(tile));
  // Not on pointerdown, which may be the start of a scroll.
  element.addEventListener("click", () => push(game, tile));
  return element;
}

/** @param {SlidingGame} game */
export function createBoard(game) {
  const tray = html("div", {
    class: "board tray",
    tabindex: 0,
    role: "application",
    "aria-describedby": "help",
  });
  tray.addEventListener("keydown", (event) => slideByKey(game, event));
  /** @type {HTMLElement[]} each tile keeps its element, so that it glides to its next place */
  let elements = [];

  function render() {
    const { puzzle, state, hint } = game;
    const tiles = state.flat();
    const [rows, cols] = [state.length, state[0].length];
    if (elements.length !== tiles.length - 1) {
      elements = tiles.slice(1).map((_, index) => createTile(game, index + 1));
      tray.replaceChildren(...elements);
    }
    setVariables(tray, { rows, cols });
    tray.ariaLabel = `Tiles: ${state.map((row) => row.map((tile) => tile || "blank").join(" ")).join(", ")}`;
    tray.classList.toggle("at-fault", game.fault !== "");

    const goal = goalOf(puzzle);
    const hinted = hint.length > 0 && tileMovedBy(state, hint[0]);
    tiles.forEach((tile, index) => {
      if (tile === 0) return;
      const element = elements[tile - 1];
      setVariables(element, { row: Math.floor(index / cols), col: index % cols });
      element.classList.toggle("home", tile === goal[index]);
      element.classList.toggle("hinted", tile === hinted);
    });
  }

  return { element: html("div", { class: "stack" }, html("div", { class: "frame" }, tray)), render };
}
