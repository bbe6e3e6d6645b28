// The form that makes a new maze.

import { inputsOf } from "../page/form.js";
import { mazeOf } from "./requests.js";

/** @import {Fields} from "../api/client.js" */
/** @import {Field} from "../page/form.js" */
/** @import {Maze, MazeTable} from "./rules/types.js" */

const TILINGS = { "": "Squares", hex: "Hexagons", triangle: "Triangles", weave: "Weave", circle: "Circle" };

/** These carve any tiling, and any shape. */
const GENERAL_METHODS = {
  backtracker: "Backtracker",
  kruskal: "Kruskal",
  prim: "Prim",
  wilson: "Wilson",
  aldous_broder: "Aldous–Broder",
  hunt_and_kill: "Hunt and kill",
  growing_tree: "Growing tree",
};
const RECTANGLE_METHODS = {
  eller: "Eller",
  division: "Division",
  sidewinder: "Sidewinder",
  binary_tree: "Binary tree",
  decoys: "Decoys",
  noise: "Noise",
};
const LOOPS = { "": "None", 0.15: "A few", 0.5: "Many", "1.0": "No dead ends" };

/** These make no perfect maze, and so cannot shape one to a grade. */
const UNGRADED_METHODS = ["decoys", "noise"];

const isPhone = matchMedia("(max-width: 46rem)").matches;

/** @type {Field[]} */
export const GENERATOR_FIELDS = [
  { name: "width", label: "Width", value: isPhone ? 11 : 21, range: { min: 1, max: 1000 } },
  { name: "height", label: "Height", value: isPhone ? 11 : 13, range: { min: 1, max: 1000 } },
  { name: "rings", label: "Rings", value: isPhone ? 6 : 9, range: { min: 1, max: 500 }, isWide: true },
  { name: "tiling", label: "Rooms", options: TILINGS, isWide: true },
  {
    name: "algorithm",
    label: "Method",
    options: { ...GENERAL_METHODS, ...RECTANGLE_METHODS },
    isFolded: true,
  },
  { name: "braid", label: "Loops", options: LOOPS, isFolded: true },
];

/**
 * Shows only the choices that go with the others, so that none is refused or silently dropped.
 * @param {MazeTable} table
 */
export function restrictGenerator({ generator, shape }) {
  const inputs = Object.fromEntries(inputsOf(generator).map((input) => [input.name, input]));
  const { tiling, algorithm, braid, difficulty } = inputs;
  /** @type {(select: HTMLInputElement | HTMLSelectElement, isAllowed: (value: string) => boolean) => void} */
  const allow = (select, isAllowed) => {
    const options = [...select.querySelectorAll("option")];
    for (const option of options) option.disabled = !isAllowed(option.value);
    if (!isAllowed(select.value)) select.value = options[0].value;
  };
  const isGraded = Number(difficulty.value) > 0;
  const isRectangle = tiling.value === "" && !shape;
  allow(tiling, (value) => !shape || value !== "circle");
  allow(
    algorithm,
    (value) => value in GENERAL_METHODS || (isRectangle && !(isGraded && UNGRADED_METHODS.includes(value))),
  );
  allow(braid, (value) => value === "" || !isGraded);
  for (const name of ["width", "height", "rings"]) {
    inputs[name]
      .closest(".field")
      ?.toggleAttribute("hidden", (name === "rings") !== (tiling.value === "circle"));
  }
}

/**
 * @param {Fields} form
 * @returns {Fields}
 */
export function toGenerate({ width, height, rings, braid, ...rest }) {
  const size =
    rest.tiling === "circle"
      ? { rings }
      : { ...(Boolean(width) && { width }), ...(Boolean(height) && { height }) };
  // A book asks for grades that the form does not show, and a graded maze has no loops.
  return { ...size, ...(Boolean(braid) && !rest.difficulty && { braid }), ...rest };
}

/**
 * A new grid keeps the rules that were chosen, but nothing that was painted.
 * @param {any} reply
 * @param {Maze} previous
 * @returns {Maze}
 */
export function adopt(reply, previous) {
  const maze = mazeOf(reply);
  if (maze.tiling !== undefined || previous.tiling !== undefined) return maze;
  const { diagonal, hex, unit_size, max_cost } = previous;
  return { ...maze, diagonal, hex, unit_size, max_cost };
}

/**
 * Open ground to paint on, under the rules of the last maze.
 * @param {Maze} previous
 */
export function emptyMaze(previous) {
  const [rows, cols] = isPhone ? [12, 12] : [14, 22];
  const middle = rows / 2 - 1;
  return adopt(
    { grid: Array(rows).fill(".".repeat(cols)), start: [middle, 1], goal: [middle, cols - 3] },
    previous,
  );
}
