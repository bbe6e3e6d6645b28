import { holds, isBeside, isOpen, isSame } from "../grid/cells.js";
import { endStroke, makeInteractive, wallStroke } from "../grid/input.js";
import { createMark, pathThrough, placeMark, traceSteps } from "../grid/marks.js";
import { Sheet } from "../grid/sheet.js";
import { svg } from "../page/dom.js";

/** @import {Cell} from "../grid/cells.js" */
/** @import {Controls, Stroke} from "../grid/input.js" */
/** @import {SnakeGame} from "./rules.js" */

const HINTED_STEPS = 3;

/**
 * Lays the snake from head to tail. At or beside the tail it goes on; elsewhere it begins anew.
 * @param {SnakeGame} game
 * @param {Cell} first
 * @returns {Stroke}
 */
function bodyStroke(game, first) {
  const { grid, body: old } = game.puzzle;
  const tail = old[old.length - 1];
  const goesOn = isSame(first, tail) || (isBeside(first, tail) && !holds(old, first));
  if (!goesOn && isOpen(grid, first)) game.edit({ body: [first] });

  return (cell) => {
    const { body } = game.puzzle;
    if (body.length > 1 && isSame(cell, body[body.length - 2])) game.edit({ body: body.slice(0, -1) });
    else if (isOpen(grid, cell) && isBeside(cell, body[body.length - 1]) && !holds(body, cell)) {
      game.edit({ body: [...body, cell] });
    }
  };
}

/**
 * @param {SnakeGame} game
 * @returns {Controls}
 */
function controlsOf(game) {
  return {
    label: "Snake",
    place: () => game.state[0],
    step: (step) => game.play(step),
    stride: (step) => game.play(step),
    edit(cell) {
      const { body, goal } = game.puzzle;
      if (game.tool === "body") return bodyStroke(game, cell);
      if (game.tool === "goal" || isSame(cell, goal)) return endStroke(game, "goal");
      return wallStroke(game, cell, (other) => holds([goal, ...body], other));
    },
  };
}

/** A marker, so that it turns with the body by itself. The body trails off to its right. */
function createHead() {
  const eyes = [-0.17, 0.17].map((cy) => svg("circle", { class: "eye", cx: -0.12, cy, r: 0.075 }));
  const attributes = { id: "snake-head", orient: "auto", markerUnits: "userSpaceOnUse", overflow: "visible" };
  return svg("marker", attributes, svg("circle", { class: "skull", r: 0.4 }), ...eyes);
}

/** @param {SnakeGame} game */
export function createBoard(game) {
  const sheet = new Sheet(render);
  const [hint, body, spine] = ["hint", "snake-body", "snake-spine"].map((kind) =>
    svg("path", { class: kind }),
  );
  const goal = createMark("goal");
  spine.setAttribute("marker-start", "url(#snake-head)");
  sheet.element.classList.add("snake");
  sheet.marks.append(createHead(), goal, body, hint, spine);
  makeInteractive(sheet, game, controlsOf(game));
  let drawnPosition = 0;

  function render() {
    const { puzzle, state, position } = game;
    sheet.show(puzzle.grid, false);
    // Only a single step can be shown as a glide: anything more would cut across the walls.
    sheet.element.classList.toggle("gliding", Math.abs(position - drawnPosition) === 1);
    drawnPosition = position;

    // The tail stands twice, so that a snake of one cell is still a line.
    for (const path of [body, spine]) {
      path.setAttribute("d", pathThrough([...state, state[state.length - 1]]));
    }
    placeMark(goal, puzzle.goal, game.fault !== "");
    traceSteps(hint, state[0], game.hint.slice(0, HINTED_STEPS));
  }

  return { element: sheet.element, render };
}
