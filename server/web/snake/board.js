import { holds, isBeside, isOpen, isSame, neighbour } from "../grid/cells.js";
import { groundBackground } from "../grid/draw/ground.js";
import { createMark, dotsAt, lineThrough, placeMark } from "../grid/draw/marks.js";
import { describeCell, makeInteractive, wallStroke } from "../grid/input.js";
import { squareLayout } from "../grid/layouts.js";
import { memoize } from "../grid/memo.js";
import { Viewport } from "../grid/view/viewport.js";
import { svg } from "../page/dom.js";

/** @import {Cell, Grid} from "../grid/cells.js" */
/** @import {Controls, Stroke} from "../grid/input.js" */
/** @import {SnakeGame} from "./rules.js" */

const HINTED_STEPS = 3;

const backgroundOf = memoize((/** @type {Grid} */ grid) =>
  groundBackground({
    layout: squareLayout(grid.length, grid[0].length),
    colourAt: (row, col) => (grid[row][col] === "#" ? "--stone" : undefined),
  }),
);

/**
 * @param {SnakeGame} game
 * @returns {Stroke}
 */
const goalStroke = (game) => (cell) => {
  if (isOpen(game.puzzle.grid, cell) && !isSame(cell, game.puzzle.goal)) game.edit({ goal: cell });
};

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
    exits: () =>
      [..."UDLR"]
        .filter((step) => game.rules.after(game.puzzle, game.state, step))
        .map((step) => ({ cell: neighbour(game.state[0], step), take: () => game.play(step) })),
    stride: (step) => game.play(step),
    handles: () => (["walls", "goal"].includes(game.tool) ? [game.puzzle.goal] : []),
    pointOf: (cell) => backgroundOf(game.puzzle.grid).layout.centerOf(cell),
    describe: (cell) => describeCell(game.puzzle.grid, cell),
    edit(cell) {
      const { body, goal } = game.puzzle;
      if (game.tool === "body") return bodyStroke(game, cell);
      if (game.tool === "goal" || isSame(cell, goal)) return goalStroke(game);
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
  const viewport = new Viewport(render);
  const [hint, body, spine] = ["hint", "snake-body", "snake-spine"].map((kind) =>
    svg("path", { class: kind }),
  );
  const goal = createMark("goal");
  spine.setAttribute("marker-start", "url(#snake-head)");
  viewport.marks.append(createHead(), goal, body, hint, spine);
  makeInteractive(viewport, game, controlsOf(game));
  let drawnPosition = 0;

  function render() {
    const { puzzle, state, position } = game;
    viewport.show(backgroundOf(puzzle.grid));
    const { centerOf } = viewport.background.layout;
    // Only a single step can be shown as a glide: anything more would cut across the walls.
    viewport.element.classList.toggle("gliding", Math.abs(position - drawnPosition) === 1);
    drawnPosition = position;

    // The tail stands twice, so that a snake of one cell is still a line.
    for (const path of [body, spine]) {
      path.setAttribute("d", lineThrough([...state, state[state.length - 1]].map(centerOf)));
    }
    placeMark(goal, centerOf(puzzle.goal), game.fault !== "");
    let [head] = state;
    const ahead = game.hint.slice(0, HINTED_STEPS).map((step) => (head = neighbour(head, step)));
    hint.setAttribute("d", dotsAt(ahead.map(centerOf)));
  }

  return { element: viewport.element, render };
}
