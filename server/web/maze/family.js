import { button, html } from "../page/dom.js";
import { createPanel } from "../page/form.js";
import { createBoard } from "./board/board.js";
import { TOOLS, hasCells } from "./board/tools.js";
import { browsePaths } from "./explore/paths.js";
import { ALGORITHMS, race } from "./explore/race.js";
import { GENERATOR_FIELDS, adopt, emptyMaze, restrictGenerator, toGenerate } from "./generator.js";
import { adoptFile } from "./open/file.js";
import { mendReading } from "./open/layers.js";
import { fieldsOf, toDraw, toLink } from "./requests.js";
import { rules } from "./rules/rules.js";
import { createShapeControls } from "./shape.js";
import { starter } from "./starter.js";

/** @import {Family} from "../game/family.js" */
/** @import {Field} from "../page/form.js" */
/** @import {Maze, Move, State} from "./rules/types.js" */

const DIAGONALS = {
  never: "Never",
  no_corner_cutting: "No corner cutting",
  no_squeezing: "No squeezing",
  always: "Always",
};
const CELL_SHAPES = {
  "": "Squares",
  odd_r: "Hexagons, odd rows shifted",
  even_r: "Hexagons, even rows shifted",
  odd_q: "Hexagons, odd columns shifted",
  even_q: "Hexagons, even columns shifted",
};

/** @type {Field[]} */
const RULE_FIELDS = [
  { name: "diagonal", label: "Diagonal steps", options: DIAGONALS, excludes: ["hex"], isWide: true },
  {
    name: "hex",
    label: "Cells",
    options: CELL_SHAPES,
    excludes: ["diagonal", "diagonal_cost", "unit_size", "wrap", "one_way", "facing"],
    isWide: true,
    isFolded: true,
  },
  {
    name: "unit_size",
    label: "Unit size",
    placeholder: "1",
    range: { min: 1, max: 5000 },
    excludes: ["hex", "wrap"],
    isFolded: true,
  },
  {
    name: "max_cost",
    label: "Unit’s range",
    placeholder: "Any",
    range: { min: 0, step: "any" },
    isFolded: true,
  },
];

/** @type {Family<Maze, State, Move>} */
export const maze = {
  name: "maze",
  aim: "Lead the line from the dot to the ring.",
  unit: "step",
  starter,
  rules,
  pace: 45,
  leavesTrail: true,
  tools: TOOLS,
  createBoard,
  generatorFields: GENERATOR_FIELDS,
  ruleFields: RULE_FIELDS.map((field) => ({ ...field, appliesTo: hasCells })),
  solverFields: [{ name: "algorithm", label: "Algorithm", options: { "": "Fastest", ...ALGORITHMS } }],
  reasons: {
    start_blocked: "The start is in a wall, or the unit does not fit there.",
    goal_blocked: "The goal is in a wall, or the unit does not fit there.",
    disconnected: "Nothing that the start leads to is a goal.",
    too_far: "No way to the goal is within the unit’s range.",
  },
  adopt,
  adoptFile,
  mendReading,
  fieldsOf,
  toGenerate,
  toDraw,
  toLink,
  extend(table) {
    const { game, generator } = table;
    restrictGenerator(table);
    generator.addEventListener("input", () => restrictGenerator(table));
    const empty = button("Empty map", () => {
      table.present(emptyMaze(game.puzzle));
      game.setTool("walls");
    });
    const [shape, chip] = createShapeControls(table);
    generator.after(html("div", { class: "fields" }, shape, empty, chip));
    const buttons = [
      button("Compare searches", () => race(table)),
      button("All paths", () => browsePaths(table)),
    ];
    table.panels.append(createPanel("Explore", html("div", { class: "fields" }, ...buttons)));
  },
};
