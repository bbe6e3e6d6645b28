// How a game stands where nothing has been said of it, worked out from the game alone.

import { counted, numeral } from "../page/words.js";
import { findMistake } from "./coach.js";

/** @import {Notice} from "../page/notice.js" */
/** @import {AnyTable} from "./table.js" */

/**
 * @param {AnyTable} table
 * @returns {Notice}
 */
export function statusOf(table) {
  const { family, game } = table;
  const { position, solverMoves } = game;
  const isOwn = position > solverMoves;
  /** @type {Notice["actions"]} */
  const actions = isOwn ? { "Check my moves": () => findMistake(table) } : {};

  if (game.isSolved) {
    if (position === 0) return { tone: "good", headline: "Nothing to do", detail: "It starts at its goal." };
    const made = counted(position, family.unit);
    if (solverMoves === 0) {
      return { tone: "good", headline: "Finished", detail: `You made ${made}.`, actions };
    }
    const detail = `The solver made ${isOwn ? numeral(solverMoves) : "all"} of the ${made}.`;
    return { tone: "good", headline: isOwn ? "Finished with help" : "Finished by the solver", detail };
  }
  if (game.rules.isStuck?.(game.puzzle, game.state)) {
    const detail = position > 0 ? "Step back, and try another way." : "Edit the puzzle, or make a new one.";
    return { tone: "bad", headline: "No moves are left", detail, actions };
  }
  if (game.fault) return { tone: "bad", headline: "No solution exists", detail: "No moves can change that." };
  return { tone: "plain", headline: position > 0 ? "Your move" : "Ready", detail: family.aim, actions };
}
