// The best that can be made of a game that may not be won.

import { showFailure } from "../game/actions.js";
import { runAtPosition } from "../game/coach.js";
import { ask } from "../page/exchange.js";
import { autoplay } from "../page/player.js";
import { counted, numeral } from "../page/words.js";

/** @import {Table} from "../game/table.js" */
/** @import {Jump, Pegs} from "./rules.js" */

/**
 * Plays on from the position, to leave the fewest pegs.
 * @param {Table<Pegs, number[], Jump>} table
 */
export function leaveFewest(table) {
  const { game } = table;
  return runAtPosition(table, "Looking for the fewest pegs…", async (signal) => {
    const { state, played } = game;
    const reply = await ask(
      table.call("solve", { pegs: state, leave: "fewest", ...table.timeLimit() }),
      signal,
    );
    if (reply.status !== "solved") return showFailure(table, reply);

    const proof = reply.optimal ? "That is proven to be the fewest." : "Fewer may be possible.";
    table.showLine([...played, ...reply.moves]);
    game.seek(played.length);
    game.say(
      {
        tone: "plain",
        headline: `${counted(reply.pegs_left, "peg")} left`,
        detail: `${played.length > 0 ? `Playing on after jump ${played.length}. ` : ""}${proof}`,
        facts: { jumps: numeral(game.moves.length) },
      },
      "line",
    );
    if (reply.steps > 0) autoplay(played.length);
  });
}
