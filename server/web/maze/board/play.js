// Leading the player through a maze.

import { isSame } from "../../grid/cells.js";
import { choiceTowards, walk } from "../../grid/input.js";
import { distance } from "../../grid/layouts.js";
import { PORTAL } from "../rules/movement.js";
import { modelOf } from "../rules/rules.js";
import { isPlayedByRooms } from "./background.js";

/** @import {Controls, Exit} from "../../grid/input.js" */
/** @import {Viewport} from "../../grid/view/viewport.js" */
/** @import {MazeGame, Move} from "../rules/types.js" */

/**
 * Going back the way one came takes the move back, unless it fetched a key or reached a waypoint.
 * @param {MazeGame} game
 * @returns {(Exit & {move: Move})[]} the way back last
 */
export function exitsOf(game) {
  const { movesAt, targetOf, after } = modelOf(game.puzzle);
  const { state } = game;
  const previous = game.states[game.position - 1];
  const retract = () => {
    game.retract();
    return true;
  };
  const onward = [];
  const back = [];
  for (const move of movesAt(state.cell)) {
    const cell = targetOf(state.cell, move);
    if (previous?.pending === state.pending && isSame(previous.cell, cell)) {
      back.push({ move, cell, take: retract });
    } else if (after(state, move)) onward.push({ move, cell, take: () => game.play(move) });
  }
  return [...onward, ...back];
}

/**
 * @param {MazeGame} game
 * @param {Move} move
 */
export const take = (game, move) =>
  Boolean(
    exitsOf(game)
      .find((exit) => exit.move === move)
      ?.take(),
  );

/**
 * One key's worth: a cell, a room, or on a picture half the width of a corridor.
 * @param {MazeGame} game
 * @param {Viewport} viewport
 * @param {Controls} controls
 * @param {string} step
 */
export function stride(game, { background: { layout, pitch } }, controls, step) {
  const { puzzle } = game;
  if (puzzle.tiling !== undefined || puzzle.hex) {
    const exits = exitsOf(game).filter(({ move }) => move !== PORTAL);
    choiceTowards(layout, game.state.cell, exits, step)?.take();
  } else if (puzzle.image) {
    for (let count = 0; count < pitch / 2; count++) take(game, step);
    const goal = modelOf(puzzle).goals.find((cell) => distance(cell, game.state.cell) <= pitch / 2);
    if (goal) walk(layout, controls, goal);
  } else if (
    take(game, step) &&
    isPlayedByRooms(puzzle) &&
    game.state.cell.some((index) => index % 2 === 0)
  ) {
    take(game, step);
  }
}
