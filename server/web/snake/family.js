import { createBoard } from "./board.js";
import { rules } from "./rules.js";

/** @import {Family} from "../game/family.js" */
/** @import {Cell} from "../grid/cells.js" */
/** @import {Snake} from "./rules.js" */

/** @type {Snake} */
const starter = {
  grid: [
    "...#..........",
    "...#..##...#..",
    ".......#...#..",
    "##.#...#......",
    "...#........#.",
    "...####.......",
    ".#........#...",
    ".#..#.....#.#.",
    "....#..#......",
  ],
  body: [
    [3, 9],
    [3, 10],
    [2, 10],
    [2, 9],
    [2, 8],
    [3, 8],
    [4, 8],
    [5, 8],
    [5, 9],
    [5, 10],
    [5, 11],
    [5, 12],
  ],
  goal: [0, 0],
};

/** @type {Family<Snake, Cell[], string>} */
export const snake = {
  name: "snake",
  aim: "Bring the head to the ring. The body gets in the way.",
  unit: "step",
  starter,
  rules,
  pace: 6,
  tools: {
    play: { label: "Play", help: "Lead the head with the pointer, or use the arrow keys." },
    walls: { label: "Walls", help: "Drag to paint or erase. Keys: arrows and Space." },
    body: { label: "Snake", help: "Drag from head to tail to lay it. Keys: arrows, and Space on each cell." },
    goal: { label: "Goal", help: "Drag the goal, or pick a cell. Keys: arrows and Space." },
  },
  createBoard,
  generatorFields: [
    { name: "cols", label: "Columns", value: 14, range: { min: 1, max: 100 } },
    { name: "rows", label: "Rows", value: 9, range: { min: 1, max: 100 } },
    { name: "length", label: "Length", value: 12, range: { min: 1, max: 500 } },
    {
      name: "density",
      label: "Wall density",
      value: 0.2,
      options: { 0: "None", 0.1: "A few", 0.2: "Some", 0.3: "Many" },
    },
  ],
  ruleFields: [
    {
      name: "tail",
      label: "The tail’s cell",
      options: { blocks: "Blocks the head", vacates: "Is free to enter" },
      isWide: true,
    },
  ],
  solverFields: [],
  toGenerate: (form, { tail }) => ({ ...form, tail }),
  adopt: ({ grid, body, goal, tail }) => ({ grid, body, goal, tail }),
};
