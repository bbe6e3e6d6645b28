import { createBoard } from "./board.js";
import { LONGEST_SIDE, rules } from "./rules.js";
import { createTypingForm } from "./typing.js";

/** @import {Family} from "../game/family.js" */
/** @import {Sliding, Tiles} from "./rules.js" */

const SIDE = { min: 2, max: LONGEST_SIDE };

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
    type: { label: "Type", help: "Type the numbers, with x for the gap and / between rows." },
  },
  createBoard,
  generatorFields: [
    { name: "cols", label: "Columns", value: 4, range: SIDE },
    { name: "rows", label: "Rows", value: 4, range: SIDE },
    { name: "steps", label: "Moves from the goal", placeholder: "Any", range: {}, isWide: true },
  ],
  ruleFields: [
    {
      name: "goal",
      label: "Goal",
      options: { blank_last: "Gap last", blank_first: "Gap first" },
      isWide: true,
    },
  ],
  solverFields: [
    { name: "mode", label: "Mode", options: { "": "Automatic", optimal: "Optimal", fast: "Fast", rows: "Row by row" } },
  ],
  adopt: ({ tiles }) => ({ tiles }),
  extend: (table) => table.board.element.append(createTypingForm(table)),
};
