import { inputsOf } from "../page/form.js";
import { PegBoard } from "./board.js";
import { BOARDS } from "./boards.js";
import { fullBoard, rules } from "./rules.js";

/** @import {Family} from "../game/family.js" */
/** @import {Jump, Pegs} from "./rules.js" */

const BOARD_LABELS = Object.fromEntries(Object.entries(BOARDS).map(([name, { label }]) => [name, label]));

/** @type {Family<Pegs, number[], Jump>} */
export const pegs = {
  name: "pegs",
  aim: "Jump pegs over one another until one is left, on the ring if there is one.",
  unit: "jump",
  starter: fullBoard("english"),
  rules,
  pace: 2,
  tools: {
    play: { label: "Play", help: "Press a peg, then the hole it jumps to. Keys: arrows and Space." },
    hole: { label: "Hole", help: "Pick the one empty hole of a full board." },
    pegs: { label: "Pegs", help: "Press a hole to put a peg in or take it out." },
    finish: { label: "Finish", help: "Pick where the last peg must stand. Pick it again for anywhere." },
  },
  createBoard: (game) => new PegBoard(game),
  generatorFields: [
    { name: "board", label: "Board", options: BOARD_LABELS, isWide: true },
    { name: "peg_count", label: "Pegs to generate", value: 9, range: {}, isWide: true },
  ],
  ruleFields: [
    {
      name: "jumps",
      label: "A jump takes",
      options: { single: "One peg", long: "A line of pegs" },
      isWide: true,
    },
  ],
  solverFields: [{ name: "minimize", label: "Fewest", options: { "": "Jumps", sweeps: "Sweeps" } }],
  adopt: ({ board, pegs, finish }) => ({ ...fullBoard(board), pegs, finish }),
  extend({ game, generator }) {
    const [picker] = inputsOf(generator);
    picker.addEventListener("change", () => game.setPuzzle(fullBoard(picker.value)));
    game.addEventListener("puzzle", () => (picker.value = game.puzzle.board));
  },
};
