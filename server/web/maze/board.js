import { isSame, neighbour } from "../grid/cells.js";
import { endStroke, makeInteractive, wallStroke } from "../grid/input.js";
import { createMark, placeMark, traceSteps } from "../grid/marks.js";
import { Sheet } from "../grid/sheet.js";
import { isMadeOfRooms } from "../grid/walls.js";
import { svg } from "../page/dom.js";

/** @import {Cell} from "../grid/cells.js" */
/** @import {Controls} from "../grid/input.js" */
/** @import {MazeGame} from "./rules.js" */

const HINTED_STEPS = 10;

/**
 * @param {MazeGame} game
 * @param {Sheet} sheet
 * @returns {Controls}
 */
function controlsOf(game, sheet) {
  const endAt = (/** @type {Cell} */ cell) =>
    /** @type {const} */ (["start", "goal"]).find((end) => isSame(game.puzzle[end], cell));

  /** Going back the way one came winds the thread in. */
  const step = (/** @type {string} */ direction) => {
    const previous = game.states[game.position - 1];
    if (!previous || !isSame(previous, neighbour(game.state, direction))) return game.play(direction);
    game.retract();
    return true;
  };

  return {
    label: "Maze",
    place: () => game.state,
    step,
    stride(direction) {
      const isInDoorway = () => sheet.isThin && game.state.some((index) => index % 2 === 0);
      if (step(direction) && isInDoorway()) step(direction);
    },
    edit(cell) {
      const end = game.tool === "walls" ? endAt(cell) : (endAt(cell) ?? game.tool);
      return end ? endStroke(game, end) : wallStroke(game, cell, (other) => Boolean(endAt(other)));
    },
  };
}

/** @param {MazeGame} game */
export function createBoard(game) {
  const sheet = new Sheet(render);
  const hint = svg("path", { class: "hint" });
  const [start, goal, walker] = ["start", "goal", "walker"].map(createMark);
  sheet.marks.append(hint, start, goal, walker);
  makeInteractive(sheet, game, controlsOf(game, sheet));

  // How far the thread is drawn. Each move makes a new cell, so the same cell means the same line.
  let drawn = { position: 0, cell: game.state };

  function render() {
    const { puzzle, states, position, fault } = game;
    const isFresh = sheet.show(puzzle.grid, game.tool === "play" && isMadeOfRooms(puzzle.grid));
    const canExtend = !isFresh && drawn.position <= position && states[drawn.position] === drawn.cell;
    if (!canExtend) sheet.clearInk();
    sheet.drawLine(states.slice(canExtend ? drawn.position : 0, position + 1));
    drawn = { position, cell: game.state };

    placeMark(start, puzzle.start, fault !== "" && fault !== "goal_blocked");
    placeMark(goal, puzzle.goal, fault !== "" && fault !== "start_blocked");
    placeMark(walker, game.state);
    traceSteps(hint, game.state, game.hint.slice(0, HINTED_STEPS));
  }

  return { element: sheet.element, render };
}
