import { button, html } from "../page/dom.js";
import { createPanel } from "../page/form.js";
import { createBoard } from "./board.js";
import { createFileControls } from "./files.js";
import { browsePaths } from "./paths.js";
import { ALGORITHMS, race } from "./race.js";
import { rules } from "./rules.js";
import { starter } from "./starter.js";

/** @import {Family} from "../game/family.js" */
/** @import {Cell} from "../grid/cells.js" */
/** @import {Maze} from "./rules.js" */

const GENERATORS = {
  backtracker: "Backtracker",
  kruskal: "Kruskal",
  prim: "Prim",
  wilson: "Wilson",
  aldous_broder: "Aldous–Broder",
  eller: "Eller",
  hunt_and_kill: "Hunt and kill",
  growing_tree: "Growing tree",
  division: "Division",
  sidewinder: "Sidewinder",
  binary_tree: "Binary tree",
  decoys: "Decoys",
  noise: "Noise",
};
const LOOPS = { "": "None", 0.15: "A few", 0.5: "Many", "1.0": "No dead ends" };
const DIAGONALS = {
  never: "Never",
  no_corner_cutting: "No corner cutting",
  no_squeezing: "No squeezing",
  always: "Always",
};

const isPhone = matchMedia("(max-width: 46rem)").matches;

/** @type {Family<Maze, Cell, string>} */
export const maze = {
  name: "maze",
  aim: "Lead the thread from the dot to the ring.",
  unit: "step",
  starter,
  rules,
  pace: 45,
  leavesTrail: true,
  tools: {
    play: { label: "Play", help: "Drag along the corridors, or use the arrow keys." },
    walls: { label: "Walls", help: "Drag to paint or erase, or to move an end. Keys: arrows and Space." },
    start: { label: "Start", help: "Drag the start, or pick a cell. Keys: arrows and Space." },
    goal: { label: "Goal", help: "Drag the goal, or pick a cell. Keys: arrows and Space." },
  },
  createBoard,
  generatorFields: [
    { name: "width", label: "Width", value: isPhone ? 11 : 21, range: { min: 1, max: 1000 } },
    { name: "height", label: "Height", value: isPhone ? 11 : 13, range: { min: 1, max: 1000 } },
    { name: "algorithm", label: "Method", options: GENERATORS },
    { name: "braid", label: "Loops", options: LOOPS },
  ],
  ruleFields: [{ name: "diagonal", label: "Diagonal steps", options: DIAGONALS, isWide: true }],
  solverFields: [{ name: "algorithm", label: "Algorithm", options: { "": "Fastest", ...ALGORITHMS } }],
  adopt: ({ grid, start, goal }, previous) => ({ ...previous, grid, start, goal }),
  extend(table) {
    table.generator.after(createFileControls(table));
    const buttons = [
      button("Compare searches", () => race(table)),
      button("All paths", () => browsePaths(table)),
    ];
    table.panels.append(createPanel("Explore", html("div", { class: "fields" }, ...buttons)));
  },
};
