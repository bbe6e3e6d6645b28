import { button } from "../page/dom.js";
import { createPanel, inputsOf } from "../page/form.js";
import { PegBoard } from "./board.js";
import { BOARDS } from "./boards.js";
import { leaveFewest } from "./fewest.js";
import { fullBoard, rules, usualJumps } from "./rules.js";

/** @import {Family} from "../game/family.js" */
/** @import {Jump, Pegs} from "./rules.js" */

const BOARD_LABELS = Object.fromEntries(Object.entries(BOARDS).map(([name, { label }]) => [name, label]));

const FEWEST = "Leave the fewest pegs";
const USUAL_PEG_COUNT = 9;

/**
 * @param {string} board
 * @returns {Pegs} its usual game
 */
const gameOn = (board) => ({
  board,
  ...fullBoard({ board }, BOARDS[board].hole),
  jumps: usualJumps({ board }),
});

/**
 * @param {Pegs} puzzle
 * @returns {Partial<Pegs>} the rules that are the user's choice, and so go along to another board
 */
const chosenRules = (puzzle) => ({
  ...(puzzle.jumps !== usualJumps(puzzle) && { jumps: puzzle.jumps }),
  ...(puzzle.minimize && { minimize: puzzle.minimize }),
});

/**
 * @param {Partial<Pegs> & Pick<Pegs, "finish">} reply
 * @returns {Pegs}
 */
function adopt({ board, layout, lattice, pegs, finish, jumps = usualJumps({ board }), minimize }) {
  const holes = [...(layout ?? []).join("").replaceAll(" ", "")];
  pegs ??= holes.flatMap((symbol, index) => (symbol === "o" ? index + 1 : []));
  return { board, layout, lattice, pegs, finish, jumps, minimize };
}

/** @type {Family<Pegs, number[], Jump>} */
export const pegs = {
  name: "pegs",
  aim: "Jump pegs over one another until one is left, on the ring if there is one.",
  unit: "jump",
  starter: gameOn("english"),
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
    { name: "peg_count", label: "Pegs to generate", placeholder: "Automatic", range: {}, isFolded: true },
  ],
  ruleFields: [
    {
      name: "jumps",
      label: "A jump takes",
      options: { single: "One peg", long: "A line of pegs" },
    },
    { name: "minimize", label: "Fewest", options: { "": "Jumps", sweeps: "Sweeps" } },
  ],
  solverFields: [],
  // A grade picks the number of pegs that suits it.
  toGenerate: (form, puzzle) => ({
    ...(!form.difficulty && { peg_count: USUAL_PEG_COUNT }),
    ...form,
    ...chosenRules(puzzle),
  }),
  adopt,
  whenLost: (table) => ({ [FEWEST]: () => leaveFewest(table) }),
  extend(table) {
    const { game } = table;
    const [picker] = inputsOf(table.generator);
    picker.addEventListener("change", () =>
      game.setPuzzle({ ...gameOn(picker.value), ...chosenRules(game.puzzle) }),
    );
    game.addEventListener("puzzle", () => (picker.value = game.puzzle.board ?? picker.value));
    const fewest = button(FEWEST, () => leaveFewest(table));
    table.panels.append(createPanel("Coach", fewest));
  },
};
