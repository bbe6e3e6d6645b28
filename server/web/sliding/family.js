import { Problem } from "../api/client.js";
import { solve } from "../game/actions.js";
import { button } from "../page/dom.js";
import { createPanel, inputsOf } from "../page/form.js";
import { createBoard } from "./board.js";
import { GOALS, LONGEST_SIDE, goalFor, goalOf, rules } from "./rules.js";
import { createTypingForm } from "./typing.js";

/** @import {Family} from "../game/family.js" */
/** @import {Sliding, Tiles} from "./rules.js" */

const SIDE = { min: 2, max: LONGEST_SIDE };

/**
 * @param {Sliding} reply
 * @returns {Sliding} with its goal by name, where it has one
 */
function adopt({ tiles, goal }) {
  if (!rules.isPuzzle({ tiles })) {
    throw new Problem(`The playground shows up to ${LONGEST_SIDE} tiles a side.`);
  }
  const wanted = String(goalOf({ tiles, goal }));
  const name = Object.keys(GOALS).find((named) => String(goalOf({ tiles, goal: named })) === wanted);
  return name === "blank_last" ? { tiles } : { tiles, goal: name ?? goal };
}

/** @type {Family<Sliding, Tiles, string>} */
export const sliding = {
  name: "sliding",
  aim: "Slide the tiles into order.",
  unit: "move",
  starter: {
    tiles: [
      [1, 2, 7, 3],
      [5, 11, 4, 8],
      [13, 6, 0, 15],
      [10, 9, 14, 12],
    ],
  },
  rules,
  pace: 4,
  tools: {
    play: { label: "Play", help: "Press a tile in line with the gap, or use the arrow keys." },
    type: { label: "Type", help: "Type or paste the numbers, with x for the gap and / between rows." },
  },
  createBoard,
  generatorFields: [
    { name: "cols", label: "Columns", value: 4, range: SIDE },
    { name: "rows", label: "Rows", value: 4, range: SIDE },
    { name: "steps", label: "Moves from the goal", placeholder: "Any", range: {}, isFolded: true },
  ],
  ruleFields: [
    {
      name: "goal",
      label: "Goal",
      options: { blank_last: "Gap last", blank_first: "Gap first", snail: "A spiral" },
      isWide: true,
    },
  ],
  solverFields: [
    {
      name: "mode",
      label: "Mode",
      options: { "": "Automatic", optimal: "Optimal", fast: "Fast", rows: "Row by row" },
    },
  ],
  toGenerate: (form, { goal }) => ({ ...form, goal: goalFor(goal, form.rows, form.cols) }),
  adopt,
  extend(table) {
    table.board.element.append(createTypingForm(table));
    const [mode] = inputsOf(table.solver);
    const teach = () => {
      mode.value = "rows";
      solve(table);
    };
    table.panels.append(createPanel("Coach", button("Learn it row by row", teach)));
  },
};
